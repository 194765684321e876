"""Why a move was good or bad, and the sentence for each reason."""

from enum import Enum

from engine.phrases import phrase


class Reason(Enum):
    """The values are stored."""

    CLOSE = "close"


def sentence(reason: Reason, *, equity: float, price: float, folds: float) -> str:
    return phrase("Your hand wins about {equity}% of the time.", equity=round(100 * equity))
