"""How often a person makes each kind of mistake, earlier against lately."""

from collections import Counter
from dataclasses import dataclass
from enum import Enum
from itertools import accumulate
from math import sqrt

from accounts.models import User
from engine.coach.verdict import Leak
from tables.models import MarkedDecision, Review

MAX_REVIEWS = 3_000
MIN_DECISIONS = 200
"""For a comparison. With a hundred on each side, only a large change can yet be told from chance."""
LATELY = 500
"""The most decisions that count as lately. With fewer than twice as many, it is the later half."""
_SURE = 1.96


class Trend(Enum):
    FEWER = "fewer"
    MORE = "more"
    UNCLEAR = "unclear"


@dataclass(frozen=True)
class Tally:
    mistakes: int
    decisions: int

    @property
    def rate(self) -> float:
        """In each 100 decisions."""
        return 100 * self.mistakes / self.decisions if self.decisions else 0.0


@dataclass(frozen=True)
class Change:
    leak: Leak | None
    """None for all kinds together."""
    earlier: Tally
    lately: Tally

    @property
    def mistakes(self) -> int:
        return self.earlier.mistakes + self.lately.mistakes

    @property
    def trend(self) -> Trend:
        """With no real change, each mistake is as likely to fall lately as any decision is."""
        share = self.lately.decisions / (self.earlier.decisions + self.lately.decisions)
        excess = self.lately.mistakes - share * self.mistakes
        if abs(excess) - 0.5 <= _SURE * sqrt(self.mistakes * share * (1 - share)):
            return Trend.UNCLEAR
        return Trend.MORE if excess > 0 else Trend.FEWER


@dataclass(frozen=True)
class Leaks:
    total: Change
    kinds: list[Change]
    """The commonest first."""

    @property
    def decisions(self) -> int:
        return self.total.earlier.decisions + self.total.lately.decisions

    @property
    def missing(self) -> int:
        """How many more decisions a comparison needs."""
        return max(0, MIN_DECISIONS - self.decisions)

    @property
    def highest_rate(self) -> float:
        return max(self.total.earlier.rate, self.total.lately.rate)


def leaks_of(user: User) -> Leaks | None:
    """In two queries. None until a decision has been reviewed."""
    reviews = Review.objects.visible_to(user).filter(decisions__gt=0).order_by("-ended_at", "-hand")
    if not (rows := list(reviews.values_list("pk", "decisions", "ended_at")[:MAX_REVIEWS])):
        return None
    so_far = list(accumulate(decisions for _, decisions, _ in rows))
    cut = next(at for at, count in enumerate(so_far) if count >= min(LATELY, so_far[-1] / 2))
    is_lately = {pk: at <= cut for at, (pk, _, _) in enumerate(rows)}
    marks = MarkedDecision.objects.filter(review__user=user, review__ended_at__gte=rows[-1][2])
    counts = Counter(
        (leak, is_lately[pk]) for pk, leak in marks.values_list("review", "leak") if pk in is_lately
    )

    def change(leak: Leak | None) -> Change:
        earlier, lately = (
            sum(n for (kind, when), n in counts.items() if when == side and (not leak or kind == leak.value))
            for side in (False, True)
        )
        return Change(leak, Tally(earlier, so_far[-1] - so_far[cut]), Tally(lately, so_far[cut]))

    kinds = sorted((it for leak in Leak if (it := change(leak)).mistakes), key=lambda it: -it.mistakes)
    return Leaks(change(None), kinds)
