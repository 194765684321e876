"""The models of a proposed deal, and of each player's share in it."""

from django.db import models
from django.db.models import Q


class Deal(models.Model):
    class Kind(models.TextChoices):
        ICM = "icm", "By ICM"
        TYPED = "typed", "By agreement"

    class State(models.TextChoices):
        PROPOSED = "proposed", "Waits for the hand to end"
        OPEN = "open", "Waits for answers"
        AGREED = "agreed"
        DECLINED = "declined"
        EXPIRED = "expired", "Not all accepted in time"
        VOID = "void", "Those left have changed, or the event is over"

    PENDING = (State.PROPOSED, State.OPEN)

    tournament = models.ForeignKey("tournaments.Tournament", models.PROTECT, related_name="deals")
    proposer = models.ForeignKey("tournaments.Entry", models.PROTECT, related_name="+")
    level = models.PositiveIntegerField()
    kind = models.CharField(max_length=5, choices=Kind)
    for_winner = models.BigIntegerField(default=0, help_text="Left to play for.")
    state = models.CharField(max_length=10, choices=State, default=State.PROPOSED)
    proposed_at = models.DateTimeField()

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["tournament"], condition=Q(state__in=["proposed", "open"]), name="one_pending_deal"
            ),
            models.UniqueConstraint(
                fields=["proposer", "level"], condition=~Q(state="void"), name="one_proposal_a_level"
            ),
        ]

    def __str__(self) -> str:
        return f"deal {self.pk}"

    @property
    def is_open(self) -> bool:
        return self.state == Deal.State.OPEN


class DealShare(models.Model):
    """Until its deal is open, the chips are those before the hand, and so is an amount by ICM."""

    deal = models.ForeignKey(Deal, models.CASCADE, related_name="shares", db_index=False)
    entry = models.ForeignKey("tournaments.Entry", models.PROTECT, related_name="+")
    chips = models.BigIntegerField()
    amount = models.BigIntegerField()
    accepts = models.BooleanField(null=True, help_text="Empty until they answer.")

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["deal", "entry"], name="one_share_each"),
            models.CheckConstraint(condition=Q(amount__gte=0), name="sound_share"),
        ]

    def __str__(self) -> str:
        return f"share of entry {self.entry_id} in deal {self.deal_id}"
