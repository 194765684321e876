"""The model of an entry."""

from typing import Self

from django.db import models
from django.db.models import Q

from accounts import clock


class Entries(models.QuerySet["Entry"]):
    def entered(self) -> Self:
        """The entries that are in or out, but not withdrawn and refunded."""
        return self.exclude(state=Entry.State.WITHDRAWN)


class Entry(models.Model):
    """One player or bot in a tournament, re-entries included. Ids rise in order of registration."""

    class State(models.TextChoices):
        IN = "in"
        OUT = "out"
        WITHDRAWN = "withdrawn"

    tournament = models.ForeignKey("tournaments.Tournament", models.PROTECT, related_name="entries")
    user = models.ForeignKey("accounts.User", models.PROTECT, null=True, related_name="entries")
    bot_name = models.CharField(max_length=20, blank=True)
    bot_style = models.CharField(max_length=10, blank=True)
    registered_at = models.DateTimeField(default=clock.now)
    times_entered = models.PositiveSmallIntegerField(default=1)
    state = models.CharField(max_length=10, choices=State, default=State.IN)
    was_removed = models.BooleanField(default=False)
    removal_reason = models.CharField(max_length=100, blank=True, help_text="The director's, for the player.")
    decides_by = models.DateTimeField(
        null=True, help_text="Until then, the event waits for them to re-enter."
    )
    seat = models.OneToOneField(
        "tables.Seat",
        models.PROTECT,
        null=True,
        related_name="entry",
        help_text="The latest. A removed player's keeps the chips that left play.",
    )
    place = models.PositiveIntegerField(null=True, help_text="Equals share the best of their places.")
    prize = models.BigIntegerField(null=True, help_text="Empty until the place is final.")

    objects = Entries.as_manager()

    class Meta:
        indexes = [models.Index(fields=["user", "state"], name="entries_of_a_user")]
        verbose_name_plural = "entries"
        constraints = [
            models.UniqueConstraint(
                fields=["user", "tournament"], condition=~Q(state="withdrawn"), name="one_entry_each"
            )
        ]

    def __str__(self) -> str:
        return f"entry {self.pk}"

    @property
    def name(self) -> str:
        return self.user.name if self.user else self.bot_name

    @property
    def knocked_out_by(self) -> list[str]:
        """The names of those who took its last chips, if that is how it went out."""
        last = self.knock_outs.order_by("pk").last() if self.state == Entry.State.OUT else None
        is_how = last is not None and self.seat is not None and not self.seat.stack
        return (
            [entry.name for entry in last.by.select_related("user").order_by("pk")] if last and is_how else []
        )

    @property
    def is_tied(self) -> bool:
        equals = Entry.objects.filter(tournament_id=self.tournament_id, place=self.place)
        return self.place is not None and equals.exclude(pk=self.pk).exists()
