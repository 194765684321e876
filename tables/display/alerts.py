"""The strips above the felt, for what a viewer must not miss even in the middle of a hand."""

from dataclasses import dataclass

from tables.display.fragment import Fragment
from tables.models import Seat
from tables.play import stakes, waiting_list
from tables.play.live import LiveTable

_TIMED_OUT = {"fold": "Your time ran out, so you folded.", "check": "Your time ran out, so you checked."}


@dataclass(frozen=True)
class RaisedStakes:
    text: str
    min_bet: int
    buy_in: int


@dataclass(frozen=True)
class Alerts(Fragment):
    template = "alerts"
    stopping: str = ""
    timeout: str = ""
    raised: RaisedStakes | None = None


def for_watchers(live: LiveTable) -> Alerts:
    return Alerts(_stopping(live))


def for_waiter(live: LiveTable, waiter: waiting_list.Waiter) -> Alerts:
    terms = f"{stakes.in_words(live.table)}, buy-in {live.table.buy_in:,}"
    return Alerts(_stopping(live), raised=_raised(live, terms) if waiter.must_accept else None)


def for_player(live: LiveTable, seat: Seat) -> Alerts:
    is_asked = seat.must_accept and not (seat.is_leaving or seat.is_dismissed)
    return Alerts(
        _stopping(live), _timeout(seat), _raised(live, stakes.in_words(live.table)) if is_asked else None
    )


def _stopping(live: LiveTable) -> str:
    """The warning that the game stops after this hand. With no hand on show, the middle of the table says it."""
    table = live.table
    if not live.current:
        return ""
    if table.is_closing:
        return "The table closes after this hand."
    if table.held_for or table.is_paused:
        return "The game pauses after this hand."
    return ""


def _timeout(seat: Seat) -> str:
    """The warning after a timeout. It stays until their next move, since they were probably not looking."""
    if seat.timeouts and seat.state == Seat.State.PLAYING and (text := _TIMED_OUT.get(seat.timed_out_to)):
        return f"{text} Once more, and you sit out."
    return ""


def _raised(live: LiveTable, terms: str) -> RaisedStakes | None:
    if live.table.is_closing:
        return None
    return RaisedStakes(
        f"The host raises the stakes from the next hand: {terms}.",
        live.table.stakes.min_bet,
        live.table.buy_in,
    )
