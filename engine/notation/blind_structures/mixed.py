"""What a sheet of mixed games needs as a whole: which column names games, and levels that take several rows."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace

from engine.errors import Malformed
from engine.games import Game
from engine.notation.blind_structures.cells import is_nothing
from engine.notation.blind_structures.game_names import is_family, named_games
from engine.notation.blind_structures.headings import Columns
from engine.notation.blind_structures.rows import Step, is_remark, mentions_break
from engine.notation.delimited import Row
from engine.phrases import phrase


def with_games(columns: Columns, rows: Sequence[Row], games: Mapping[str, Game]) -> Columns:
    """Keep the column of games only if it tells something: "NLH" or "Friday" on every row does not."""
    cells = {row.at(columns.game) for row in rows if not is_remark(row, columns)}
    cells = {cell for cell in cells if not is_nothing(cell) and not mentions_break(cell)}
    named = [named_games(cell, games) for cell in cells]
    has_limit_games = any(could_be[0].is_fixed_limit for could_be in named if could_be)
    is_one = len({could_be[0].name if could_be else None for could_be in named}) <= 1
    if (
        is_one
        and not has_limit_games
        and not (columns.has_limits and (any(named) or any(map(is_family, cells))))
    ):
        return replace(
            columns, game=None, limits=None if columns.limits == columns.blinds else columns.limits
        )
    return replace(columns, has_limit_games=has_limit_games)


def one_row_a_level(steps: Sequence[Step], columns: Columns) -> list[Step]:
    """Join a level's row for flop games to its row for stud games. Any other level of several rows is refused."""
    joined: list[Step] = []
    for step in steps:
        before = joined[-1] if joined else None
        if not (before and before.blinds and step.blinds and _continues(before, step, columns)):
            joined.append(step)
            continue
        flop, stud = sorted((before.blinds, step.blinds), key=lambda level: level.bring_in)
        if flop.game or stud.game or flop.big_blind != stud.big_blind or flop.bring_in:
            raise Malformed(
                phrase(
                    "Row {row}: This is a second game in one level, and here the game changes with the level. "
                    "Give each row its own number or its own minutes.",
                    row=step.row.number,
                )
            )
        level = replace(flop, ante=stud.ante, bring_in=stud.bring_in)
        joined[-1] = replace(before, blinds=level, minutes=before.minutes or step.minutes)
    return joined


def _continues(before: Step, step: Step, columns: Columns) -> bool:
    """Whether the row is more of the level above it."""
    cell, above = step.row.at(columns.game), before.row.at(columns.game)
    if columns.game is None or cell == above:
        return False
    number, last = (_number(each.row, columns) for each in (step, before))
    if is_family(cell):
        return number in ("", last) and (bool(last) or not (before.blinds and _is_joined(before, columns)))
    return bool(last) and number in ("", last) and step.minutes is None


def _is_joined(step: Step, columns: Columns) -> bool:
    return bool(step.blinds and step.blinds.bring_in and is_nothing(step.row.at(columns.bring_in)))


def _number(row: Row, columns: Columns) -> str:
    return "".join(re.findall(r"\d+", " ".join(row.at(column) for column in columns.labels))[:1])
