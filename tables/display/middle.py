"""The middle of the table, and the result of a hand: the same for everybody."""

from dataclasses import dataclass

from engine.cards import rank_name
from engine.commentary import pot_name, who_opens, wild_marks, wilds_became
from engine.events import Acted, HighShowing, Ranked, StreetDealt, WildsChanged, Won
from engine.hand import Phase
from engine.view import View
from tables.display.banner import NO_WORDS
from tables.display.faces import Faces, faces, winning_cards
from tables.display.fragment import Fragment
from tables.models import Table
from tables.play import dealer
from tables.play.live import LiveTable
from tables.wording.banner import BannerWords


@dataclass(frozen=True)
class Terms(Fragment):
    template = "terms"
    game: str
    stakes: str


@dataclass(frozen=True)
class Pots(Fragment):
    template = "pots"
    total: int = 0
    parts: tuple[int, ...] = ()
    """The main pot and the side pots, where there are any."""


@dataclass(frozen=True)
class Board(Fragment):
    template = "board"
    cards: Faces = ()
    to_come: range = range(0)
    wild: str = ""
    is_wild_new: bool = False
    follows: str = ""
    extra_card: Faces = ()
    headline: str = ""
    caption: str = ""
    invites: bool = False
    is_paused: bool = False


@dataclass(frozen=True)
class Showing:
    name: str
    winnings: tuple[str, ...]
    hand: str
    cards: Faces
    wilds_became: str


@dataclass(frozen=True)
class Result(Fragment):
    template = "result"
    showings: tuple[Showing, ...] = ()


def pots(seen: View | None) -> Pots:
    if seen is None:
        return Pots()
    parts = tuple(pot.amount for pot in seen.pots)
    return Pots(seen.pot or sum(parts), parts if len(parts) > 1 else ())


def board(live: LiveTable, seen: View | None, names: list[str], words: BannerWords = NO_WORDS) -> Board:
    """`words` are those of its tournament's banner, if it has one."""
    if seen is None:
        is_waiting = live.table.status == Table.Status.OPEN and not dealer.can_deal(live)
        invites = (
            is_waiting
            and live.table.is_cash
            and not (
                live.table.is_paused or live.table.held_for or live.table.is_closing or _is_accepting(live)
            )
            and bool(live.free_positions)
        )
        return Board(
            wild=wild_marks(live.table.game.wild),
            headline=words.headline,
            caption=_why_no_hand(live, words.waiting),
            invites=invites,
            is_paused=is_waiting and live.table.is_paused and not live.table.held_for,
        )
    follow = seen.game.follow
    return Board(
        cards=faces(seen.board, seen.wild, winning_cards(seen)),
        to_come=range(seen.game.board_size - len(seen.board)),
        wild=wild_marks(seen.wild),
        is_wild_new=seen.phase is not Phase.OVER and _have_wilds_just_changed(seen),
        follows=rank_name(follow) if follow and seen.awaits_follower and seen.phase is not Phase.OVER else "",
        extra_card=faces([seen.extra_card], seen.wild) if seen.extra_card else (),
        caption=_opener(seen, names),
    )


def result(seen: View | None, names: list[str]) -> Result:
    if seen is None or seen.phase is not Phase.OVER:
        return Result()
    hands = {event.seat: event.hand for event in seen.events if isinstance(event, Ranked)}
    winnings: dict[int, list[str]] = {}
    verbs: dict[int, str] = {}
    for won in (event for event in seen.events if isinstance(event, Won)):
        pot = pot_name(won.pot, len(seen.pots))
        verb = "wins " if won.amount == seen.pots[won.pot].amount else "shares "
        told = winnings.setdefault(won.seat, [])
        told.append(f"{'' if told and verbs[won.seat] == verb else verb}{pot}, {won.amount:,}")
        verbs[won.seat] = verb
    losers = sorted(hands.keys() - winnings.keys(), key=lambda seat: -hands[seat].strength)
    return Result(
        tuple(
            Showing(
                name=names[seat],
                winnings=tuple(winnings.get(seat, ())),
                hand=hand.name if (hand := hands.get(seat)) else "",
                cards=faces(hand.cards, seen.wild) if hand else (),
                wilds_became=wilds_became(hand) if hand else "",
            )
            for seat in [*winnings, *losers]
        )
    )


def _why_no_hand(live: LiveTable, tournaments_reason: str) -> str:
    if live.table.status == Table.Status.CLOSED:
        return tournaments_reason or "This table has closed."
    if live.table.status == Table.Status.FAULTY:
        return "Paused by an error. No chips are lost, and staff can resume play."
    if live.table.is_closing:
        return "This table is closing."
    if live.table.held_for:
        return f"{live.table.get_held_for_display()}. Your chips are safe."
    if live.table.is_paused:
        return "The host has paused the game."
    if tournaments_reason:
        return tournaments_reason
    if dealer.can_deal(live):
        return "Shuffling…"
    if _is_accepting(live):
        return "Waiting for players to accept the new stakes"
    if len(dealer.ready_seats(live)) > 1:
        return "The bots wait for a person to play"
    return "Waiting for players"


def _is_accepting(live: LiveTable) -> bool:
    return any(seat.must_accept for seat in live.seats)


def _have_wilds_just_changed(seen: View) -> bool:
    """Whether this street's cards changed what is wild."""
    deals = (event for event in reversed(seen.events) if isinstance(event, (StreetDealt, WildsChanged)))
    return isinstance(next(deals, None), WildsChanged)


def _opener(seen: View, names: list[str]) -> str:
    """The caption that says who opens, until the round's first action."""
    for event in reversed(seen.events):
        if isinstance(event, (HighShowing, Acted)):
            return who_opens(event, names) if isinstance(event, HighShowing) else ""
    return ""
