"""Filling in a translated message, and putting the engine's phrases and errors into the reader's language."""

from collections.abc import Iterable, Mapping
from decimal import Decimal

from django.utils.functional import Promise
from django.utils.text import capfirst
from django.utils.translation import gettext, ngettext, pgettext

from accounts.languages.catalogue import readers_language, translated
from accounts.languages.numbers import number_in
from engine import phrases
from engine.errors import Illegal
from engine.phrases import Phrase


class _Number:
    def __init__(self, language: str, value: float | Decimal) -> None:
        self.language, self.value = language, value

    def __format__(self, spec: str) -> str:
        return number_in(self.language, self.value, spec)


def fill(message: str | Promise, /, **values: object) -> str:
    """`message.format(**values)`, with each number, such as `{amount:,}`, and each phrase in the reader's language."""
    return _filled(readers_language(), str(message), values)


def in_words(text: object) -> str:
    """One of the engine's phrases or errors, for the reader. Other text comes back as it is."""
    if isinstance(text, Illegal):
        return fill(gettext(text.template), **text.values) if text.values else _plain(text.template)
    if isinstance(text, Exception) and text.args and isinstance(text.args[0], Phrase):
        text = text.args[0]
    return _worded(readers_language(), text) if isinstance(text, Phrase) else str(text)


def listed(parts: Iterable[object]) -> str:
    """Joined as in a sentence: "a, b and c"."""
    return in_words(phrases.listed(map(in_words, parts)))


def parted(clauses: Iterable[str]) -> str:
    """Joined by semicolons, or what the language has for them: in Greek a semicolon is a question mark."""
    mark = pgettext("between the items of a list, which hold commas", ";")
    return f"{mark} ".join(clauses)


def _plain(template: str) -> str:
    return in_words(template) if isinstance(template, Phrase) else gettext(template)


def _worded(language: str, text: Phrase) -> str:
    if text.plural:
        count = text.values["count"]
        assert isinstance(count, int)
        message = ngettext(text.template, text.plural, count)
    else:
        message = translated(language, text.template, text.context)
    words = _filled(language, message, text.values)
    return capfirst(words) if text.is_capitalised else words


def _filled(language: str, message: str, values: Mapping[str, object]) -> str:
    return message.format_map({name: _for_reader(language, value) for name, value in values.items()})


def _for_reader(language: str, value: object) -> object:
    if isinstance(value, str):
        return _worded(language, value) if isinstance(value, Phrase) else value
    if isinstance(value, (int, float, Decimal)):
        return _Number(language, value)
    return in_words(value) if isinstance(value, Exception) else value
