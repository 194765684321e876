"""A person's all-in luck as a chart's second line, and in a sentence."""

from dataclasses import dataclass
from enum import Enum

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from accounts.languages.numbers import signed
from accounts.languages.words import fill
from tables.history.line_chart import Line

Points = list[tuple[float, float]]


class Unit(Enum):
    CREDITS = "credits"
    CHIPS = "chips"
    BIG_BLINDS = "big blinds"

    def of(self, count: int) -> str:
        if self is Unit.CREDITS:
            words = ngettext("{count:,} credit", "{count:,} credits", count)
        elif self is Unit.CHIPS:
            words = ngettext("{count:,} chip", "{count:,} chips", count)
        else:
            words = ngettext("{count:,} big blind", "{count:,} big blinds", count)
        return fill(words, count=count)


@dataclass(frozen=True)
class Luck:
    all_ins: int
    amount: int
    unit: Unit

    @property
    def sentence(self) -> str:
        if self.amount > 0:
            # Translators: The amount is such as "120 credits" or "35 big blinds".
            words = ngettext(
                "In {count:,} all-in, luck gave you {amount}.",
                "In {count:,} all-ins, luck gave you {amount}.",
                self.all_ins,
            )
        elif self.amount:
            words = ngettext(
                "In {count:,} all-in, luck cost you {amount}.",
                "In {count:,} all-ins, luck cost you {amount}.",
                self.all_ins,
            )
        else:
            words = ngettext(
                "In {count:,} all-in, you got just what your chances were worth.",
                "In {count:,} all-ins, you got just what your chances were worth.",
                self.all_ins,
            )
        return fill(words, count=self.all_ins, amount=self.unit.of(abs(self.amount)))


def beside(results: Points, by_equity: Points) -> list[Line]:
    """The two lines of a chart of luck and skill."""
    return [
        Line(_("Your results"), results, signed(round(results[-1][1]))),
        Line(_("With all-ins paid by equity"), by_equity, signed(round(by_equity[-1][1])), is_dashed=True),
    ]
