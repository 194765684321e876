"""The four suits as shapes, since the font has no signs for them."""

from PIL import Image
from PIL.ImageDraw import ImageDraw

_SCALE = 16
_STEM: list[tuple[float, float]] = [(9, 11), (11, 11), (11.4, 17), (13.5, 20), (6.5, 20), (8.6, 17)]
_DISCS: dict[str, list[tuple[float, float, float]]] = {
    "c": [(10, 4.8, 4.4), (4.6, 12, 4.4), (15.4, 12, 4.4), (10, 10.5, 2.6)],
    "h": [(5.6, 6, 4.8), (14.4, 6, 4.8)],
    "s": [(5.4, 12, 4.4), (14.6, 12, 4.4)],
}
"""The middle and the radius of each, in a square of 20."""
_POLYGONS: dict[str, list[list[tuple[float, float]]]] = {
    "c": [_STEM],
    "d": [[(10, 0), (18, 10), (10, 20), (2, 10)]],
    "h": [[(1.9, 9.1), (10, 5), (18.1, 9.1), (10, 19)]],
    "s": [[(10, 0), (18, 9.2), (10, 13.5), (2, 9.2)], _STEM],
}


def suit_mask(suit: str, size: int) -> Image.Image:
    mask = Image.new("L", (20 * _SCALE, 20 * _SCALE))
    canvas = ImageDraw(mask)
    for across, down, radius in _DISCS.get(suit, []):
        canvas.circle((across * _SCALE, down * _SCALE), radius * _SCALE, 255)
    for corners in _POLYGONS[suit]:
        canvas.polygon([(across * _SCALE, down * _SCALE) for across, down in corners], 255)
    return mask.resize((size, size))
