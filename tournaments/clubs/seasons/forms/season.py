"""The form for a season's name, dates and scoring."""

from typing import TYPE_CHECKING, Any

from django import forms
from django.utils.translation import gettext_lazy, pgettext_lazy

from accounts.plumbing.form_fields import TitleField, WholeNumberField
from accounts.plumbing.stale_forms import KeepsNewerValues
from engine.season import Formula, Scoring
from tournaments.clubs.seasons.forms.fields import DayField, PointsField, ReasonField, read_list
from tournaments.clubs.seasons.lifecycle import SeasonTerms
from tournaments.clubs.seasons.points import shown, shown_list

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

MAX_COUNT = 1_000


def _count(label: "StrOrPromise", placeholder: "StrOrPromise", lowest: int = 1) -> WholeNumberField:
    widget = forms.NumberInput({"placeholder": placeholder})
    return WholeNumberField(label=label, required=False, min_value=lowest, max_value=MAX_COUNT, widget=widget)


class ScoringForm(forms.Form):
    formula = forms.ChoiceField(
        label=gettext_lazy("Points for a place"),
        widget=forms.RadioSelect,
        choices=[
            (Formula.SQUARE_ROOT.value, gettext_lazy("10 × √(players ÷ place), which favours the top")),
            (Formula.LINEAR.value, gettext_lazy("One for each player beaten, plus one")),
            (Formula.LIST.value, gettext_lazy("A list of your own")),
        ],
    )
    listed = forms.CharField(
        label=gettext_lazy("Points from first place down"),
        required=False,
        max_length=12_000,
        help_text=gettext_lazy("Places beyond the list get none."),
        widget=forms.TextInput({"placeholder": "10, 7, 5, 3, 1"}),
    )
    per_knock_out = PointsField(gettext_lazy("For each knock-out"))
    for_taking_part = PointsField(gettext_lazy("For taking part"))
    best = _count(gettext_lazy("Best results to count"), pgettext_lazy("every one", "All"))
    min_field = _count(gettext_lazy("Fewest players to score"), pgettext_lazy("any number", "Any"))
    example_field = _count(gettext_lazy("Players in the example"), "9", lowest=2)

    def clean_listed(self) -> object:
        is_used = self.cleaned_data.get("formula") == Formula.LIST
        return read_list(self.cleaned_data["listed"]) if is_used else ()

    @property
    def has_extras(self) -> bool:
        """Whether the less usual terms must be on show."""
        return any(self[name].value() for name in ("per_knock_out", "for_taking_part", "best", "min_field"))

    def scoring(self) -> Scoring:
        data = self.cleaned_data
        return Scoring(
            Formula(data["formula"]),
            data["listed"],
            data["per_knock_out"],
            data["for_taking_part"],
            data["best"],
            data["min_field"],
        )


class SeasonForm(KeepsNewerValues, ScoringForm):
    name = TitleField(label=gettext_lazy("Name"), max_length=40)
    starts_on = DayField(label=gettext_lazy("First day"))
    ends_on = DayField(label=gettext_lazy("Last day"))
    reason = ReasonField()

    def __init__(self, data: Any, terms: SeasonTerms) -> None:
        scoring = terms.scoring
        initial = {
            "name": terms.name,
            "starts_on": terms.starts_on,
            "ends_on": terms.ends_on,
            "formula": scoring.formula.value,
            "listed": shown_list(scoring.listed),
            "per_knock_out": shown(scoring.per_knock_out) if scoring.per_knock_out else "",
            "for_taking_part": shown(scoring.for_taking_part) if scoring.for_taking_part else "",
            "best": scoring.best,
            "min_field": scoring.min_field,
        }
        super().__init__(data, initial=initial)

    def terms(self) -> SeasonTerms:
        data = self.cleaned_data
        return SeasonTerms(data["name"], data["starts_on"], data["ends_on"], self.scoring())
