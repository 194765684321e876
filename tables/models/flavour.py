"""The model of a game that staff define, and what it shares with a host's own."""

import unicodedata
from typing import Any

from django.core.exceptions import ValidationError
from django.db import models

from accounts.names import name_key
from engine.games import STANDARD, Game
from engine.notation.flavour import read_game

MAX_NAME = 40


def comparable(name: str) -> str:
    """A key that is equal for names which differ only in case, spacing or punctuation."""
    return "".join(letter for letter in name_key(name) if unicodedata.category(letter)[0] in "LMN")


class DefinedGame(models.Model):
    """A game that is kept as a name and a definition."""

    name = models.CharField(max_length=MAX_NAME)
    name_key = models.TextField(unique=True, editable=False)
    definition = models.JSONField(editable=False, help_text="In the format of engine.notation.flavour.")

    class Meta:
        abstract = True

    def __str__(self) -> str:
        return self.name

    def save(self, *args: Any, **kwargs: Any) -> None:
        """Save, or raise the engine's `Malformed`: one unplayable row would break every page that lists games."""
        read_game(self.definition)
        self.name_key = comparable(self.name)
        super().save(*args, **kwargs)

    @property
    def game(self) -> Game:
        return read_game(self.definition | {"name": self.name})


class Flavour(DefinedGame):
    """A game that staff define. Nothing points at one: tables and stored hands keep their own copy."""

    blurb = models.CharField(
        "introduction", max_length=200, blank=True, help_text="Optional. A line to open its page in the help."
    )
    is_enabled = models.BooleanField(
        "on offer", default=True, help_text="Untick to retire it. Tables that are open play on."
    )

    class Meta:
        ordering = ["name_key"]

    def clean(self) -> None:
        if not self.name:
            return
        if not (key := comparable(self.name)):
            raise ValidationError({"name": "A name needs a letter or a digit."})
        # A flavour keeps a name that it had before a standard game took it.
        for game in STANDARD.values() if key != self.name_key else ():
            if key == comparable(game.name):
                raise ValidationError({"name": f"{game.name} is a standard game. Choose another name."})
        if other := Flavour.objects.filter(name_key=key).exclude(pk=self.pk).first():
            raise ValidationError({"name": f"There is already a flavour called {other.name}."})

    @property
    def key(self) -> str:
        """The flavour's key in the catalogue. It survives renaming, and is never given to another."""
        return f"flavour-{self.pk}"
