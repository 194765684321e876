"""What somebody without a seat is shown: the table's terms, and their place on its waiting list."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from accounts.languages.words import fill
from engine.bots.styles import Style
from tables.display import middle
from tables.display.fragment import Fragment
from tables.display.result import Result
from tables.display.status import Status
from tables.models import Table
from tables.play import stakes, waiting_list
from tables.play.live import LiveTable
from tables.wording import terms


@dataclass(frozen=True)
class SitTerms(Fragment):
    template = "sit_terms"
    game: str
    stakes: str
    min_bet: int
    buy_in: int
    turn_seconds: int
    bot_styles: tuple[str, ...]
    buy_ins: str
    has_range: bool
    terms_version: int
    forced_bets: tuple[str, ...]
    is_mix: bool


@dataclass(frozen=True)
class SitButton(Fragment):
    template = "sit_button"
    is_open: bool
    is_closing: bool
    is_full: bool
    needs_approval: bool


def without_spectators() -> dict[str, Fragment]:
    caption = _("The host has turned spectators off. Take a seat to see the game.")
    return {"pots": middle.Pots(), "board": middle.Board(caption=caption), "result": Result()}


def sit_form(live: LiveTable) -> dict[str, Fragment]:
    table = live.table
    if not table.is_cash:
        return {}
    styles = tuple(Style(seat.bot_style).word for seat in live.seats if seat.is_bot)
    return {
        "sit_terms": SitTerms(
            terms.title(table),
            terms.table_stakes(table),
            stakes.highest_min_bet(table),
            table.buy_in,
            table.turn_seconds,
            styles,
            terms.buy_in(table),
            table.min_buy_in is not None,
            table.terms_version,
            tuple(terms.forced_bets(table.rules)),
            bool(table.mix),
        ),
        "sit_button": SitButton(
            table.status != Table.Status.CLOSED,
            table.is_closing,
            not live.free_positions,
            table.needs_approval,
        ),
    }


def waiting(live: LiveTable, waiter: waiting_list.Waiter) -> Status:
    if live.table.is_closing:
        return Status(_("The table is closing, and seats nobody else."), "stop_waiting")
    if waiter.must_accept:
        return Status(
            _("You keep your place, and get no seat until you accept the new stakes."), "stop_waiting"
        )
    if not waiter.is_approved:
        return Status(_("Waiting for the host to let you in."), "stop_waiting")
    place = [each for each in waiting_list.waiters(live.table) if each.is_approved].index(waiter) + 1
    return Status(
        fill(
            _("You are number {place} on the waiting list. The buy-in is taken when you get a seat."),
            place=place,
        ),
        "stop_waiting",
    )
