"""Break the production set-up again and again while cash tables and a tournament play. The last line is JSON.

The cash tables have draw, stud, hi-lo, powers, two mixes and every house rule. The tournament has
bounties, and its players rebuy, add on and deal.
"""

import asyncio
import signal
import sys
import time
from argparse import ArgumentParser
from collections import defaultdict
from contextlib import ExitStack
from http.client import HTTPConnection
from itertools import count
from random import Random
from statistics import median

from celery import current_app
from django.db import connection
from redis import Redis

from tests.bench.choosing import Habits
from tests.bench.crowd import Crowd, wait_until
from tests.bench.stack import kill, prepared, send
from tests.bench.verdict import conclude
from tests.support import stalls
from tests.support.programs import eventually

HABITS = Habits(varies_raises=True, all_in_share=0.1, straddles=True)
TURN_SECONDS = 12
"""Shorter than the longest faults, so that time which was not given back would show as timeouts."""
DEALING_SECONDS = 30
"""For the longest hand to end, and the next to begin."""
ABANDONED_SECONDS = 10 + stalls.CANCELLING_SECONDS
"""Daphne begins to cancel a request 10 seconds after its client has gone."""
MAX_ROUNDS_FOR_A_DEAL = 100
ROUNDS_FOR_EVERY_KIND_OF_HAND = 50


class Faults:
    """Each does its damage, waits, and returns when what it stopped has been started again."""

    def __init__(self, stack, random):
        self.stack, self.random = stack, random

    def crash(self, *programs):
        for program in programs:
            kill(program)
        time.sleep(self.random.uniform(0, 4))
        for program in programs:
            program.start()

    def kill_daphne(self):
        self.crash(self.random.choice(self.stack.webs))

    def kill_worker(self):
        self.crash(self.random.choice(self.stack.workers))

    def kill_beat(self):
        self.crash(self.stack.beat)

    def restart_redis(self):
        self.crash(self.stack.redis)

    def flush_redis(self):
        with Redis.from_url(self.stack.redis.url) as redis:
            redis.flushall()

    def crash_postgresql(self):
        self.crash(self.stack.postgresql)

    def freeze(self):
        program = self.random.choice([*self.stack.programs, *self.stack.servers])
        send(program, signal.SIGSTOP)
        time.sleep(self.random.uniform(1, 14))
        send(program, signal.SIGCONT)

    def stop_everything(self):
        for program in (*self.stack.programs, *self.stack.servers):
            kill(program)
        time.sleep(self.random.uniform(0, 10))
        for server in self.stack.servers:
            server.start()
        self.stack.start_programs()

    def clock_back(self):
        self.stack.clock.step(-self.random.uniform(600, 7200))

    def clock_forward(self):
        self.stack.clock.step(self.random.uniform(600, 7200))

    def abandon_requests(self):
        """Twice seven for each web process, whose pool has twelve connections."""
        for _ in range(2):
            with stalls.holding("LOCK TABLE tables_score") as session:
                with ExitStack() as clients:
                    for port in self.stack.ports:
                        clients.enter_context(stalls.requests_to_abandon(port, "/leaderboards/", 7))
                    # A request whose client leaves before its view has begun is simply dropped.
                    eventually(lambda: stalls.waiters(session) >= 7 * len(self.stack.ports))
                time.sleep(ABANDONED_SECONDS)
            time.sleep(1)


KINDS = [
    *("kill_daphne", "kill_worker", "kill_beat", "restart_redis", "flush_redis"),
    *("crash_postgresql", "freeze", "drop_sockets", "stop_everything"),
    *("clock_back", "clock_forward", "lock_tournament", "abandon_requests"),
]


def health_status(port):
    client = HTTPConnection("127.0.0.1", port, timeout=10)
    try:
        client.request("GET", "/healthz")
        return client.getresponse().status
    except OSError:
        return None
    finally:
        client.close()


