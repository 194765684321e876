"""What one player can do in the hand, and the cards that only they see."""

from collections.abc import Hashable
from dataclasses import dataclass
from functools import lru_cache
from html import escape
from typing import NamedTuple

from django.utils.translation import get_language, gettext_lazy
from django.utils.translation import gettext as _

from accounts.languages.numbers import number_in
from accounts.languages.words import in_words
from engine.cards import Cards
from engine.decisions import BetDecision, BringInDecision, DrawDecision, RunTwiceDecision, ShieldDecision
from engine.hand import Phase
from engine.made_hand import MadeHand, best_hand
from engine.ranking import Category, Ranking
from engine.stakes import stakes_for
from engine.view import View
from tables.display.chairs import Clock, choice_clock, turn_clock
from tables.display.faces import Faces, faces, own_faces
from tables.display.fragment import Fragment, Pieces
from tables.display.sizing import Sizing, sizing
from tables.display.status import status
from tables.display.stencil import Stencil
from tables.models import Seat
from tables.play import dealers_choice
from tables.play.live import LiveTable
from tables.wording import terms
from tables.wording.games import game_name

_LONG_AMOUNT = 1_000_000
_SHORTER = {Category.THREE_OF_A_KIND: gettext_lazy("Trips"), Category.FOUR_OF_A_KIND: gettext_lazy("Quads")}


@dataclass(frozen=True)
class OwnCards(Fragment):
    template = "own_cards"
    cards: Faces = ()
    hand: str = ""
    has_folded: bool = False

    @property
    def frame(self) -> Hashable:
        return self.template

    @property
    def pieces(self) -> Pieces:
        return {"own": "own" + " folded" * self.has_folded, "own_held": self.cards, "own_tag": self.hand}


@dataclass(frozen=True)
class BetControls(Fragment):
    template = "bet_controls"
    decision: str
    call: int
    is_call_all_in: bool
    sizing: Sizing | None
    betting_round: str
    is_bring_in: bool = False
    """Then `call` is the bring-in, and there is no folding."""

    def stencil(self, language: str) -> Stencil:
        amounts = self.sizing
        shape = _BetShape(bool(self.call), self.is_call_all_in, self.is_bring_in, self.call >= _LONG_AMOUNT)
        figures = _call_figures(self.betting_round, self.call, language) | {"decision": escape(self.decision)}
        if amounts is None:
            return Stencil(shape, figures)
        least, most = amounts.least, amounts.most
        figures |= vars(amounts)
        figures |= {"least_chips": number_in(language, least), "most_chips": number_in(language, most)}
        shape = shape._replace(
            has_long_amounts=most >= _LONG_AMOUNT,
            verb=amounts.verb,
            has_range=least < most,
            is_most_all_in=amounts.is_most_all_in,
            is_anchored=amounts.is_anchored,
        )
        return Stencil(shape, figures)


class _BetShape(NamedTuple):
    has_call: bool
    is_call_all_in: bool
    is_bring_in: bool
    has_long_amounts: bool
    verb: str = ""
    """Empty if they may not bet or raise."""
    has_range: bool = False
    is_most_all_in: bool = False
    is_anchored: bool = False


def _call_figures(betting_round: str, call: int, language: str) -> dict[str, object]:
    return {"round": escape(betting_round), "call": call, "call_chips": number_in(language, call)}


@dataclass(frozen=True)
class ActAhead(Fragment):
    """Buttons for choosing before one's turn. The choice stays in the browser, so nobody else can learn of it."""

    template = "act_ahead"
    betting_round: str
    call: int

    def stencil(self, language: str) -> Stencil:
        """Its shape is whether there is a bet to call."""
        return Stencil(bool(self.call), _call_figures(self.betting_round, self.call, language))


@dataclass(frozen=True)
class ShieldControls(Fragment):
    template = "shield_controls"
    decision: str
    rival: str
    clock: Clock | None


@dataclass(frozen=True)
class DrawControls(Fragment):
    template = "draw_controls"
    decision: str
    cards: Faces
    most: int


@dataclass(frozen=True)
class VoteControls(Fragment):
    template = "vote_controls"
    decision: str
    clock: Clock | None


@dataclass(frozen=True)
class ChoiceControls(Fragment):
    template = "choice_controls"
    decision: str
    games: tuple[tuple[str, str, str], ...]
    """Each one's key, name and stakes."""
    length: str
    clock: Clock


