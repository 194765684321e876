"""Break the production set-up again and again while cash tables and a tournament play. The last line is JSON."""

import asyncio
import json
import signal
import sys
import time
from argparse import ArgumentParser
from collections import defaultdict
from random import Random
from statistics import median

from django.db import connection
from redis import Redis

from tests.bench.crowd import Crowd
from tests.bench.stack import kill, prepared, send

TURN_SECONDS = 12
"""Shorter than the longest faults, so that time which was not given back would show as timeouts."""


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


KINDS = [
    *("kill_daphne", "kill_worker", "kill_beat", "restart_redis", "flush_redis"),
    *("crash_postgresql", "freeze", "drop_sockets", "stop_everything"),
]


class Run:
    def __init__(self, stack, options):
        from tests.bench.witness import Witness

        self.options, self.random, self.witness = options, Random(options.seed), Witness()
        self.faults = Faults(stack, self.random)
        self.crowd = Crowd(
            stack.ports, think=0.3, seed=options.seed, find_table=self.witness.table_of, is_scattered=True
        )
        self.recoveries, self.stuck = defaultdict(list), 0

    async def play(self, places):
        await self.crowd.add(places)
        kinds = []
        for number in range(1, self.options.rounds + 1):
            await self.crowd.add(await self.witness.next_tournament(turn_seconds=TURN_SECONDS))
            await asyncio.sleep(self.random.uniform(0.2, 2))
            # Drawn without putting back, so that a short run has no kind twice.
            kinds = kinds or self.random.sample(self.options.only, len(self.options.only))
            kind = kinds.pop()
            if self.options.plant and number == 1:
                await self.witness.plant_faults(self.crowd.confirmed)
            await self.round(kind)
            print(f"{number}: {kind}, {self.recoveries[kind][-1]:.1f} s", file=sys.stderr, flush=True)
        await self.crowd.go_home()

    async def round(self, kind):
        if kind == "drop_sockets":
            for player in self.crowd.players:
                if player.socket:
                    player.socket.transport.abort()
        else:
            await asyncio.to_thread(getattr(self.faults, kind))
        recovered = time.monotonic()
        still = await self.witness.wait_for_movement(self.crowd, self.options.patience)
        self.recoveries[kind].append(time.monotonic() - recovered)
        if still:
            print("Stuck:", *still, file=sys.stderr)
            self.stuck += len(still)

    def report(self):
        return {
            "rounds": sum(map(len, self.recoveries.values())),
            "confirmed_actions": len(self.crowd.confirmed),
            "lost_actions": self.witness.lost_actions(self.crowd.confirmed),
            "lost_chips": self.witness.lost_chips(),
            "stuck_tables": self.stuck,
            "timeouts": self.crowd.tally.errors["timeouts"],
            "recovery_seconds": {
                kind: {"median": round(median(seconds), 1), "most": round(max(seconds), 1)}
                for kind, seconds in sorted(self.recoveries.items())
            },
            **self.witness.totals(),
        }


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=len(KINDS))
    parser.add_argument("--only", nargs="+", choices=KINDS, default=KINDS)
    parser.add_argument("--patience", type=float, default=10, help="seconds until a table counts as stuck")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--plant", action="store_true", help="lose a hand, forge a chip and jam a table")
    parser.add_argument("--log", action="store_true", help="print the site's log at the end")
    options = parser.parse_args()
    with prepared(webs=2, workers=2, FIFTHSTREET_PACE=0.2) as stack:
        from tests.bench import population

        places = population.cash_tables(18, turn_seconds=TURN_SECONDS)
        connection.close()
        stack.start_programs()
        run = Run(stack, options)
        asyncio.run(run.play(places))
        for program in stack.programs:
            kill(program)
        if options.log:
            print(stack.log.read_text(), file=sys.stderr)
        report = run.report()
    print(json.dumps(report))
    sys.exit(any(report[key] for key in ("lost_actions", "lost_chips", "stuck_tables", "timeouts", "audit")))


if __name__ == "__main__":
    main()
