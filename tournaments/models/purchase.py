"""The record of each rebuy and add-on."""

from django.db import models
from django.db.models import Q


class Purchase(models.Model):
    """Chips bought after the entry, and charged. `Entry` keeps their count, and `audit` compares the two."""

    class Kind(models.TextChoices):
        REBUY = "rebuy"
        ADD_ON = "add-on", "Add-on"

    entry = models.ForeignKey("tournaments.Entry", models.PROTECT, related_name="purchases")
    kind = models.CharField(max_length=10, choices=Kind)
    price = models.BigIntegerField()
    chips = models.BigIntegerField()
    at = models.DateTimeField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["entry"], condition=Q(kind="add-on"), name="one_add_on_each"),
            models.CheckConstraint(condition=Q(price__gte=0, chips__gt=0), name="sound_purchase"),
        ]

    def __str__(self) -> str:
        return f"{self.kind} of entry {self.entry_id}"
