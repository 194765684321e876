"""The strips above the felt, for what a viewer must not miss even in the middle of a hand."""

from dataclasses import dataclass

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from accounts.languages.words import fill
from tables.display.fragment import Fragment
from tables.models import Seat
from tables.play import seating, stakes, waiting_list
from tables.play.live import LiveTable
from tables.wording import terms

_TIMED_OUT = {
    "fold": gettext_lazy("Your time ran out, so you folded. Once more, and you sit out."),
    "check": gettext_lazy("Your time ran out, so you checked. Once more, and you sit out."),
    "bring-in": gettext_lazy("Your time ran out, so you posted the bring-in. Once more, and you sit out."),
    "pat": gettext_lazy("Your time ran out, so you stood pat. Once more, and you sit out."),
}


@dataclass(frozen=True)
class RaisedStakes:
    text: str
    min_bet: int
    buy_in: int
    terms_version: int
    has_details: bool


@dataclass(frozen=True)
class Alerts(Fragment):
    template = "alerts"
    stopping: str = ""
    timeout: str = ""
    raised: RaisedStakes | None = None


def for_watchers(live: LiveTable) -> Alerts:
    return Alerts(_stopping(live))


def for_waiter(live: LiveTable, waiter: waiting_list.Waiter) -> Alerts:
    chips = seating.buy_in_for(live.table, None, waiter.chips)
    raised = _raised(live, waiter.has_new_terms, chips) if waiter.must_accept else None
    return Alerts(_stopping(live), raised=raised)


def for_player(live: LiveTable, seat: Seat) -> Alerts:
    is_asked = seat.must_accept and not (seat.is_leaving or seat.is_dismissed)
    return Alerts(_stopping(live), _timeout(seat), _raised(live, seat.has_new_terms) if is_asked else None)


def _stopping(live: LiveTable) -> str:
    """The warning that the game stops after this hand. With no hand on show, the middle of the table says it."""
    table = live.table
    if not live.current:
        return ""
    if table.is_closing:
        return _("The table closes after this hand.")
    if table.held_for or table.is_paused:
        return _("The game pauses after this hand.")
    return ""


def _timeout(seat: Seat) -> str:
    """The warning after a timeout. It stays until their next move, since they were probably not looking."""
    if seat.timeouts and seat.state == Seat.State.PLAYING and (text := _TIMED_OUT.get(seat.timed_out_to)):
        return str(text)
    return ""


def _raised(live: LiveTable, are_terms_new: bool, chips: int = 0) -> RaisedStakes | None:
    """`chips` is what one who waits would sit down with."""
    table = live.table
    if table.is_closing:
        return None
    asked = terms.to_accept(table) if are_terms_new else terms.table_stakes(table)
    if chips:
        asked = fill(_("{terms}, buy-in {amount:,}"), terms=asked, amount=chips)
    if are_terms_new:
        text = fill(_("The host changes the game from the next hand: {terms}."), terms=asked)
    else:
        text = fill(_("The host raises the stakes from the next hand: {terms}."), terms=asked)
    return RaisedStakes(
        text, stakes.highest_min_bet(table), chips or table.buy_in, table.terms_version, bool(table.mix)
    )
