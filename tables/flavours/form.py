"""Staff's form for a flavour."""

from django import forms

from tables.flavours.game_form import GameForm
from tables.models import Flavour


class FlavourForm(GameForm):
    class Meta:
        model = Flavour
        fields = ["name", "blurb", "is_enabled"]
        widgets = {"blurb": forms.Textarea({"rows": 2})}
