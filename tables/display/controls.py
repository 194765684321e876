"""What one player can do in the hand, and the cards that only they see."""

from dataclasses import dataclass
from functools import lru_cache

from engine.cards import Cards
from engine.decisions import BetDecision, ShieldDecision
from engine.hand import Phase
from engine.legal import Legal
from engine.made_hand import made_hand
from engine.view import View
from tables.display.chairs import Clock, turn_clock
from tables.display.faces import Faces, own_faces
from tables.display.fragment import Fragment
from tables.display.status import Status, status
from tables.models import Seat
from tables.play.live import LiveTable


@dataclass(frozen=True)
class OwnCards(Fragment):
    template = "own_cards"
    cards: Faces = ()
    hand: str = ""
    has_folded: bool = False


@dataclass(frozen=True)
class Sizing:
    verb: str
    least: int
    most: int
    step: int
    is_most_all_in: bool
    is_anchored: bool
    shortcuts: tuple[tuple[str, int], ...]


@dataclass(frozen=True)
class BetControls(Fragment):
    template = "bet_controls"
    decision: str
    call: int
    is_call_all_in: bool
    sizing: Sizing | None
    betting_round: str


@dataclass(frozen=True)
class ActAhead(Fragment):
    """Buttons for choosing before one's turn. The choice stays in the browser, so nobody else can learn of it."""

    template = "act_ahead"
    betting_round: str
    call: int


@dataclass(frozen=True)
class ShieldControls(Fragment):
    template = "shield_controls"
    decision: str
    rival: str
    clock: Clock | None


def own_cards(seen: View | None) -> OwnCards:
    if seen is None or seen.seat is None:
        return OwnCards()
    has_folded = seen.players[seen.seat].has_folded
    name = (
        ""
        if has_folded or not seen.cards
        else _hand_name(seen.cards, seen.board, seen.wild, seen.game.exactly)
    )
    return OwnCards(own_faces(seen), name, has_folded)


@lru_cache(maxsize=2048)
def _hand_name(cards: Cards, board: Cards, wild: frozenset[int], exactly: int | None) -> str:
    """The name of a player's hand, cached: it changes with a street, and is asked for with every action."""
    return made_hand(cards, board, wild, exactly).name


def controls(
    live: LiveTable, seat: Seat, seen: View | None
) -> BetControls | ShieldControls | ActAhead | Status:
    current = live.current
    if current is None or seen is None or seen.seat is None:
        return status(live, seat)
    me, betting_round = seen.players[seen.seat], f"{current.number}.{seen.street}"
    match seen.decision:
        case BetDecision(options=options):
            is_all_in = options.call == me.stack
            return BetControls(
                current.decision, options.call, is_all_in, _sizing(seen, options), betting_round
            )
        case ShieldDecision():
            return ShieldControls(current.decision, current.players[seen.turn or 0].name, turn_clock(live))
    if seen.can_show:
        return Status(offer="show", decision=current.decision)
    standing = status(live, seat)
    if not standing.text and seen.phase is Phase.BETTING and me.stack and not me.has_folded:
        return ActAhead(betting_round, min(seen.bet - me.bet, me.stack))
    return standing


def _sizing(seen: View, options: Legal) -> Sizing | None:
    if options.raise_to is None or seen.seat is None:
        return None
    least, most = options.raise_to
    me = seen.players[seen.seat]
    is_all_in = most == me.bet + me.stack
    shares = [
        (label, min(most, max(least, seen.bet + (seen.pot + options.call) * quarters // 4)))
        for label, quarters in (("½ pot", 2), ("¾ pot", 3), ("Pot", 4))
    ]
    return Sizing(
        verb="Raise to" if seen.bet else "Bet",
        least=least,
        most=most,
        step=max(1, seen.opening.stakes.min_bet // 2),
        is_most_all_in=is_all_in,
        is_anchored=me.cap is not None,
        shortcuts=(("Min", least), *shares, ("All in" if is_all_in else "Max", most)),
    )
