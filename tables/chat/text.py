"""Cleaning a typed chat message into one plain line."""

import re
import unicodedata

from accounts import names
from accounts.refusal import Refused
from tables.models.chat import MAX_CHARACTERS

# Controls, halves of surrogate pairs, and the marks that turn the following text round.
_UNWANTED = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\u202a-\u202e\u2066-\u2069]")


def as_line(typed: str) -> str:
    line = " ".join(_UNWANTED.sub(lambda found: " " if found[0].isspace() else "", typed).split())
    line = unicodedata.normalize("NFC", line)
    if len(line) > MAX_CHARACTERS:
        raise Refused(f"A message can have {MAX_CHARACTERS} characters, and this has {len(line):,}.")
    if all(unicodedata.category(letter) in ("Cf", "Zs") for letter in names.tidy(line)):
        raise Refused("Type a message first.")
    return line
