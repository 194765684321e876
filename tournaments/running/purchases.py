"""Rebuys and the add-on: who may buy, and judging and charging each request between that player's hands."""

from collections import defaultdict

from django.db.models import F, Q
from django.utils.translation import gettext as _

from accounts.languages.words import fill
from accounts.plumbing import bulk
from accounts.refusal import Refused
from tables.models import Table
from tables.play import cashier, many
from tables.play.live import LiveTable
from tournaments.models import Entry, Purchase, Tournament
from tournaments.running.live import LiveEvent, Logged

WANTS_CHIPS = Q(wants_rebuy=True) | Q(wants_add_on=True)
_BETWEEN_HANDS = (Table.Due.NEXT_HAND, Table.Due.TOURNAMENT)
_JUDGED = ("wants_rebuy", "wants_add_on", "missed_purchase", "times_rebought", "has_added_on")


def why_no_rebuy(tournament: Tournament, entry: Entry, *, is_in_hand: bool = False) -> str | None:
    """Why the player cannot ask for a rebuy. With `is_in_hand` their stack is left to be judged when it ends."""
    if not tournament.rebuys:
        return _("This tournament has no rebuys.")
    if reason := _why_not_seated(tournament, entry):
        return reason
    assert entry.seat
    if entry.times_rebought >= tournament.rebuys:
        return _("You have used all your rebuys.")
    ran_out_in_time = entry.is_deciding or (
        not entry.seat.stack and can_rebuy_at(tournament, entry.seat.table_id)
    )
    if not (tournament.is_rebuy_open or ran_out_in_time):
        return _("Rebuys have closed.")
    if entry.seat.stack > tournament.stack and not is_in_hand:
        return fill(_("You can rebuy only with {stack:,} chips or fewer."), stack=tournament.stack)
    return None


def why_no_add_on(tournament: Tournament, entry: Entry) -> str | None:
    if not tournament.add_on_chips:
        return _("This tournament has no add-on.")
    if reason := _why_not_seated(tournament, entry):
        return reason
    if entry.has_added_on:
        return _("You have taken the add-on already.")
    if tournament.rebuy_stage == Tournament.RebuyStage.OPEN and tournament.prizes is None:
        return fill(
            _("The add-on is offered in the break after level {level}."), level=tournament.rebuy_levels
        )
    if not tournament.is_add_on_open:
        return _("The add-on has closed.")
    return None if entry.seat and entry.seat.stack else _("You need chips to take the add-on.")


def can_rebuy_at(tournament: Tournament, table_id: int) -> bool:
    """Whether one who runs out at that table may rebuy. A hand belongs to the level in which it was dealt."""
    is_last_hand = tournament.prizes is None and table_id in (tournament.last_rebuy_tables or ())
    return tournament.is_rebuy_open or is_last_hand


def ask_for_rebuy(event: LiveEvent, entry: Entry) -> None:
    """Note the request, which `judge_requests` carries out in this change or when their hand ends."""
    tournament = event.tournament
    is_in_hand = entry.seat is not None and entry.seat.table.due_for not in _BETWEEN_HANDS
    if reason := why_no_rebuy(tournament, entry, is_in_hand=is_in_hand):
        raise Refused(reason)
    _require_credits(event, entry, tournament.rebuy_price)
    _note(event, entry, wants_rebuy=True, missed_purchase="")


def ask_for_add_on(event: LiveEvent, entry: Entry) -> None:
    if reason := why_no_add_on(event.tournament, entry):
        raise Refused(reason)
    _require_credits(event, entry, event.tournament.add_on_price)
    _note(event, entry, wants_add_on=True, missed_purchase="")


def take_back(event: LiveEvent, entry: Entry) -> None:
    _note(event, entry, wants_rebuy=False, wants_add_on=False, missed_purchase="")


def judge_requests(event: LiveEvent, among: Q) -> bool:
    """Carry out or drop the requests of those who are between hands. Returns whether there were any."""
    asking = event.entries.filter(
        WANTS_CHIPS, among, seat__table__due_for__in=_BETWEEN_HANDS, seat__table__status=Table.Status.OPEN
    )
    if not (entries := list(asking.select_related("seat", "user__wallet").order_by("pk"))):
        return False
    bought = {entry: _judge(event, entry) for entry in entries}
    # An error pauses that table, and its requests wait for it to be resumed.
    paused = _hand_over_chips([purchase for purchases in bought.values() for purchase in purchases])
    judged = [entry for entry in entries if entry.seat and entry.seat.table_id not in paused]
    bulk.update(judged, _JUDGED)
    for purchase in bulk.insert([purchase for entry in judged for purchase in bought[entry]]):
        _charge(event, purchase)
    for entry in judged:
        event.tell(entry.user_id)
    return True


