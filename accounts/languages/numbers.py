"""Numbers as the reader's language writes them: chips, signed amounts, fractions and ordinals."""

from decimal import Decimal
from functools import cache

from django.utils.formats import get_format
from django.utils.translation import pgettext

from accounts.languages.catalogue import readers_language


def number(value: float | Decimal, spec: str = ",") -> str:
    """`format(value, spec)`, with the language's marks for thousands and decimals."""
    return number_in(readers_language(), value, spec)


def number_in(language: str, value: float | Decimal, spec: str = ",") -> str:
    return format(value, spec).translate(_marks(language))


def chips(amount: int) -> str:
    return number(amount)


def signed(amount: int) -> str:
    return number(amount, "+,").replace("-", "−") if amount else "0"


def marks() -> str:
    """The language's mark for thousands, and then its mark for decimals."""
    return ",.".translate(_marks(readers_language()))


def ordinal(place: int) -> str:
    """A finishing place, such as "1,234th". Django's own would leave out the comma."""
    match 0 if 11 <= place % 100 <= 13 else place % 10:
        case 1:
            words = pgettext("finishing place that ends in 1", "{place}st")
        case 2:
            words = pgettext("finishing place that ends in 2", "{place}nd")
        case 3:
            words = pgettext("finishing place that ends in 3", "{place}rd")
        case _:
            words = pgettext("any other finishing place", "{place}th")
    return words.format(place=number(place))


@cache
def _marks(language: str) -> dict[int, str]:
    thousands, decimals = (get_format(f"{name}_SEPARATOR", language) for name in ("THOUSAND", "DECIMAL"))
    return str.maketrans({",": thousands, ".": decimals})
