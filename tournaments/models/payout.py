"""The record of each bounty, and each share of a deal, that a player has been paid."""

from django.db import models
from django.db.models import Q


class Payout(models.Model):
    """`Entry` keeps their sums, and `audit` compares the two. In an event for chips only, no credits moved."""

    class Kind(models.TextChoices):
        BOUNTY = "bounty", "Bounty for a knock-out"
        OWN_BOUNTY = "own bounty"
        REMOVED_BOUNTY = "removed bounty", "Bounty of a removed player"
        DEAL = "deal", "Share of a deal"

    entry = models.ForeignKey("tournaments.Entry", models.PROTECT, related_name="payouts")
    kind = models.CharField(max_length=15, choices=Kind)
    amount = models.BigIntegerField()
    to_head = models.BigIntegerField(default=0, help_text="What a progressive bounty added to their own.")
    knock_out = models.ForeignKey("tournaments.KnockOut", models.PROTECT, null=True, related_name="payouts")
    at = models.DateTimeField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["knock_out", "entry"], name="one_share_of_a_bounty"),
            models.CheckConstraint(condition=Q(amount__gte=0, to_head__gte=0), name="sound_payout"),
        ]

    def __str__(self) -> str:
        return f"{self.kind} of entry {self.entry_id}"
