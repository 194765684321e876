"""How a name is set on its plate, judged from the widths of its letters."""

from functools import lru_cache
from unicodedata import combining, east_asian_width

_BESIDE_THE_AVATAR = 5.4
_IN_SMALL_TYPE = 8.4
"""The length of a line, in the type's own em. chair.css has the sizes."""


@lru_cache(maxsize=2048)
def name_fit(name: str) -> str:
    """Its class in chair.css: none for one line, "long" for two, and "longest" where a word has to be broken."""
    if _width(name) <= _BESIDE_THE_AVATAR:
        return ""
    breaks = [0, *(at + 1 for at, letter in enumerate(name) if letter in " -")]
    longer_line = min(max(_width(name[:at].rstrip()), _width(name[at:])) for at in breaks)
    return "long" if longer_line <= _IN_SMALL_TYPE else "long longest"


def _width(text: str) -> float:
    return sum(map(_letter_width, text))


def _letter_width(letter: str) -> float:
    if combining(letter):
        return 0
    if letter in "WM@ΜЖШЩЮ" or east_asian_width(letter) in "WF":
        return 1
    if letter in "mwωώφψжмшщю":
        return 0.87
    if letter in " .'’iíjlIΙιίϊ":
        return 0.28
    return 0.38 if letter in "frt" else 0.72 if letter.isupper() else 0.6
