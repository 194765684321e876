"""Filling in a translated message, and putting the engine's phrases and errors into the reader's language."""

from collections.abc import Iterable
from decimal import Decimal

from django.utils.functional import Promise
from django.utils.text import capfirst
from django.utils.translation import gettext, ngettext, pgettext

from accounts.languages.numbers import number
from engine import phrases
from engine.errors import Illegal
from engine.phrases import Phrase


class _Number:
    def __init__(self, value: float | Decimal) -> None:
        self.value = value

    def __format__(self, spec: str) -> str:
        return number(self.value, spec)


def fill(message: str | Promise, /, **values: object) -> str:
    """`message.format(**values)`, with each number, such as `{amount:,}`, and each phrase in the reader's language."""
    return str(message).format(**{name: _for_reader(value) for name, value in values.items()})


def in_words(text: object) -> str:
    """One of the engine's phrases or errors, for the reader. Other text comes back as it is."""
    if isinstance(text, Illegal):
        return fill(gettext(text.template), **text.values) if text.values else _plain(text.template)
    if isinstance(text, Exception) and text.args and isinstance(text.args[0], Phrase):
        text = text.args[0]
    if not isinstance(text, Phrase):
        return str(text)
    words = fill(_translated(text), **text.values)
    return capfirst(words) if text.is_capitalised else words


def listed(parts: Iterable[object]) -> str:
    """Joined as in a sentence: "a, b and c"."""
    return in_words(phrases.listed(map(in_words, parts)))


def parted(clauses: Iterable[str]) -> str:
    """Joined by semicolons, or what the language has for them: in Greek a semicolon is a question mark."""
    mark = pgettext("between the items of a list, which hold commas", ";")
    return f"{mark} ".join(clauses)


def _plain(template: str) -> str:
    return in_words(template) if isinstance(template, Phrase) else gettext(template)


def _translated(text: Phrase) -> str:
    if text.plural:
        count = text.values["count"]
        assert isinstance(count, int)
        return ngettext(text.template, text.plural, count)
    return pgettext(text.context, text.template) if text.context else gettext(text.template)


def _for_reader(value: object) -> object:
    if isinstance(value, Phrase | Exception):
        return in_words(value)
    return _Number(value) if isinstance(value, int | float | Decimal) else value
