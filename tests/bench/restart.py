"""An evening's crowd connects all at once, plays, and comes back after every process of the site is killed.

    python -m tests.bench.restart [--players 2000] [--serve]

The people and games are those of `load --evening`. The last line is JSON.
"""

import asyncio
import sys
from argparse import ArgumentParser
from collections import Counter
from time import monotonic, process_time

from tests.bench.evening import run as evening
from tests.bench.meter import cpu_name, percentile_ms, say, wind_down
from tests.bench.stack import cpu_seconds, kill, prepared
from tests.bench.verdict import conclude

MAX_SECONDS = 20
"""Until the last has the whole table: from the first's connecting, and from starting the processes again."""
GIVE_UP_SECONDS = 45
DAWDLING_SHARE, DAWDLING_SECONDS = 0.02, 24
"""These players have been on turn for most of their 30 seconds when the site is killed."""
DOWN_SECONDS = 2
AFTERWARDS_SECONDS = 15
MUST_BE_NONE = ("false_outages", "seating_errors", "unstored_actions", "logged_errors", "audit")
OUTAGE = "The site was down"


async def seat(stack, company):
    await company.load_pages()
    company.is_fetching = True
    report = {"seating_seconds": await company.connect_everybody(GIVE_UP_SECONDS)}
    say(f"Everybody is seated after {report['seating_seconds']} s.")
    if report["seating_seconds"] is None:
        say(stack.last_of_log())
        await company.go_home()
        sys.exit(conclude(report, {"seating_seconds missed its target": True}))
    await company.start_games()
    company.timeouts_owed = round(DAWDLING_SHARE * len(company.players))
    await asyncio.sleep(DAWDLING_SECONDS)
    return report | {
        "false_outages": stack.log.read_text().count(OUTAGE),
        "seating_errors": dict(+company.tally.errors),
    }


async def restart(stack, company):
    def kill_all():
        for program in stack.programs:
            kill(program)

    company.timeouts_owed, dawdling = 0, sum(bool(player.deadline) for player in company.players)
    await asyncio.to_thread(kill_all)
    for player in company.players:
        player.deadline = None
    await asyncio.sleep(DOWN_SECONDS)
    company.drawn_at.clear()
    company.flights.clear()
    began, servers, clients = monotonic(), cpu_seconds(stack.servers), process_time()
    await asyncio.to_thread(stack.start_programs)
    listening = round(monotonic() - began, 1)
    say(f"Listening after {listening} s. The processes: {stack.pids()}")
    back = await company.seconds_until_drawn(began, GIVE_UP_SECONDS)
    say(f"Everybody is back after {back} s.")
    used = {
        name: round(cpu_seconds(programs), 1)
        for name, programs in stack.by_name().items()
        if programs[0] in stack.programs
    }
    return {
        "dawdling_players": dawdling,
        "listening_seconds": listening,
        "half_back_seconds": round(
            (percentile_ms([at - began for at in company.drawn_at.values()], 0.5) or 0) / 1000, 1
        ),
        "back_seconds": back,
        "cpu_seconds": used
        | {
            "servers": round(cpu_seconds(stack.servers) - servers, 1),
            "clients": round(process_time() - clients, 1),
        },
    }


async def play_on(company):
    """Sockets that dropped and requests that failed before now are the restart's own."""
    tally, confirmed = company.tally, len(company.confirmed)
    tally.errors = Counter({kind: tally.errors[kind] for kind in ("timeouts", "wrong actions")})
    tally.latencies.clear()
    await asyncio.sleep(AFTERWARDS_SECONDS)
    return {
        "actions_afterwards": len(company.confirmed) - confirmed,
        "p99_ms_afterwards": percentile_ms(tally.latencies, 0.99),
        "timeouts": tally.errors["timeouts"],
    } | await wind_down(company)


async def measure(stack, programme, options):
    company = evening.company_for(stack, programme, think=3, seed=options.seed)
    report = await seat(stack, company) | await restart(stack, company) | await play_on(company)
    return {
        "cpu": cpu_name(),
        "players": len(company.players),
        "pages": len(company.everybody),
    } | report, company.confirmed


def checks(report):
    return {
        **{
            f"{key} missed its target": report[key] is None or report[key] > MAX_SECONDS
            for key in ("seating_seconds", "back_seconds")
        },
        **{key: report[key] for key in MUST_BE_NONE},
        **dict.fromkeys(report["error_kinds"], True),
        "nobody was dawdling": not report["dawdling_players"],
        "nobody played afterwards": not report["actions_afterwards"],
    }


def main():
    parser = ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--players", type=int, default=2000)
    parser.add_argument("--webs", type=int, default=2, help="Daphne processes")
    parser.add_argument("--serve", action="store_true", help="plain `serve`, on SQLite, instead")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    if options.players < 2 * evening.MIN_PLAYERS:
        parser.error(f"It needs at least {2 * evening.MIN_PLAYERS} --players.")
    with prepared(webs=0 if options.serve else options.webs) as stack:
        from config.checks.audit import audit
        from tests.bench import population

        report, confirmed = asyncio.run(measure(stack, evening.set_up(stack, options), options))
        for program in stack.programs:
            kill(program)
        say(stack.last_of_log())
        report |= {
            "unstored_actions": population.lost_actions(confirmed),
            "logged_errors": stack.log.read_text().count(" ERROR "),
            "audit": audit(),
        }
    return conclude(report, checks(report))


if __name__ == "__main__":
    sys.exit(main())
