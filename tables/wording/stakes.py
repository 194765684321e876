"""Stakes as players name them: "Blinds 10/20", "Limits 20/40" or "Ante 20", all of which are a `min_bet` of 20."""

from collections.abc import Iterable
from enum import StrEnum

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from accounts.languages.numbers import chips
from accounts.languages.words import fill
from engine.games import Game


class StakesKind(StrEnum):
    """What a game's stakes are known by. `static/js/lobby/stakes.js` writes them in the same way."""

    BLINDS = "blinds"
    LIMITS = "limits"
    ANTE = "ante"
    BET = "bet"
    """A game without blinds whose ante is several bets."""

    @classmethod
    def of(cls, game: Game) -> "StakesKind":
        if game.is_fixed_limit:
            return cls.LIMITS
        return cls.BLINDS if game.has_blinds else cls.ANTE if game.ante == 1 else cls.BET

    @classmethod
    def leading(cls, games: Iterable[Game]) -> "StakesKind":
        """What a mix is known by: its blinds if it has any, or else its limits."""
        kinds = set(map(cls.of, games))
        return next((kind for kind in cls if kind in kinds), cls.BLINDS)

    @property
    def label(self) -> str:
        match self:
            case StakesKind.BLINDS:
                return _("Blinds")
            case StakesKind.LIMITS:
                return pgettext("the two bets of fixed limit", "Limits")
            case StakesKind.ANTE:
                return _("Ante")
            case StakesKind.BET:
                return _("Smallest bet")

    def amounts(self, min_bet: int) -> tuple[int, ...]:
        pairs = {StakesKind.BLINDS: (min_bet // 2, min_bet), StakesKind.LIMITS: (min_bet, 2 * min_bet)}
        return pairs.get(self, (min_bet,))

    def written(self, min_bet: int) -> str:
        """The amounts alone: "10/20"."""
        return "/".join(map(chips, self.amounts(min_bet)))

    def named(self, min_bet: int, up_to: int = 0) -> str:
        """For the middle of a sentence: "blinds 10/20", or "blinds 10/20 to 25/50"."""
        amounts = self.written(min_bet)
        if up_to > min_bet:
            amounts = fill(_("{least} to {most}"), least=amounts, most=self.written(up_to))
        match self:
            case StakesKind.BLINDS:
                return fill(_("blinds {stakes}"), stakes=amounts)
            case StakesKind.LIMITS:
                return fill(_("limits {stakes}"), stakes=amounts)
            case StakesKind.ANTE:
                return fill(_("ante {stakes}"), stakes=amounts)
            case StakesKind.BET:
                return fill(_("smallest bet {stakes}"), stakes=amounts)
