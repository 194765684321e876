"""The model of a notice to an entrant."""

from django.db import models


class EntryNotice(models.Model):
    """News that an entrant is shown on every page, until they dismiss it and the row is deleted."""

    class Kind(models.TextChoices):
        CHANGED = "changed"
        STARTED_EARLY = "started early"
        CANCELLED = "cancelled"
        REMOVED = "removed"

    user = models.ForeignKey("accounts.User", models.PROTECT, related_name="+")
    entry = models.ForeignKey("tournaments.Entry", models.PROTECT, related_name="notices")
    kind = models.CharField(max_length=15, choices=Kind)
    terms = models.JSONField(default=list, help_text="The names of those that changed.")

    def __str__(self) -> str:
        return f"notice {self.pk}"
