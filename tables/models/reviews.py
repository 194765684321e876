"""The coach's kept reviews. Each tells its player's cards, and so is theirs alone."""

from typing import Self

from django.db import models
from django.db.models import Q

from accounts.models import User
from tables.models.table import Table


class Reviews(models.QuerySet["Review"]):
    def visible_to(self, user: User) -> Self:
        """The user's own, whatever their rights. A club's hands stay with the club."""
        return self.filter(user=user).exclude(table__in=Table.objects.lost_to(user.pk))


class Review(models.Model):
    """What the coach made of one person's decisions in one hand. A waiting row is also its place in the queue."""

    class State(models.TextChoices):
        WAITING = "waiting"
        DONE = "done"
        FAILED = "failed"

    user = models.ForeignKey("accounts.User", models.PROTECT, related_name="+", db_index=False)
    hand = models.ForeignKey("tables.StoredHand", models.PROTECT, related_name="+", db_index=False)
    index = models.PositiveSmallIntegerField(help_text="Their place in the record.")
    table = models.ForeignKey("tables.Table", models.PROTECT, related_name="+", db_index=False)
    ended_at = models.DateTimeField(help_text="The hand's.")

    state = models.CharField(max_length=7, choices=State, default=State.WAITING)
    asked_at = models.DateTimeField()
    place = models.PositiveIntegerField(default=0, help_text="The lowest is worked out first.")
    tries = models.PositiveSmallIntegerField(default=0)
    taken_at = models.DateTimeField(null=True, help_text="When a worker last began on it.")

    version = models.PositiveIntegerField(null=True, help_text="The coach's, when it was done or given up.")
    verdicts = models.JSONField(default=dict, help_text="`engine.coach.verdict.dump`, by the action's index.")
    decisions = models.PositiveIntegerField(default=0)
    mistakes = models.PositiveIntegerField(default=0, help_text="Without the blunders.")
    blunders = models.PositiveIntegerField(default=0)

    objects = Reviews.as_manager()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["user", "hand"], name="each_review_once")]
        indexes = [
            models.Index(fields=["user", "ended_at"], name="reviews_of_a_user"),
            models.Index(fields=["place", "asked_at"], condition=Q(state="waiting"), name="waiting_reviews"),
        ]

    def __str__(self) -> str:
        return f"review of hand {self.hand_id} for user {self.user_id}"


class MarkedDecisions(models.QuerySet["MarkedDecision"]):
    def visible_to(self, user: User) -> Self:
        return self.filter(review__in=Review.objects.visible_to(user))


class MarkedDecision(models.Model):
    """A mistake or a blunder. It keeps its id through a later review that still marks it."""

    review = models.ForeignKey(Review, models.CASCADE, related_name="marked", db_index=False)
    action = models.PositiveIntegerField(help_text="Its index in the record's actions.")
    mark = models.CharField(max_length=10, help_text="The value of an `engine.coach.verdict.Mark`.")
    leak = models.CharField(max_length=40, help_text="The value of an `engine.coach.verdict.Leak`.")
    loss = models.FloatField(help_text="In minimum bets.")

    objects = MarkedDecisions.as_manager()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["review", "action"], name="each_decision_once")]

    def __str__(self) -> str:
        return f"action {self.action} of review {self.review_id}"
