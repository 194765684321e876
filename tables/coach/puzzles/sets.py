"""The sets that puzzles are dealt in: those of a sitting, of one hand, of one kind of mistake, or all."""

from dataclasses import dataclass
from datetime import datetime

from django.db.models import QuerySet
from django.http import Http404
from django.urls import reverse
from django.utils.translation import gettext as _

from accounts import clock
from accounts.languages.words import in_words
from accounts.models import User
from engine.coach.verdict import Leak
from tables.coach import asking
from tables.coach.puzzles.puzzle import Puzzle, close_spots, marks_of, puzzles_at, result_of_mark
from tables.coach.puzzles.sittings import titles_of
from tables.models import HandPlayer, PuzzleResult, Review, Table

ROUND = 10
"""The most that are dealt at a time."""


@dataclass(frozen=True)
class Source:
    """Where a set's puzzles come from. `scope` and `key` are its address."""

    user: User
    scope: str
    key: str
    title: str = ""
    hands: QuerySet[HandPlayer] | None = None
    """None where it takes whatever has been reviewed."""
    leak: Leak | None = None

    @property
    def path(self) -> str:
        return reverse("puzzle_set", args=[self.scope, self.key])


@dataclass(frozen=True)
class PuzzleSet:
    source: Source
    puzzles: list[Puzzle]
    others: int = 0
    """Unsolved mistakes that this round has no room for."""
    query: str = ""
    """What keeps the round the same from page to page."""

    @property
    def path(self) -> str:
        return self.source.path + self.query

    @property
    def is_close(self) -> bool:
        return any(puzzle.is_close for puzzle in self.puzzles)

    @property
    def solved(self) -> int:
        return sum(puzzle.is_solved for puzzle in self.puzzles)

    @property
    def solved_at_once(self) -> int:
        return sum(it.is_solved and it.result is not None and not it.result.misses for it in self.puzzles)

    @property
    def is_begun(self) -> bool:
        return any(puzzle.result for puzzle in self.puzzles)

    @property
    def first_path(self) -> str:
        """The first unsolved puzzle's. Empty if there is none."""
        return self._first_unsolved(self.puzzles)

    def path_after(self, puzzle: Puzzle) -> str:
        return self._first_unsolved(self.puzzles[self.puzzles.index(puzzle) + 1 :])

    def path_of(self, puzzle: Puzzle) -> str:
        address = [self.source.scope, self.source.key, puzzle.hand_id, puzzle.action]
        return reverse("puzzle", args=address) + self.query

    def find(self, hand_id: int, action: int) -> Puzzle | None:
        return next((it for it in self.puzzles if (it.hand_id, it.action) == (hand_id, action)), None)

    def _first_unsolved(self, puzzles: list[Puzzle]) -> str:
        return next((self.path_of(puzzle) for puzzle in puzzles if not puzzle.is_solved), "")


def source_at(user: User, scope: str, key: str) -> Source:
    """Somebody else's hand or table is as missing as one that never was."""
    is_id = key.isascii() and key.isdigit() and len(key) < 19
    if scope == "table" and is_id:
        own = Table.objects.played_at(user.pk).exclude(pk__in=Table.objects.lost_to(user.pk))
        if own.filter(pk=key).exists():
            table_id = int(key)
            return Source(user, scope, key, titles_of([table_id])[table_id], asking.sitting(user, table_id))
    elif scope == "hand" and is_id:
        if (hands := asking.own_hands(user).filter(hand=int(key))).exists():
            return Source(user, scope, key, _("One hand"), hands)
    elif scope == "kind" and key == "all":
        return Source(user, scope, key, _("All your mistakes"))
    elif scope == "kind" and key in [leak.value for leak in Leak]:
        return Source(user, scope, key, in_words(Leak(key).title), leak=Leak(key))
    raise Http404


def deal(source: Source, began: datetime | None = None) -> PuzzleSet:
    """A round of the costliest. Of more than fit, the untried come first and the solved last.

    That goes by how they stood when the round `began`, or each answer would change the round under its player.
    """
    began, marks = began or clock.now(), marks_of(source.user)
    if source.hands is not None:
        marks = marks.filter(review__hand__in=source.hands.values("hand"))
    if source.leak:
        marks = marks.filter(leak=source.leak.value)
    solved = PuzzleResult.State.SOLVED
    in_turn = marks.alias(
        was_solved=result_of_mark(state=solved, before=began), was_tried=result_of_mark(before=began)
    ).order_by("was_solved", "was_tried", "-loss", "pk")
    found = list(in_turn.values_list("pk", "review", "action")[: ROUND + 1])
    if not found and source.hands is not None:
        reviews = Review.objects.filter(user=source.user, hand__in=source.hands.values("hand"))
        return PuzzleSet(source, _in_order(close_spots(reviews)))
    puzzles = _in_order(puzzles_at((review, action) for _pk, review, action in found[:ROUND]))
    if len(found) <= ROUND:
        return PuzzleSet(source, puzzles)
    others = marks.exclude(pk__in=[row[0] for row in found[:ROUND]]).filter(~result_of_mark(state=solved))
    return PuzzleSet(source, puzzles, others.count(), f"?round={began.timestamp():.6f}")


def _in_order(puzzles: list[Puzzle]) -> list[Puzzle]:
    """The costliest hand first. Within a hand they keep their order, as a later one shows what came after."""
    costliest: dict[int, float] = {}
    for puzzle in puzzles:
        costliest[puzzle.hand_id] = max(puzzle.played.loss, costliest.get(puzzle.hand_id, 0))
    return sorted(puzzles, key=lambda it: (-costliest[it.hand_id], it.hand_id, it.action))
