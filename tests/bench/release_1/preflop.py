"""The first round of a game with blinds, while the stakes are small: where a start stands against a chart."""

from math import prod
from random import Random

from tests.bench.release_1.batch_ranking import numbered
from tests.bench.release_1.norms import along, defending_share, entering_share, opening_share, reraising_share
from tests.bench.release_1.plan import Plan
from tests.bench.release_1.reading import Reading
from tests.bench.release_1.sizing import MIDDLE, raise_size
from tests.bench.release_1.starts import places
from tests.bench.release_1.styles import Temperament

_CHEAP = 0.14
"""The share of what can be lost up to which the chart is trusted."""
_STEAL = ((0.07, 0.0), (0.22, 1.0))
"""The share of other hands that raise too, by how much more often than it needs to the raise wins at once."""


def is_charted(reading: Reading) -> bool:
    seen, spot = reading.seen, reading.spot
    return (
        spot.has_blinds and spot.raises < 3 and seen.bet <= _CHEAP * spot.depth * seen.opening.stakes.min_bet
    )


def by_chart(reading: Reading, temperament: Temperament, generator: Random) -> Plan:
    seen, spot = reading.seen, reading.spot
    # The blur keeps the edge of a range from being one known hand.
    place = float(places(seen.game, numbered(seen.cards)[:, None])[0]) * generator.uniform(0.94, 1.06)
    if spot.raises:
        width = reading.raisers_width()
        playing = _widened(defending_share(spot, width), temperament.defending)
        raising = _widened(reraising_share(spot, width), temperament.opening)
        is_bluff = place < 1.15 * playing and generator.random() < 0.3 * temperament.bluff
    else:
        playing = _widened(entering_share(spot), temperament.entering)
        raising, is_bluff = _widened(opening_share(spot), temperament.opening), False
    if spot.can_raise and seen.legal and seen.legal.raise_to:
        if reading.readiness_to_fold() < 0.2:
            # Nobody will be driven out, so only a hand that is ahead gains by raising.
            raising, is_bluff = min(raising, _widened(0.45, temperament.opening)), False
        if place < raising or is_bluff or generator.random() < _stealing(reading, temperament):
            return Plan.RAISE
    return Plan.STAY if place < playing else Plan.GIVE_UP


def _widened(share: float, times: float) -> float:
    """As if it drew `times` hands and played if any would."""
    return float(1 - max(0.0, 1 - share) ** times)


def _stealing(reading: Reading, temperament: Temperament) -> float:
    """Against rivals who have been seen to fold too much."""
    if reading.readiness_to_fold() < 0.6:
        return 0
    seen, to = reading.seen, raise_size(reading, temperament, MIDDLE)
    answers, risked = reading.answers(to), to - seen.players[reading.seat].bet
    wins = prod([answers[rival].fold if rival in answers else 0 for rival in reading.rivals])
    daring = temperament.nerve / 2 + min(0, temperament.opening - 1) / 4
    return along(_STEAL, wins - risked / (risked + seen.pot) + daring)
