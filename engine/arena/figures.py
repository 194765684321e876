"""One side's winnings, style statistics and decision times."""

from array import array
from collections import Counter
from dataclasses import dataclass
from math import sqrt
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from engine.actions import Call, Check, Fold, Move, Pass, PowerMove, Raise
from engine.hand import Hand
from engine.legal import to_call


class Winnings(NamedTuple):
    """As in `Summary`."""

    per_100: float
    interval: tuple[float, float] | None


@dataclass(frozen=True)
class Summary:
    """One side's results, as `arena` reports them."""

    hands: int
    """Counted once for each of the side's chairs."""
    per_100: float
    """Minimum bets won in 100 hands."""
    interval: tuple[float, float] | None
    """The 95% interval of `per_100`; None for fewer than two decks."""
    entered: float
    """The share of hands in which it chose to put chips in during the first round."""
    raised: float
    """The share of hands in which it bet or raised in the first round."""
    aggression: float
    """Bets and raises, as a share of those and calls."""
    folded_to_bet: float
    """The share of bets after the first round to which it folded."""
    showdown: float
    bet_size: float
    """The median bet or raise, in pots."""
    powers: float
    """The mean number of powers used in a hand."""
    decisions: int
    mean_ms: float
    p99_ms: float


class Figures:
    """Collects one side's decisions and hands during a match."""

    def __init__(self, min_bet: int) -> None:
        self._min_bet = min_bet
        self._won, self._hands = array("d"), array("d")
        """The winnings and the hands played, for each deck."""
        self._seconds, self._sizes = array("f"), array("f")
        self._counts: Counter[str] = Counter()
        self._entered: set[int] = set()
        self._raised: set[int] = set()

    def add_decision(self, hand: Hand, move: Move, seconds: float) -> None:
        counts = self._counts
        self._seconds.append(seconds)
        if isinstance(move, PowerMove):
            counts["powers"] += not isinstance(move, Pass)
            return
        if not isinstance(move, (Fold, Check, Call, Raise)):
            return
        owed = to_call(hand)
        if isinstance(move, Raise):
            self._sizes.append((move.to - hand.bet) / (hand.pot + owed))
        counts["calls"] += isinstance(move, Call)
        if hand.street and owed:
            counts["faced"] += 1
            counts["folds"] += isinstance(move, Fold)
        if not hand.street and isinstance(move, (Call, Raise)):
            self._entered.add(move.seat)
            if isinstance(move, Raise):
                self._raised.add(move.seat)

    def add_hand(self, deck: int, hand: Hand, seat: int) -> None:
        if deck == len(self._won):
            self._won.append(0)
            self._hands.append(0)
        player = hand.players[seat]
        self._won[deck] += (player.stack - hand.opening.stacks[seat]) / self._min_bet
        self._hands[deck] += 1
        self._counts["entered"] += seat in self._entered
        self._counts["raised"] += seat in self._raised
        self._counts["showdown"] += hand.is_turned_up and not player.has_folded
        self._entered.discard(seat)
        self._raised.discard(seat)

    def extend(self, other: "Figures") -> None:
        """Add the same side's figures from another match, whose decks follow these."""
        self._won += other._won
        self._hands += other._hands
        self._seconds += other._seconds
        self._sizes += other._sizes
        self._counts += other._counts

    def winnings(self, luck: ArrayLike = 0.0) -> Winnings:
        """The side's result, less the minimum bets that `luck` gave it on each deck."""
        return winnings(np.array(self._won) - np.asarray(luck), np.array(self._hands))

    def summary(self) -> Summary:
        counts, total, raises = self._counts, int(sum(self._hands)), len(self._sizes)
        per_100, interval = self.winnings()
        milliseconds = 1000 * np.array(self._seconds or [0.0])
        return Summary(
            hands=total,
            per_100=per_100,
            interval=interval,
            entered=_share(counts["entered"], total),
            raised=_share(counts["raised"], total),
            aggression=_share(raises, raises + counts["calls"]),
            folded_to_bet=_share(counts["folds"], counts["faced"]),
            showdown=_share(counts["showdown"], total),
            bet_size=round(float(np.median(self._sizes or [0.0])), 2),
            powers=_share(counts["powers"], total),
            decisions=len(self._seconds),
            mean_ms=round(float(milliseconds.mean()), 3),
            p99_ms=round(float(np.percentile(milliseconds, 99)), 3),
        )


def winnings(won: NDArray[np.float64], hands: NDArray[np.float64]) -> Winnings:
    """The result of winning `won` minimum bets in `hands` hands, on each deck."""
    total, decks = float(hands.sum()), len(won)
    mean, interval = float(won.sum()) / total, None
    if decks > 1:
        # The hands of one deck are not independent, so a deck is one observation.
        error = sqrt(((won - mean * hands) ** 2).sum() * decks / (decks - 1)) / total
        reach = _students_t(decks - 1) * error
        interval = (round(100 * (mean - reach), 1), round(100 * (mean + reach), 1))
    return Winnings(round(100 * mean, 1), interval)


def _students_t(freedom: int) -> float:
    """The standard errors in half a 95% interval: Student's t, to within 1%."""
    return {1: 12.71, 2: 4.30, 3: 3.18}.get(freedom, 1.96 + 2.37 / freedom + 3.2 / freedom**2)


def _share(part: int, whole: int) -> float:
    return round(part / whole, 4) if whole else 0.0
