"""What can be wrong with a translation: none at all, or other placeholders or markup than the English has."""

import re
from collections import Counter
from collections.abc import Iterator

from babel.messages import Catalog, Message

_PLACEHOLDER = re.compile(r"%%|%[sd]\b|%\(\w+\)[sd]|\{\w*(?::[^{}]*)?\}|[{}]")
_MARKUP = re.compile(r'<[^<>]*>|&\w+;|[<>&"]')
"""A template does not escape its own messages, so a new quotation mark could end an attribute."""


def faults(catalogue: Catalog) -> Iterator[str]:
    for message in catalogue:
        if message.id and (fault := fault_of(message)):
            yield f"{message.locations[0][0]}: {message.id!r} {fault}"


def fault_of(message: Message) -> str:
    english, translations = _forms(message.id), _forms(message.string or "")
    if not all(translations):
        return "is not translated"
    # The singular may leave its number out, or have it where English does not.
    needed = set.intersection(*(set(_PLACEHOLDER.findall(form)) for form in english))
    allowed = set(_PLACEHOLDER.findall(" ".join(english)))
    # Jinja formats every message, and would fail to draw the table.
    is_percent_formatted = any("%" in each for each in allowed) or any(
        path.endswith(".jinja") for path, _line in message.locations
    )
    for number, words in enumerate(translations):
        found = set(_PLACEHOLDER.findall(words))
        if wrong := (found - allowed) | ((allowed if number else needed) - found):
            return f"differs in its placeholders: {' '.join(sorted(wrong))}"
        if is_percent_formatted and "%" in _PLACEHOLDER.sub("", words):
            return "has a % that must be written %%"
        if Counter(_MARKUP.findall(words)) != Counter(
            _MARKUP.findall(english[min(number, len(english) - 1)])
        ):
            return "differs in its markup"
    return ""


def _forms(text: str | tuple[str, ...] | list[str]) -> list[str]:
    return [text] if isinstance(text, str) else list(text)
