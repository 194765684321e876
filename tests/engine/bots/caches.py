from engine.bots import frequencies, ranges
from engine.bots.expert import abstraction, solution


def forget_rankings():
    """As in a process that has not met this hand before."""
    frequencies.usual.cache_clear()
    ranges._sample.cache_clear()
    ranges._best_first.cache_clear()
    abstraction._abstraction.cache_clear()
    solution._of_first_round.cache_clear()
    solution._of_other_round.cache_clear()
