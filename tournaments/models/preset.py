"""The model of a club's preset: a whole evening's terms, under a name."""

from django.db import models
from django.utils.translation import gettext_lazy

from accounts.models import Club


class Preset(models.Model):
    class Kind(models.TextChoices):
        TOURNAMENT = "tournament", gettext_lazy("Tournament")
        SIT_AND_GO = "sit-and-go", gettext_lazy("Sit & Go")
        CASH = "cash", gettext_lazy("Cash night")

    club = models.ForeignKey(Club, models.CASCADE, related_name="presets", db_index=False)
    name = models.CharField(max_length=60)
    name_key = models.TextField()
    kind = models.CharField(max_length=10, choices=Kind)
    terms = models.JSONField(help_text="By name. A term that is missing has its default.")
    counts = models.BooleanField(default=False, help_text="Toward the season.")
    weekday = models.PositiveSmallIntegerField(null=True, help_text="Monday is 0. Empty for no usual time.")
    local_time = models.TimeField(null=True)
    time_zone = models.CharField(max_length=64, blank=True)

    class Meta:
        ordering = ["name_key"]
        constraints = [models.UniqueConstraint(fields=["club", "name_key"], name="one_preset_of_a_name")]

    def __str__(self) -> str:
        return self.name
