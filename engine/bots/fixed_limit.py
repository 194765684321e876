"""What a hand can still cost at fixed limit, where the sizes and the cap decide that and not the stacks."""

from engine.bots.reading import Reading
from engine.stakes import CAP


def cost_of_staying(reading: Reading, raise_comes: float) -> int:
    """The chips that staying in this round is likely to take, given the chance of a raise after a call.

    Between two rivals who always raise, it takes the cap.
    """
    seen = reading.seen
    assert seen.legal
    call, me = seen.legal.call, seen.players[reading.seat]
    if not seen.legal.raise_to:
        return call
    if _is_capped_anyway(reading):
        return max(call, min(me.stack, CAP * seen.opening.bet_size(seen.street) - me.bet))
    return call and call + round(raise_comes * (seen.legal.raise_to[0] - me.bet - call))


def cost_of_later_rounds(reading: Reading) -> int:
    """The chips that the rounds after this one are likely to take from a player who sees the showdown."""
    seen = reading.seen
    bets = CAP if _is_capped_anyway(reading) else 1
    return bets * sum(
        [seen.opening.bet_size(street) for street in range(seen.street + 1, len(seen.game.streets))]
    )


def _is_capped_anyway(reading: Reading) -> bool:
    return reading.endless_raisers() > 1
