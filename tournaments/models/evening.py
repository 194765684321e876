"""The models of a club's evenings, the people who played in them, and how each did."""

from typing import Self

from django.db import models
from django.db.models import Q
from django.utils.translation import gettext_lazy

from accounts import clock
from accounts.avatars import avatar_key
from accounts.models import Club, User
from tables.models.suggested_names import for_reader


class ClubPlayer(models.Model):
    """A line in a club's results: an account, or only a name from a night that was played elsewhere."""

    club = models.ForeignKey(Club, models.CASCADE, related_name="players")
    user = models.ForeignKey(User, models.PROTECT, null=True, related_name="+")
    typed_name = models.CharField(max_length=40, blank=True, help_text="Where there is no account.")
    linked_to = models.ForeignKey(
        "self", models.CASCADE, null=True, related_name="+", help_text="The same person, who has its results."
    )

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["club", "user"], name="one_line_each"),
            models.CheckConstraint(condition=Q(user=None) ^ Q(typed_name=""), name="an_account_or_a_name"),
        ]

    def __str__(self) -> str:
        return f"club player {self.pk}"

    @property
    def name(self) -> str:
        return self.user.name if self.user else self.typed_name

    @property
    def avatar(self) -> str:
        return avatar_key(self.name, self.user.avatar if self.user else "")


class Evenings(models.QuerySet["Evening"]):
    def visible_to(self, user: User | None) -> Self:
        """The evenings of the user's clubs. Every list, feed and export starts from this, or from a member's club."""
        return self.filter(club__in=Club.objects.visible_to(user))

    def finished(self) -> Self:
        return self.filter(status=Evening.Status.FINISHED)


class Evening(models.Model):
    """One game of a club. A tournament's or a table's follows it: see `tournaments.clubs.records`."""

    class Kind(models.TextChoices):
        TOURNAMENT = "tournament", gettext_lazy("Tournament")
        CASH = "cash", gettext_lazy("Cash game")
        ELSEWHERE = "elsewhere", gettext_lazy("Played elsewhere")

    class Status(models.TextChoices):
        PLANNED = "planned"
        ON = "on"
        FINISHED = "finished"
        CANCELLED = "cancelled"

    club = models.ForeignKey(Club, models.CASCADE, related_name="evenings", db_index=False)
    kind = models.CharField(max_length=10, choices=Kind)
    title = models.CharField(max_length=60)
    status = models.CharField(max_length=10, choices=Status, default=Status.PLANNED)
    starts_at = models.DateTimeField(default=clock.now, help_text="As planned, and then as it happened.")
    ended_at = models.DateTimeField(null=True)
    tournament = models.OneToOneField(
        "tournaments.Tournament", models.PROTECT, null=True, related_name="evening"
    )
    table = models.OneToOneField("tables.Table", models.PROTECT, null=True, related_name="evening")
    counts = models.BooleanField(default=False, help_text="Toward the season that its date falls in.")

    objects = Evenings.as_manager()

    class Meta:
        indexes = [
            models.Index(fields=["club", "starts_at"], name="evenings_of_a_club"),
            models.Index(
                fields=["starts_at"], condition=Q(status__in=["planned", "on"]), name="evenings_to_come"
            ),
        ]

    def __str__(self) -> str:
        return self.title

    @property
    def shown_title(self) -> str:
        return for_reader(self.title)


class Result(models.Model):
    """How a person did in a finished evening. Bots have none."""

    evening = models.ForeignKey(Evening, models.CASCADE, related_name="results", db_index=False)
    player = models.ForeignKey(ClubPlayer, models.CASCADE, related_name="results")
    played_as = models.ForeignKey(
        ClubPlayer, models.SET_NULL, null=True, related_name="+", help_text="Whose it was before a link."
    )
    place = models.PositiveIntegerField(
        null=True, help_text="Among the people. Equals share the best of their places. Empty in a cash game."
    )
    knock_outs = models.PositiveIntegerField(default=0)
    paid_in = models.BigIntegerField(default=0, help_text="Entries, rebuys and add-on, or buy-ins.")
    paid_out = models.BigIntegerField(default=0, help_text="Prize and bounties, or what was cashed out.")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["evening", "player"], name="one_result_each")]

    def __str__(self) -> str:
        return f"result {self.pk}"

    @property
    def net(self) -> int:
        return self.paid_out - self.paid_in
