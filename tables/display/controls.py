"""What one seated player can do, and the cards that only they see."""

from dataclasses import dataclass
from functools import lru_cache

from engine.button import Wait
from engine.cards import Cards
from engine.hand import Phase
from engine.legal import Legal
from engine.made_hand import made_hand
from engine.view import View
from tables.display.chairs import Clock, turn_clock
from tables.display.faces import Faces, own_faces
from tables.display.fragment import Fragment
from tables.models import Seat
from tables.play import cashier, dealer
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
class Decision(Fragment):
    template = "decision"
    decision: str
    call: int
    is_call_all_in: bool
    sizing: Sizing | None
    betting_round: str


@dataclass(frozen=True)
class ActAhead(Fragment):
    """The choice is kept in the player's browser, so nobody else can learn of it."""

    template = "act_ahead"
    betting_round: str
    call: int


@dataclass(frozen=True)
class Answer(Fragment):
    template = "answer"
    decision: str
    rival: str
    clock: Clock | None


@dataclass(frozen=True)
class Status(Fragment):
    template = "status"
    text: str = ""
    offer: str = ""
    """The one thing worth a button: `come_back`, `rebuy`, `again`, `show` or `stop_waiting`."""
    decision: str = ""


@dataclass(frozen=True)
class SeatMenu(Fragment):
    template = "seat_menu"
    is_seated: bool = False
    can_leave: bool = False
    is_playing: bool = False
    room: int = 0
    bought_in: int = 0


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
    """It changes with a street, and is asked for with every action."""
    return made_hand(cards, board, wild, exactly).name


def seat_menu(live: LiveTable, seat: Seat) -> SeatMenu:
    return SeatMenu(
        True,
        not live.table.is_tournament,
        seat.state == Seat.State.PLAYING,
        cashier.room_for_chips(live, seat),
        seat.bought_in,
    )


def controls(live: LiveTable, seat: Seat, seen: View | None) -> Decision | Answer | ActAhead | Status:
    current = live.current
    if current is None or seen is None or seen.seat is None:
        return _status(live, seat)
    me, betting_round = seen.players[seen.seat], f"{current.number}.{seen.street}"
    if options := seen.legal:
        return Decision(
            current.decision, options.call, options.call == me.stack, _sizing(seen, options), betting_round
        )
    if seen.to_act == seen.seat:
        return Answer(current.decision, current.players[seen.turn or 0].name, turn_clock(live))
    if seen.can_show:
        return Status(offer="show", decision=current.decision)
    status = _status(live, seat)
    if not status.text and seen.phase is Phase.BETTING and me.stack and not me.has_folded:
        return ActAhead(betting_round, min(seen.bet - me.bet, me.stack))
    return status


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


def _status(live: LiveTable, seat: Seat) -> Status:
    if not live.under_way and dealer.is_practice_over(live):
        hands = f"{live.table.hand_number:,} hand{'s' * (live.table.hand_number > 1)}"
        text = (
            f"You won all {seat.stack:,} chips in {hands}!"
            if seat.stack
            else f"You are out of chips after {hands}."
        )
        return Status(text, "again")
    if seat.state == Seat.State.REMOVED or seat.is_dismissed:
        return Status("You have been removed from the table, and leave when this hand ends.")
    if live.table.is_tournament and not seat.stack:
        return Status("You are out of chips.")
    if seat.state == Seat.State.LEAVING:
        return Status("You leave, and are paid, when this hand ends.", "come_back")
    if not seat.stack + seat.added:
        return Status("You are out of chips. Rebuy, or stay and watch.", "rebuy")
    if seat.state == Seat.State.SITTING_OUT:
        cost = " You still post, and check or fold at once." if live.table.is_tournament else ""
        return Status(f"You are sitting out.{cost}", "come_back")
    if seat.state == Seat.State.LAST_HAND:
        return Status("You sit out after this hand.", "come_back")
    if (answer := waiting_for_answer(live)).text:
        return answer
    if seat.added:
        return Status(f"Your {seat.added:,} added chips play from the next hand.")
    if live.current and live.current.index_of(seat.pk) is None:
        if live.table.game.is_stud or len(dealer.ready_seats(live)) <= 3 or seat.wait == Wait.NONE.value:
            return Status("You are dealt in at the next hand.")
        if seat.wait == Wait.BIG_BLIND.value:
            return Status("You are dealt in when the big blind reaches you.")
        return Status("You are dealt in at the next hand in which you are not the button or small blind.")
    return Status()


def waiting_for_answer(live: LiveTable) -> Status:
    if live.current and live.current.hand.phase is Phase.ANSWER and (target := live.seat_to_act):
        return Status(f"Waiting for {target.name} to answer the Short Anchor.")
    return Status()
