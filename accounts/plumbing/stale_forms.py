"""Keeping a form that was opened earlier from undoing what has been saved since.

The page carries a digest of each value that it showed. A field that comes back as it was shown takes the stored
value, whatever that is by now. One that both sides have changed is refused once, and the error gives the other value.
"""

from collections.abc import Collection
from hashlib import sha256
from typing import Any
from urllib.parse import parse_qsl, urlencode

from django import forms
from django.utils.translation import gettext as _

from accounts.languages.words import fill

FIELD = "opened_with"
"""The hidden field of `templates/forms/opened_with.html`. A request without it is taken as it stands."""


def digest(value: object) -> str:
    return sha256(ascii(value).encode()).hexdigest()[:16]


def conflict(what: str, stored: str = "") -> forms.ValidationError:
    """For the admin's own forms, which are in English."""
    to = f" to {stored}" if stored else ""
    return forms.ValidationError(
        f"{what} changed{to} after you opened this page. Save again to replace that."
    )


class KeepsNewerValues(forms.BaseForm):
    """A mixin for a form whose initial values are the stored ones, even when it is bound."""

    @property
    def opened_with(self) -> str:
        return urlencode({name: digest(self._stored(name)) for name in self.fields})

    def full_clean(self) -> None:
        conflicts = self._merge() if self.is_bound and FIELD in self.data else []
        super().full_clean()
        for names in conflicts:
            if len(names) == 1:
                self.add_error(names[0], self._conflict_in(names[0]))
            else:
                self.add_error(
                    None,
                    _("These choices were changed after you opened this page. Save again to replace that."),
                )

    def _merge(self) -> list[list[str]]:
        """Put the stored values in place of those left as shown, and return the fields that both sides changed."""
        shown = dict(parse_qsl(self.data[FIELD]))

        def is_as_shown(name: str, value: list[str]) -> bool:
            # A field that the page lacked was not touched.
            return name not in shown or shown[name] == digest(value)

        merged: Any = self.data
        self.data = merged = merged.copy()
        conflicts = []
        for names in self._groups():
            sent, stored = [self._sent(name) for name in names], [self._stored(name) for name in names]
            if all(map(is_as_shown, names, sent)):
                for name, value in zip(names, stored, strict=True):
                    merged.setlist(self.add_prefix(name), value)
            elif sent != stored and not all(map(is_as_shown, names, stored)):
                conflicts.append(names)
        return conflicts

    def _groups(self) -> list[list[str]]:
        """The fields, in groups that are merged as one.

        A form lists in `one_value` any fields that make sense only together, and so are never mixed.
        """
        together: Collection[str] = getattr(self, "one_value", ())
        groups = [[name] for name in self.fields if name not in together]
        return [*groups, list(together)] if together else groups

    def _sent(self, name: str) -> list[str]:
        return _as_posted(self.fields[name], self[name].data)

    def _stored(self, name: str) -> list[str]:
        return _as_posted(self.fields[name], self.fields[name].prepare_value(self[name].initial))

    def _conflict_in(self, name: str) -> str:
        """The error, which quotes the stored value if that fits a sentence."""
        labels = {str(value): str(label) for value, label in getattr(self.fields[name], "choices", ())}
        text = ", ".join(labels.get(value, value) for value in self._stored(name))
        if "\n" in text or len(text) > 254:
            return _("This was changed after you opened this page. Save again to replace that.")
        if not text:
            return _("This was changed to nothing after you opened this page. Save again to replace that.")
        words = _("This was changed to “{value}” after you opened this page. Save again to replace that.")
        return fill(words, value=text)


def _as_posted(field: forms.Field, value: Any) -> list[str]:
    """A form of the value that is the same whether it was stored or a browser sent it back."""
    if isinstance(field.widget, forms.CheckboxInput):
        return ["on"] if value else []
    values = value if isinstance(value, list | tuple) else [value]
    texts = (str(each).replace("\r\n", "\n").strip() for each in values if each is not None)
    return sorted(filter(None, texts))
