"""The less usual terms, which a tournament's form folds away until they hold an error or a choice."""

from collections.abc import Iterable

from django import forms

from tournaments.forms.draft_values import typed_value


def needs_showing(form: forms.Form, names: Iterable[str]) -> bool:
    """Whether any of these fields has an error, or is not as in a blank form."""
    return any(
        form[name].errors or _as_text(typed_value(form, name)) != _as_text(form.fields[name].initial)
        for name in names
        if name in form.fields
    )


def _as_text(value: object) -> str:
    return str(value or "")
