"""The form fields that choose a tournament's game, a ready mix, or the organiser's own list of games."""

from collections.abc import Callable, Mapping
from typing import Any, cast

from django import forms
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from accounts.languages.words import fill
from engine.games import HOLDEM, MAX_SEATS, Game
from engine.tournament.rotation import Rotation
from tables.mix import MAX_GAMES
from tables.wording.games import game_name
from tournaments.models import mixes

OWN_LIST = f"{mixes.MIX}own"
PLACES = tuple(f"game_{number}" for number in range(1, MAX_GAMES + 1))
"""The fields of an own list. The page shows those that are filled, and the next."""
NOT_ON_OFFER = {"invalid_choice": gettext_lazy("That game is not on offer.")}


class RotationSelect(forms.Select):
    """A select that tells the page each choice's most seats, and any words for its first stakes."""

    rotations: Mapping[str, Rotation] = {}
    hints: Mapping[str, str] = {}

    def create_option(self, name: str, value: Any, *args: Any, **kwargs: Any) -> dict[str, Any]:
        option = super().create_option(name, value, *args, **kwargs)
        option["attrs"]["data-seats"] = self.rotations[value].seats if value in self.rotations else MAX_SEATS
        if value in self.hints:
            option["attrs"]["data-hint"] = self.hints[value]
        return option


class GamePicker:
    """Adds the fields to `form`, and reads them as typed, whether or not the rest is valid."""

    def __init__(self, form: forms.Form, *, public: Mapping[str, Game], own: Mapping[str, Game]) -> None:
        self.form, self.games = form, {**public, **own}
        self.rotations = mixes.choices(self.games)
        ready = [(key, game_name(each.name)) for key, each in self.rotations.items() if each.is_mixed]
        singles = [
            (_("Games"), _named(public)),
            *([(_("Your own games, for private play"), _named(own))] if own else []),
        ]
        every = [*singles, (_("A new game with each level"), [*ready, (OWN_LIST, _("Your own list…"))])]
        form.fields["game"] = self._field(every, label=_("Game"), initial="holdem")
        for number, name in enumerate(PLACES, start=1):
            form.fields[name] = self._field(
                [("", "–"), *singles], label=fill(_("Game {number}"), number=number), required=False
            )

    def describe(self, hint: Callable[[Rotation], str]) -> None:
        """Give each choice the words that the page shows while it is chosen."""
        hints = {key: hint(each) for key, each in self.rotations.items()}
        cast(RotationSelect, self.form.fields["game"].widget).hints = hints

    def start_from(self, rotation: Rotation) -> None:
        self.form.initial.update(self.values_for(rotation))

    def values_for(self, rotation: Rotation) -> dict[str, str]:
        """What the fields hold when they choose `rotation`."""
        key = next((key for key, each in self.rotations.items() if each.keys == rotation.keys), None)
        if key or not rotation.is_mixed:
            return {"game": key or rotation.keys[0]}
        return {"game": OWN_LIST, **dict(zip(PLACES, rotation.keys, strict=False))}

    @property
    def places(self) -> list[forms.BoundField]:
        return [self.form[name] for name in PLACES]

    @property
    def chosen(self) -> Rotation | None:
        if (key := self.form["game"].value()) != OWN_LIST:
            return self.rotations.get(key)
        keys = [key for place in self.places if (key := place.value())]
        return mixes.rotation_of(keys, self.games) if keys and set(keys) <= self.games.keys() else None

    @property
    def chosen_or_usual(self) -> Rotation:
        return self.chosen or Rotation((("holdem", HOLDEM),))

    def check(self) -> None:
        if self.form["game"].value() != OWN_LIST:
            # The page does not show those fields, and so could not show their errors.
            for name in PLACES:
                self.form.errors.pop(name, None)
        elif not any(place.errors for place in self.places) and not (self.chosen and self.chosen.is_mixed):
            self.form.add_error(
                "game", _("Put at least two different games in your list, or choose one game.")
            )

    def _field(self, choices: list[Any], **options: Any) -> forms.ChoiceField:
        field = forms.ChoiceField(
            choices=choices, widget=RotationSelect, error_messages=NOT_ON_OFFER, **options
        )
        cast(RotationSelect, field.widget).rotations = self.rotations
        return field


def _named(games: Mapping[str, Game]) -> list[tuple[str, str]]:
    return [(key, game_name(game.name)) for key, game in games.items()]
