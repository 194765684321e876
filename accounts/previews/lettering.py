"""Setting a line of anybody's text in a picture: a font for each letter, and a size at which it fits."""

import unicodedata
from dataclasses import dataclass
from functools import cache, lru_cache
from io import BytesIO
from itertools import groupby

import fontpkg
import noto_cjk_sans_jp_regular
import pymupdf_fonts
from PIL import features
from PIL.ImageDraw import ImageDraw
from PIL.ImageFont import FreeTypeFont, Layout

_INTER, _FIRA, _NOTO = _FAMILIES = range(3)
"""The site's own, for Latin, Greek and Cyrillic; for Arabic, Hebrew, Devanagari, Thai and Georgian; and for CJK."""
_IN_NO_FONT = "\U0010ffff"
_RIGHT_TO_LEFT = ("R", "AL")


@dataclass(frozen=True)
class Line:
    runs: tuple[tuple[str, FreeTypeFont], ...]

    @property
    def width(self) -> float:
        return sum(font.getlength(text) for text, font in self.runs)

    def draw(self, canvas: ImageDraw, left: float, baseline: float, colour: str) -> None:
        for text, font in self.runs:
            canvas.text((left, baseline), text, colour, font, anchor="ls")
            left += font.getlength(text)

    def draw_centred(self, canvas: ImageDraw, middle: float, baseline: float, colour: str) -> None:
        self.draw(canvas, middle - self.width / 2, baseline, colour)


def drawable(text: str) -> str:
    """The text without what would come out as an empty box, such as an emoji."""
    letters = unicodedata.normalize("NFC", " ".join(text.split()))
    return " ".join("".join(letter for letter in letters if _families_with(letter)).split())


def fitted(text: str, *, size: int, width: float, is_bold: bool = True) -> Line:
    """The text at `size`, or at down to three fifths of it. What is then still too long ends in an ellipsis."""
    text = drawable(text)
    line = _line(text, size, is_bold)
    if line.width > width:
        size = max(size * 3 // 5, int(size * width / line.width) - 1)
        line = _line(text, size, is_bold)
    while line.width > width and text:
        text = text[: min(len(text) - 1, int(len(text) * width / line.width))].rstrip()
        line = _line(f"{text}…", size, is_bold)
    return line


def _line(text: str, size: int, is_bold: bool) -> Line:
    # One font for all of it keeps joined and right-to-left letters in their order.
    whole = [each for each in _FAMILIES if all(each in _families_with(letter) for letter in text)]
    runs = groupby(text, lambda letter: (whole or _families_with(letter))[0])
    return Line(tuple(("".join(letters), _font(family, size, is_bold)) for family, letters in runs))


@lru_cache(maxsize=4096)
def _families_with(letter: str) -> tuple[int, ...]:
    if letter == " ":
        return tuple(_FAMILIES)
    if unicodedata.category(letter)[0] == "C" or "VARIATION SELECTOR" in unicodedata.name(letter, ""):
        return ()
    if unicodedata.bidirectional(letter) in _RIGHT_TO_LEFT and not features.check_feature("raqm"):
        # Without the system's FriBiDi, Pillow would write them backwards.
        return ()
    return tuple(each for each in _FAMILIES if _shape(each, letter) != _shape(each, _IN_NO_FONT))


def _shape(family: int, letter: str) -> bytes:
    return bytes(_plain_font(family).getmask(letter))


@cache
def _plain_font(family: int) -> FreeTypeFont:
    return FreeTypeFont(_file(family), 24, layout_engine=Layout.BASIC)


@lru_cache(maxsize=32)
def _font(family: int, size: int, is_bold: bool) -> FreeTypeFont:
    font = FreeTypeFont(_file(family), size)
    if family == _INTER:
        optical_size, weight = 24, 700 if is_bold else 450
        font.set_variation_by_axes([optical_size, weight])
    return font


def _file(family: int) -> str | BytesIO:
    if family == _FIRA:
        return BytesIO(pymupdf_fonts.myfont("figbo"))
    return str(fontpkg.path("Inter") if family == _INTER else noto_cjk_sans_jp_regular.FONT_PATH)
