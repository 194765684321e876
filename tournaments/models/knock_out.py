"""The record of each time that a player was knocked out."""

from django.db import models


class KnockOut(models.Model):
    """An entry has one for each time that it lost its last chip and did not rebuy. Release 1 recorded none."""

    entry = models.ForeignKey("tournaments.Entry", models.PROTECT, related_name="knock_outs", db_index=False)
    hand = models.ForeignKey("tables.StoredHand", models.PROTECT, related_name="+")
    by = models.ManyToManyField(
        "tournaments.Entry", related_name="+", help_text="The winners of the pot that held the last chips."
    )

    class Meta:
        constraints = [models.UniqueConstraint(fields=["entry", "hand"], name="out_once_a_hand")]

    def __str__(self) -> str:
        return f"entry {self.entry_id} out in hand {self.hand_id}"
