"""The model of a Sit & Go or Spin that is always on offer."""

from django.core.exceptions import ValidationError
from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.utils.translation import gettext_lazy as _

from accounts.amounts import MAX_CHIPS
from engine.tournament import spin
from tables import catalogue
from tournaments.models import mixes

_SEEDED_NAMES = {
    "Quick six": _("Quick six"),
    "Heads-up duel": _("Heads-up duel"),
    "Omaha six": _("Omaha six"),
    "Nine, people only": _("Nine, people only"),
    "Spin 100": _("Spin 100"),
    "Spin 500": _("Spin 500"),
    "Spin 1,000": _("Spin 1,000"),
}


def standing_name(name: str) -> str:
    """The names that a new site comes with are in the reader's language, and those that staff type are not."""
    return str(_SEEDED_NAMES.get(name, name))


class StandingEvent(models.Model):
    """A Sit & Go or Spin of which a fresh copy is always open."""

    name = models.CharField(max_length=60)
    is_spin = models.BooleanField(default=False)
    game_key = models.CharField("game", max_length=60, default="holdem")
    """Or a ready mix's, as `mixes.choices` has it."""
    players = models.PositiveSmallIntegerField(default=6, validators=[MinValueValidator(2)])
    entry = models.PositiveBigIntegerField(default=100, validators=[MaxValueValidator(MAX_CHIPS)])
    bots_fill = models.BooleanField(default=True, help_text="Soon after the first person registers.")
    is_enabled = models.BooleanField(default=True)

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return self.name

    @property
    def shown_name(self) -> str:
        return standing_name(self.name)

    def clean(self) -> None:
        game = mixes.choices(catalogue.on_offer()).get(self.game_key)
        if game is None:
            raise ValidationError({"game_key": "That game is not on offer."})
        if self.is_spin and self.players != spin.PLAYERS:
            raise ValidationError({"players": f"A Spin has {spin.PLAYERS} players."})
        if self.players and self.players > game.seats:
            raise ValidationError({"players": f"{game.name} seats at most {game.seats}."})
