"""The strip over the felt that says which game is on, and what comes next."""

import json
from dataclasses import dataclass, replace

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from accounts.languages.words import fill
from engine.games import Game
from engine.proof.hashes import digest
from tables.display.fragment import Fragment
from tables.mix import Order
from tables.models import Table
from tables.play import dealers_choice, house_deals, rotation
from tables.play.live import LiveTable
from tables.play.shuffling import game_mark
from tables.wording import terms
from tables.wording.games import game_name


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
        return replace(strip, name=_("Dealer’s choice"))
    is_plain = not (game.is_fixed_limit or game.has_draw or terms.what_wins(game))
    if is_plain and not (table.mix or table.first_game_key or table.house_rules.get("bomb_ante") or boards):
        return strip
    facts = [_("Bomb pot") if boards else "", terms.limit(game), terms.what_wins(game)]
    return replace(
        strip,
        name=game_name(game.name),
        facts=" · ".join(filter(None, facts)),
        coming=_coming(live),
        is_new=bool(boards) or table.game_since == table.hand_number + (not opening),
    )


def _rules_version(table: Table, game: Game) -> str:
    return game_mark(game, 0) + digest(json.dumps([table.mix, table.house_rules], sort_keys=True))[:6]


def _coming(live: LiveTable) -> str:
    table, mix = live.table, live.table.game_mix
    if live.current and house_deals.next_bomb_boards(live) and table.mix_hands_left != 0:
        return _after(0, _("bomb pot"))
    if live.current and rotation.is_new_game_next(table) and not dealers_choice.is_due(table):
        return _after(0, game_name(table.game.name))
    if mix and mix.order is Order.LEVELS:
        return fill(_("Next level: {game}"), game=game_name(mix.games[0].game.name))
    if mix and mix.order is Order.CHOICE:
        chooser = dealers_choice.next_chooser(live)
        what = fill(_("{name} chooses"), name=chooser.name) if chooser else _("a new choice")
        return _after(table.mix_hands_left, what)
    if mix:
        following = mix.games[(table.mix_place + 1) % len(mix.games)]
        return _after(table.mix_hands_left, game_name(following.game.name))
    hands = house_deals.hands_to_bomb_pot(table) if table.game.allows_second_board else None
    return _after(hands, _("bomb pot")) if hands else ""


def _after(hands_between: int | None, what: str) -> str:
    if hands_between is None:
        return fill(_("Next: {what}"), what=what)
    if not hands_between:
        return fill(_("Next hand: {what}"), what=what)
    # Translators: it counts hands.
    words = ngettext("After {count} more: {what}", "After {count} more: {what}", hands_between)
    return fill(words, count=hands_between, what=what)