class Run:
    def __init__(self, stack, options):
        from tests.bench.witness import Witness

        self.options, self.random, self.witness = options, Random(options.seed), Witness()
        self.faults = Faults(stack, self.random)
        self.crowd = Crowd(
            stack.ports,
            think=0.3,
            seed=options.seed,
            find_table=self.witness.table_of,
            is_scattered=True,
            habits=HABITS,
        )
        self.recoveries, self.stuck = defaultdict(list), 0
        self.wrong_health = self.idle_rounds = 0

    async def play(self, places):
        await self.crowd.add(places)
        kinds = []
        for number in count(1):
            if number > self.options.rounds and not await self.is_deal_awaited(number):
                break
            await self.crowd.add(*await self.witness.next_tournament(turn_seconds=TURN_SECONDS))
            if not await self.witness.wait_for_start(DEALING_SECONDS + self.options.patience):
                self.count_stuck(["the tournament"])
                break
            await asyncio.sleep(self.random.uniform(0.2, 2))
            # Drawn without putting back, so that a short run has no kind twice.
            kinds = kinds or self.random.sample(self.options.only, len(self.options.only))
            kind = kinds.pop()
            if self.options.plant and number == 1:
                await self.witness.plant_faults(self.crowd.confirmed)
            await self.round(kind)
            print(f"{number}: {kind}, {self.recoveries[kind][-1]:.1f} s", file=sys.stderr, flush=True)
        await self.crowd.go_home()

    async def is_deal_awaited(self, number):
        is_patient = self.options.to_a_deal and number <= MAX_ROUNDS_FOR_A_DEAL
        return is_patient and not await self.witness.has_one_ended_with_a_deal()

    async def round(self, kind):
        if kind == "drop_sockets":
            for player in self.crowd.players:
                if player.socket:
                    player.socket.transport.abort()
        elif kind == "lock_tournament":
            await self.lock_tournament()
        else:
            await asyncio.to_thread(getattr(self.faults, kind))
        recovered, confirmed, patience = time.monotonic(), len(self.crowd.confirmed), self.options.patience
        still = await self.witness.wait_for_movement(self.crowd, patience)
        self.recoveries[kind].append(time.monotonic() - recovered)
        if not still and kind.startswith("clock"):
            still = await self.witness.wait_for_deals(DEALING_SECONDS + patience)
        self.count_stuck(still)

        async def has_anybody_acted():
            return len(self.crowd.confirmed) > confirmed

        self.idle_rounds += not await wait_until(has_anybody_acted, patience)
        await self.expect_health(200, patience)

    async def lock_tournament(self):
        """With more wake-ups for it than the workers have threads. The cash tables must deal on meanwhile."""
        from tournaments.models import Tournament

        async def wake_it():
            while True:
                for _ in range(10):
                    await asyncio.to_thread(current_app.send_task, "tournaments.tasks.advance", [event.pk])
                await asyncio.sleep(2)

        with stalls.locked(event := Tournament(pk=self.witness.events[-1])):
            waking = asyncio.create_task(wake_it())
            await self.expect_health(503, 10 + self.options.patience)
            self.count_stuck(await self.witness.wait_for_deals(DEALING_SECONDS + self.options.patience))
            waking.cancel()

    async def expect_health(self, status, seconds):
        async def do_all_answer_so():
            return {await asyncio.to_thread(health_status, port) for port in self.crowd.ports} == {status}

        if not await wait_until(do_all_answer_so, seconds):
            print(f"/healthz did not answer {status}.", file=sys.stderr)
            self.wrong_health += 1

    def count_stuck(self, still):
        if still:
            print("Stuck:", *still, file=sys.stderr)
            self.stuck += len(still)

    def report(self):
        from tests.bench import population

        codes = self.witness.tournament_codes()
        return {
            "rounds": sum(map(len, self.recoveries.values())),
            "confirmed_actions": len(self.crowd.confirmed),
            "tournament_actions": sum(action.code in codes for action in self.crowd.confirmed),
            "idle_rounds": self.idle_rounds,
            "lost_actions": population.lost_actions(self.crowd.confirmed),
            "wrong_actions": self.crowd.tally.errors["wrong actions"],
            "lost_chips": self.witness.lost_chips(),
            "stuck_tables": self.stuck,
            "timeouts": self.crowd.tally.errors["timeouts"],
            "wrong_health": self.wrong_health,
            "recovery_seconds": {
                kind: {"median": round(median(seconds), 1), "most": round(max(seconds), 1)}
                for kind, seconds in sorted(self.recoveries.items())
            },
            **self.witness.totals(),
        }


def checks(report, *, to_a_deal=False):
    must_be_none = ("lost_actions", "wrong_actions", "lost_chips", "stuck_tables", "timeouts", "wrong_health")
    must_be_none += ("idle_rounds", "unstarted_tournaments", "wrong_purchases", "wrong_payments", "audit")
    must_be_some = ("rounds", "confirmed_actions", "tournament_actions", "hands")
    must_be_some += ("rebuys", "add_ons", "confirmed_purchases", "knock_outs", "deals") if to_a_deal else ()
    is_long = report["rounds"] >= ROUNDS_FOR_EVERY_KIND_OF_HAND
    must_be_some += (
        "draws",
        "bring_ins",
        "split_pots",
        "powers",
        "run_twice",
        "bomb_pots",
        "straddles",
    ) * is_long
    return {key: report[key] for key in must_be_none} | {f"no {key}": not report[key] for key in must_be_some}


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=len(KINDS))
    parser.add_argument(
        "--to-a-deal", action="store_true", help="add rounds until an event has ended with a deal"
    )
    parser.add_argument("--only", nargs="+", choices=KINDS, default=KINDS)
    parser.add_argument("--patience", type=float, default=10, help="seconds until a table counts as stuck")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--plant", action="store_true", help="lose a hand, forge a chip and jam a table")
    parser.add_argument("--log", action="store_true", help="print the site's log at the end")
    options = parser.parse_args()
    with prepared(webs=2, workers=2, has_false_clock=True, FIFTHSTREET_PACE=0.2) as stack:
        from tests.bench import population

        places = population.one_table_of_each_kind(turn_seconds=TURN_SECONDS)
        connection.close()
        stack.start_programs()
        run = Run(stack, options)
        asyncio.run(run.play(places))
        for program in stack.programs:
            kill(program)
        if options.log:
            print(stack.log.read_text(), file=sys.stderr)
        report = run.report()
    return conclude(report, checks(report, to_a_deal=options.to_a_deal))


if __name__ == "__main__":
    sys.exit(main())
