"""The model of a club's cash night, whose table opens when its time comes."""

from django.db import models

from accounts.models import User
from tournaments.models.evening import Evening
from tournaments.models.tournament import Tournament


class CashNight(models.Model):
    evening = models.OneToOneField(Evening, models.CASCADE, related_name="cash_night")
    terms = models.JSONField(help_text="As tables.play.table_terms.TableTerms dumps them.")
    planned_by = models.ForeignKey(User, models.SET_NULL, null=True, related_name="+")
    form_key = models.CharField(max_length=32, blank=True, help_text="Of the submission that made it.")

    repeats = models.CharField(max_length=11, choices=Tournament.Repeats, default=Tournament.Repeats.NEVER)
    time_zone = models.CharField(max_length=64)
    local_time = models.TimeField(help_text="Of the series' start in `time_zone`, which a repeat keeps.")
    series_start = models.DateTimeField(help_text="The start that its series gave it, even if it was moved.")
    series_terms = models.JSONField(null=True, help_text="Those of later dates, if it was edited alone.")
    empty_dates = models.PositiveSmallIntegerField(
        default=0, help_text="How many dates in a row nobody played, just before this one."
    )

    def __str__(self) -> str:
        return f"cash night {self.pk}"
