from engine.bots import frequencies, ranges


def forget_rankings():
    """As in a process that has not met this hand before."""
    frequencies.usual.cache_clear()
    ranges._sample.cache_clear()
    ranges._best_first.cache_clear()
