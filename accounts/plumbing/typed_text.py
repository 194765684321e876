"""Cleaning what somebody typed into one plain line."""

import re
import unicodedata

# Controls, halves of surrogate pairs, and the marks that turn the following text round.
_UNWANTED = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\u202a-\u202e\u2066-\u2069]")


def plain_line(typed: str) -> str:
    line = " ".join(_UNWANTED.sub(lambda found: " " if found[0].isspace() else "", typed).split())
    return unicodedata.normalize("NFC", line)
