"""A set's puzzles as the lines of a list."""

from dataclasses import dataclass

from tables.coach.decisions import Decision
from tables.coach.puzzles.puzzle import Puzzle
from tables.coach.puzzles.sets import PuzzleSet
from tables.coach.puzzles.spot import spots_of
from tables.display.faces import Faces, own_faces
from tables.history.listing import named_boards


@dataclass(frozen=True)
class Listed:
    puzzle: Puzzle
    path: str
    game: str
    played: Decision
    cards: Faces
    boards: list[tuple[str, Faces]]
    """As they stood at the decision."""


def listed(dealt: PuzzleSet) -> list[Listed]:
    return [
        Listed(
            puzzle=puzzle,
            path=dealt.path_of(puzzle),
            game=spot.game_title,
            played=Decision(puzzle.action, puzzle.played, spot.seen),
            cards=own_faces(spot.seen),
            boards=named_boards(spot.seen),
        )
        for puzzle, spot in zip(dealt.puzzles, spots_of(dealt.puzzles), strict=True)
    ]
