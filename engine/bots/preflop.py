"""Preflop play by chart, for the first round of a game with blinds while the bets are small."""

from math import prod
from random import Random

from engine.bots.batch_ranking import card_numbers
from engine.bots.frequencies import (
    defending_share,
    entering_share,
    interpolate,
    opening_share,
    reraising_share,
)
from engine.bots.plan import Plan
from engine.bots.reading import Reading
from engine.bots.sizing import MEDIAN_ROLL, raise_size
from engine.bots.starts import places
from engine.bots.styles import Temperament

_MAX_CHARTED_BET = 0.14
"""The share of what can be lost up to which the chart is trusted."""
_STEAL = ((0.07, 0.0), (0.22, 1.0))
"""The share of other hands that raise too, by how much more often than it needs to the raise wins at once."""


def is_charted(reading: Reading) -> bool:
    """Whether the chart applies to this decision."""
    seen, spot = reading.seen, reading.spot
    return (
        spot.has_blinds
        and spot.raises < 3
        and seen.bet <= _MAX_CHARTED_BET * spot.depth * seen.opening.stakes.min_bet
    )


def by_chart(reading: Reading, temperament: Temperament, generator: Random) -> Plan:
    """The plan from comparing the starting hand's rank with the chart's shares."""
    seen, spot = reading.seen, reading.spot
    # The blur keeps the edge of a range from being one known hand.
    place = float(places(seen.game, card_numbers(seen.cards)[:, None])[0]) * generator.uniform(0.94, 1.06)
    playing, raising = chart_shares(reading, temperament)
    is_bluff = spot.raises > 0 and place < 1.15 * playing and generator.random() < 0.3 * temperament.bluff
    if spot.can_raise and seen.legal and seen.legal.raise_to:
        if reading.readiness_to_fold() < 0.2:
            # Nobody will be driven out, so only a hand that is ahead gains by raising.
            raising, is_bluff = min(raising, _widened(0.45, temperament.opening)), False
        if place < raising or is_bluff or generator.random() < _stealing(reading, temperament):
            return Plan.RAISE
    return Plan.STAY if place < playing else Plan.GIVE_UP


def chart_shares(reading: Reading, temperament: Temperament) -> tuple[float, float]:
    """The shares of all hands with which the style plays here, and raises for value."""
    spot = reading.spot
    if not spot.raises:
        playing, raising = _widened(entering_share(spot), temperament.entering), opening_share(spot)
    else:
        width = reading.raisers_width()
        playing, raising = (
            _widened(defending_share(spot, width), temperament.defending),
            reraising_share(spot, width),
        )
    return playing, _widened(raising, temperament.opening)


def _widened(share: float, times: float) -> float:
    """`share` widened as if the bot drew `times` hands, and played if any would."""
    return float(1 - max(0.0, 1 - share) ** times)


def _stealing(reading: Reading, temperament: Temperament) -> float:
    """The chance of raising any hand, against rivals who have been seen to fold too much."""
    if reading.readiness_to_fold() < 0.6:
        return 0
    seen, to = reading.seen, raise_size(reading, temperament, MEDIAN_ROLL)
    answers, risked = reading.answers(to), to - seen.players[reading.seat].bet
    wins = prod([answers[rival].fold if rival in answers else 0 for rival in reading.rivals])
    daring = temperament.nerve / 2 + min(0, temperament.opening - 1) / 4
    return interpolate(_STEAL, wins - risked / (risked + seen.pot) + daring)
