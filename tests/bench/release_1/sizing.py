"""How much to bet. Nothing here looks at a card, so a size cannot give a hand away."""

from tests.bench.release_1.norms import along
from tests.bench.release_1.reading import Reading
from tests.bench.release_1.styles import Temperament

MIDDLE = 0.5
"""The roll for the size at which a bet is judged, before the real one is drawn."""

_SPREAD = ((0.0, 0.6), (MIDDLE, 1.0), (0.9, 1.35), (1.0, 1.8))
_PREFLOP_SPREAD = ((0.0, 0.85), (MIDDLE, 1.0), (1.0, 1.25))
_BY_FOLDING = ((0.05, 2.2), (0.25, 1.0), (0.65, 1.0), (0.85, 0.65))
"""A rival who seldom folds is charged more, and one who nearly always does is bluffed cheaply."""
_COMMITTED = 0.6
"""A raise of more than this share of what can be lost goes all the way."""


def raise_size(reading: Reading, temperament: Temperament, roll: float) -> int:
    seen, spot = reading.seen, reading.spot
    assert seen.legal and seen.legal.raise_to
    least, most = seen.legal.raise_to
    min_bet = seen.opening.stakes.min_bet
    if spot.has_blinds:
        pots = 1.0 if spot.raises == 1 else 0.6 if spot.raises else 0.85 if spot.callers else 0.58
        pots *= along(_PREFLOP_SPREAD, roll)
    else:
        pots = (0.72 if spot.is_last_street or spot.raises else 0.6) * along(_SPREAD, roll)
    pots *= temperament.bet_size * along(_BY_FOLDING, reading.readiness_to_fold())
    unit = max(1, min_bet // (5 if min_bet % 5 == 0 else 2))
    wanted = round((seen.bet + (seen.pot + seen.legal.call) * pots) / unit) * unit
    if wanted > _COMMITTED * spot.depth * min_bet:
        return all_in(reading)
    return max(least, min(most, wanted))


def all_in(reading: Reading) -> int:
    """Or as near as the limit allows."""
    assert reading.seen.legal and reading.seen.legal.raise_to
    return reading.seen.legal.raise_to[1]
