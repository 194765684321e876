"""`odds`, which chooses between counting and sampling a spot, and always gives it the same answer."""

from dataclasses import dataclass
from random import Random

from engine.cards import UNKNOWN
from engine.equity.shares import Equities, Progress, counting_cost, equities, run_out_cost
from engine.equity.spot import Spot

_MIN_SAMPLE = 2_000
_USUAL_FLOP = 3


@dataclass(frozen=True)
class Effort:
    """How much work an answer may take, in rankings of five cards."""

    counting: int
    sampling: int
    max_sample: int
    """In run-outs."""
    counts_short_flops: bool
    """Whether to count from a flop of one or two cards too, whatever that costs. With a long board it is a minute."""


QUICK = Effort(counting=70_000_000, sampling=20_000_000, max_sample=200_000, counts_short_flops=False)
THOROUGH = Effort(counting=500_000_000, sampling=150_000_000, max_sample=1_000_000, counts_short_flops=True)


def odds(spot: Spot, effort: Effort = THOROUGH, progress: Progress | None = None) -> Equities:
    """Exact if that is within the effort, and always for known hands from the flop on. Otherwise a seeded sample."""
    run_outs, _ = _plan(spot, effort)
    return equities(spot, Random(0), run_outs=run_outs, counts_from_flop=False, progress=progress)


def cost(spot: Spot, effort: Effort) -> int:
    """About how many rankings of five cards `odds` will take."""
    return _plan(spot, effort)[1]


def _plan(spot: Spot, effort: Effort) -> tuple[int, int]:
    ways, rankings = counting_cost(spot)
    if rankings <= effort.counting or _is_from_the_flop_on(spot, effort):
        return ways, rankings
    sample = min(max(round(effort.sampling // run_out_cost(spot), -3), _MIN_SAMPLE), effort.max_sample)
    return sample, sample * run_out_cost(spot)


def _is_from_the_flop_on(spot: Spot, effort: Effort) -> bool:
    game = spot.game
    if not game.has_board or any(
        len(set(cards) - {UNKNOWN}) < len(game.faces) for cards in spot.live.values()
    ):
        return False
    flop = min(game.streets[1].board, _USUAL_FLOP) if effort.counts_short_flops else _USUAL_FLOP
    return all(len(set(board) - {UNKNOWN}) >= flop for board in spot.boards)
