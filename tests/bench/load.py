"""Players at six-seat tables over real WebSockets. The last line is JSON; docs/figures.md explains its keys."""

import asyncio
import sys
from argparse import ArgumentParser
from time import monotonic

from engine.bots.styles import Style
from tests.bench.crowd import Crowd, wait_until
from tests.bench.evening import checks as evening_checks
from tests.bench.evening import run as evening
from tests.bench.floor import floor_ms
from tests.bench.meter import Meter, cpu_name, say, wind_down
from tests.bench.player import Sleeper
from tests.bench.stack import kill, memory_bytes, prepared
from tests.bench.verdict import conclude

STALL_SECONDS = 25
"""Well past the longest thought, and the longest pause to read a showdown."""
MAX_QUERIES = 4
TARGETS = {"cpu_floors": 8, "bytes": 2000, "p99_ms": 150, "timer_p99_ms": 500, "socket_kb": 100}
TARGET_PLAYERS, TARGET_PLAYERS_OF_SERVE = 1000, 200
"""The targets hold from this size: with fewer players, fixed costs outweigh what is measured."""


async def measure(stack, places, sleepers, options):
    from tables.play.delays import READING_AN_UNSHOWN_WIN

    began = monotonic()
    crowd = Crowd(
        stack.ports,
        think=options.think,
        seed=options.seed,
        pause_after_fold=READING_AN_UNSHOWN_WIN,
        sends_seeds=not options.no_seeds,
        is_scattered=options.scatter,
    )
    if options.plant:
        crowd.swaps = {"call": "fold"}
    # The first sockets load code and templates, which is no cost of a socket.
    await crowd.add(places[:12])
    await asyncio.sleep(5)
    unloaded = memory_bytes(stack.webs)
    await crowd.add(places[12:])
    await crowd.add(sleepers, Sleeper)
    say(f"{len(places):,} players are seated after {monotonic() - began:.0f} s; warming up.")

    async def has_play_begun():
        return crowd.tally.actions > 0

    await wait_until(has_play_begun, STALL_SECONDS)
    await asyncio.sleep(options.warm_up)

    report = await Meter(stack, crowd, stall_seconds=STALL_SECONDS).run(options.seconds)
    report |= {
        "players": sum(bool(player.socket) for player in crowd.players) - len(sleepers),
        "socket_kb": round((memory_bytes(stack.webs) - unloaded) / 1024 / max(1, len(places) - 12), 1),
    }
    return report | await wind_down(crowd), crowd.confirmed


def checks(report, options):
    targets = evening_checks.targets(options) if options.evening else _targets(options)
    figures = report | {"cpu_floors": report["cpu_ms"] / report["floor_ms"] if report["floor_ms"] else None}
    return {
        **dict.fromkeys(report["error_kinds"], True),
        "players were missing": report["players"] < options.players,
        "no action was confirmed": not report["confirmed_actions"],
        "actions were not stored as sent": report["unstored_actions"],
        "a kind of action was not counted": None in report["queries_by_action"].values(),
        f"an action took over {MAX_QUERIES} queries": report["queries"] > MAX_QUERIES,
        "no shuffle was proved": report["proved_share"] == 0 and not options.no_seeds,
        "the site logged errors": report["logged_errors"],
        "the audit failed": report["audit"],
        **{
            f"{key} missed its target": figures[key] is None or figures[key] > most
            for key, most in targets.items()
        },
        **(evening_checks.checks(report, options) if options.evening else {}),
    }


def _targets(options):
    return (
        TARGETS if options.players >= (TARGET_PLAYERS_OF_SERVE if options.serve else TARGET_PLAYERS) else {}
    )


def play(stack, options):
    from tests.bench import population

    # Tables deal from the start, and the last of a thousand players may connect over half a minute later.
    places = population.cash_tables(options.players, turn_seconds=180)
    sleepers = population.bot_tables(
        options.bot_tables, turn_seconds=5, style=options.bot_style, bots=options.bots
    )
    stack.start_programs()
    return asyncio.run(measure(stack, places, sleepers, options))


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, default=1000)
    parser.add_argument(
        "--evening", action="store_true", help="many games, a tournament, chat, spectators and pages"
    )
    parser.add_argument("--seconds", type=float, default=120)
    parser.add_argument("--warm-up", type=float, default=20, help="seconds of play that are not measured")
    parser.add_argument("--think", type=float, default=3, help="mean seconds before an action")
    parser.add_argument("--webs", type=int, default=2, help="Daphne processes")
    parser.add_argument("--serve", action="store_true", help="plain `serve`, on SQLite, instead")
    parser.add_argument(
        "--bot-tables", type=int, default=0, help="more tables: five bots, and one who times out"
    )
    parser.add_argument("--bot-style", type=Style, help="of all those bots, such as expert")
    parser.add_argument("--bots", type=int, default=5, choices=range(1, 6), help="at each of those tables")
    parser.add_argument("--no-seeds", action="store_true", help="clients take no part in the shuffle")
    parser.add_argument(
        "--scatter", action="store_true", help="spread each table's sockets over the processes"
    )
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--plant", action="store_true", help="turn calls into folds, and forge a chip")
    options = parser.parse_args()
    if options.players < 3 or options.seconds <= 0:
        parser.error("It needs at least 3 --players, and some --seconds.")
    if options.evening and (options.players < evening.MIN_PLAYERS or options.bot_tables):
        parser.error(f"An --evening needs at least {evening.MIN_PLAYERS} --players, and has no bots.")

    with prepared(webs=0 if options.serve else options.webs) as stack:
        from config.checks.audit import audit
        from tables.models import Table
        from tests.bench import population

        report, confirmed = (evening.play if options.evening else play)(stack, options)
        for program in stack.programs:
            kill(program)
        say(stack.last_of_log())
        say(f"Before the floor and the checks: {report}")
        pace = {"per_second": report["actions_per_second"], "seconds": min(20, options.seconds)}
        floor = round(asyncio.run(floor_ms(**pace, log=stack.log)), 2)
        report |= {
            "confirmed_actions": len(confirmed),
            "unstored_actions": population.lost_actions(confirmed),
            "proved_share": population.proved_share(),
            "logged_errors": stack.log.read_text().count(" ERROR "),
        }
        queries = population.queries_by_action()
        if options.plant:
            population.forge_a_chip(Table.objects.first())
        report = {
            "cpu": cpu_name(),
            "floor_ms": floor,
            "cpu_floors": round(report["cpu_ms"] / floor, 2) if floor else None,
            "queries": max(count or 0 for count in queries.values()),
            "queries_by_action": queries,
            **report,
            "audit": audit(),
        }
    return conclude(report, checks(report, options))


if __name__ == "__main__":
    sys.exit(main())
