"""The models of an evening's highlights, and of the link that publishes its results."""

from django.db import models
from django.db.models import Q
from django.urls import reverse

from tables.models.history import new_token
from tournaments.models.evening import Evening


class Highlights(models.Model):
    """What the worker has found in an evening's hands so far. It holds ids and figures, and no card or name."""

    evening = models.OneToOneField(Evening, models.CASCADE, primary_key=True, related_name="+")
    is_ready = models.BooleanField(default=False)
    hands = models.PositiveIntegerField(
        default=0, help_text="How many have been read, in the order of their ids."
    )
    pots = models.JSONField(default=list, help_text="The biggest first, each as its chips and its hand's id.")
    beat = models.JSONField(null=True, help_text="The worst: its `hand`, and the fields of recap.beats.Beat.")
    stacks = models.JSONField(default=dict, help_text="By user id, pairs of hands played and chips.")

    class Meta:
        verbose_name_plural = "highlights"
        indexes = [models.Index(fields=["hands"], condition=Q(is_ready=False), name="highlights_to_find")]

    def __str__(self) -> str:
        return f"highlights of evening {self.pk}"


class ResultsLink(models.Model):
    """Shows anybody an evening's results. Withdrawing it deletes the row."""

    evening = models.OneToOneField(Evening, models.CASCADE, related_name="+")
    token = models.CharField(max_length=32, unique=True, default=new_token)

    def __str__(self) -> str:
        return f"link to evening {self.evening_id}"

    def get_absolute_url(self) -> str:
        return reverse("published_results", args=[self.token])
