"""Writing a blind structure as CSV. Each amount has a column, because a spreadsheet would make a date of 10/20."""

import csv
import io
from collections.abc import Mapping

from engine.games import STANDARD, Game
from engine.tournament.levels import Break, Level, Structure, level_number, levels_of
from engine.tournament.rotation import level_stakes

_PLAIN = ("Level", "Small Blind", "Big Blind", "Ante", "Minutes")
_WITH_BRING_IN = (*_PLAIN[:-1], "Bring-in", "Minutes")
_WITH_GAMES = ("Level", "Game", *_WITH_BRING_IN[1:-1], "Small Bet", "Big Bet", "Minutes")


def write_structure(structure: Structure, games: Mapping[str, Game] = STANDARD) -> str:
    """The structure as CSV. `games` must have those that its levels name."""
    levels = levels_of(structure)
    headings: tuple[str, ...] = _WITH_BRING_IN if any(level.bring_in for level in levels) else _PLAIN
    if any(level.game for level in levels):
        headings = _WITH_GAMES
    text = io.StringIO()
    writer = csv.DictWriter(text, headings, extrasaction="ignore")
    writer.writeheader()
    for index, step in enumerate(structure):
        cells = {} if isinstance(step, Break) else _cells(step, games)
        label = level_number(structure, index) if cells else "Break"
        writer.writerow({"Level": label, **cells, "Minutes": step.minutes})
    return text.getvalue()


def _cells(level: Level, games: Mapping[str, Game]) -> dict[str, str | int]:
    blinds = {"Small Blind": level.small_blind, "Big Blind": level.big_blind, "Ante": level.ante}
    if not level.game:
        return {**blinds, "Bring-in": level.bring_in}
    game = games[level.game]
    stakes = level_stakes(game, level)
    return {
        # A spreadsheet would run a name such as "=1+1" as a formula.
        "Game": f"'{game.name}" if game.name.startswith(tuple("=+-@")) else game.name,
        **(blinds if game.has_blinds else {"Ante": stakes.ante}),
        "Bring-in": stakes.bring_in or "",
        "Small Bet": stakes.min_bet if game.is_fixed_limit or not game.has_blinds else "",
        "Big Bet": stakes.big_bet or "",
    }
