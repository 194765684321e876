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

from django.conf import settings
from django.db import connection

from accounts import clock
from accounts.refusal import Refused
from engine.tournament.rotation import Rotation
from tables import tasks as table_tasks
from tables.models import Heartbeat, Seat, StoredHand, Table
from tournaments import signals, tasks
from tournaments.models import Entry, EventLogLine, KnockOut, Tournament
from tournaments.rehearsal.checks import faults_at_the_end, faults_before_deal
from tournaments.rehearsal.conditions import Extras, conditions_of
from tournaments.rehearsal.money import Money
from tournaments.rehearsal.seeding import drawing_from
from tournaments.running import deals, entries, purchases, terms
from tournaments.running.change import changing
from tournaments.running.knock_outs import catch_up_places

LATE_SHARE = 10
"""One player in this many registers late, over the first minutes."""
LATE_MINUTES = 3
RE_ENTRY_CHANCE = 0.3
TOP_UP_SHARE = 3
"""One player in this many, and at least two, ask for a rebuy while they still have chips."""
MAX_TURNS_IN_A_HAND = 200
"""A table has stalled if it finishes no hand in the time of that many, on the level's clock."""
MAX_FAULTS = 20
MAX_AT_ONCE = 16
SEEDS = 10**9
NO_EXTRAS = Extras()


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
    rebuys: int = 0
    add_ons: int = 0
    knock_outs: int = 0
    bounty_pool: int = 0
    bounties_paid: int = 0
    deal: bool = False
    breaks: int = 0
    games: dict[str, int] = field(default_factory=dict)
    """The hands of each, by its name."""
    minutes: int = 0
    """On the event's own clock."""
    seed: int = 0
    faults: list[str] = field(default_factory=list)


class Rehearsal:
    """With one worker, the same `seed` plays the same event."""

    def __init__(
        self,
        *,
        players: int,
        rotation: Rotation,
        workers: int,
        extras: Extras = NO_EXTRAS,
        seed: int | None = None,
    ) -> None:
        self.now = clock.now()
        self.workers = workers
        self.report = Report(seed=Random().randrange(SEEDS) if seed is None else seed)
        self.generator = Random(self.report.seed)
        self.considered: set[int] = set()
        """Entries that have had their chance to re-enter."""
        self.last_hands: dict[int, tuple[int, timedelta]] = {}
        self.played = timedelta(0)
        late = players // LATE_SHARE
        self.arrivals = [self.now + timedelta(minutes=1.5 + LATE_MINUTES * n / late) for n in range(late)]
        self.conditions = conditions_of(
            players=players,
            rotation=rotation,
            extras=extras,
            starts_at=self.now + timedelta(minutes=1),
            generator=self.generator,
        )
        self.deals_at = (
            _players_in_a_deal(players, self.conditions.table_size, self.generator) if extras.deal else 0
        )
        """The number of players left at which a deal is proposed."""

    def play(self, progress: Callable[[str], None]) -> Report:
        signals.dealing.connect(self._check_deal)
        try:
            with (
                clock.replaced_by(lambda: self.now),
                drawing_from(self.generator),
                ThreadPoolExecutor(self.workers) as pool,
            ):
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
            soonest = dict(tables.order_by("due_at", "pk").values_list("pk", "due_at")[:MAX_AT_ONCE])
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
            if self.deals_at and len(soonest) == 1 and tables.filter(due_for=Table.Due.NEXT_HAND).exists():
                self._propose_deal()
            if self.now - checked_at >= timedelta(seconds=30):
                checked_at = self.now
                self._re_enter(tournament)
                if tournament.level_number <= self.conditions.rebuy_levels:
                    self._top_up()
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
        for pk in sorted(set(out.values_list("pk", flat=True)) - self.considered):
            self.considered.add(pk)
            if self.generator.random() < RE_ENTRY_CHANCE:
                with suppress(Refused), changing(tournament.pk) as event:
                    catch_up_places(event)
                    entries.add_again(event, Entry.objects.get(pk=pk))

    def _top_up(self) -> None:
        """Bots rebuy by themselves only when they run out, which in a limit game few do in time."""
        with changing(self.id) as event:
            for entry in event.entries.order_by("pk")[: max(2, self.conditions.most_players // TOP_UP_SHARE)]:
                if not entry.times_rebought:
                    with suppress(Refused):
                        purchases.ask_for_rebuy(event, entry)

    def _propose_deal(self) -> None:
        """By ICM, which every bot accepts. Half of the time a part is left for the winner, and play goes on."""
        with changing(self.id) as event:
            catch_up_places(event)
            tournament, left = event.tournament, list(event.players_in.order_by("pk")[: self.deals_at + 1])
            if tournament.has_made_deal:
                self.deals_at = 0
            elif len(left) <= self.deals_at and not deals.why_no_deal(tournament, left[0]):
                for_winner = self.generator.choice([0, tournament.prizes[0] // 7])
                deals.propose(event, left[0], for_winner=for_winner)

    def _check_deal(self, tournament: Tournament, table_id: int, leaving: list[int], **kwargs: Any) -> None:
        self.report.faults += faults_before_deal(tournament, table_id, leaving)

    def _all_tables_move(self) -> bool:
        for pk, number in Table.objects.exclude(status=Table.Status.CLOSED).values_list("pk", "hand_number"):
            last_number, since = self.last_hands.get(pk, (-1, self.played))
            if number != last_number:
                self.last_hands[pk] = (number, self.played)
            elif self.played - since > timedelta(seconds=MAX_TURNS_IN_A_HAND * settings.BOT_SECONDS):
                self.report.faults.append(f"Table {pk} has stalled at hand {number}.")
                return False
        return True

    def _sum_up(self) -> Report:
        tournament, report = Tournament.objects.get(pk=self.id), self.report
        money = Money(tournament)
        report.players = tournament.entries.count()
        report.hands = StoredHand.objects.count()
        dealt = Counter(StoredHand.objects.values_list("record__game__name", flat=True))
        report.games = {game.name: dealt[game.name] for game in tournament.rotation.by_key.values()}
        report.moves = Seat.objects.count() - money.entered
        report.places = tournament.entries.exclude(place=None).count()
        report.pool, report.paid = money.pool, money.paid
        report.re_entries = money.entered - report.players
        report.rebuys, report.add_ons = money.rebuys, money.add_ons
        report.knock_outs = KnockOut.objects.count()
        report.bounty_pool, report.bounties_paid = money.bounty_pool, money.bounties_paid
        report.deal = tournament.has_made_deal
        if tournament.started_at:
            report.late_entries = tournament.entries.filter(registered_at__gt=tournament.started_at).count()
            report.minutes = round((self.now - tournament.started_at) / timedelta(minutes=1))
        report.breaks = tournament.log_lines.filter(kind=EventLogLine.Kind.BREAK_OVER).count()
        report.faults += faults_at_the_end(tournament)
        return report


def _players_in_a_deal(players: int, table_size: int, generator: Random) -> int:
    """Few enough that some are knocked out first, and enough that one hand seldom ends the event instead."""
    return 2 if players <= 3 else generator.randint(3, max(3, min(table_size, players // 2)))


def _run_and_release(job: Callable[[], None]) -> None:
    """Run a job and release its connection, as a Celery worker's thread does after each task."""
    try:
        job()
    finally:
        connection.close()
