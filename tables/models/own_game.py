"""The model of a game that a host has built for private play."""

from collections.abc import Iterable

from django.conf import settings
from django.db import models
from django.urls import reverse

from accounts.models import User
from tables.models.flavour import DefinedGame

MAX_OWN_GAMES = 50
KEY_PREFIX = "own-"


class OwnGameQuerySet(models.QuerySet["OwnGame"]):
    def visible_to(self, user: User | None) -> "OwnGameQuerySet":
        """Only its owner's. Others read it at a table that plays it, or by its link."""
        return self.filter(owner=user) if user else self.none()


class OwnGame(DefinedGame):
    """A host's game. Nothing points at one: tables, hands and those who keep it have their own copy."""

    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="+", db_index=False)
    name_key = models.TextField(editable=False)
    blurb = models.CharField("introduction", max_length=200, blank=True)
    token = models.CharField(  # noqa: DJ001
        max_length=32, unique=True, null=True, editable=False, help_text="While shared."
    )

    objects = OwnGameQuerySet.as_manager()

    class Meta:
        ordering = ["name_key"]
        verbose_name = "host’s game"
        verbose_name_plural = "hosts’ games"
        default_permissions = ["view", "delete"]
        constraints = [models.UniqueConstraint(fields=["owner", "name_key"], name="one_own_game_of_a_name")]

    def get_absolute_url(self) -> str:
        return reverse("own_game", args=[self.pk])

    @property
    def key(self) -> str:
        """The game's key in its owner's catalogue. It survives editing, and is never given to another."""
        return f"{KEY_PREFIX}{self.pk}"


class RemovedGame(models.Model):
    """The key of a host's game that staff have deleted. No series or preset plays its copy again."""

    key = models.CharField(max_length=60, primary_key=True)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return self.key

    @classmethod
    def among(cls, keys: Iterable[str]) -> set[str]:
        own = [key for key in keys if key.startswith(KEY_PREFIX)]
        return set(cls.objects.filter(key__in=own).values_list("key", flat=True))
