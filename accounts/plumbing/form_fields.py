"""Form fields that every app uses."""

from typing import Any

from django import forms


class TitleField(forms.CharField):
    def to_python(self, value: Any) -> str:
        words = (super().to_python(value) or "").split()
        return " ".join("".join(filter(str.isprintable, word)) for word in words).strip()
