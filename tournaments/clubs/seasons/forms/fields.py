"""Fields for points, days and reasons."""

import re
from datetime import date
from fractions import Fraction
from typing import Any

from django import forms
from django.core.validators import MaxValueValidator, MinValueValidator

from accounts.plumbing.form_fields import TitleField
from accounts.refusal import Refused
from tournaments.clubs.seasons import days

MAX_POINTS = 100_000
MAX_LISTED = 1_000


def read_points(text: str) -> Fraction:
    if not re.fullmatch(r"(?:0|[1-9][0-9]{0,8})(?:[.,][0-9]{1,2})?|[.,][0-9]{1,2}", text):
        raise forms.ValidationError(
            f"“{text[:20]}” is not a number of points, such as 5 or 2.5. "
            "Use two decimals at most, and no separator of thousands."
        )
    if (points := Fraction(text.replace(",", "."))) > MAX_POINTS:
        raise forms.ValidationError(f"Points go up to {MAX_POINTS:,}.")
    return points


class PointsField(forms.CharField):
    def __init__(self, label: str) -> None:
        widget = forms.TextInput({"inputmode": "decimal", "placeholder": "0"})
        super().__init__(label=label, required=False, max_length=20, widget=widget)

    def clean(self, value: Any) -> Fraction:
        return read_points(super().clean(value) or "0")


def read_list(text: str) -> tuple[Fraction, ...]:
    """Commas part the numbers, unless something else does: then one between digits is a decimal mark."""
    has_other_marks = re.search(r";|[0-9]\s+[0-9]", text)
    parts = [
        part for part in re.split(r"[;/\s]+|,(?![0-9])" if has_other_marks else r"[,/\s]+", text) if part
    ]
    if not parts:
        raise forms.ValidationError("Type the points from first place down, such as 10, 7, 5, 3, 1.")
    if len(parts) > MAX_LISTED:
        raise forms.ValidationError(f"A list can have up to {MAX_LISTED:,} places.")
    return tuple(map(read_points, parts))


class DayField(forms.DateField):
    widget = forms.DateInput({"type": "date"}, format="%Y-%m-%d")
    # A browser sends this form. Django's others would guess at 01/02.
    input_formats = ["%Y-%m-%d"]
    default_validators = [
        MinValueValidator(days.EARLIEST, f"Choose a date from {days.EARLIEST.year} on."),
        MaxValueValidator(days.LATEST, f"Choose a date up to {days.LATEST.year}."),
    ]


def day_in(text: str) -> date | None:
    try:
        return date.fromisoformat(text)
    except ValueError:
        return None


class ReasonField(TitleField):
    def __init__(self) -> None:
        hint = "Members can read it in the record of corrections."
        super().__init__(label="Reason (optional)", required=False, max_length=200, help_text=hint)


class ReasonForm(forms.Form):
    reason = ReasonField()

    def given(self) -> str:
        if not self.is_valid():
            raise Refused("A reason can have up to 200 characters.")
        return str(self.cleaned_data["reason"])
