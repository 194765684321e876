"""What staff put on offer. A tournament takes its own copy of either, so a change never reaches one in play."""

from django.db import models
from django.db.models import Q

from engine.tournament.levels import Structure, load_structure


class SpinOdds(models.Model):
    """A single row, if staff have replaced the engine's odds. See running/spin_odds.py."""

    rows = models.JSONField(help_text="Of multiplier, chances and shares.")

    class Meta:
        verbose_name = verbose_name_plural = "Spin odds"
        default_permissions = ["change"]
        constraints = [models.CheckConstraint(condition=Q(id=1), name="one_set_of_odds")]

    def __str__(self) -> str:
        return "Spin odds"


class SavedStructure(models.Model):
    name = models.CharField(max_length=30, unique=True)
    levels = models.JSONField(
        editable=False, help_text="As engine.tournament.levels.dump_structure writes them."
    )
    is_enabled = models.BooleanField(
        "on offer", default=True, help_text="Beside the presets, in an event’s form."
    )

    class Meta:
        verbose_name = "blind structure"
        ordering = ["name"]

    def __str__(self) -> str:
        return self.name

    @property
    def structure(self) -> Structure:
        return load_structure(self.levels)
