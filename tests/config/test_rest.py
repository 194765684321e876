"""A site between games writes nothing, and still does all that comes due, and still survives an outage."""

from datetime import timedelta
from math import inf
from types import SimpleNamespace

import pytest

from accounts.friends import online
from accounts.models import LastSeen, SiteSettings, User
from accounts.plumbing import last_commit
from config.celery import app
from config.startup import periodic_jobs, upkeep
from config.startup.leases import Leases
from tables.history import counting
from tables.models import Heartbeat, PlayedHand
from tables.play import heartbeat, pulses, rest, seat_actions
from tests.bench import quiet
from tests.bench import upkeep as busy
from tests.clubs.club import club_of
from tests.clubs.evenings.nights import cash_night, start
from tests.clubs.news.words import connect, plan, subscribe
from tests.support.vocabulary import Felt, known
from tests.support.webhook_server import webhook_server
from tests.tournaments.event import Event
from tournaments.models import Evening, Letter, WebhookPost
from tournaments.running import directing

MINUTE, HOUR = 60, 3600
pytestmark = pytest.mark.both


class Running:
    """The periodic jobs of a web process and a worker, on the tests' clock."""

    def __init__(self, time):
        self.time, self.queued, self.seated, self.browsing = time, [], set(), set()
        self.start()

    def start(self):
        self.upkeep, self.leases, self.webs, self.has_worker = upkeep.Upkeep(), Leases(), ["web"], True

    def crash(self, seconds):
        pulses.forget()
        self.time.jump(seconds)
        self.start()
        self.webs = ["new web"]
        self.runs(2)

    def runs(self, seconds):
        for _ in range(seconds // 2):
            self.time.jump(2)
            for name in self.webs:
                heartbeat.beat("web_at", name)
            self.renew_leases()
            if self.has_worker:
                self.work()

    def renew_leases(self):
        held = set(self.seated), self.browsing | {user for _, user in self.seated}
        if not periodic_jobs._is_as_it_was(self.leases, held):
            with periodic_jobs._noted(self.leases, held):
                self.leases.renew(*held)

    def work(self):
        self.upkeep.go_round()
        for task in [task for task in self.queued if task.eta <= self.time.now]:
            self.queued.remove(task)
            app.tasks[task.name].run(*task.args)

    def send_task(self, name, args=(), kwargs=None, eta=None, **options):
        self.queued.append(SimpleNamespace(name=name, args=args, eta=eta or self.time.now))

    def seat(self, *names):
        felt = Felt.opened(*names, time=self.time, is_private=True)
        self.seated |= {(felt.id, known(name).pk) for name in names}
        return felt

    def settles(self):
        self.runs(44)
        assert self.is_resting

    @property
    def is_resting(self):
        return Heartbeat.objects.get().rests_until is not None


@pytest.fixture
def running(committed_db, time, monkeypatch, settings):
    settings.LISTEN_HOST, settings.SITE_URL = "127.0.0.1", "http://poker.test"
    app.loader.import_default_modules()
    running = Running(time)
    monkeypatch.setattr(app, "send_task", running.send_task)
    monkeypatch.setattr(periodic_jobs, "_succeeded_at", {periodic_jobs._beat: inf})
    running.runs(2)
    yield running
    settings.REDIS_URL = ""
    pulses.forget()


@pytest.fixture
def empty_table(running):
    felt = Felt.opened("Zed", time=running.time, is_private=True)
    seat_actions.leave(**felt.by("Zed"))
    return felt


def test_an_idle_club_writes_nothing_and_reads_no_table(running, empty_table, time, caplog, recorded):
    club = club_of("Ann", "Ben")
    subscribe(club, "Ben", reminder=60)
    cash_night(club, start())
    Event.scheduled(time=time, players=2, starts_at=time.now + timedelta(days=3))
    felt = running.seat("Ann")
    running.browsing.add(known("Ben").pk)
    running.settles()
    before = last_commit.mark()
    with recorded() as queries:
        running.runs(8 * MINUTE)
    assert last_commit.mark() == before and not running.queued
    assert {query["sql"] for query in queries} <= {"SELECT pg_current_snapshot()::text"}
    assert len(queries) <= 3 * 8 * MINUTE // 2

    with recorded() as queries:
        running.runs(2 * MINUTE)
    assert sum(query["sql"].startswith("UPDATE tables_pulse") for query in queries) == 1
    assert running.is_resting and heartbeat.is_up() and not felt.seat("Ann").is_away
    assert online.among([known("Ben").pk]) and not caplog.text


@pytest.fixture
def recorded(django_assert_max_num_queries):
    return lambda: django_assert_max_num_queries(10_000)


def test_the_first_hand_ends_the_rest_and_is_dealt_on_time(running, caplog):
    felt = running.seat("Ada")
    running.settles()
    running.runs(5 * MINUTE)
    felt.join("Ben")
    due_at = felt.table.due_at
    running.runs(2)
    assert not running.is_resting and felt.table.due_at in (due_at, running.time.now + timedelta(seconds=30))
    running.runs(24)
    assert felt.live.current.started_at - due_at <= timedelta(seconds=2)
    assert not running.is_resting and not caplog.text


def test_a_tournament_starts_on_time(running, time):
    event = Event.scheduled(time=time, players=2, starts_at=time.now + timedelta(minutes=3))
    running.settles()
    running.runs(3 * MINUTE - 46)
    assert event.row.is_registering
    running.runs(4)
    assert event.row.is_running and not running.is_resting


def test_a_cash_night_opens_on_time(running, time):
    night = cash_night(club_of("Ann"), start(time.now + timedelta(minutes=3)))
    running.settles()
    running.runs(3 * MINUTE - 44)
    assert Evening.objects.get(pk=night.pk).status == "on"


def test_an_empty_table_closes_on_time(running):
    felt = Felt.opened("Ada", time=running.time, is_private=False)
    seat_actions.leave(**felt.by("Ada"))
    running.settles()
    running.runs(15 * MINUTE - 46)
    assert felt.table.status == "open"
    running.runs(2)
    assert felt.table.status == "closed" and running.is_resting


def test_a_reminder_is_sent_on_time_and_a_letter_is_tried_again(running, mailoutbox, time):
    club = club_of("Ann")
    subscribe(club, "Ann", reminder=60)
    plan(club, minutes=63)
    running.settles()
    running.runs(3 * MINUTE - 46)
    assert not mailoutbox
    running.runs(6)
    assert len(mailoutbox) == 1
    Letter.objects.update(sent_at=None, due_at=time.now + timedelta(minutes=1))
    running.runs(MINUTE + 4)
    assert len(mailoutbox) == 2


def test_a_webhook_that_had_to_wait_is_posted(running, time, tmp_path, monkeypatch):
    with webhook_server(tmp_path) as chat:
        monkeypatch.setenv("SSL_CERT_FILE", str(chat.certificate))
        monkeypatch.setenv("SSL_CERT_DIR", str(tmp_path))
        chat.allow()
        club = club_of("Ada")
        connect(club, chat.discord_url)
        club.webhooks.update(free_at=time.now + timedelta(minutes=2))
        plan(club)
        running.settles()
        assert WebhookPost.objects.exists()
        running.runs(2 * MINUTE - 40)
        assert not WebhookPost.objects.exists()


def test_a_removal_that_is_to_be_tried_again_is(running, time):
    known("Ada")
    running.settles()
    User.objects.update(is_banned=True, is_active=False, removal_due_at=time.now + timedelta(seconds=19))
    running.runs(18)
    assert known("Ada").removal_due_at
    running.runs(6)
    assert not known("Ada").removal_due_at


def test_what_another_process_writes_is_followed_up(running, time):
    event = Event.scheduled(time=time, starts_at=time.now + timedelta(days=3))
    running.settles()
    SiteSettings.objects.update_or_create(pk=1, defaults={"is_in_maintenance": True})
    running.runs(2)
    assert event.row.is_in_maintenance and running.is_resting


def test_a_task_that_fails_is_run_again(running, monkeypatch):
    felt = running.seat("Ada", "Ben")
    felt.deal()
    felt.fold_round()
    seat_actions.leave(**felt.by("Ben"))
    with monkeypatch.context() as patch:
        patch.setattr(counting, "count_hands", lambda: 0)
        running.settles()
        patch.setattr(counting, "count_hands", lambda: 1 / 0)
        known("Cy")
        with pytest.raises(ZeroDivisionError):
            running.runs(4)
    running.runs(4)
    assert PlayedHand.objects.count() == 2


def test_somebody_who_closes_their_tab_goes_offline_and_then_loses_their_seat(running):
    felt = running.seat("Ada")
    running.settles()
    running.seated.clear()
    running.runs(24)
    assert felt.seat("Ada").is_away and not online.among([known("Ada").pk])
    running.runs(5 * MINUTE - 26)
    assert felt.seat("Ada")
    running.runs(6)
    assert not felt.seat("Ada") and running.is_resting


def test_a_seat_that_sits_out_is_lost_although_its_tab_is_open(running):
    felt = running.seat("Ada")
    seat_actions.sit_out(**felt.by("Ada"))
    running.runs(15 * MINUTE - 2)
    assert felt.seat("Ada")
    running.runs(4)
    assert not felt.seat("Ada")


def test_a_lease_that_another_process_takes_back_is_renewed(running):
    running.browsing.add(ada := known("Ada").pk)
    running.settles()
    online.renew([ada])
    running.runs(MINUTE)
    assert online.among([ada])


def test_a_crash_gives_back_all_its_time_and_at_most_one_rest_more(running, empty_table, caplog):
    felt = running.seat("Ada")
    running.settles()
    running.runs(4 * MINUTE)
    left = empty_table.seconds_left
    running.seated.clear()
    running.crash(2 * HOUR)
    assert left <= empty_table.seconds_left <= left + rest.LENGTH.total_seconds()
    assert heartbeat.is_up() and "was down for at most" in caplog.text
    running.runs(5 * MINUTE - 4)
    assert felt.seat("Ada").is_away
    running.runs(6)
    assert not felt.seat("Ada")


def test_a_clean_stop_is_given_back_exactly(running, empty_table, caplog):
    running.settles()
    running.runs(4 * MINUTE)
    left = empty_table.seconds_left
    heartbeat.end_rest()
    running.crash(98)
    assert empty_table.seconds_left == left and "was down for 100 s" in caplog.text


def test_a_clock_that_starts_just_before_a_crash_gets_no_time_from_the_rest(running, time):
    event = Event.scheduled(time=time, players=2, starts_at=time.now + timedelta(days=1))
    running.settles()
    running.runs(4 * MINUTE)
    event.direct(directing.start_now)
    left = event.row.due_at - time.now
    running.crash(HOUR)
    assert event.row.due_at - time.now == left


@pytest.mark.parametrize("dies", ["a web process", "the worker"])
def test_a_death_is_noticed_as_soon_as_ever(running, empty_table, dies):
    running.webs.append("other")
    running.settles()
    left = empty_table.seconds_left
    running.webs, running.has_worker = (["web"], True) if dies == "a web process" else (running.webs, False)
    running.runs(4)
    assert heartbeat.is_up()
    running.runs(2)
    assert not heartbeat.is_up() and not running.is_resting
    running.has_worker = True
    running.runs(2)
    assert heartbeat.is_up() and empty_table.seconds_left == left


@pytest.mark.parametrize("step", [-HOUR, MINUTE, HOUR])
def test_a_step_of_the_clock_moves_deadlines_and_leases(running, empty_table, time, step):
    felt = running.seat("Ada")
    running.settles()
    running.runs(3 * MINUTE)
    left = empty_table.seconds_left
    running.seated.clear()
    running.leases = Leases()
    time.jump(step)
    assert not heartbeat.is_up()
    running.runs(2)
    assert heartbeat.is_up() and empty_table.seconds_left == left
    assert felt.seat("Ada").seen_at == time.now >= LastSeen.objects.get().seen_at


def test_pulses_pass_through_redis_and_outlast_it(running, settings, redis_url, caplog):
    settings.REDIS_URL = redis_url
    running.settles()
    pulses._heard.clear()
    assert heartbeat.is_up()
    pulses.redis.run(lambda pipe: pipe.flushall())
    running.runs(10)
    assert running.is_resting and not caplog.text


def test_a_pulse_that_cannot_be_sent_ends_the_rest_with_no_outage(running, settings, monkeypatch, caplog):
    running.settles()
    settings.REDIS_URL = "redis://127.0.0.1"
    monkeypatch.setattr(pulses.redis, "run", lambda commands: None)
    running.runs(2)
    assert heartbeat.is_up() and not running.is_resting and not caplog.text


def test_a_command_that_cannot_hear_the_pulses_trusts_the_rest_until_its_end(running, settings, time):
    running.settles()
    pulses.forget()
    settings.LISTEN_HOST = ""
    time.jump(5 * MINUTE)
    assert heartbeat.is_up()
    time.jump(5 * MINUTE)
    assert not heartbeat.is_up()


def test_a_worker_with_a_long_queue_is_up_while_it_finishes_tasks(running, time, monkeypatch):
    monkeypatch.setattr(upkeep, "MAX_QUEUEING_SECONDS", -1)
    for is_round_sent in [True] * 5 + [False] * 3:
        assert heartbeat.is_up()
        time.jump(2)
        heartbeat.beat("web_at", "web")
        if is_round_sent:
            upkeep._note_queued(request=upkeep.run)
        upkeep._beat_for_a_queued_round()
    assert not heartbeat.is_up()


def test_a_recent_heartbeat_is_not_read_again(running, settings, time, django_assert_num_queries):
    settings.HEARTBEAT_COPY_SECONDS = HOUR
    with django_assert_num_queries(0):
        assert heartbeat.is_up() and heartbeat.is_up(to_end_a_turn=True)
    time.jump(3)
    with django_assert_num_queries(1):
        assert heartbeat.is_up() and not heartbeat.is_up(to_end_a_turn=True)


@pytest.mark.parametrize(
    "miss",
    [{"cpu_seconds_a_minute": 0.31}, {"mb_a_day": 21}, {"mb_a_day": None}, {"first_hand_late_seconds": 3}],
)
def test_the_benchmark_can_fail(miss):
    report = {"site": "serve", "cpu_seconds_a_minute": 0.3, "mb_a_day": 20, "first_hand_late_seconds": 0}
    report |= {"reminders_pending": 2, "unhealthy": 0, "dropped": 0, "logged": []}
    assert not any(quiet.checks(report).values()) and any(quiet.checks(report | miss).values())


@pytest.mark.parametrize("miss", [{"ms_a_second": 31}, {"longest_hold_ms": 11}, {"hands": 1}])
def test_so_can_that_of_a_busy_sites_upkeep(miss):
    report = {"ms_a_second": 30, "longest_hold_ms": 10, "hands": busy.SECONDS * busy.HANDS_A_SECOND}
    assert not any(busy.checks(report).values()) and any(busy.checks(report | miss).values())
