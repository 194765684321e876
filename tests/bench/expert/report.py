"""The benchmark's tables, in Markdown."""

from dataclasses import asdict

from engine.arena.lineup import game_named
from tests.bench.bots import table
from tests.bench.expert.speed import Timing
from tests.bench.expert.targets import verdict


def matches(results):
    rows = [
        [
            game_named(fixture.game).name,
            fixture.seats,
            fixture.side,
            fixture.rival + ("" if fixture.learns else ", without habits"),
            f"{result.sides[fixture.side].hands:,}",
            *map(_won, (result.plain, result.less_cards, result.less_range_luck)),
            verdict(fixture, result),
            f"{result.seconds['all']:,.0f}",
        ]
        for fixture, result in results.items()
        if not isinstance(fixture, Timing)
    ]
    headings = ["Game", "Seats", "Side", "Against", "Hands", "Duplicate", "Less the cards' luck", "AIVAT"]
    return table([*headings, "Target", "CPU, s"], rows)


def times(results):
    rows = []
    for warm in [each for each in results if isinstance(each, Timing) and not each.is_cold]:
        if (cold := warm._replace(is_cold=True)) in results:
            figures = [
                f"{ms:.1f}" for each in (warm, cold) for ms in (results[each].mean_ms, results[each].p99_ms)
            ]
            rows.append([warm.game, warm.seats, f"{results[warm].decisions:,}", *figures])
    return table(["Game", "Seats", "Decisions", "Mean, ms", "p99, ms", "Cold mean, ms", "Cold p99, ms"], rows)


def sides(result):
    """The sides' own figures in one match."""
    figures = {name: asdict(side) for name, side in result.sides.items()}
    keys = [key for key in next(iter(figures.values())) if key not in ("per_100", "interval")]
    return table(["Side", *keys], [[name, *map(side.get, keys)] for name, side in figures.items()])


def facts(fixture, result):
    """One fixture's part of the last line, which is JSON."""
    if isinstance(fixture, Timing):
        found = {"mean_ms": result.mean_ms, "p99_ms": result.p99_ms}
    else:
        found = {"plain": result.plain, "adjusted": result.best}
    return fixture._asdict() | found | {"target": verdict(fixture, result)}


def _won(winnings):
    if not winnings:
        return ""
    return f"{winnings.per_100:+,.1f} ± {winnings.interval[1] - winnings.per_100:,.1f}"
