"""The strip over the felt that says which game is on, and what comes next."""

from dataclasses import dataclass, replace

from engine.games import Game
from engine.proof.hashes import digest
from tables.display.fragment import Fragment
from tables.mix import Order
from tables.models import Table
from tables.play import dealers_choice, house_deals, rotation
from tables.play.live import LiveTable
from tables.play.shuffling import game_mark
from tables.wording import terms


@dataclass(frozen=True)
class GameStrip(Fragment):
    """It has no words at a table that only ever plays one plain game, but its scripts still read the rest."""

    template = "game"
    game: Game
    mark: str
    rules_version: str
    """Differs whenever the dialogs of rules and rankings would."""
    name: str = ""
    facts: str = ""
    coming: str = ""
    is_new: bool = False


def game_strip(live: LiveTable) -> GameStrip:
    table, game, opening = live.table, live.game, live.current.hand.opening if live.current else None
    boards = opening.boards * opening.is_bomb_pot if opening else house_deals.next_bomb_boards(live)
    strip = GameStrip(game, game_mark(game, boards), _rules_version(table, game))
    if dealers_choice.is_due(table) and not opening:
        return replace(strip, name="Dealer’s choice")
    is_plain = not (game.is_fixed_limit or game.has_draw or terms.what_wins(game))
    if is_plain and not (table.mix or table.first_game_key or table.house_rules.get("bomb_ante") or boards):
        return strip
    facts = ["Bomb pot" * bool(boards), terms.limit(game), terms.what_wins(game)]
    return replace(
        strip,
        name=game.name,
        facts=" · ".join(filter(None, facts)),
        coming=_coming(live),
        is_new=bool(boards) or table.game_since == table.hand_number + (not opening),
    )


def _rules_version(table: Table, game: Game) -> str:
    return game_mark(game, 0) + digest(repr((table.mix, table.house_rules)))[:6]


def _coming(live: LiveTable) -> str:
    table, mix = live.table, live.table.game_mix
    if live.current and house_deals.next_bomb_boards(live) and table.mix_hands_left != 0:
        return "Next hand: bomb pot"
    if live.current and rotation.is_new_game_next(table) and not dealers_choice.is_due(table):
        return f"Next hand: {table.game.name}"
    if mix and mix.order is Order.LEVELS:
        return f"Next level: {mix.games[0].game.name}"
    if mix:
        chooser = dealers_choice.next_chooser(live)
        what = mix.games[(table.mix_place + 1) % len(mix.games)].game.name
        if mix.order is Order.CHOICE:
            what = f"{chooser.name} chooses" if chooser else "a new choice"
        return f"{_when(table.mix_hands_left)}: {what}"
    hands = house_deals.hands_to_bomb_pot(table) if table.game.allows_second_board else None
    return f"{_when(hands)}: bomb pot" if hands else ""


def _when(hands_between: int | None) -> str:
    if hands_between is None:
        return "Next"
    return f"After {hands_between} more" if hands_between else "Next hand"
