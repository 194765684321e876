"""Drawing a link's picture: a felt table with a title on it, over cards or a podium."""

from dataclasses import dataclass
from functools import lru_cache
from io import BytesIO
from threading import Lock

from django.utils.translation import gettext_lazy
from PIL import Image
from PIL.ImageDraw import ImageDraw

from accounts.previews.lettering import fitted
from accounts.previews.suits import suit_mask
from engine.cards import Card, Cards, parse_cards

WIDTH, HEIGHT = 1200, 630
PLAIN_TITLE = gettext_lazy("Poker with friends")

# The colours of static/css/shared/.
_NIGHT, _PANEL, _RAIL, _FELT, _FELT_EDGE = "#0e1316", "#161d24", "#242a33", "#1a7657", "#0f4734"
_INK, _GOLD, _ON_GOLD, _PALE = "#eef1f5", "#e9c46f", "#241a05", "#cdeadd"
_PAPER, _BLACK_SUIT, _RED_SUIT = "#fbfbf8", "#16181d", "#c81e2f"
_MIDDLE = WIDTH // 2
_SMOOTHING = 2
"""Pillow's shapes have jagged edges, so they are drawn this many times too large."""
_STEP_MIDDLES, _STEP_TOPS = (_MIDDLE, _MIDDLE - 310, _MIDDLE + 310), (400, 470, 500)
_STEP_WIDTH = 296
_CARD_WIDTH, _CARD_HEIGHT, _CARD_TOP = 130, 182, 400

_one_at_a_time = Lock()
"""A font is not safe to share between threads, and a rush of links leaves the other threads to the tables."""


@dataclass(frozen=True)
class Step:
    level: int
    """From 0, the highest, to 2."""
    place: str
    name: str
    figure: str = ""


@dataclass(frozen=True, kw_only=True)
class Picture:
    title: str
    subtitle: str
    cards: Cards = parse_cards("Th Js Qd Kc Ah")
    podium: tuple[Step, ...] = ()
    """Up to three, which take the place of the cards."""


def png(picture: Picture, site_name: str) -> bytes:
    return _png(picture, site_name, str(PLAIN_TITLE))


@lru_cache(maxsize=64)
def _png(picture: Picture, site_name: str, plain_title: str) -> bytes:
    """Every word that it draws is among its arguments, so each language has its own entry."""
    with _one_at_a_time:
        image = _shapes(picture.podium, 0 if picture.podium else len(picture.cards))
        _write(ImageDraw(image), picture, site_name, plain_title)
    file = BytesIO()
    image.save(file, "PNG")
    return file.getvalue()


def _shapes(podium: tuple[Step, ...], cards: int) -> Image.Image:
    image = Image.new("RGB", (WIDTH * _SMOOTHING, HEIGHT * _SMOOTHING), _NIGHT)
    canvas = ImageDraw(image)

    def box(left: float, top: float, right: float, bottom: float, radius: int, colour: str) -> None:
        edges = [edge * _SMOOTHING for edge in (left, top, right, bottom)]
        canvas.rounded_rectangle(edges, radius * _SMOOTHING, colour)

    for inset, colour in ((0, _RAIL), (18, _FELT_EDGE), (26, _FELT)):
        box(20 + inset, 112 + inset, WIDTH - 20 - inset, 2 * HEIGHT, 230 - inset, colour)
    for step, middle in zip(podium, _STEP_MIDDLES, strict=False):
        half, top = _STEP_WIDTH / 2, _STEP_TOPS[step.level]
        box(middle - half, top, middle + half, HEIGHT + 40, 18, _PANEL if step.level else _GOLD)
    for left, width in _card_places(cards):
        bottom = _CARD_TOP + width * _CARD_HEIGHT / _CARD_WIDTH
        box(left + 2, _CARD_TOP + 5, left + width + 2, bottom + 5, 14, _FELT_EDGE)
        box(left, _CARD_TOP, left + width, bottom, 14, _PAPER)
    chip = [edge * _SMOOTHING for edge in (48, 28, 108, 88)]
    for start in range(0, 360, 45):
        canvas.arc(chip, start, start + 27, _GOLD, 8 * _SMOOTHING)
    return image.reduce(_SMOOTHING)


def _card_places(count: int) -> list[tuple[float, float]]:
    """The left edge and the width of each card."""
    pitch = min(_CARD_WIDTH + 14, 1000 / max(count, 1))
    return [(_MIDDLE + (place - count / 2) * pitch + 7, pitch - 14) for place in range(count)]


def _write(canvas: ImageDraw, picture: Picture, site_name: str, plain_title: str) -> None:
    fitted("5", size=32, width=40).draw_centred(canvas, 78, 70, _GOLD)
    fitted(site_name, size=40, width=1000).draw(canvas, 126, 72, _GOLD)
    size, baseline = (60, 230) if picture.podium else (76, 270)
    title = fitted(picture.title, size=size, width=880, otherwise=plain_title)
    title.draw_centred(canvas, _MIDDLE, baseline, _INK)
    subtitle = fitted(picture.subtitle, size=size // 2, width=960, is_bold=False)
    subtitle.draw_centred(canvas, _MIDDLE, baseline + size * 0.9, _PALE)
    has_one_winner = sum(not step.level for step in picture.podium) == 1
    for step, middle in zip(picture.podium, _STEP_MIDDLES, strict=False):
        _write_step(canvas, step, middle, is_above_all=has_one_winner and not step.level)
    if not picture.podium:
        for card, (left, width) in zip(picture.cards, _card_places(len(picture.cards)), strict=True):
            _write_card(canvas, card, left, width)


def _write_step(canvas: ImageDraw, step: Step, middle: int, *, is_above_all: bool) -> None:
    is_first, top, width = not step.level, _STEP_TOPS[step.level], _STEP_WIDTH - 8
    name = fitted(step.name, size=56 if is_above_all else 42, width=2 * width if is_above_all else width)
    name.draw_centred(canvas, middle, top - 22, _INK)
    place = fitted(step.place, size=76 if is_first else 50, width=width)
    place.draw_centred(canvas, middle, top + (106 if is_first else 62), _ON_GOLD if is_first else _GOLD)
    figure = fitted(step.figure, size=36 if is_first else 30, width=width - 24, is_bold=is_first)
    figure.draw_centred(canvas, middle, top + (170 if is_first else 106), _ON_GOLD if is_first else _INK)


def _write_card(canvas: ImageDraw, card: Card, left: float, width: float) -> None:
    colour, size = _RED_SUIT if card.suit in "dh" else _BLACK_SUIT, int(width * 0.56)
    inset = left + width * 0.1
    fitted(card.index_mark, size=size, width=width).draw(canvas, inset, _CARD_TOP + width * 0.58, colour)
    canvas.bitmap((round(inset), round(_CARD_TOP + width * 0.72)), suit_mask(card.suit, size), colour)
