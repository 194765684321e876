"""The form field in which a host types stakes as players say them: "10/20", "10-20" or "20"."""

import re
import unicodedata
from collections.abc import Callable
from typing import Any

from django import forms
from django.utils.translation import gettext as _

from accounts.amounts import ChipsField
from accounts.languages.words import fill
from engine.stakes import MIN_BET_FLOOR
from tables.wording.stakes import StakesKind

USUAL_MIN_BETS = (2, 10, 20, 50, 100, 200)

_PAIR = re.compile(r"([^/⁄–—-]+)[/⁄–—-]([^/⁄–—-]+)")


class StakesField(ChipsField):
    """Cleans to a minimum bet. A lone amount is that bet itself: the big blind, the lower limit or the ante."""

    def __init__(self, kind_of: Callable[[], StakesKind] = lambda: StakesKind.BLINDS, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.kind_of = kind_of
        # A phone's numeric keypad has no slash.
        del self.widget.attrs["inputmode"]

    @property
    def kind(self) -> StakesKind:
        return self.kind_of()

    @property
    def usual(self) -> list[tuple[int, str]]:
        kind = self.kind
        return [(min_bet, kind.written(min_bet)) for min_bet in USUAL_MIN_BETS]

    def prepare_value(self, value: Any) -> Any:
        return self.kind.written(value) if isinstance(value, int) else value

    def to_python(self, value: Any) -> int | None:
        if pair := _PAIR.fullmatch(unicodedata.normalize("NFKC", str(value or ""))[:80].strip()):
            low, high = super().to_python(pair[1]), super().to_python(pair[2])
            min_bet: int | None = self._of_pair(low or 0, high or 0)
        else:
            min_bet = super().to_python(value)
        if min_bet is not None and min_bet < MIN_BET_FLOOR:
            raise forms.ValidationError(
                fill(_("This must be at least {stakes}."), stakes=self.kind.written(MIN_BET_FLOOR))
            )
        return min_bet

    def _of_pair(self, low: int, high: int) -> int:
        match kind := self.kind:
            case StakesKind.BLINDS:
                min_bet, other = high, 2 * low
                refusal = _("The small blind is half of the big blind. Try {stakes}.")
            case StakesKind.LIMITS:
                min_bet, other = low, high // 2
                refusal = _("The big bet is twice the small bet. Try {stakes}.")
            case _:
                raise forms.ValidationError(_("This game has no blinds. Type one amount, such as 20."))
        if kind.amounts(min_bet) == (low, high):
            return min_bet
        first, *rest = map(kind.written, sorted({max(each, MIN_BET_FLOOR) for each in (min_bet, other)}))
        nearest = fill(_("{one} or {other}"), one=first, other=rest[0]) if rest else first
        raise forms.ValidationError(fill(refusal, stakes=nearest))
