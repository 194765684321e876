"""Form fields that every app uses."""

import re
from typing import Any

from django import forms

_THOUSANDS = re.compile(r"[-+]?[1-9][0-9]{0,2}([,. ])[0-9]{3}(\1[0-9]{3})*")


class WholeNumberField(forms.IntegerField):
    """Reads "5.000" and "5,000" as five thousand. Django's own field takes the first for 5."""

    def to_python(self, value: Any) -> int | None:
        if isinstance(value, str) and (grouped := _THOUSANDS.fullmatch(value.strip())):
            value = value.replace(grouped[1], "")
        return super().to_python(value)


class TitleField(forms.CharField):
    def to_python(self, value: Any) -> str:
        words = (super().to_python(value) or "").split()
        return " ".join("".join(filter(str.isprintable, word)) for word in words).strip()
