"""What each step that reaches a tournament's whole field costs, and what the tournament adds to a hand.

    [TEST_DATABASE=postgresql] python -m tests.bench.field [--players N] [--hands N] [--languages en,es,el]

A step is timed to the end of its pushes. Its queries are compared with those for a tenth of the field. The hands are
played in a field of half the size. Messages are drawn and sent, but no socket reads them. The last line is JSON.
"""

import gc
import sys
from argparse import ArgumentParser
from contextlib import contextmanager
from functools import wraps
from random import Random
from statistics import mean
from time import perf_counter, process_time
from unittest.mock import patch

# It sets Django up.
from tests.bench import history

# isort: split
from django.db import connection
from django.test import override_settings

from accounts import clock
from config.checks.audit import audit
from tables import signals
from tables.play import many, remembered, timers
from tables.pushing import changes
from tests.bench.verdict import conclude
from tests.support.vocabulary import Felt, Time
from tests.tournaments.field import Field, counting_queries, steps

MAX_SECONDS = 1.0
MAX_MORE_QUERIES = 2
"""For a second batch of rows."""
MAX_LOCKED_MS = 100
IN_MID_HAND = (
    "an announcement",
    "a new level",
    "a pause",
    "the end of late registration",
    "a break",
    "hand-for-hand",
)
"""Players go on acting at the tables that these lock."""
HANDS_A_SECOND, HANDS_TO_A_KNOCK_OUT = 2.5, 10
MAX_CPU_MS_A_SECOND = 35


def forget_tables():
    """The step may well be taken by a process that has never seen them."""
    for table_id in list(changes._pushed):
        remembered.forget(table_id)
    changes._pushed.clear()


@contextmanager
def holding_locks():
    """Yields a list that gets, for each time that tables are locked together, the seconds until the commit."""
    locked_at, held, lock, commit = [], [], many._lock, connection.commit

    def locking(*arguments):
        locked_at.append(perf_counter())
        return lock(*arguments)

    def committing():
        commit()
        held.extend(perf_counter() - moment for moment in locked_at)
        locked_at.clear()

    with patch.object(many, "_lock", locking), patch.object(connection, "commit", committing):
        yield held


def measure_steps(players, time, languages):
    costs = {}
    for name, step in steps(players, time=time, languages=languages):
        forget_tables()
        with counting_queries() as queries, holding_locks() as held:
            began, cpu = perf_counter(), process_time()
            step()
        seconds, cpu = perf_counter() - began, process_time() - cpu
        costs[name] = {"queries": len(queries), "seconds": round(seconds, 3), "cpu_seconds": round(cpu, 3)}
        costs[name]["locked_ms"] = round(1000 * max(held, default=0))
    return costs


@contextmanager
def cpu_of_receivers(*of):
    """Yields a list that gets the CPU seconds of each sending of these signals."""
    spent = []

    def timed(send):
        @wraps(send)
        def run(*arguments, **named):
            began = process_time()
            try:
                return send(*arguments, **named)
            finally:
                spent.append(process_time() - began)

        return run

    first, second = (patch.object(signal, "send", timed(signal.send)) for signal in of)
    with first, second:
        yield spent


def measure_hands(players, hands, time, languages):
    """The tournament's own CPU. Where a table has to wait for it, that includes the deal and all its pushes."""
    event, generator = Field.of(players, time=time).start(), Random(1)
    event.open_pages(*languages)
    costs = {"usual": [], "with_more": []}
    for number in range(1, hands + 1):
        felt = Felt(generator.choice(event.tables.exclude(hand=None)), time)
        if number % HANDS_TO_A_KNOCK_OUT:
            felt.fold_round()
        else:
            event.showdown(*sorted(felt.dealt_in, key=felt.stacks.get, reverse=True)[:2], read=False)
        # Only this table's pause is over, and no level ends.
        event.tables.filter(pk=felt.id).update(due_at=time.now, version=felt.table.version + 1)
        with cpu_of_receivers(signals.asking_to_deal, signals.table_waiting) as spent:
            timers.wake(felt.id)
        costs["usual" if len(spent) == 1 else "with_more"].append(1000 * sum(spent))
    return {
        **{kind: {"hands": len(ms), "cpu_ms": round(mean(ms or [0]), 1)} for kind, ms in costs.items()},
        "knock_outs": event.row.entries.filter(state="out").count(),
        "moves": event.row.tables.filter(table__seats__isnull=False).count() - players,
        "cpu_ms_a_second": round(HANDS_A_SECOND * sum(map(sum, costs.values())) / hands, 1),
    }


def misses(small, large, hands):
    return {
        **{f"{name} took over a second": cost["seconds"] > MAX_SECONDS for name, cost in large.items()},
        **{
            f"the queries of {name} grew with the field": cost["queries"]
            > small[name]["queries"] + MAX_MORE_QUERIES
            for name, cost in large.items()
        },
        **{
            f"{name} kept players waiting": cost["locked_ms"] > MAX_LOCKED_MS
            for name, cost in large.items()
            if name in IN_MID_HAND
        },
        "hands cost the tournament too much": hands["cpu_ms_a_second"] > MAX_CPU_MS_A_SECOND,
    }


@override_settings(QUEUES_WAKE_UPS=False, SITE_SETTINGS_SECONDS=3600)
def main():
    parser = ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--players", type=int, default=1000, help="from 200 to 4,000")
    parser.add_argument("--hands", type=int, default=200)
    parser.add_argument("--languages", default="en", help="in which every table is read")
    options, time = parser.parse_args(), Time()
    if not 200 <= options.players <= 4000 or options.hands < 1:
        parser.error("Give from 200 to 4,000 players, and at least one hand.")
    languages = options.languages.split(",")
    with history.scratch_database(), clock.replaced_by(lambda: time.now):
        # As the site's own processes do.
        gc.freeze()
        gc.set_threshold(10_000, 10, 10)
        small, large = (
            measure_steps(size, time, languages) for size in (options.players // 10, options.players)
        )
        hands = measure_hands(options.players // 2, options.hands, time, languages)
        faults = audit()
    print(f"{'':32}{'queries ÷10':>12}{'queries':>9}{'seconds':>9}{'of CPU':>9}{'lock ms':>9}")
    for name, cost in large.items():
        print(f"{name:32}{small[name]['queries']:12}" + "".join(f"{value:9}" for value in cost.values()))
    report = {
        "database": connection.vendor,
        **vars(options),
        "steps": large,
        "hands": hands,
        "faults": faults,
    }
    return conclude(report, misses(small, large, hands) | {"the audit found a fault": bool(faults)})


if __name__ == "__main__":
    sys.exit(main())
