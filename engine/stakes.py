"""The forced bets and minimum bet of one hand."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from engine.games import Game
from engine.phrases import figure, joined, phrase

MIN_BET_FLOOR = 2
"""The lowest minimum bet, which leaves a small blind of 1."""
LEAST_MIN_BET = MIN_BET_FLOOR  # Release 1's name.
CAP = 4
"""The most bets in a round of fixed limit."""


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
    bring_in: int = 0
    big_bet: int = 0
    """Only in fixed limit, where `min_bet` is the small bet."""
    cap: int = 0
    """The most bets in a round of fixed limit; 0 for any number."""

    def __str__(self) -> str:
        return str(self.text)

    @property
    def text(self) -> str:
        """What `str()` gives, as a `Phrase`."""
        return self.in_words(figure)

    def in_words(self, chips: Callable[[int], str]) -> str:
        """The stakes as text, such as "25/50, ante 5" or "20/40 limit". `chips` formats each amount."""
        parts = []
        if self.big_bet:
            parts.append(phrase("{small}/{big} limit", small=chips(self.min_bet), big=chips(self.big_bet)))
        elif self.big_blind:
            parts.append(joined("/", [chips(self.small_blind), chips(self.big_blind)]))
        if ante := self.ante or self.big_blind_ante:
            parts.append(phrase("ante {amount}", amount=chips(ante)))
        if self.bring_in:
            parts.append(phrase("bring-in {amount}", amount=chips(self.bring_in)))
        return joined(", ", parts)


def stakes_for(game: Game, min_bet: int) -> Stakes:
    """The stakes that follow from a host's minimum bet."""
    stakes = ante_only_stakes(game, min_bet, ante=game.ante * min_bet)
    if game.has_bring_in:
        return replace(stakes, ante=max(1, min_bet // 5), bring_in=usual_bring_in(min_bet))
    return replace(stakes, small_blind=min_bet // 2, big_blind=min_bet) if game.has_blinds else stakes


def usual_bring_in(min_bet: int) -> int:
    return max(1, min_bet * 3 // 10)


def ante_only_stakes(game: Game, min_bet: int, *, ante: int) -> Stakes:
    """The stakes of a hand whose only forced bet is `ante`, such as a bomb pot."""
    if game.is_fixed_limit:
        return Stakes(min_bet, ante=ante, big_bet=2 * min_bet, cap=CAP)
    return Stakes(min_bet, ante=ante)
