"""Playing the event: jump to the next deadline, run what is due, and repeat."""

from collections import Counter
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from functools import partial
from operator import call
from random import Random
from typing import Any

from django.db import connection
from django.db.models import Sum

from accounts import clock
from accounts.models import Transfer
from accounts.refusal import Refused
from engine.tournament.rotation import Rotation
from engine.tournament.structures import PRESET_STACK, PRESETS
from tables import tasks as table_tasks
from tables.models import Heartbeat, Seat, StoredHand, Table
from tournaments import signals, tasks
from tournaments.models import Entry, EventLogLine, Tournament
from tournaments.rehearsal.checks import faults_at_the_end, faults_before_deal
from tournaments.running import entries, terms
from tournaments.running.change import changing

LATE_LEVELS = 4
LATE_SHARE = 10
"""One player in this many registers late, over the first minutes."""
LATE_MINUTES = 3
RE_ENTRY_CHANCE = 0.3
MAX_REST = timedelta(minutes=10)
"""Of the level clock, for a table that finishes no hand."""
MAX_FAULTS = 20
MAX_AT_ONCE = 16


@dataclass
class Report:
    players: int = 0
    hands: int = 0
    moves: int = 0
    places: int = 0
    pool: int = 0
    paid: int = 0
    late_entries: int = 0
    re_entries: int = 0
    breaks: int = 0
    games: dict[str, int] = field(default_factory=dict)
    """The hands of each, by its name."""
    minutes: int = 0
    """On the event's own clock."""
    faults: list[str] = field(default_factory=list)


class Rehearsal:
    def __init__(self, *, players: int, rotation: Rotation, workers: int) -> None:
        self.now = clock.now()
        self.workers = workers
        self.report = Report()
        self.generator = Random()
        self.considered: set[int] = set()
        """Entries that have had their chance to re-enter."""
        self.last_hands: dict[int, tuple[int, timedelta]] = {}
        self.played = timedelta(0)
        late = players // LATE_SHARE
        self.arrivals = [self.now + timedelta(minutes=1.5 + LATE_MINUTES * n / late) for n in range(late)]
        self.conditions = terms.Terms(
            name="Rehearsal",
            kind=Tournament.Kind.SCHEDULED,
            **terms.playing(rotation),
            structure=PRESETS["turbo"],
            table_size=min(rotation.seats, 9),
            entry=100,
            stack=PRESET_STACK,
            least_players=2,
            most_players=players,
            late_levels=LATE_LEVELS,
            re_entries=1,
            starts_at=self.now + timedelta(minutes=1),
        )

    def play(self, progress: Callable[[str], None]) -> Report:
        signals.dealing.connect(self._check_deal)
        try:
            with clock.replaced_by(lambda: self.now), ThreadPoolExecutor(self.workers) as pool:
                self.id = terms.create(self.conditions).pk
                with changing(self.id) as event:
                    entries.add_bots(event, self.conditions.most_players - len(self.arrivals))
                self._play(pool, progress)
        finally:
            signals.dealing.disconnect(self._check_deal)
        return self._sum_up()

    def _play(self, pool: ThreadPoolExecutor, progress: Callable[[str], None]) -> None:
        tables, checked_at = Table.objects.filter(status=Table.Status.OPEN, due_at__isnull=False), self.now
        while len(self.report.faults) < MAX_FAULTS:
            tournament = Tournament.objects.only("status", "due_at", "level_ends_at", "step").get(pk=self.id)
            soonest = dict(tables.order_by("due_at").values_list("pk", "due_at")[:MAX_AT_ONCE])
            deadlines = [tournament.due_at, *soonest.values(), *self.arrivals[:1]]
            if tournament.is_over or not any(deadlines):
                return
            self._jump_to(min(filter(None, deadlines)), tournament)
            due = (pk for pk, due_at in soonest.items() if due_at and due_at <= self.now)
            jobs: list[Callable[[], None]] = [partial(table_tasks.wake, pk) for pk in due]
            if tournament.due_at and tournament.due_at <= self.now:
                jobs.append(partial(tasks.advance, self.id))
            if self.arrivals and self.arrivals[0] <= self.now:
                self.arrivals.pop(0)
                jobs.append(self._register_late)
            list(map(call, jobs) if self.workers == 1 else pool.map(_run_and_release, jobs))
            if self.now - checked_at >= timedelta(seconds=30):
                checked_at = self.now
                self._re_enter(tournament)
                if not self._all_tables_move():
                    return
                left = Entry.objects.filter(state=Entry.State.IN).count()
                progress(f"Level {tournament.level_number}: {left:,} players left")

    def _jump_to(self, moment: datetime, tournament: Tournament) -> None:
        if tournament.level_ends_at:
            self.played += moment - self.now
        self.now = max(self.now, moment)
        beats = dict.fromkeys(("web_at", "sweep_at", "up_at"), self.now)
        if not Heartbeat.objects.update(**beats):
            Heartbeat.objects.create(pk=1, **beats)

    def _register_late(self) -> None:
        with suppress(Refused), changing(self.id) as event:
            entries.add_bots(event, 1)

    def _re_enter(self, tournament: Tournament) -> None:
        out = Entry.objects.filter(state=Entry.State.OUT, prize=None, seat__left_at__isnull=False)
        for pk in set(out.values_list("pk", flat=True)) - self.considered:
            self.considered.add(pk)
            if self.generator.random() < RE_ENTRY_CHANCE:
                with suppress(Refused), changing(tournament.pk) as event:
                    entries.add_again(event, Entry.objects.get(pk=pk))

    def _check_deal(self, tournament: Tournament, table_id: int, leaving: list[int], **kwargs: Any) -> None:
        self.report.faults += faults_before_deal(tournament, table_id, leaving)

    def _all_tables_move(self) -> bool:
        for pk, number in Table.objects.exclude(status=Table.Status.CLOSED).values_list("pk", "hand_number"):
            last_number, since = self.last_hands.get(pk, (-1, self.played))
            if number != last_number:
                self.last_hands[pk] = (number, self.played)
            elif self.played - since > MAX_REST:
                self.report.faults.append(f"Table {pk} has stalled at hand {number}.")
                return False
        return True

    def _sum_up(self) -> Report:
        tournament, report = Tournament.objects.get(pk=self.id), self.report
        entered = tournament.entries.aggregate(times=Sum("times_entered"))["times"]
        prizes = Transfer.objects.filter(source=tournament.wallet, reason=Transfer.Reason.PRIZE)
        report.players = tournament.entries.count()
        report.hands = StoredHand.objects.count()
        dealt = Counter(StoredHand.objects.values_list("record__game__name", flat=True))
        report.games = {game.name: dealt[game.name] for game in tournament.rotation.by_key.values()}
        report.moves = Seat.objects.count() - entered
        report.places = tournament.entries.exclude(place=None).count()
        report.pool = tournament.entry * entered
        report.paid = prizes.aggregate(paid=Sum("amount", default=0))["paid"]
        report.re_entries = entered - report.players
        if tournament.started_at:
            report.late_entries = tournament.entries.filter(registered_at__gt=tournament.started_at).count()
            report.minutes = round((self.now - tournament.started_at) / timedelta(minutes=1))
        report.breaks = tournament.log_lines.filter(kind=EventLogLine.Kind.BREAK_OVER).count()
        report.faults += faults_at_the_end(tournament)
        return report


def _run_and_release(job: Callable[[], None]) -> None:
    """Run a job and release its connection, as a Celery worker's thread does after each task."""
    try:
        job()
    finally:
        connection.close()
