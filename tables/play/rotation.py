"""Changing a table's game between hands: by the host, in rotation, or with a tournament's level."""

from dataclasses import asdict

from engine.notation.stored import dump_game
from engine.stakes import stakes_for
from tables.mix import Mix, MixGame, Order
from tables.models import Table
from tables.play.live import LiveTable


def play_one(table: Table, entry: MixGame) -> None:
    """Play one game from the next hand on, at its own minimum bet."""
    table.mix, table.mix_place, table.mix_hands_left = None, 0, None
    _switch(table, entry)
    table.forced_bets = asdict(stakes_for(entry.game, entry.min_bet))


def play_mix(table: Table, mix: Mix) -> None:
    """Play a mix from the next hand. If it only amends the one under way, the game that is on runs its course."""
    before, games = table.game_mix, [entry.game for entry in mix.games]
    table.mix = mix.dump()
    has_begun = mix.order is not Order.CHOICE or table.chooser is not None
    if before and before.order is mix.order and table.game in games and has_begun:
        is_in_place = games[table.mix_place : table.mix_place + 1] == [table.game]
        left = table.mix_hands_left
        turn_to(table, table.mix_place if is_in_place else games.index(table.game))
        table.mix_hands_left = left and min(left, mix.hands or left)
    else:
        turn_to(table, 0)
        if mix.order is Order.CHOICE:
            # So that the first game is the one to follow an unanswered choice.
            table.mix_place, table.mix_hands_left = len(games) - 1, 0


def turn_to(table: Table, place: int) -> None:
    """Begin the mix's game at `place`, counted round and round."""
    mix = table.game_mix
    assert mix
    table.mix_place, table.mix_hands_left = place % len(mix.games), None
    _switch(table, entry := mix.games[table.mix_place])
    table.forced_bets = asdict(stakes_for(entry.game, mix.min_bet_of(entry)))


def count_hand(table: Table, *, players: int) -> None:
    """Count a hand that is being dealt against its game's length, which an orbit takes from the first."""
    if mix := table.hosts_mix:
        left = table.mix_hands_left
        table.mix_hands_left = ((mix.hands or players) if left is None else left) - 1


def move_on(live: LiveTable) -> None:
    """Between hands, take a rotation to its next game if this one is over."""
    table = live.table
    if table.mix_hands_left == 0 and table.mix["order"] == Order.ROTATION:
        turn_to(table, table.mix_place + 1)


def is_new_game_next(table: Table) -> bool:
    return table.game_since == table.hand_number + 1


def follow_level(live: LiveTable, *, playing: MixGame, coming: MixGame | None) -> None:
    """Give a tournament's table the game of its next hand, and that of the next level if it has a mix.

    Call it as soon as the level changes, even in the middle of a hand, so that the next deck is pledged for that game.
    """
    _switch(live.table, playing)
    live.table.mix = Mix(order=Order.LEVELS, games=(coming,)).dump() if coming else None


def _switch(table: Table, entry: MixGame) -> None:
    if (table.game_key, table.game) != (entry.key, entry.game):
        table.first_game_key = table.first_game_key or table.game_key
        table.game_key, table.game_definition = entry.key, dump_game(entry.game)
        table.game_since = table.hand_number + 1
