"""A player's requests about their seat: sitting down, sitting out, adding chips and leaving."""

from datetime import timedelta
from math import ceil

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from accounts.languages.words import fill
from accounts.models import User, Wallet
from accounts.refusal import Refused
from engine.button import Wait
from tables.events import Kind
from tables.models import Seat
from tables.play import cashier, rights, seat_notices, seating, stakes, waiting_list
from tables.play.change import changing
from tables.play.live import LiveTable
from tables.play.seating import own_seat, seat_person, stand_up
from tables.wording import terms

PROMPT_REBUY = timedelta(minutes=1)
"""One who rebuys as soon as this does not wait for the blinds that passed meanwhile."""


def sit(
    *,
    table_id: int,
    user: User,
    position: int | None = None,
    may_wait: bool = False,
    shown: stakes.Shown = stakes.NOT_SHOWN,
    chips: int | None = None,
) -> None:
    """Take a seat, or ask the host for one. With `may_wait`, a full table puts them on its waiting list.

    `chips` is their choice from the buy-in's range. Without it they bring the most.
    """
    with changing(table_id) as live:
        rights.require_player(live.table, user.pk)
        if not live.table.is_cash:
            raise Refused(_("Nobody can join this table, but you may watch."))
        if live.seat_of(user.pk):
            raise Refused(_("You already have a seat at this table."))
        seating.require_open(live.table)
        stakes.require_shown(live.table, shown)
        if chips is not None and chips not in live.table.buy_ins:
            raise Refused(
                fill(
                    _("The buy-in is {buy_in}, so you cannot bring {amount:,}."),
                    buy_in=terms.buy_in(live.table),
                    amount=chips,
                )
            )
        _require_returning_stack(live, user, shown, chips)
        if waiting_list.needs_approval(live.table, user.pk) or (may_wait and not live.free_positions):
            waiting_list.join(live, user, chips)
        else:
            seat_person(live, user, position, chips)


def _require_returning_stack(live: LiveTable, user: User, shown: stakes.Shown, wanted: int | None) -> None:
    recent = seating.recent_seat(live.table, user.pk, live.now)
    chips = seating.buy_in_for(live.table, recent, wanted)
    if not recent or not recent.left_at or chips == (wanted or live.table.buy_in):
        return
    minutes = ceil((recent.left_at + seating.RETURNING_WITHIN - live.now) / timedelta(minutes=1))
    words = ngettext(
        "You left with {amount:,}, so for {count} more minute you bring that much back.",
        "You left with {amount:,}, so for {count} more minutes you bring that much back.",
        minutes,
    )
    rule = fill(words, amount=chips, count=minutes)
    if (balance := Wallet.objects.get(user=user).balance) < chips:
        raise Refused(fill(_("{rule} You have {balance:,} credits."), rule=rule, balance=balance))
    if shown.buy_in is not None and shown.returning_stack < chips:
        raise Refused(fill(_("{rule} Sit down again if you agree."), rule=rule))


def accept_stakes(*, table_id: int, user_id: int, shown: stakes.Shown) -> None:
    with changing(table_id) as live:
        stakes.accept(live, user_id, shown)
        waiting_list.admit(live, is_prompt=True)


def stop_waiting(*, table_id: int, user_id: int) -> None:
    with changing(table_id) as live:
        if not waiting_list.drop(live.table, user_id):
            raise Refused(_("You are not waiting for a seat."))
        seat_notices.withdraw(live.table, user_id)


def leave(*, table_id: int, user_id: int) -> None:
    with changing(table_id) as live:
        if live.table.is_tournament:
            raise Refused(_("A tournament seat is yours until you are out. You can sit out instead."))
        stand_up(live, own_seat(live, user_id))


def sit_out(*, table_id: int, user_id: int) -> None:
    """Sit out from the next hand. The one under way is played as usual."""
    with changing(table_id) as live:
        seat = own_seat(live, user_id)
        if seat.state == Seat.State.PLAYING:
            seat.state = Seat.State.LAST_HAND if live.is_in_hand(seat) else Seat.State.SITTING_OUT


def come_back(*, table_id: int, user_id: int) -> None:
    with changing(table_id) as live:
        seat = own_seat(live, user_id)
        if seat.state == Seat.State.PLAYING:
            return
        if seat.state == Seat.State.REMOVED:
            raise Refused(_("You have been removed from this table."))
        # The word to close a barred player's sockets can be lost.
        if not (user := User.objects.get(pk=user_id)).is_active or user.is_suspended:
            raise Refused(user.why_barred or _("This account is closed."))
        if seat.state == Seat.State.LEAVING and not seat.is_dismissed:
            seat_notices.withdraw(live.table, user_id)
        seat.state, seat.timeouts, seat.sat_out_for = Seat.State.PLAYING, 0, ""


def straddle(*, table_id: int, user_id: int, is_on: bool) -> None:
    """Set whether the player straddles each time that the house rules let them."""
    with changing(table_id) as live:
        seat = own_seat(live, user_id)
        if is_on and not live.table.rules.straddler:
            raise Refused(_("Straddles are not a house rule at this table."))
        seat.straddles = is_on


def add_chips(*, table_id: int, user_id: int, amount: int, bought_in: int) -> None:
    """Add chips. `bought_in` is what the player's page knew, so that a request sent twice is paid for once."""
    with changing(table_id) as live:
        seat, table = own_seat(live, user_id), live.table
        if not table.is_cash:
            raise Refused(_("Chips cannot be added at this table."))
        if amount and bought_in + amount == seat.bought_in:
            return
        if bought_in != seat.bought_in:
            raise Refused(_("You have just added other chips. Look at your stack, and ask again."))
        seating.require_open(table)
        rights.require_player(table, user_id)
        if not (room := cashier.room_for_chips(live, seat)):
            raise Refused(
                fill(
                    _("You can add chips only while you have less than the buy-in, {amount:,}."),
                    amount=table.buy_in,
                )
            )
        least = 1 if seat.stack + seat.added else min(table.min_buy_in or table.stakes.min_bet, room)
        if not least <= amount <= room:
            raise Refused(
                fill(_("You can add from {least:,} to {most:,}."), least=least, most=room)
                if least < room
                else fill(_("You can add only {amount:,}."), amount=room)
            )
        if not seat.stack + seat.added and live.now - (seat.idle_since or live.now) <= PROMPT_REBUY:
            seat.wait = Wait.NONE.value
        cashier.sell_chips(live, seat, amount)
        live.log(Kind.ADDED_CHIPS, seat, amount=amount)
