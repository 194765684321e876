"""The models of the link that lets outsiders into one of a club's evenings, and of those who came in by it."""

import secrets

from django.db import models
from django.urls import reverse

from accounts import clock
from accounts.models import User


def new_token() -> str:
    return secrets.token_hex(12)


class GamePass(models.Model):
    """The link. Withdrawing it deletes the row, and leaves its holders in."""

    evening = models.OneToOneField("tournaments.Evening", models.CASCADE, related_name="game_pass")
    token = models.CharField(max_length=24, unique=True, default=new_token)

    def __str__(self) -> str:
        return f"game pass {self.pk}"

    def get_absolute_url(self) -> str:
        return reverse("game_pass", args=[self.token])


class PassHolder(models.Model):
    """Somebody who came in by the link. The tables' and tournaments' `visible_to` read these rows."""

    evening = models.ForeignKey(
        "tournaments.Evening", models.CASCADE, related_name="pass_holders", db_index=False
    )
    user = models.ForeignKey(User, models.CASCADE, related_name="game_passes")
    came_at = models.DateTimeField(default=clock.now)
    is_shut_out = models.BooleanField(default=False, help_text="The link no longer works for them.")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["evening", "user"], name="one_pass_each")]

    def __str__(self) -> str:
        return f"pass holder {self.pk}"
