"""What the coach's parts of the replayer and of the list of hands are drawn from."""

from dataclasses import dataclass

from accounts.models import User
from engine.coach.verdict import VERSION
from tables.coach import asking
from tables.coach.decisions import Report, report
from tables.models import Review


@dataclass(frozen=True)
class HandPanel:
    hand_id: int
    state: str = "unasked"
    """Or a `Review.State`."""
    report: Report | None = None
    is_outdated: bool = False


@dataclass(frozen=True)
class ListPanel:
    hand_ids: list[int]
    progress: asking.Progress
    reviews: dict[int, Review]
    """By hand."""

    @property
    def listed_ids(self) -> str:
        return ",".join(map(str, self.hand_ids))

    @property
    def mistakes(self) -> int:
        return sum(review.mistakes for review in self.reviews.values())

    @property
    def blunders(self) -> int:
        return sum(review.blunders for review in self.reviews.values())


def hand_panel(user: User, hand_id: int) -> HandPanel:
    review = Review.objects.visible_to(user).filter(hand=hand_id).first()
    if review is None:
        return HandPanel(hand_id)
    if review.state == Review.State.WAITING:
        return HandPanel(hand_id, review.state)
    found = report(review) if review.state == Review.State.DONE else None
    is_outdated = review.version != VERSION
    if is_outdated and found is None:
        return HandPanel(hand_id)
    return HandPanel(hand_id, review.state, found, is_outdated)


def list_panel(user: User, hand_ids: list[int]) -> ListPanel:
    progress = asking.progress(user=user, hands=asking.own_hands(user).filter(hand__in=hand_ids))
    # Read after the progress, so that a list which has stopped waiting has every mark.
    reviews = Review.objects.visible_to(user).filter(hand__in=hand_ids).defer("verdicts")
    return ListPanel(hand_ids, progress, {review.hand_id: review for review in reviews})
