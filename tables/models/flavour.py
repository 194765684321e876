"""The model of a game that staff define."""

import unicodedata
from typing import Any

from django.core.exceptions import ValidationError
from django.db import models

from accounts.names import name_key
from engine.games import GAMES, Game
from engine.notation.flavour import read_game


def _comparable(name: str) -> str:
    """A key that is equal for names which differ only in case, spacing or punctuation."""
    return "".join(letter for letter in name_key(name) if unicodedata.category(letter)[0] in "LMN")


class Flavour(models.Model):
    """A game that staff define. Nothing points at one: tables and stored hands keep their own copy."""

    name = models.CharField(max_length=40)
    name_key = models.TextField(unique=True, editable=False)
    blurb = models.CharField(
        "introduction", max_length=200, blank=True, help_text="Optional. A line to open its page in the help."
    )
    is_enabled = models.BooleanField(
        "on offer", default=True, help_text="Untick to retire it. Tables that are open play on."
    )
    definition = models.JSONField(editable=False, help_text="In the format of engine.notation.flavour.")

    class Meta:
        ordering = ["name_key"]

    def __str__(self) -> str:
        return self.name

    def save(self, *args: Any, **kwargs: Any) -> None:
        """Save, or raise the engine's `Malformed`: one unplayable row would break every page that lists games."""
        read_game(self.definition)
        self.name_key = _comparable(self.name)
        super().save(*args, **kwargs)

    def clean(self) -> None:
        if not self.name:
            return
        if not (key := _comparable(self.name)):
            raise ValidationError({"name": "A name needs a letter or a digit."})
        for game in GAMES.values():
            if key == _comparable(game.name):
                raise ValidationError({"name": f"{game.name} is a standard game. Choose another name."})
        if other := Flavour.objects.filter(name_key=key).exclude(pk=self.pk).first():
            raise ValidationError({"name": f"There is already a flavour called {other.name}."})

    @property
    def key(self) -> str:
        """The flavour's key in the catalogue. It survives renaming, and is never given to another."""
        return f"flavour-{self.pk}"

    @property
    def game(self) -> Game:
        return read_game(self.definition | {"name": self.name})
