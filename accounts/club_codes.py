"""The ten characters of a club's standing link. It lasts for years, so it is too long to be guessed."""

import re
import secrets
import unicodedata

# No 0, O, 1, I or L, which people misread.
ALPHABET = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"
LENGTH = 10

_CODE = rf"[{ALPHABET}]{{{LENGTH}}}"
_IN_LINK = re.compile(rf"/C/({_CODE})(?![A-Z0-9])")


def new_code() -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(LENGTH))


def spaced(code: str) -> str:
    return f"{code[:5]}-{code[5:]}"


def read_code(typed: str) -> str | None:
    """The code in `k7m4q x2bcd`, `K7M4Q-X2BCD`, a link, or a message that holds a link."""
    text = unicodedata.normalize("NFKC", typed[:1000]).upper()
    found = _IN_LINK.search(text) or re.fullmatch(f"({_CODE})", re.sub(r"[\W_]", "", text))
    return found[1] if found else None
