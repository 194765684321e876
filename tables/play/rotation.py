"""Changing a table's game between hands."""

from engine.notation.stored import dump_game
from tables.mix import Mix, MixGame, Order
from tables.play.live import LiveTable


def follow_level(live: LiveTable, *, playing: MixGame, coming: MixGame | None) -> None:
    """Give a tournament's table the game of its next hand, and that of the next level if it has a mix.

    Call it as soon as the level changes, even in the middle of a hand, so that the next deck is pledged for that game.
    """
    _switch(live, playing)
    live.table.mix = Mix(order=Order.LEVELS, games=(coming,)).dump() if coming else None


def _switch(live: LiveTable, entry: MixGame) -> None:
    table = live.table
    if (table.game_key, table.game) != (entry.key, entry.game):
        table.first_game_key = table.first_game_key or table.game_key
        table.game_key, table.game_definition = entry.key, dump_game(entry.game)
        table.game_since = table.hand_number + 1
