"""Reading one field of a form that is still being filled in."""

from typing import Any

from django import forms


def typed_value(form: forms.Form, name: str) -> Any:
    """What one field holds, or None if that is not valid. The form need be neither bound nor valid."""
    try:
        return form.fields[name].clean(form[name].value())
    except forms.ValidationError:
        return None
