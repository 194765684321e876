"""The usual next hand, which a table deals in its own change: `advance` would have done nothing but deal it.

The database does the counting, so this reads a few rows whatever the field. In any other case the table waits.
"""

from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any

from django.db import connection
from django.db.models import Count, Q, QuerySet

from accounts import site
from accounts.plumbing.compiled import compiled
from accounts.plumbing.wake_ups import has_come
from engine.tournament.seating import calls_for_a_move
from tables.models import Seat, Table
from tables.play.live import LiveTable
from tournaments import signals
from tournaments.models import Entry, Tournament, TournamentTable
from tournaments.running.banner import shared_facts
from tournaments.running.level_game import TableLevel
from tournaments.running.prizes import FIELD_COUNTS, Field, prizes_of

_TOURNAMENT = (
    f"SELECT * FROM {Tournament._meta.db_table} "
    f"WHERE id = (SELECT tournament_id FROM {TournamentTable._meta.db_table} WHERE table_id = %s)"
)
_TABLES_BY_SIZE = f"""
    SELECT players, status, COUNT(*), SUM(chips), {{totals}} FROM (
        SELECT COUNT(seat.id) AS players, it.status, SUM(seat.stack) AS chips, {{counts}}
        FROM {TournamentTable._meta.db_table} part
        JOIN {Table._meta.db_table} it ON it.id = part.table_id AND it.status <> '{Table.Status.CLOSED}'
        LEFT JOIN {Seat._meta.db_table} seat ON seat.table_id = it.id AND seat.left_at IS NULL
        WHERE part.tournament_id = %s GROUP BY it.id
    ) each_table GROUP BY players, status
"""


@dataclass(frozen=True)
class _Room:
    """All of a tournament's open tables."""

    sizes: list[int]
    is_any_faulty: bool
    chips: int
    ahead_of: dict[int, int]
    """For a number of chips, how many players have more."""


def ready_table(live: LiveTable, **kwargs: Any) -> bool:
    """Give a table between hands its level and banner, if it can deal at once. Returns whether it can."""
    if len(live.seats) < 2 or not all(seat.stack for seat in live.seats):
        return False
    tournament = _held_still(live.table.pk)
    if tournament is None or not _is_in_free_play(tournament, live.table.pk, live.now):
        return False
    ((*counts, removed, deciding),) = _entries(tournament.pk)
    heads = _heads(live.table.pk) if tournament.bounty or tournament.rebuy_levels else []
    if removed or any(wants_rebuy or wants_add_on for _, _, wants_rebuy, wants_add_on in heads):
        return False
    field, room = Field(*counts), _count_room(tournament, sorted({0, *(seat.stack for seat in live.seats)}))
    if room.is_any_faulty or _must_move(tournament, live, room) or _must_place(tournament, field, room):
        return False
    signals.dealing.send(Tournament, tournament=tournament, table_id=live.table.pk, leaving=[])
    TableLevel(tournament).give_to(live)
    shared = shared_facts(
        tournament, field, chips=room.chips, open_tables=len(room.sizes), is_anybody_deciding=bool(deciding)
    )
    live.table.banner = replace(
        shared,
        ranks={str(seat.pk): room.ahead_of[seat.stack] + 1 for seat in live.seats},
        bounties={str(seat_id): bounty for seat_id, bounty, _, _ in heads if bounty},
    ).dump()
    return True


def _held_still(table_id: int) -> Tournament | None:
    """The table's tournament, which no change can then lock until this one ends. None if one has it now.

    Tables share the lock. It comes after the table's, out of the usual order, and so must not be waited for.
    """
    lock = " FOR SHARE SKIP LOCKED" if connection.features.has_select_for_update else ""
    return next(iter(Tournament.objects.raw(_TOURNAMENT + lock, [table_id])), None)


def _is_in_free_play(tournament: Tournament, table_id: int, now: datetime) -> bool:
    return tournament.is_running and not (
        tournament.is_stopped
        or tournament.hold
        or tournament.is_held_up
        or tournament.is_hand_for_hand
        or tournament.has_pending_deal
        or table_id in (tournament.last_rebuy_tables or ())
        or has_come(tournament.due_at, now)
        or site.is_in_maintenance()
    )


def _must_move(tournament: Tournament, live: LiveTable, room: _Room) -> bool:
    others = list(room.sizes)
    others.remove(len(live.seats))
    return calls_for_a_move(tournament.table_size, idle=[len(live.seats)], playing=others)


def _must_place(tournament: Tournament, field: Field, room: _Room) -> bool:
    """Whether knock-outs that other tables are still showing bring the bubble or the prizes.

    Any others can wait for their own tables, since places go by the order in which hands ended.
    """
    with_chips = room.ahead_of[0]
    return with_chips < field.left and with_chips <= len(prizes_of(tournament, field)) + 1


def _count_room(tournament: Tournament, stacks: list[int]) -> _Room:
    names = [f"ahead_{number}" for number in range(len(stacks))]
    statement = _TABLES_BY_SIZE.format(
        totals=", ".join(f"SUM({name})" for name in names),
        counts=", ".join(f"COUNT(*) FILTER (WHERE seat.stack > %s) AS {name}" for name in names),
    )
    with connection.cursor() as cursor:
        cursor.execute(statement, [*stacks, tournament.pk])
        sizes, statuses, tables, chips, *ahead = zip(*cursor.fetchall(), strict=True)
    return _Room(
        sizes=[size for size, count in zip(sizes, tables, strict=True) for _ in range(count)],
        is_any_faulty=Table.Status.FAULTY in statuses,
        chips=int(sum(filter(None, chips))),
        ahead_of={stack: int(sum(counts)) for stack, counts in zip(stacks, ahead, strict=True)},
    )


@compiled
def _entries(tournament_id: int) -> QuerySet[Any]:
    """The `Field`, the removed players who have no place yet, and those who are deciding on a rebuy."""
    counts = FIELD_COUNTS | {
        "removed": Count("pk", filter=Q(state=Entry.State.IN, was_removed=True)),
        "deciding": Count("pk", filter=Q(is_deciding=True)),
    }
    entered = Entry.objects.filter(tournament_id=tournament_id).entered()
    return entered.values("tournament").annotate(**counts).values_list(*counts)


@compiled
def _heads(table_id: int) -> QuerySet[Any]:
    seated = Entry.objects.filter(seat__table=table_id, seat__left_at=None)
    return seated.values_list("seat_id", "bounty", "wants_rebuy", "wants_add_on")
