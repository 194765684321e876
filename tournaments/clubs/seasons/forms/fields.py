"""Fields for points, days and reasons."""

import re
from datetime import date
from fractions import Fraction
from typing import TYPE_CHECKING, Any

from django import forms
from django.core.validators import MaxValueValidator, MinValueValidator
from django.utils.functional import lazy
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from accounts.languages.words import fill
from accounts.plumbing.form_fields import TitleField
from accounts.refusal import Refused
from tournaments.clubs.seasons import days
from tournaments.clubs.seasons.points import has_decimal_comma

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

MAX_POINTS = 100_000
MAX_LISTED = 1_000


def read_points(text: str) -> Fraction:
    if not re.fullmatch(r"(?:0|[1-9][0-9]{0,8})(?:[.,][0-9]{1,2})?|[.,][0-9]{1,2}", text):
        raise forms.ValidationError(
            fill(
                _(
                    "“{text}” is not a number of points, such as 5 or 2.5. Use two decimals at most, and no "
                    "separator of thousands."
                ),
                text=text[:20],
            )
        )
    if (points := Fraction(text.replace(",", "."))) > MAX_POINTS:
        raise forms.ValidationError(fill(_("Points go up to {most:,}."), most=MAX_POINTS))
    return points


class PointsField(forms.CharField):
    def __init__(self, label: "StrOrPromise") -> None:
        widget = forms.TextInput({"inputmode": "decimal", "placeholder": "0"})
        super().__init__(label=label, required=False, max_length=20, widget=widget)

    def clean(self, value: Any) -> Fraction:
        return read_points(super().clean(value) or "0")


def read_list(text: str) -> tuple[Fraction, ...]:
    parts = _parts_of_a_list(text)
    if not parts:
        raise forms.ValidationError(_("Type the points from first place down, such as 10, 7, 5, 3, 1."))
    if len(parts) > MAX_LISTED:
        raise forms.ValidationError(fill(_("A list can have up to {most:,} places."), most=MAX_LISTED))
    return tuple(map(read_points, parts))


def _parts_of_a_list(text: str) -> list[str]:
    """Commas part the numbers, unless something else does: then one between digits is a decimal mark."""
    parts = [part for part in re.split(r"[;/\s]+|,(?![0-9])", text) if part]
    if re.search(r"[;/]|[0-9]\s+[0-9]", text):
        return parts
    is_run_together = len(parts) == 1 and (text.count(",") > 1 or not has_decimal_comma())
    if is_run_together and not re.search(r"(?<![0-9.])[0-9]{1,2},[0-9]{3}(?![0-9])", text):
        return parts[0].split(",")
    if not has_decimal_comma() and (doubtful := next((part for part in parts if "," in part), "")):
        raise forms.ValidationError(
            fill(
                _(
                    "“{text}” could be one number or several. Put a space after each comma, and use no "
                    "separator of thousands."
                ),
                text=doubtful[:20],
            )
        )
    return parts


class DayField(forms.DateField):
    widget = forms.DateInput({"type": "date"}, format="%Y-%m-%d")
    # A browser sends this form. Django's others would guess at 01/02.
    input_formats = ["%Y-%m-%d"]
    default_validators = [
        MinValueValidator(
            days.EARLIEST,
            lazy(fill, str)(gettext_lazy("Choose a date from {year} on."), year=days.EARLIEST.year),
        ),
        MaxValueValidator(
            days.LATEST, lazy(fill, str)(gettext_lazy("Choose a date up to {year}."), year=days.LATEST.year)
        ),
    ]


def day_in(text: str) -> date | None:
    try:
        return date.fromisoformat(text)
    except ValueError:
        return None


class ReasonField(TitleField):
    def __init__(self) -> None:
        hint = gettext_lazy("Members can read it in the record of corrections.")
        super().__init__(
            label=gettext_lazy("Reason (optional)"), required=False, max_length=200, help_text=hint
        )


class ReasonForm(forms.Form):
    reason = ReasonField()

    def given(self) -> str:
        if not self.is_valid():
            raise Refused(_("A reason can have up to 200 characters."))
        return str(self.cleaned_data["reason"])
