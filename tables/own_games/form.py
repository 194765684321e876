"""The questions that build a host's game."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from accounts.plumbing.form_fields import TitleField
from accounts.plumbing.stale_forms import KeepsNewerValues
from engine.games import HOLDEM, Game
from tables.flavours.game_form import CARDS, DEALS, STUD, GameForm, fullest
from tables.models import OwnGame
from tables.own_games import names

_QUESTIONS = {
    "name": _("What is it called?"),
    "kind": _("What kind of game is it?"),
    "stud_cards": _("How many cards does each player get?"),
    "private": _("How many private cards does each player get?"),
    "exactly": _("Which cards make a hand?"),
    "wins": _("Who wins the pot?"),
    "wild": _("Are any ranks wild?"),
    "follow": _("Does a rank make the next card wild?"),
    "limit": _("How much can a player bet?"),
    "ante": _("What does everyone ante?"),
    "seats": _("How many can play?"),
}


class OwnGameForm(GameForm):
    blurb = TitleField(
        label=_("Anything to tell your friends about it?"),
        max_length=200,
        required=False,
        help_text=_("Optional."),
    )

    class Meta:
        model = OwnGame
        fields = ["name", "blurb"]

    def __init__(self, *args: Any, start: Game = HOLDEM, **kwargs: Any) -> None:
        super().__init__(*args, start=start, **kwargs)
        for name, question in _QUESTIONS.items():
            self.fields[name].label = question
        if not self.instance.pk or self.start == fullest(self.start):
            # So that one more card does not have the game refused for the size of the deck.
            self.initial["seats"] = None

    @property
    def card_rows(self) -> list[tuple[forms.BoundField, forms.BoundField]]:
        return [(self[f"card_{card}"], self[f"bet_{card}"]) for card in CARDS]

    @property
    def deal_rows(self) -> list[forms.BoundField]:
        return [self[f"deal_{deal}"] for deal in DEALS]

    @property
    def has_unusual_terms(self) -> bool:
        """Whether the folded questions, the ante and the seats, hold something that must be seen."""
        ante, seats = self["ante"], self["seats"]
        usual = int(self["kind"].value() == STUD)
        return bool(ante.errors or seats.errors or seats.value()) or str(ante.value()) not in (
            "0",
            str(usual),
        )

    def clean_name(self) -> str:
        name: str = self.cleaned_data["name"]
        # A flavour that staff have named since does not stop the owner from editing the rules.
        if name != self.instance.name and (reason := names.why_not(name)):
            raise forms.ValidationError(reason)
        return name


class EditOwnGameForm(KeepsNewerValues, OwnGameForm):
    pass
