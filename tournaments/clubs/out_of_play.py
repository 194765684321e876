"""Taking out of a club's games whoever may no longer play in them, and ending the games of a club that has stopped.

What is to be done is read from the rows each time. So `sweep` finishes whatever a crash, a locked row or a race with
somebody sitting down has left, and every step is safe to repeat. Each game is a transaction of its own.
"""

import logging
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Any

from celery import shared_task
from django.db.models import Exists, OuterRef, Q

from accounts.models import Club, Member
from accounts.models.clubs import Clubs
from accounts.plumbing import broadcast, row_locks
from accounts.plumbing.after_commit import after_commit
from accounts.refusal import Refused
from tables.events import Kind
from tables.models import Seat, Table
from tables.play import cashier, repair, rights, waiting_list
from tables.play.change import changing as changing_table
from tournaments.models import Entry, PassHolder, Tournament
from tournaments.running import directing, ending, entries
from tournaments.running.change import changing
from tournaments.running.permissions import can_enter

logger = logging.getLogger(__name__)

_UNFINISHED = (Tournament.Status.REGISTERING, Tournament.Status.RUNNING)


def follow_member(club: Club, user_id: int, **kwargs: Any) -> None:
    """For somebody who has left the club, or lost their pass."""
    broadcast.changed(broadcast.user_group(user_id))
    _take_out_outsiders(Club.objects.active().filter(pk=club.pk))


def follow_club(club: Club, **kwargs: Any) -> None:
    broadcast.review_access(club.topic)
    _end_games(Club.objects.filter(pk=club.pk))


@shared_task
def sweep() -> None:
    _end_games(Club.objects.all())
    _take_out_outsiders(Club.objects.active())


def _take_out_outsiders(clubs: Clubs) -> None:
    tables = Table.objects.filter(club__in=clubs, kind=Table.Kind.CASH, status=Table.Status.OPEN)
    seats = Seat.objects.filter(_is_outsider("table"), left_at=None, is_dismissed=False, table__in=tables)
    _for_each(_unseat, seats.values_list("table", "user"))
    waiters = (
        (table.pk, waiter.user_id)
        for table in tables.exclude(queue=[]).only("club", "queue")
        for waiter in waiting_list.waiters(table)
        if not rights.can_play(table, waiter.user_id)
    )
    _for_each(_unseat, waiters)
    events = Tournament.objects.filter(club__in=clubs, status__in=_UNFINISHED)
    entered = Entry.objects.filter(
        _is_outsider("tournament"), state=Entry.State.IN, was_removed=False, tournament__in=events
    )
    can_go = (entry for entry in entered.select_related("tournament") if _can_be_left(entry.tournament))
    _for_each(_take_out_of_event, ((entry.tournament_id, entry.user_id) for entry in can_go))


def _is_outsider(game: str) -> Q:
    """Of a seat or an entry, whose field `game` is its table or its tournament."""
    members = Member.objects.admitted().filter(club=OuterRef(f"{game}__club"), user=OuterRef("user"))
    passes = PassHolder.objects.in_force().filter(
        user=OuterRef("user"), **{f"evening__{game}": OuterRef(game)}
    )
    return Q(~Exists(members), ~Exists(passes), user__isnull=False)


def _unseat(table_id: int, user_id: int) -> None:
    """They play the hand out as usual, or else a manager could win a pot by removing a rival from the club."""
    with changing_table(table_id) as live:
        if rights.can_play(live.table, user_id):
            return
        waiting_list.drop(live.table, user_id)
        if seat := live.seat_of(user_id):
            seat.is_dismissed = True
            if not live.is_in_hand(seat):
                cashier.cash_out(live, seat)


def _can_be_left(tournament: Tournament) -> bool:
    """For the same reason, one whose credits are at stake in a running event stays in it to the end."""
    return tournament.is_registering or (tournament.is_running and not tournament.has_credits_at_stake)


def _take_out_of_event(tournament_id: int, user_id: int) -> None:
    with changing(tournament_id) as event:
        tournament = event.tournament
        entry = event.players_in.filter(user=user_id).first()
        if entry is None or can_enter(user_id, tournament) or not _can_be_left(tournament):
            return
        if tournament.is_registering:
            entries.withdraw(event, entry)
        else:
            directing.remove(event, entry.pk, by=None)


def _end_games(clubs: Clubs) -> None:
    stopped = clubs.exclude(suspended_at=None, deleted_at=None)
    events = Tournament.objects.filter(club__in=stopped, status__in=_UNFINISHED)
    _for_each(_cancel, events.values_list("pk"))
    is_going_on = Q(status=Table.Status.OPEN, is_closing=False) | Q(status=Table.Status.FAULTY)
    tables = Table.objects.filter(is_going_on, club__in=stopped, kind=Table.Kind.CASH)
    _for_each(_close, tables.values_list("pk"))


def _cancel(tournament_id: int) -> None:
    with changing(tournament_id) as event:
        tournament = event.tournament
        if tournament.is_over or not tournament.club or tournament.club.is_active:
            return
        tournament.repeats = Tournament.Repeats.NEVER
        for table_id in tournament.tables.values_list("table", flat=True):
            after_commit(broadcast.review_access, broadcast.table_group(table_id))
        ending.cancel(event, Tournament.Cause.WITHDRAWN)
        after_commit(broadcast.review_access, tournament.topic)


def _close(table_id: int) -> None:
    """The hand under way is finished first. One that an error has paused is void."""
    repair.resume(table_id=table_id, void_hand=True)
    with changing_table(table_id) as live:
        if not live.table.is_closing:
            live.table.is_closing = True
            is_suspended = live.table.club and live.table.club.suspended_at
            live.log(Kind.STAFF_CLOSED if is_suspended else Kind.HOST_CLOSED, after_hand=bool(live.under_way))
    broadcast.review_access(broadcast.table_group(table_id))


def _for_each(step: Callable[..., None], cases: Iterable[tuple[Any, ...]]) -> None:
    """One game that cannot be changed now must not hold up the others."""
    for ids in list(cases):
        try:
            with row_locks.in_background(f"A club’s game {ids[0]}"), suppress(Refused):
                step(*ids)
        except Exception:
            logger.exception("A club’s game %s could not be changed. It will be tried again.", ids[0])
