"""Setting a line of anybody's text in a picture: a font that has its letters, and a size at which it fits."""

import unicodedata
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path

from PIL import features
from PIL.ImageDraw import ImageDraw
from PIL.ImageFont import FreeTypeFont, Layout, truetype

_INTER = Path(__file__).parent / "inter-4.0-beta7"
_BOLD, _REGULAR = str(_INTER / "Inter-Bold.otf"), str(_INTER / "Inter-Regular.otf")
"""The site's own font, which has Latin, Greek and Cyrillic."""
SYSTEM_FONTS = (
    "DejaVuSans-Bold.ttf",
    "NotoSansCJK-Bold.ttc",
    "NotoSansDevanagari-Bold.ttf",
    "NotoSansThai-Bold.ttf",
    "Arial Unicode.ttf",
)
"""For other scripts, wherever the computer has one of these."""
_IN_NO_FONT = "\U0010ffff"


@dataclass(frozen=True)
class Line:
    text: str
    font: FreeTypeFont

    @property
    def width(self) -> float:
        return self.font.getlength(self.text)

    def draw(self, canvas: ImageDraw, left: float, baseline: float, colour: str) -> None:
        canvas.text((left, baseline), self.text, colour, self.font, anchor="ls")

    def draw_centred(self, canvas: ImageDraw, middle: float, baseline: float, colour: str) -> None:
        self.draw(canvas, middle - self.width / 2, baseline, colour)


def fitted(text: str, *, size: int, width: float, is_bold: bool = True, otherwise: str = "") -> Line:
    """The text at `size`, or at down to three fifths of it. What is then still too long ends in an ellipsis.

    No empty box is drawn. An emoji is left out, and `otherwise` stands in for text whose letters no one font has.
    """
    own = _BOLD if is_bold else _REGULAR
    text = unicodedata.normalize("NFC", " ".join(text.split()))
    letters = [letter for letter in text if _is_needed(letter)]
    file = next((each for each in (own, *_installed()) if all(_has(each, one) for one in letters)), None)
    text = " ".join("".join(each for each in text if file and _has(file, each)).split())
    if not (file and text):
        file, text = own, otherwise
    line = Line(text, _font(file, size))
    if line.width > width:
        line = Line(text, _font(file, max(size * 3 // 5, int(size * width / line.width) - 1)))
    while line.width > width and text:
        text = text[: min(len(text) - 1, int(len(text) * width / line.width))].rstrip()
        line = Line(f"{text}…", line.font)
    return line


def _is_needed(letter: str) -> bool:
    return unicodedata.category(letter)[0] in "LMN" and not _is_invisible(letter)


def _is_invisible(letter: str) -> bool:
    kind = unicodedata.category(letter)
    return kind[0] == "C" or kind == "Me" or "VARIATION SELECTOR" in unicodedata.name(letter, "")


@lru_cache(maxsize=4096)
def _has(file: str, letter: str) -> bool:
    if unicodedata.bidirectional(letter) in ("R", "AL") and not features.check_feature("raqm"):
        # Without the system's FriBiDi, Pillow would write these backwards.
        return False
    return letter == " " or (not _is_invisible(letter) and _shape(file, letter) != _shape(file, _IN_NO_FONT))


def _shape(file: str, letter: str) -> bytes:
    return bytes(_font(file, 24, Layout.BASIC).getmask(letter))


@cache
def _installed() -> list[str]:
    files = []
    for name in SYSTEM_FONTS:
        try:
            files.append(str(truetype(name).path))
        except OSError:
            continue
    return files


@lru_cache(maxsize=32)
def _font(file: str, size: int, layout: Layout | None = None) -> FreeTypeFont:
    return FreeTypeFont(file, size, layout_engine=layout)
