"""What upkeep costs a busy site: sweeps, heartbeats, leases, checks of sockets, and counting. The last line is JSON.

One process does each job of two web processes and a worker at its own rate, on PostgreSQL, and times only those. The
tables and hands are real. The sockets are consumers with no connection, so what is sent to them is not timed, nor is
Celery's carrying of one task every two seconds.
"""

import asyncio
import gc
import sys
from argparse import ArgumentParser
from collections import Counter
from contextlib import contextmanager
from datetime import timedelta
from random import Random
from time import monotonic, process_time, thread_time
from types import SimpleNamespace
from unittest.mock import patch

from django.conf import settings

from accounts import clock
from tests.bench.stack import prepared
from tests.bench.verdict import conclude

MAX_MS_A_SECOND = 30
MAX_HOLD_MS = 10
SECONDS = 24
HANDS_A_SECOND = 9
WEBS = 2
GAMES = ["holdem"] * 4 + ["omaha", "naiko"]


class Meter:
    def __init__(self):
        self.seconds, self.longest_hold = Counter(), 0.0

    @contextmanager
    def timing(self, name, share=1):
        began = process_time()
        yield
        self.seconds[name] += (process_time() - began) * share

    def on_the_loop(self, name, job, share=1):
        """It also finds the longest turn of the event loop."""
        run = asyncio.Handle._run

        def timed(handle):
            began = thread_time()
            run(handle)
            self.longest_hold = max(self.longest_hold, thread_time() - began)

        with asyncio.Runner() as runner, patch.object(asyncio.Handle, "_run", timed):
            runner.get_loop()
            with self.timing(name, share):
                runner.run(job())


def populate(players):
    """The tables, and each web process's sockets."""
    from accounts.models import User
    from tables.sockets.consumer import TableConsumer
    from tests.bench import population
    from tests.support.vocabulary import Felt

    users, felts, sockets = population.people(f"P{number}" for number in range(players)), [], []
    User.objects.update(joined_at=clock.now() - timedelta(days=30))
    for number, first in enumerate(range(0, players, 6)):
        group = users[first : first + 6]
        table = population.table_of(group, game=GAMES[number % len(GAMES)], is_private=False, is_paused=True)
        felts.append(Felt(table))
        for user, place in zip(group, population.places_of(group), strict=True):
            sockets.append(socket := TableConsumer())
            session = SimpleNamespace(session_key=place.cookie.partition("=")[2])
            socket.scope, socket.table_id, socket.version = (
                {"user": user, "session": session},
                table.pk,
                10**9,
            )
    return felts, [set(sockets[web::WEBS]) for web in range(WEBS)]


def play_a_hand(felt, random, *, is_all_in):
    from engine.view import view
    from tables.display.chances import chances
    from tables.play import flow
    from tables.play.change import changing
    from tests.tournaments.event import go_all_in

    with changing(felt.id) as live:
        flow.deal(live)
    to_shove = 2 * is_all_in
    while (live := felt.live).under_way:
        if not (seat := live.seat_to_act):
            # As the table's push does.
            chances(view(live.current.hand, None))
            with changing(felt.id) as live:
                flow.play(live, flow.dealers_action(live.current.hand))
        elif to_shove:
            to_shove -= 1
            go_all_in(felt, seat.name)
        else:
            word = felt.passive_word()
            felt.act(seat.name, "fold" if word == "call" and (is_all_in or random.random() < 0.7) else word)
    with changing(felt.id) as live:
        live.clear_due()


def measure(options):
    from accounts.plumbing import broadcast, hub
    from config.celery import app
    from config.startup import periodic_jobs, upkeep
    from engine.luck import public_equities
    from tables import signals, tasks
    from tables.history import luck_counting
    from tables.models import AllInLuck, PlayedHand, Seat
    from tables.play import heartbeat

    settings.QUEUES_WAKE_UPS = False
    app.loader.import_default_modules()
    felts, webs = populate(options.players)
    meter, random, now = Meter(), Random(1), [clock.now()]
    Seat.objects.update(seen_at=now[0])
    gc.freeze()
    gc.set_threshold(10_000, 10, 10)
    on_the_loop = {
        "version checks": (periodic_jobs._keep_sockets_alive, periodic_jobs.KEEP_ALIVE_SECONDS),
        "leases": (periodic_jobs._renew_leases, periodic_jobs.RENEWAL_SECONDS),
        "log-ins": (periodic_jobs.check_log_ins, periodic_jobs.LOG_IN_SECONDS),
    }
    in_the_worker = {tasks.sweep.name: 2} | upkeep.SECONDS
    # The first round opens the standing tournaments.
    for name in in_the_worker:
        app.tasks[name].run()
    hands = 0
    with clock.replaced_by(lambda: now[0]), patch.object(signals.table_changed, "receivers", []):
        for second in range(1, SECONDS + 1):
            now[0] += timedelta(seconds=1)
            for _ in range(HANDS_A_SECOND):
                hands += 1
                is_all_in = random.random() < options.all_ins
                play_a_hand(felts[hands % len(felts)], random, is_all_in=is_all_in)
            # The worker is a process of its own.
            public_equities.cache_clear()
            for web, sockets in enumerate(webs):
                hub.listeners[broadcast.EVERYBODY] = sockets
                for number, socket in enumerate(sockets):
                    # Even one that is sent nothing else needs a keep-alive only in every third round.
                    socket.sent_at = monotonic() - 60 * (number % 3 == second % 3)
                with meter.timing("heartbeats"):
                    heartbeat.beat("web_at", str(web))
                for name, (job, every) in on_the_loop.items():
                    if share := weight(second, every):
                        meter.on_the_loop(name, job, share)
            for name, every in in_the_worker.items():
                if share := weight(second, every):
                    with meter.timing(name.replace(".tasks", ""), share):
                        app.tasks[name].run()
        assert heartbeat.is_up() and not luck_counting.count_luck()
    return {
        "sockets": options.players,
        "tables": len(felts),
        "hands": PlayedHand.objects.values("hand").distinct().count(),
        "all_ins": AllInLuck.objects.values("hand").distinct().count(),
        "ms_a_second": round(1000 * meter.seconds.total() / SECONDS, 1),
        "longest_hold_ms": round(1000 * meter.longest_hold, 1),
        "jobs": {name: round(1000 * spent / SECONDS, 2) for name, spent in meter.seconds.most_common()},
    }


def weight(second, every):
    """What a job's run at this second counts for: nothing if it has none, and less or more if the window cuts it."""
    runs = max(1, SECONDS // every)
    is_due = second % every == 0 or (every > SECONDS == second)
    return is_due * SECONDS / every / runs


def checks(report):
    return {
        "CPU": report["ms_a_second"] > MAX_MS_A_SECOND,
        "a job held the event loop": report["longest_hold_ms"] > MAX_HOLD_MS,
        "hands were not counted": report["hands"] != SECONDS * HANDS_A_SECOND,
    }


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, default=2220)
    parser.add_argument("--all-ins", type=float, default=0.08, help="the share of hands, all before the flop")
    options = parser.parse_args()
    with prepared():
        report = measure(options)
    return conclude(report, checks(report))


if __name__ == "__main__":
    sys.exit(main())
