"""Playing and measuring an evening."""

import asyncio
from time import monotonic

from accounts import clock
from tests.bench.crowd import MAX_JOINING, wait_until
from tests.bench.evening.company import Company
from tests.bench.evening.visitor import MAX_LATE, TURN_SECONDS
from tests.bench.meter import Meter, percentile_ms, say, wind_down
from tests.bench.stack import memory_bytes

MIN_PLAYERS = 24
STALL_SECONDS = TURN_SECONDS + 25
"""Well past a turn that runs out, and the longest pause to read a showdown."""
COUNTED = (
    "chat_lines",
    "chat_lines_heard",
    "arrivals",
    "departures",
    "table_moves",
    "re_entries",
    "page_pushes",
)


def play(stack, options):
    """The report, and the actions that players saw applied."""
    from tests.bench.evening.programme import what_was_played

    async def play_and_measure():
        company = await _begin(stack, programme, options)
        return await _measure(stack, company, options), company.confirmed

    programme = set_up(stack, options)
    (report, period), confirmed = asyncio.run(play_and_measure())
    return report | what_was_played(*period), confirmed


def set_up(stack, options):
    from tests.bench.evening.programme import arrange

    began = monotonic()
    programme = arrange(options.players, seed=options.seed)
    stack.start_programs()
    say(f"The site is ready after {monotonic() - began:.0f} s.")
    return programme


def company_for(stack, programme, **settings):
    from tables.play.delays import READING_AN_UNSHOWN_WIN

    return Company(stack.ports, programme, pause_after_fold=READING_AN_UNSHOWN_WIN, **settings)


async def _begin(stack, programme, options):
    """Gives the company once all its tables are playing."""
    began, manners = monotonic(), {"sends_seeds": not options.no_seeds, "is_scattered": options.scatter}
    company = company_for(stack, programme, think=options.think, seed=options.seed, **manners)
    company.unloaded_memory = memory_bytes(stack.webs)
    await company.load_pages()
    await company.connect_everybody(MAX_JOINING)
    say(f"{len(company.everybody):,} pages are connected after {monotonic() - began:.0f} s; warming up.")
    await company.start_games()
    company.start_life()
    return company


async def _measure(stack, company, options):
    if options.plant:
        company.swaps = {"call": "fold"}
    await asyncio.sleep(options.warm_up)
    company.forget_fetches()
    company.replace_somebody()
    since = clock.now()
    report = await Meter(stack, company, stall_seconds=STALL_SECONDS).run(options.seconds)
    tally, until = company.tally, clock.now()
    report |= {
        "socket_kb": round(
            (memory_bytes(stack.webs) - company.unloaded_memory) / 1024 / len(company.everybody), 1
        ),
        "tournament_timer_p99_ms": percentile_ms(company.late_tournament_deals, 0.99),
        "tournament_players": len(company.programme.entrants),
        "languages": dict(company.tables_by_language()),
        "planned_timeouts": len(tally.late_timeouts),
        **{name: tally.counts[name] for name in COUNTED},
        "spectators": sum(bool(each.socket) for each in company.spectators),
        "pages": sum(bool(each.socket) for each in company.readers),
        "watchers_kb_per_second": round(tally.counts["watchers_bytes"] / 1000 / report["seconds"]),
        "page_fetches": dict(company.fetches.most_common()),
        "fetched_kb_per_second": round(company.fetched_bytes / 1000 / report["seconds"]),
        "fetch_p99_ms": percentile_ms(company.fetch_seconds, 0.99),
    }
    overdue = [each for each in company.players if each.deadline and each.deadline + MAX_LATE < monotonic()]
    tally.errors["planned timeouts never came"] += len(overdue)
    report["players"] = await _count_players(company)
    return report | await wind_down(company), (since, until)


async def _count_players(company):
    """One who has gone counts until their seat is free for the next. A few may be between two pages."""
    present = set()

    async def are_all_present():
        present.update(n for n, each in enumerate(company.players) if each.socket or not each.is_player)
        return len(present) == len(company.players)

    await wait_until(are_all_present, 5)
    return len(present)
