"""The form for a player's own Sit & Go."""

from typing import Any

from django import forms

from engine.games import MAX_SEATS
from engine.tournament.structures import sit_and_go_levels
from tournaments.forms.terms import TermsForm
from tournaments.models import Tournament
from tournaments.running import terms

MAX_LEVEL_MINUTES = 60


class SitAndGoForm(TermsForm):
    least_players = forms.IntegerField(label="Players", initial=6, min_value=2, max_value=MAX_SEATS)
    minutes = forms.IntegerField(
        label="Minutes a level",
        initial=terms.SIT_AND_GO_MINUTES,
        min_value=1,
        max_value=MAX_LEVEL_MINUTES,
        help_text="Blinds start at 10/20.",
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        usual = {"title": "Sit & Go", "stack": terms.SIT_AND_GO_STACK, "is_playing": True}
        self.initial = {**usual, **self.initial}
        self.explain(
            shares="Percentages, such as 50/30/20. Usually the winner takes all with up to 3 players, "
            "it is 65/35 with up to 6, and 50/30/20 with more.",
            bots_fill="When you start it, if it is private; if it is public, soon after somebody registers.",
        )

    def initial_from(self, like: Tournament) -> dict[str, Any]:
        return super().initial_from(like) | {"minutes": like.structure[0].minutes}

    def clean(self) -> None:
        super().clean()
        self.check_paid_places(self.cleaned_data.get("least_players"))
        self.check_seats("least_players")
        structure = sit_and_go_levels(terms.SIT_AND_GO_MINUTES)
        self.check_stack(structure)
        self.check_rebuy_levels(structure)
        typed = self.cleaned_data
        is_all_paid = len(typed.get("shares", ())) == typed.get("least_players")
        if is_all_paid and self.rebuys_and_bounty()["rebuy_levels"]:
            self.add_error("shares", "That pays every place, so rebuys and the add-on would close at once.")

    def terms_with(self, **shared: Any) -> terms.Terms:
        return terms.sit_and_go(
            players=self.cleaned_data["least_players"],
            minutes=self.cleaned_data["minutes"],
            **shared,
        )
