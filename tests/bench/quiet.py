"""What a club's site costs between games: CPU, and bytes that reach the disk. The last line is JSON.

It has members, a night's history, an empty private table that waits to close, and a tournament and a cash night that
are days ahead, with reminders to send. A monitor asks /healthz once a minute. After the window, two people sit down,
and their first hand must be dealt on time, with no outage logged. It needs Linux, and a temporary folder on a disk.
"""

import json
import os
import sys
import time
from argparse import ArgumentParser
from contextlib import ExitStack
from datetime import timedelta
from urllib.error import HTTPError
from urllib.request import ProxyHandler, build_opener

import psutil
from django.conf import settings
from django.db import connection
from websockets.sync.client import connect

from accounts import clock
from tests.bench.stack import cpu_seconds, family, prepared
from tests.bench.verdict import conclude
from tests.support.programs import eventually, free_port

MAX_CPU_SECONDS_A_MINUTE = 0.3
MAX_MB_A_DAY = 20
MAX_LATE_SECONDS = 2
"""From one sweep to the next."""
MINUTES = 20
"""Two rounds of the rarest jobs: clearing away, and lengthening the heartbeat's rest. Ten minutes hold one."""
SETTLING_SECONDS = 45
MEMBERS = [f"Member {number}" for number in range(1, 31)]


def populate():
    from accounts.models import User
    from tables.history import counting
    from tables.play import seat_actions
    from tests.clubs.club import club_event, club_of
    from tests.clubs.evenings.nights import cash_night, start
    from tests.support.vocabulary import Felt, Time
    from tournaments.clubs.news.mail import subscriptions
    from tournaments.models import Subscription

    past = Time()
    past.now = clock.now() - timedelta(hours=2)
    with clock.replaced_by(lambda: past.now):
        club = club_of("Ann", *MEMBERS)
        felt = Felt.opened(*MEMBERS[:6], time=past, is_private=True)
        for _ in range(30):
            felt.deal()
            felt.call_down()
        felt.deal()
        felt.fold_round()
        for name in MEMBERS[:6]:
            seat_actions.leave(**felt.by(name))
        past.passes(60)
    past.move_to(clock.now())
    assert counting.count_hands() and felt.table.due_for == "closing"

    event = club_event(club, None, starts_at=clock.now() + timedelta(days=3))
    for name in MEMBERS[:8]:
        event.register(name)
    cash_night(club, start(clock.now() + timedelta(days=5), repeats="weekly"))
    for user in User.objects.all():
        User.objects.filter(pk=user.pk).update(email=f"{user.pk}@poker.test")
    for member in club.members.all():
        Subscription.objects.create(member=member, reminder=60, address=member.user.email, is_confirmed=True)
    assert subscriptions.site_sends_mail()


def open_tabs(url, tabs, closing):
    from tests.support.vocabulary import Felt, known, session_of

    def tab(path, name):
        cookie = {"Cookie": f"{settings.SESSION_COOKIE_NAME}={session_of(known(name))}"}
        address = url.replace("http", "ws") + path
        opening = connect(
            address, origin=url, additional_headers=cookie, proxy=None, max_queue=None, ping_interval=None
        )
        return closing.enter_context(opening)

    felt = Felt.opened("Ann") if "seat" in tabs else None
    sockets = [tab("/ws/watch/lobby/", MEMBERS[0])] if "lobby" in tabs else []
    return felt, sockets + ([tab(f"/ws/t/{felt.table.code}/", "Ann")] if felt else [])


def is_healthy(url):
    try:
        with build_opener(ProxyHandler({})).open(f"{url}/healthz") as answer:
            return all(json.load(answer).values())
    except HTTPError:
        return False


def bytes_written(programs):
    """By the kernel's count, in whole pages, and after a checkpoint. This process makes SQLite's."""
    with connection.cursor() as cursor:
        cursor.execute("PRAGMA wal_checkpoint(PASSIVE)" if connection.vendor == "sqlite" else "CHECKPOINT")
    processes = [psutil.Process(), *(each for program in programs for each in family(program))]
    return sum(process.io_counters().write_bytes for process in processes)


