"""How long `icm.shares` takes for a full table with every place paid, and how far it is from PokerKit's."""

import sys
from argparse import ArgumentParser
from random import Random
from statistics import mean
from time import process_time

from pokerkit import calculate_icm

from engine.tournament import icm
from tests.bench.verdict import conclude

PLAYERS, TARGET_MS = 10, 100
PLACES_FOR_POKERKIT = 5
"""It tries every order of the paid places, of which ten would have 3,628,800."""


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=50)
    random, times, gaps = Random(1), [], []
    for _ in range(parser.parse_args().tables):
        stacks = [random.randint(1, 10**6) for _ in range(PLAYERS)]
        prizes = sorted((random.randint(1, 10**6) for _ in range(PLAYERS)), reverse=True)
        began = process_time()
        icm.shares(stacks, prizes)
        times.append((process_time() - began) * 1000)
        paid = prizes[:PLACES_FOR_POKERKIT]
        pairs = zip(icm.shares(stacks, paid), calculate_icm(paid, stacks), strict=True)
        gaps.append(max(abs(ours / theirs - 1) for ours, theirs in pairs))
    report = {
        "mean_ms": round(mean(times), 1),
        "worst_ms": round(max(times), 1),
        "largest_difference": max(gaps),
    }
    return conclude(report, {"too slow": max(times) >= TARGET_MS, "differs from PokerKit": max(gaps) > 1e-9})


if __name__ == "__main__":
    sys.exit(main())