@dataclass(frozen=True)
class LateControls(Fragment):
    """What a player can do between the end of a hand and the next deal."""

    template = "late_controls"
    decision: str
    hidden: Faces
    can_hunt: bool
    straddles: bool | None
    """None where the house rules have no straddles."""


def own_cards(seen: View | None) -> OwnCards:
    if seen is None or seen.seat is None:
        return OwnCards()
    has_folded = seen.players[seen.seat].has_folded
    if has_folded or not seen.cards:
        return OwnCards(own_faces(seen), "", has_folded)
    boards = seen.boards if len(seen.boards[-1]) == len(seen.board) else seen.boards[:1]
    game = seen.game
    name = _hand_name(seen.cards, boards, seen.wild, game.exactly, game.rankings, get_language())
    return OwnCards(own_faces(seen), name)


def own_cards_grounds(seen: View | None) -> Hashable:
    """All that `own_cards` depends on while a hand is under way."""
    if seen is None or seen.seat is None:
        return None
    me = seen.players[seen.seat]
    return me.cards, me.has_folded, seen.discards, seen.street, seen.boards, seen.wild, seen.is_turned_up


@lru_cache(maxsize=4096)
def _hand_name(
    cards: Cards,
    boards: tuple[Cards, ...],
    wild: frozenset[int],
    exactly: int | None,
    rankings: tuple[Ranking, ...],
    language: str,
) -> str:
    """The name of a player's hand, cached: it changes with a street, and is asked for with every action."""
    made = [[best_hand(each, cards, board, wild, exactly) for each in rankings] for board in boards]
    if len(boards) > 1 and boards[0]:
        # Four names in full would not fit on a phone.
        return " / ".join(" · ".join(_in_brief(hand) for hand in hands if hand) for hands in made)
    is_whole = len(cards) + len(boards[0]) >= 5 and (bool(boards[0]) or exactly is None)
    return " · ".join(in_words(hand.name) if hand else _("no low") for hand in made[0] if hand or is_whole)


def _in_brief(hand: MadeHand) -> str:
    return in_words(_SHORTER.get(hand.category, hand.kind))


def controls(live: LiveTable, seat: Seat, seen: View | None) -> Fragment:
    current = live.current
    if seat is dealers_choice.chooser(live):
        return _choice(live)
    if current is None or seen is None or seen.seat is None:
        return status(live, seat)
    me, betting_round = seen.players[seen.seat], f"{current.number}.{seen.street}"
    match due := seen.decision:
        case BetDecision(options=options) | BringInDecision(options=options):
            is_all_in, amounts = options.call == me.stack, sizing(seen, options)
            is_bring_in = isinstance(due, BringInDecision)
            return BetControls(current.decision, options.call, is_all_in, amounts, betting_round, is_bring_in)
        case DrawDecision(most=most):
            return DrawControls(current.decision, own_faces(seen), most)
        case RunTwiceDecision():
            return VoteControls(current.decision, turn_clock(live))
        case ShieldDecision():
            return ShieldControls(current.decision, current.players[seen.turn or 0].name, turn_clock(live))
    standing = status(live, seat)
    has_asked_to_sit_out = seat.state == Seat.State.SITTING_OUT and not seat.sat_out_for
    if seen.phase is Phase.OVER and (not standing.offer or has_asked_to_sit_out):
        can_hunt = seen.can_hunt and live.table.rules.hunts_rabbit
        straddles = seat.straddles if live.table.rules.straddler and live.table.game.allows_straddle else None
        # The switch alone is not worth the room that a showdown's result needs.
        if seen.hidden or can_hunt:
            return LateControls(current.decision, faces(seen.hidden), can_hunt, straddles)
    if not standing.text and seen.phase is Phase.BETTING and me.stack and not me.has_folded:
        return ActAhead(betting_round, min(seen.bet - me.bet, me.stack))
    return standing


def _choice(live: LiveTable) -> ChoiceControls:
    mix = live.table.game_mix
    assert mix
    games = tuple(
        (it.key, game_name(it.game.name), terms.brief_stakes(stakes_for(it.game, mix.min_bet_of(it))))
        for it in mix.games
    )
    return ChoiceControls(f"choice.{live.table.hand_number}", games, terms.length(mix), choice_clock(live))
