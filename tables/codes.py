"""The six characters that invite people to a table or a tournament."""

import re
import secrets
import unicodedata
from urllib.parse import unquote

from accounts.club_codes import ALPHABET

LENGTH = 6

_CODE = rf"([{ALPHABET}]{{3}})[\W_]*([{ALPHABET}]{{3}})"
_IN_LINK = re.compile(rf"/(?:T|TOURNAMENTS)/{_CODE}(?![A-Z0-9])")
_FROM_GREEK = str.maketrans("ΑΒΕΖΗΚΜΝΡΤΥΧ", "ABEZHKMNPTYX")
"""Whoever copies a code on a Greek keyboard types the capitals that look the same."""


def new_code() -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(LENGTH))


def spaced(code: str) -> str:
    return f"{code[:3]}-{code[3:]}"


def read_code(typed: str) -> str | None:
    """The code in `k7m 4qx`, `K7M-4QX`, a link, or a message that holds a link."""
    text = unicodedata.normalize("NFKC", unquote(typed[:1000])).upper().translate(_FROM_GREEK)
    found = _IN_LINK.search(text) or re.fullmatch(_CODE, re.sub(r"[\W_]", "", text))
    return found[1] + found[2] if found else None
