"""The models of the link that lets outsiders into one of a club's evenings, and of those who came in by it."""

import secrets
from typing import Self

from django.db import models
from django.db.models import Q
from django.urls import reverse

from accounts import clock
from accounts.models import User
from tournaments.models.evening import Evening

TO_COME = (Evening.Status.PLANNED, Evening.Status.ON)
_OF_AN_ACTIVE_CLUB = Q(evening__club__suspended_at=None, evening__club__deleted_at=None)


def new_token() -> str:
    return secrets.token_hex(12)


class GamePasses(models.QuerySet["GamePass"]):
    def working(self) -> Self:
        """A link works until its evening is over."""
        return self.filter(_OF_AN_ACTIVE_CLUB, evening__status__in=TO_COME)


class GamePass(models.Model):
    """The link. Withdrawing it deletes the row, and leaves its holders in."""

    evening = models.OneToOneField("tournaments.Evening", models.CASCADE, related_name="game_pass")
    token = models.CharField(max_length=24, unique=True, default=new_token)

    objects = GamePasses.as_manager()

    def __str__(self) -> str:
        return f"game pass {self.pk}"

    def get_absolute_url(self) -> str:
        return reverse("game_pass", args=[self.token])


class PassHolders(models.QuerySet["PassHolder"]):
    def in_force(self) -> Self:
        return self.filter(_OF_AN_ACTIVE_CLUB, is_shut_out=False)


class PassHolder(models.Model):
    """Somebody who came in by the link. The tables' and tournaments' `visible_to` read these rows."""

    evening = models.ForeignKey(
        "tournaments.Evening", models.CASCADE, related_name="pass_holders", db_index=False
    )
    user = models.ForeignKey(User, models.CASCADE, related_name="game_passes")
    came_at = models.DateTimeField(default=clock.now)
    is_shut_out = models.BooleanField(default=False, help_text="The link no longer works for them.")

    objects = PassHolders.as_manager()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["evening", "user"], name="one_pass_each")]

    def __str__(self) -> str:
        return f"pass holder {self.pk}"
