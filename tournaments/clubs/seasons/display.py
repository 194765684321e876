"""The standings as their pages show them: a grid of points, the race's chart, and rows for a spreadsheet."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal

from django.utils.translation import ngettext, pgettext

from accounts.languages.words import fill
from accounts.names import search_key
from engine.season import Score, running_totals
from tables.history import line_chart
from tournaments.clubs.seasons.points import place_words, plain, shown
from tournaments.clubs.seasons.standings import Line, Night, Standings
from tournaments.clubs.seasons.wording import day_words

MAX_COLUMNS = 60
"""Nights in the grid. A player's own page and the downloads have them all."""
MAX_RACING = 12


@dataclass(frozen=True)
class Cell:
    night: Night
    score: Score
    is_dropped: bool

    @property
    def points(self) -> str:
        return shown(self.score.points)

    @property
    def is_win(self) -> bool:
        return self.score.place == 1

    @property
    def place(self) -> str:
        return place_words(self.score.place, self.score.is_shared)


def cells_of(table: Standings, line: Line) -> list[Cell | None]:
    """For each night, the latest first."""
    player, dropped = line.standing.player, line.standing.dropped
    return [
        Cell(night, night.scores[player], at in dropped) if player in night.scores else None
        for at, night in reversed(list(enumerate(table.nights)))
    ]


def found(table: Standings, sought: str) -> list[Line]:
    key = search_key(sought)
    return [line for line in table.lines if key in search_key(line.name)] if key else table.lines


def race(table: Standings, picked: Line | None) -> line_chart.LineChart | None:
    """The leaders' totals night by night, and one more player's, which stands out."""
    if not table.nights:
        return None
    lines = [line for at, line in enumerate(table.lines) if at < MAX_RACING or line is picked]

    def drawn(line: Line) -> line_chart.Line:
        totals = [0.0, *map(float, running_totals(table.scores, line.standing.player, table.season.best))]
        return line_chart.Line(line.name, list(enumerate(totals)), line.points, line is picked)

    count, leader = len(table.nights), lines[0]
    nights = fill(ngettext("{count:,} night", "{count:,} nights", count), count=count)
    return line_chart.line_chart(
        list(map(drawn, lines)),
        label=fill(
            ngettext(
                "The leaders’ points over {count:,} night. {name} is top, with {points}.",
                "The leaders’ points over {count:,} nights. {name} is top, with {points}.",
                count,
            ),
            count=count,
            name=leader.name,
            points=leader.points,
        ),
        captions=[pgettext("start of a chart", "Start"), nights, day_words(table.nights[-1].day)],
    )


def standings_rows(table: Standings) -> Iterator[Sequence[object]]:
    """A column for each night, with all its points, dropped or not."""
    yield ["Place", "Player", "Points", "Played", *(f"{n.day.isoformat()} {n.title}" for n in table.nights)]
    for line in table.lines:
        cells = [
            Decimal(plain(cell.score.points)) if cell else "" for cell in reversed(cells_of(table, line))
        ]
        yield [
            line.standing.place,
            line.name,
            Decimal(plain(line.standing.points)),
            len(cells) - cells.count(""),
            *cells,
        ]


def results_rows(table: Standings) -> Iterator[Sequence[object]]:
    """A row for each result, in a form that can be pasted in again."""
    lines = {line.standing.player: line for line in table.lines}
    yield ["Date", "Night", "Place", "Player", "Knock-outs", "Points", "Counted"]
    for at, night in enumerate(table.nights):
        for player, score in night.scores.items():
            line = lines[player]
            result = [score.place, line.name, score.knock_outs, Decimal(plain(score.points))]
            yield [
                night.day.isoformat(),
                night.title,
                *result,
                "no" if at in line.standing.dropped else "yes",
            ]
