"""How a player's seat stands when they have no decision to make, and what they can do about it."""

from dataclasses import dataclass

from engine.button import Wait
from engine.commentary import listed
from engine.hand import Phase
from tables.display.chairs import misses_hand
from tables.display.fragment import Fragment
from tables.models import Seat
from tables.play import cashier, dealer, lineup
from tables.play.live import LiveTable

_SITTING_OUT: dict[str, str] = {
    Seat.Absence.TIMEOUTS: "Your time ran out twice in a row, so you are sitting out.",
    Seat.Absence.DISCONNECTED: "You were offline for too long, so you are sitting out.",
    Seat.Absence.WAITING_LIST: "Your seat is ready. You sit out until you ask to be dealt in.",
}


@dataclass(frozen=True)
class Status(Fragment):
    template = "status"
    text: str = ""
    offer: str = ""
    """The one thing worth a button: `come_back`, `rebuy`, `again` or `stop_waiting`."""


@dataclass(frozen=True)
class SeatMenu(Fragment):
    template = "seat_menu"
    is_seated: bool = False
    can_leave: bool = False
    is_playing: bool = False
    room: int = 0
    bought_in: int = 0
    straddles: bool | None = None
    """None where the house rules have no straddles."""


def seat_menu(live: LiveTable, seat: Seat) -> SeatMenu:
    return SeatMenu(
        True,
        not live.table.is_tournament,
        seat.state == Seat.State.PLAYING,
        cashier.room_for_chips(live, seat),
        seat.bought_in,
        seat.straddles if live.table.house_rules.get("straddler") else None,
    )


def status(live: LiveTable, seat: Seat) -> Status:
    if not live.under_way and dealer.is_practice_over(live):
        hands = f"{live.table.hand_number:,} hand{'s' * (live.table.hand_number > 1)}"
        text = (
            f"You won all {seat.stack:,} chips in {hands}!"
            if seat.stack
            else f"You are out of chips after {hands}."
        )
        return Status(text, "again")
    leaves = "You leave, and are paid," if live.table.is_for_credits else "You leave"
    if seat.is_dismissed and seat.user_id not in live.table.removed_users:
        return Status(f"The club’s game is no longer open to you. {leaves} when this hand ends.")
    if seat.is_dismissed:
        return Status(f"The host has removed you. {leaves} when this hand ends.")
    if seat.state == Seat.State.REMOVED:
        return Status("You have been removed from the table, and leave when this hand ends.")
    if live.table.is_tournament and not seat.stack:
        return Status("You are out of chips.")
    if seat.state == Seat.State.LEAVING:
        return Status(f"{leaves} when this hand ends.", "come_back")
    if live.table.is_closing and not live.is_in_hand(seat):
        return Status("Your chips return to your credits as the table closes." * live.table.is_for_credits)
    if seat.must_accept and not live.is_in_hand(seat):
        return Status(f"You sit out until you accept the {'change' if seat.has_new_terms else 'new stakes'}.")
    if not seat.stack + seat.added:
        return Status("You are out of chips. Rebuy to play on.", "rebuy")
    if seat.state == Seat.State.SITTING_OUT:
        cost = " You still post, and check or fold at once." if live.table.is_tournament else ""
        return Status(_SITTING_OUT.get(seat.sat_out_for, "You are sitting out.") + cost, "come_back")
    if seat.state == Seat.State.LAST_HAND:
        return Status("You sit out after this hand.", "come_back")
    if (answer := waiting_for_answer(live)).text:
        return answer
    if seat.added:
        return Status(f"Your {seat.added:,} added chips play from the next hand.")
    if live.current and live.current.index_of(seat.pk) is None:
        return Status(_when_dealt_in(live, seat))
    return Status()


def _when_dealt_in(live: LiveTable, seat: Seat) -> str:
    if lineup.is_in_next_hand(live, seat):
        if misses_hand(live):
            return f"{live.game.name} seats {live.game.seats}, so players take turns to miss a hand."
        return "You are dealt in at the next hand."
    if lineup.wait_of(live.table, seat) is Wait.BIG_BLIND:
        return "You missed a blind or left a short while ago, so you are dealt in when the big blind reaches you."
    return "You are dealt in at the next hand in which you are not the button or small blind."


def waiting_for_answer(live: LiveTable) -> Status:
    if live.current and live.current.hand.phase is Phase.ANSWER and (target := live.seat_to_act):
        return Status(f"Waiting for {target.name} to answer the Short Anchor.")
    if live.current and (voters := live.current.hand.voters):
        names = listed([live.current.players[index].name for index in voters])
        return Status(f"Waiting for {names} to say whether to run it twice.")
    return Status()