def drop_requests(event: LiveEvent) -> None:
    """Drop whatever is still asked for, because the prizes have been reached."""
    asking = event.entries.filter(WANTS_CHIPS)
    for user_id in asking.values_list("user", flat=True):
        event.tell(user_id)
    asking.update(wants_rebuy=False, wants_add_on=False, missed_purchase=Entry.Missed.CLOSED)


def _judge(event: LiveEvent, entry: Entry) -> list[Purchase]:
    """The purchases that a player's requests come to. It changes the entry, and saves nothing."""
    assert entry.seat
    tournament, stack = event.tournament, entry.seat.stack
    bought, spent = [], 0
    if entry.wants_rebuy:
        if stack > tournament.stack:
            entry.missed_purchase = Entry.Missed.STACK
        elif not event.can_pay(entry, tournament.rebuy_price):
            entry.missed_purchase = Entry.Missed.REBUY_CREDITS
        else:
            price, chips = tournament.rebuy_price, tournament.stack
            bought.append(
                Purchase(entry=entry, kind=Purchase.Kind.REBUY, price=price, chips=chips, at=event.now)
            )
            entry.times_rebought, stack, spent = entry.times_rebought + 1, stack + chips, price
        entry.wants_rebuy = False
    # Without chips it waits for their decision on a rebuy.
    if entry.wants_add_on and stack:
        price, chips = tournament.add_on_price, tournament.add_on_chips
        if not event.can_pay(entry, spent + price):
            entry.missed_purchase = Entry.Missed.ADD_ON_CREDITS
        else:
            bought.append(
                Purchase(entry=entry, kind=Purchase.Kind.ADD_ON, price=price, chips=chips, at=event.now)
            )
            entry.has_added_on = True
        entry.wants_add_on = False
    return bought


def _hand_over_chips(purchases: list[Purchase]) -> set[int]:
    """Returns the ids of the tables that refused."""
    by_table = defaultdict(list)
    for purchase in purchases:
        seat = purchase.entry.seat
        assert seat
        by_table[seat.table_id].append((seat.pk, purchase.chips))

    def sell(live: LiveTable) -> None:
        for seat_id, chips in by_table[live.table.pk]:
            cashier.sell_chips(live, live.seat(seat_id), chips)

    return many.change_each(by_table, sell)


def _charge(event: LiveEvent, purchase: Purchase) -> None:
    entry, is_rebuy = purchase.entry, purchase.kind == Purchase.Kind.REBUY
    assert entry.seat
    event.collect(purchase)
    logged = Logged.REBOUGHT if is_rebuy else Logged.ADDED_ON
    event.log(logged, naming=[entry], at_table=entry.seat.table_id, chips=purchase.chips)
    if is_rebuy and entry.is_deciding:
        _bring_back(event, entry)


def _bring_back(event: LiveEvent, entry: Entry) -> None:
    # Another's rebuy in this change may have moved it.
    entry.refresh_from_db(fields=["place"])
    event.entries.filter(place__lte=entry.place or 0).update(place=F("place") + 1)
    _note(event, entry, state=Entry.State.IN, place=None, is_deciding=False, decides_by=None)


def _note(event: LiveEvent, entry: Entry, **values: object) -> None:
    for name, value in values.items():
        setattr(entry, name, value)
    entry.save(update_fields=list(values))
    event.tell(entry.user_id)


def _why_not_seated(tournament: Tournament, entry: Entry) -> str | None:
    if not tournament.is_running:
        return _("The tournament is over.") if tournament.is_over else _("The tournament has not started.")
    if entry.was_removed:
        return _("The director has removed you from this tournament.")
    if entry.seat is None or not (entry.state == Entry.State.IN or entry.is_deciding):
        return _("You are out of this tournament.")
    return None


def _require_credits(event: LiveEvent, entry: Entry, price: int) -> None:
    if not event.can_pay(entry, price):
        raise Refused(
            fill(
                _("That takes {amount:,} credits, and you have {balance:,}."),
                amount=price,
                balance=event.credits_of(entry),
            )
        )
