"""Judging an answer to a puzzle, and keeping how it went."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from enum import Enum

from django.db.models import F
from django.utils.translation import gettext as _

from accounts import clock
from accounts.amounts import parse_chips
from accounts.languages.words import in_words
from accounts.models import User
from accounts.plumbing.lanes import release_connection
from accounts.plumbing.rate_limits import PUZZLE_ANSWERS
from accounts.refusal import Refused
from engine import actions
from engine.actions import Move
from engine.cards import parse_cards
from engine.coach.judge import judge
from engine.coach.verdict import Verdict
from engine.errors import Illegal, Malformed
from engine.step import step
from tables.coach.puzzles.puzzle import Puzzle
from tables.coach.puzzles.spot import Spot
from tables.models import PuzzleResult

MIN_SAVING = 0.25
"""The share of the played move's loss that an answer must save."""

_PLAIN: dict[str, Callable[[int], Move]] = {
    "fold": actions.Fold,
    "check": actions.Check,
    "call": actions.Call,
    "bring_in": actions.BringIn,
}


class Grade(Enum):
    BEST = "best"
    GOOD = "good"
    SAME = "same"
    """What they did at the table."""
    NO_BETTER = "no-better"
    """Not marked, and yet it saves little of what their move cost."""
    POOR = "poor"
    SHOWN = "shown"
    """They asked for the answer."""


@dataclass(frozen=True)
class Answer:
    grade: Grade
    verdict: Verdict

    @property
    def solves(self) -> bool:
        return self.grade in (Grade.BEST, Grade.GOOD)

    @property
    def is_final(self) -> bool:
        return self.solves or self.grade is Grade.SHOWN


def move_in(fields: Mapping[str, str], seat: int) -> Move:
    """From the fields of the table's own controls."""
    match word := fields.get("do", ""):
        case "raise":
            return actions.Raise(seat, parse_chips(fields.get("amount", "")))
        case "discard":
            try:
                cards = parse_cards("".join(fields[name] for name in fields if name.startswith("cards_")))
            except Malformed:
                pass
            else:
                return actions.Discard(seat, cards)
        case _ if word in _PLAIN:
            return _PLAIN[word](seat)
    raise Refused(_("That is not one of the moves that you have here."))


def answer(*, user: User, puzzle: Puzzle, spot: Spot, move: Move) -> Answer:
    try:
        step(spot.record.replay(), move)
    except Illegal as error:
        raise Refused(in_words(error)) from None
    if _is_same(move, puzzle.played.move):
        PUZZLE_ANSWERS.hit(str(user.pk))
        found = Answer(Grade.SAME, puzzle.played)
    else:
        verdict = _judge(user, spot, move)
        found = Answer(grade(verdict, puzzle.played), verdict)
    _keep(puzzle, found)
    return found


def reveal(*, user: User, puzzle: Puzzle, spot: Spot) -> Answer:
    found = Answer(Grade.SHOWN, _judge(user, spot, puzzle.played.best))
    _keep(puzzle, found)
    return found


def grade(verdict: Verdict, played: Verdict) -> Grade:
    """The coach marks only when it is sure, so an unmarked move must also cost clearly less than the one played."""
    if verdict.mark:
        return Grade.POOR
    if _is_same(verdict.move, verdict.best) or not verdict.loss:
        return Grade.BEST
    return Grade.GOOD if verdict.loss <= (1 - MIN_SAVING) * played.loss else Grade.NO_BETTER


def _is_same(one: Move, other: Move) -> bool:
    if isinstance(one, actions.Discard) and isinstance(other, actions.Discard):
        return set(one.cards) == set(other.cards)
    return one == other


def _judge(user: User, spot: Spot, move: Move) -> Verdict:
    PUZZLE_ANSWERS.hit(str(user.pk))
    is_tournament = spot.row.table.is_tournament
    release_connection()
    return judge(spot.seen, move, is_tournament=is_tournament)


def _keep(puzzle: Puzzle, found: Answer) -> None:
    """A solved puzzle stays solved, however it is played afterwards."""
    states, now = PuzzleResult.State, clock.now()
    row, _is_new = PuzzleResult.objects.get_or_create(
        review_id=puzzle.review_id, action=puzzle.action, defaults={"tried_at": now}
    )
    unsolved = PuzzleResult.objects.filter(pk=row.pk).exclude(state=states.SOLVED)
    if found.solves:
        unsolved.update(state=states.SOLVED, tried_at=now)
    else:
        state = states.SHOWN if found.grade is Grade.SHOWN else F("state")
        unsolved.update(state=state, misses=F("misses") + 1, tried_at=now)
