"""Rates, each of which is held back until it rests on enough play to mean something."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from accounts.languages.numbers import number
from accounts.languages.words import fill

HANDS_FOR_A_SHARE = 100
"""The standard error of a share is then at most 5 points, which tells a tight player from a loose one."""
SHOWDOWNS_FOR_A_SHARE = 50
"""At most 7 points. That many showdowns take some hundreds of hands."""
HANDS_FOR_A_WIN_RATE = 1_000
"""With fewer, one all-in for 100 big blinds moves it by more than 10, which is a strong player's whole rate."""
EVENTS_FOR_A_SHARE = 30
"""With a third of each field paid, the standard error is then under 9 points."""
EVENTS_FOR_A_RETURN = 50
"""With fewer, one first prize of five entries moves it by more than 10 points."""


@dataclass(frozen=True)
class Rate:
    value: str = ""
    """Empty while any are missing."""
    missing: int = 0
    """How many more hands, showdowns or tournaments it needs."""


def share(part: int, of: int, *, needs: int) -> Rate:
    return Rate(missing=needs - of) if of < needs else Rate(_percent(number(100 * part / of, ".0f")))


def win_rate(big_blinds: float, hands: int) -> Rate:
    """In big blinds for each 100 hands."""
    if hands < HANDS_FOR_A_WIN_RATE:
        return Rate(missing=HANDS_FOR_A_WIN_RATE - hands)
    return Rate(_signed(100 * big_blinds / hands, places=1))


def return_on_entries(net: int, paid_in: int, events: int) -> Rate:
    """`events` are those that cost something."""
    if events < EVENTS_FOR_A_RETURN:
        return Rate(missing=EVENTS_FOR_A_RETURN - events)
    return Rate(_percent(_signed(100 * net / paid_in, places=0)))


def _signed(value: float, *, places: int) -> str:
    return number(value, f"+,.{places}f").replace("-", "−") if round(value, places) else "0"


def _percent(figure: str) -> str:
    # xgettext: no-python-format
    return fill(_("{figure}%"), figure=figure)
