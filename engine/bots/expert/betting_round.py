"""The bets of the smaller game: one round between two players, with a few sizes to choose from."""

from collections.abc import Iterator
from typing import NamedTuple

from engine.bots.habits import LARGE
from engine.games import Limit

FOLD, CALL = -1, 0
"""A choice is one of these, where `CALL` is also a check, or the amount of a bet or raise."""
Path = tuple[int, ...]

_BETS_BY_ROUNDS_LEFT = ((0.35, 0.75, 1.4), (0.4, 0.8, 1.35), (0.33, 0.8))
_OPEN, _RAISE_OF_LIMP, _THREE_BET, _RAISE, _RERAISE = 0.7, 1.3, 1.25, 0.75, 0.62
_ALL_IN_POTS = 2.6
"""The largest raise, in pots, at which all in is one of the choices."""
_SHOVING_DEPTH = 30
"""The stack, in big blinds, up to which it always is in the first round."""
_COMMITTED = 0.62
_RAISES_AHEAD = 3


class Terms(NamedTuple):
    """What stays the same through a round."""

    limit: Limit
    min_bet: int
    """At fixed limit, this round's one size."""
    cap: int
    has_blinds: bool
    rounds_left: int
    dead: int
    """The pot, without the two players' bets of this round."""
    sunk: tuple[int, ...]
    """What each put in before this round."""
    most: int
    """The most that both can bet in it."""


class Round(NamedTuple):
    """A round that waits for `turn`. The players are 0 and 1, in seat order."""

    terms: Terms
    turn: int
    bets: tuple[int, ...]
    bet: int
    step: int
    """The least full raise."""
    raises: int
    is_closing: bool
    """Whether a check or call ends the round."""

    @property
    def owed(self) -> int:
        return self.bet - self.bets[self.turn]

    def in_pots(self, to: int) -> float:
        """The size of a bet or raise to this amount."""
        return (to - self.bet) / (self.terms.dead + 2 * self.bet or 1)

    def choices(self) -> list[int]:
        return [FOLD] * (self.owed > 0) + [CALL, *self._raises()]

    def after(self, choice: int) -> "Round":
        """The round after a call or raise, whether or not that has ended it."""
        to = choice or self.bet
        bets = (self.bets[0], to) if self.turn else (to, self.bets[1])
        step = max(self.step, to - self.bet)
        return Round(self.terms, 1 - self.turn, bets, to, step, self.raises + bool(choice), is_closing=True)

    def _raises(self) -> list[int]:
        terms, bet = self.terms, self.bet
        if bet >= terms.most:
            return []
        if terms.limit is Limit.FIXED_LIMIT:
            made = bet // terms.min_bet
            return [] if 0 < terms.cap <= made else [min(terms.most, (made + 1) * terms.min_bet)]
        pot, least = terms.dead + 2 * bet, bet + self.step
        most = min(terms.most, bet + max(pot, self.step)) if terms.limit is Limit.POT_LIMIT else terms.most
        unit = max(1, terms.min_bet // (5 if terms.min_bet % 5 == 0 else 2))
        wanted = [max(least, round((bet + pots * pot) / unit) * unit) for pots in self._sizes()]
        amounts = {most if each > _COMMITTED * terms.most else min(most, each) for each in wanted}
        is_shallow = terms.has_blinds and most <= _SHOVING_DEPTH * terms.min_bet
        if most == terms.most and (is_shallow or most - bet <= _ALL_IN_POTS * pot):
            amounts.add(most)
        return sorted(amounts)

    def _sizes(self) -> tuple[float, ...]:
        """In pots."""
        if self.terms.has_blinds and self.raises < 2:
            return (_THREE_BET if self.raises else _OPEN if self.owed else _RAISE_OF_LIMP,)
        if self.raises:
            return (_RAISE if self.raises == 1 else _RERAISE,)
        return _BETS_BY_ROUNDS_LEFT[min(2, self.terms.rounds_left)]


class Leaf(NamedTuple):
    """One way for a round to end."""

    path: Path
    bets: tuple[int, ...]


def leaves(now: Round, raised_to: int | None = None, path: Path = ()) -> Iterator[Leaf]:
    """Every way to finish the round. `raised_to` is a further choice for the first player.

    An ordinary size takes the place of the usual ones, which keeps the game small. A large one stands beside them:
    as the only way to raise, it would be made with every hand that raises.
    """
    choices, raises = now.choices(), sum([choice > 0 for choice in path])
    is_last = raises >= _RAISES_AHEAD + (now.terms.has_blinds or now.terms.cap > 0)
    if is_last or (raised_to and now.in_pots(raised_to) <= LARGE):
        choices = [choice for choice in choices if choice <= 0]
    choices += [raised_to] if raised_to else []
    for choice in choices:
        if choice == FOLD:
            yield Leaf((*path, FOLD), now.bets)
        elif choice == CALL and now.is_closing:
            yield Leaf((*path, CALL), now.after(CALL).bets)
        else:
            yield from leaves(now.after(choice), None, (*path, choice))
