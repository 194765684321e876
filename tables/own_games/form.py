"""The questions that build a host's game."""

from typing import Any

from django import forms

from accounts.plumbing.form_fields import TitleField
from accounts.plumbing.stale_forms import KeepsNewerValues
from engine.games import HOLDEM, Game
from tables.flavours.game_form import CARDS, DEALS, GameForm, fullest
from tables.models import OwnGame
from tables.own_games import names

_QUESTIONS = {
    "name": "What is it called?",
    "kind": "What kind of game is it?",
    "stud_cards": "How many cards does each player get?",
    "private": "How many private cards does each player get?",
    "exactly": "Which cards make a hand?",
    "wins": "Who wins the pot?",
    "wild": "Are any ranks wild?",
    "follow": "Does a rank make the next card wild?",
    "limit": "How much can a player bet?",
    "ante": "What does everyone ante?",
    "seats": "How many can play?",
}


class OwnGameForm(GameForm):
    blurb = TitleField(
        label="Anything to tell your friends about it?", max_length=200, required=False, help_text="Optional."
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

    def clean_name(self) -> str:
        name: str = self.cleaned_data["name"]
        # A flavour that staff have named since does not stop the owner from editing the rules.
        if name != self.instance.name and (reason := names.why_not(name)):
            raise forms.ValidationError(reason)
        return name


class EditOwnGameForm(KeepsNewerValues, OwnGameForm):
    pass
