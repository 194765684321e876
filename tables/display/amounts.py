"""The amounts on the felt: the figures on a plate, the chips in front of it, and the pot."""

from typing import NamedTuple

from accounts.languages.numbers import chips, number, number_in
from tables.display.stencil import Stencil

_SIZES = ((100_000_000, "huge vast"), (1_000_000, "huge"), (100_000, "long"), (1, ""), (0, "none"))
"""The class in chair.css for a stack of at least so many chips."""


class Chips(NamedTuple):
    stack: int
    min_bet: int
    bounty: int
    glimmers: int | None

    def stencil(self, language: str) -> Stencil:
        size = next(name for least, name in _SIZES if self.stack >= least)
        big_blinds = number_in(language, self.stack / self.min_bet, ",.1f")
        figures: dict[str, object] = {
            "stack": number_in(language, self.stack),
            "big_blinds": big_blinds[:-2] if big_blinds.endswith("0") else big_blinds,
        }
        return Stencil(Plate(size, self.bounty, self.glimmers), figures)


class Plate(NamedTuple):
    """The shape of `Chips`."""

    size: str = ""
    bounty: int = 0
    glimmers: int | None = None

    @property
    def short_bounty(self) -> str:
        """In at most five characters, rounded down."""
        for unit, suffix in ((10**9, "B"), (10**6, "M"), (1000, "k")):
            if self.bounty >= max(unit, 10_000):
                tenths = self.bounty * 10 // unit
                return number(tenths // 10 if tenths >= 1000 else tenths / 10, "g") + suffix
        return chips(self.bounty)


class Wager(NamedTuple):
    amount: int
    is_won: bool

    def stencil(self, language: str) -> Stencil:
        return Stencil(self.is_won, {"amount": self.amount, "chips": number_in(language, self.amount)})


class WholePot(NamedTuple):
    amount: int
    has_pile: bool

    def stencil(self, language: str) -> Stencil:
        return Stencil(self.has_pile, {"amount": self.amount, "chips": number_in(language, self.amount)})