def are_writes_counted(folder):
    before = psutil.Process().io_counters().write_bytes
    with (folder / "probe").open("wb", buffering=0) as file:
        file.write(b"x")
        os.fsync(file.fileno())
    return psutil.Process().io_counters().write_bytes > before


def first_hand_lateness(felt):
    from tests.support.vocabulary import Felt

    # As for a command or another web process whose wake-up was lost: the site must find the deadline by itself.
    settings.QUEUES_WAKE_UPS = False
    felt = felt or Felt.opened("Ann")
    felt.join(MEMBERS[1])
    due_at = felt.table.due_at
    eventually(lambda: felt.table.hand_number, 30)
    return (felt.live.current.started_at - due_at).total_seconds()


def measure(stack, options):
    from tournaments.models import Headline

    url, everything = f"http://127.0.0.1:{stack.ports[0]}", [*stack.programs, *stack.servers]
    eventually(lambda: is_healthy(url), 30)
    with ExitStack() as closing:
        felt, sockets = open_tabs(url, options.open, closing)
        time.sleep(SETTLING_SECONDS)
        is_counted, logged = are_writes_counted(stack.log.parent), len(stack.log.read_text())
        written = bytes_written(everything)
        began, cpu, servers_cpu = time.monotonic(), cpu_seconds(stack.programs), cpu_seconds(stack.servers)
        unhealthy = 0
        for _ in range(options.minutes):
            time.sleep(60)
            unhealthy += not is_healthy(url)
        minutes = (time.monotonic() - began) / 60
        cpu, servers_cpu = cpu_seconds(stack.programs) - cpu, cpu_seconds(stack.servers) - servers_cpu
        written = bytes_written(everything) - written
        return {
            "site": "postgresql" if options.postgresql else "serve",
            "open": options.open,
            "minutes": options.minutes,
            "cpu_seconds_a_minute": round(cpu / minutes, 3),
            "servers_cpu_seconds_a_minute": round(servers_cpu / minutes, 3),
            "mb_a_day": round(written / minutes * 24 * 60 / 1e6, 1) if is_counted else None,
            "unhealthy": unhealthy,
            "reminders_pending": Headline.objects.filter(mail_due_at__gt=clock.now()).count(),
            "dropped": sum(each.close_code is not None for each in sockets)
            + bool(felt and (not felt.seat("Ann") or felt.seat("Ann").is_away)),
            "first_hand_late_seconds": round(first_hand_lateness(felt), 2),
            "logged": stack.log.read_text()[logged:].splitlines(),
        }


def checks(report):
    """The targets for cost are `serve`'s."""
    is_serve = report["site"] == "serve"
    return {
        "CPU": is_serve and report["cpu_seconds_a_minute"] > MAX_CPU_SECONDS_A_MINUTE,
        "writes are not counted in this temporary folder": report["mb_a_day"] is None,
        "writes": is_serve and (report["mb_a_day"] or 0) > MAX_MB_A_DAY,
        "the first hand was late": report["first_hand_late_seconds"] > MAX_LATE_SECONDS,
        "no reminder was pending": not report["reminders_pending"],
        **{key: report[key] for key in ("unhealthy", "dropped", "logged")},
    }


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--minutes", type=int, default=MINUTES)
    about = "a lobby tab left open, and a person left alone at a table (by default, both)"
    parser.add_argument("--open", nargs="*", choices=["lobby", "seat"], default=["lobby", "seat"], help=about)
    parser.add_argument("--postgresql", action="store_true", help="the Procfile's processes, with Redis")
    options = parser.parse_args()
    # No letter comes due, so nothing need listen there.
    mail = {"EMAIL_URL": f"smtp://127.0.0.1:{free_port()}", "FIFTHSTREET_URL": "http://127.0.0.1"}
    with prepared(webs=2 if options.postgresql else 0, **mail) as stack:
        populate()
        stack.start_programs()
        report = measure(stack, options)
    return conclude(report, checks(report))


if __name__ == "__main__":
    sys.exit(main())
