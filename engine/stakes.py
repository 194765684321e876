"""The forced bets and minimum bet of one hand."""

from collections.abc import Callable
from dataclasses import dataclass

from engine.games import Game

MIN_BET_FLOOR = 2
"""The lowest minimum bet, which leaves a small blind of 1."""
LEAST_MIN_BET = MIN_BET_FLOOR  # Release 1's name.


@dataclass(frozen=True)
class Stakes:
    """The minimum bet and the forced bets, in chips."""

    min_bet: int
    small_blind: int = 0
    big_blind: int = 0
    ante: int = 0
    """Paid by everybody, before the blinds."""
    big_blind_ante: int = 0
    """Paid by the big blind alone, after the blind."""

    def __str__(self) -> str:
        return self.in_words("{:,}".format)

    def in_words(self, chips: Callable[[int], str]) -> str:
        """The forced bets as text, such as "25/50, ante 5". `chips` formats each amount."""
        blinds = f"{chips(self.small_blind)}/{chips(self.big_blind)}" if self.big_blind else ""
        ante = self.ante or self.big_blind_ante
        return ", ".join(filter(None, [blinds, f"ante {chips(ante)}" if ante else ""]))


def stakes_for(game: Game, min_bet: int) -> Stakes:
    """The stakes that follow from a host's minimum bet."""
    if not game.has_blinds:
        return Stakes(min_bet, ante=game.ante * min_bet)
    return Stakes(min_bet, small_blind=min_bet // 2, big_blind=min_bet, ante=game.ante * min_bet)
