"""The form that opens a practice table. It starts from the player's last choice."""

from typing import Any, cast

from django import forms
from django.db.models import QuerySet
from django.utils.functional import lazy
from django.utils.translation import gettext_lazy

from accounts.languages.words import fill
from accounts.models import User
from accounts.plumbing.compiled import compiled
from accounts.plumbing.form_fields import WholeNumberField
from engine.games import Game
from tables import catalogue
from tables.forms import NOT_ON_OFFER, GameSelect, game_groups
from tables.models import Table
from tables.play.opening import MAX_BOTS, USUAL_BOTS
from tables.practice_levels import PracticeLevel


class PracticeForm(forms.Form):
    bots = WholeNumberField(
        required=False,
        min_value=1,
        max_value=MAX_BOTS,
        error_messages=dict.fromkeys(
            ("invalid", "min_value", "max_value"),
            lazy(fill, str)(gettext_lazy("Choose from 1 to {most} bots."), most=MAX_BOTS),
        ),
    )
    game = forms.ChoiceField(
        required=False, widget=GameSelect, error_messages={"invalid_choice": NOT_ON_OFFER}
    )
    level = forms.ChoiceField(
        required=False,
        choices=PracticeLevel,
        error_messages={"invalid_choice": gettext_lazy("There is no such level.")},
    )

    def __init__(self, *args: Any, user: User | None, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        own = catalogue.own_games(user)
        game = cast(forms.ChoiceField, self.fields["game"])
        self.games = game.widget.games = catalogue.on_offer() | own
        game.choices = game_groups(self.games, own)
        self.initial = {"game": "holdem", "bots": USUAL_BOTS, "level": PracticeLevel.GENTLE}
        if last := _last_practice(user):
            self.initial |= {"bots": last.size - 1, "level": PracticeLevel(last.practice_level)}
            if last.game_key in self.games:
                self.initial["game"] = last.game_key

    @property
    def levels(self) -> list[PracticeLevel]:
        return list(PracticeLevel)

    @property
    def initial_game(self) -> Game:
        return self.games[self.initial["game"]]

    def terms(self) -> dict[str, Any]:
        """The keywords of `open_practice`. A form that does not ask for the level keeps the last one."""
        key = self.cleaned_data["game"] or "holdem"
        return {
            "bots": self.cleaned_data["bots"] or USUAL_BOTS,
            "game_key": key,
            "game": self.games[key],
            "level": PracticeLevel(self.cleaned_data["level"] or self.initial["level"]),
        }


def _last_practice(user: User | None) -> Table | None:
    return next(iter(_latest_practice(user.pk)), None) if user else None


@compiled
def _latest_practice(user_id: int) -> QuerySet[Table]:
    tables = Table.objects.played_at(user_id).exclude(practice_level="")
    return tables.only("practice_level", "game_key", "size").order_by("-pk")[:1]
