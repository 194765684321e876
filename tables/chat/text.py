"""Cleaning a typed chat message into one plain line."""

import unicodedata

from django.utils.translation import gettext as _

from accounts import names
from accounts.languages.words import fill
from accounts.plumbing.typed_text import plain_line
from accounts.refusal import Refused
from tables.models.chat import MAX_CHARACTERS


def as_line(typed: str) -> str:
    line = within_limit(typed)
    if all(unicodedata.category(letter) in ("Cf", "Zs") for letter in names.tidy(line)):
        raise Refused(_("Type a message first."))
    return line


def within_limit(typed: str) -> str:
    """As `as_line`, but it may be empty."""
    line = plain_line(typed)
    if len(line) > MAX_CHARACTERS:
        too_long = _("A message can have {most} characters, and this has {length:,}.")
        raise Refused(fill(too_long, most=MAX_CHARACTERS, length=len(line)))
    return line
