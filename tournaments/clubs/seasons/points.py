"""Points and places as they are shown."""

from collections.abc import Iterable
from fractions import Fraction

from django.utils.translation import gettext as _

from accounts.languages.numbers import marks, ordinal
from accounts.languages.words import fill


def plain(points: Fraction) -> str:
    """As they are stored and exported: to two decimals at most, a half going up, with no zeros at the end."""
    whole, hundredths = divmod((200 * points.numerator // points.denominator + 1) // 2, 100)
    return f"{whole}.{hundredths:02}".rstrip("0").rstrip(".")


def shown(points: Fraction) -> str:
    """With the reader's decimal mark. Thousands have no mark, so that a form can read it back."""
    return plain(points).replace(".", marks()[1])


def has_decimal_comma() -> bool:
    return marks()[1] == ","


def list_mark() -> str:
    """What parts points in a list."""
    return "; " if has_decimal_comma() else ", "


def shown_list(points: Iterable[Fraction]) -> str:
    return list_mark().join(map(shown, points))


def place_words(place: int, is_shared: bool = False) -> str:
    return fill(_("joint {place}"), place=ordinal(place)) if is_shared else ordinal(place)
