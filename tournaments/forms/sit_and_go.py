"""The form for a player's own Sit & Go."""

from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from accounts.languages.words import fill
from accounts.plumbing.form_fields import WholeNumberField
from engine.games import MAX_SEATS
from engine.tournament.rotation import Rotation
from engine.tournament.structures import sit_and_go_levels
from tables.wording.stakes import StakesKind
from tournaments.display.levels import bets_of
from tournaments.forms.rebuys_and_bounties import SWITCHED
from tournaments.forms.terms import TermsForm
from tournaments.models import Tournament
from tournaments.running import terms

MAX_LEVEL_MINUTES = 60


class SitAndGoForm(TermsForm):
    folds = {"prizes": ("shares",), "rebuys": SWITCHED, "turns": ("turn_seconds",)}

    least_players = WholeNumberField(
        label=gettext_lazy("Players"), initial=6, min_value=2, max_value=MAX_SEATS
    )
    minutes = WholeNumberField(
        label=gettext_lazy("Minutes a level"),
        initial=terms.SIT_AND_GO_MINUTES,
        min_value=1,
        max_value=MAX_LEVEL_MINUTES,
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        usual = {"title": "Sit & Go", "stack": terms.SIT_AND_GO_STACK, "is_playing": True}
        self.initial = {**usual, **self.initial}
        self.picker.describe(_first_stakes)
        self.explain(
            minutes=_first_stakes(self.picker.chosen_or_usual),
            shares=_(
                "Percentages, such as 50/30/20. Usually the winner takes all with up to 3 players, it is "
                "65/35 with up to 6, and 50/30/20 with more."
            ),
            bots_fill=_(
                "When you start it, if it is private; if it is public, soon after somebody registers."
            ),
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
            self.add_error(
                "shares", _("That pays every place, so rebuys and the add-on would close at once.")
            )

    def terms_with(self, **shared: Any) -> terms.Terms:
        return terms.sit_and_go(
            players=self.cleaned_data["least_players"],
            minutes=self.cleaned_data["minutes"],
            **shared,
        )


def _first_stakes(rotation: Rotation) -> str:
    if rotation.is_mixed:
        return _("Each level plays the next game.")
    bets = bets_of(rotation.at(sit_and_go_levels(terms.SIT_AND_GO_MINUTES), 0), rotation)
    if bets.kind is StakesKind.ANTE:
        return fill(_("The ante starts at {amounts}."), amounts=bets.amounts)
    return (
        fill(_("Limits start at {amounts}."), amounts=bets.amounts)
        if bets.kind is StakesKind.LIMITS
        else fill(_("Blinds start at {amounts}."), amounts=bets.amounts)
    )
