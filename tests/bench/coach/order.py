"""Whether the coach's mean loss puts the arena's sides in the order of their results."""

from collections import Counter
from itertools import combinations
from math import sqrt

import numpy as np

from engine.arena.match import MIN_BET, Match
from engine.coach.review import review
from engine.games import STANDARD

STYLES = ["solid", "tight", "aggressive", "loose", "wild"]
SIMPLE = ["call", "fold", "min-raise", "max-bet", "random", "made-hands"]
TABLES = [
    ("holdem", [*STYLES, "expert"], 3000),
    ("holdem", ["solid", "call", "fold", "random", "made-hands", "min-raise"], 600),
    *[("holdem", ["solid", side], 600) for side in [*SIMPLE, "loose", "wild"]],
    *[("holdem", [side, *["solid"] * 5], 600) for side in ["call", "max-bet", "random"]],
    ("omaha", ["solid", "loose", "wild", "call", "random"], 600),
    ("limit-holdem", ["solid", "wild", "call", "fold", "min-raise", "random"], 600),
    ("razz", ["solid", "call", "random", "made-hands"], 600),
    ("five-card-draw", ["solid", "loose", "call", "random"], 600),
]
"""The game, the side in each chair, and the hands to play."""
REVIEWED = 0.2
"""The share of the hands that the coach reads. A loss is far less noisy than a result."""


def measure(game, lineup, hands, seed):
    """Each side's result and loss, and how the pairs of sides fare whose results differ by more than luck."""
    chairs, decks = Counter(lineup), hands // len(lineup)
    reviewed = max(2, round(decks * REVIEWED))
    won, lost = [{side: np.zeros(count) for side in chairs} for count in (decks, reviewed)]
    decisions = Counter()
    for count, (record, names) in enumerate(
        Match(STANDARD[game], lineup, seed=seed).play(decks * len(lineup))
    ):
        deck = count // len(lineup)
        for seat, (side, stack) in enumerate(zip(names, record.replay().stacks, strict=True)):
            each = 100 / chairs[side] / len(lineup)
            won[side][deck] += each * (stack - record.opening.stacks[seat]) / MIN_BET
            if deck < reviewed:
                verdicts = review(record, seat).values()
                lost[side][deck] += each * sum(verdict.loss for verdict in verdicts)
                decisions[side] += each * len(verdicts)
    sides = {
        side: {
            "won_per_100": round(won[side].mean()),
            "interval": round(margin(won[side])),
            "loss_per_100": round(lost[side].mean()),
            "loss_per_decision": round(lost[side].sum() / decisions[side], 2),
        }
        for side in sorted(chairs, key=lambda side: -won[side].mean())
    }
    pairs = list(combinations(sides, 2))
    settled = [(ahead, behind) for ahead, behind in pairs if is_clear(won[ahead] - won[behind])]

    def wrong(key):
        return [f"{ahead} > {behind}" for ahead, behind in settled if sides[ahead][key] >= sides[behind][key]]

    return {
        "game": game,
        "seats": len(lineup),
        "sides": sides,
        "pairs": len(pairs),
        "settled": len(settled),
        "wrong_by_hand": wrong("loss_per_100"),
        "wrong_by_decision": wrong("loss_per_decision"),
    }


def margin(by_deck):
    return 1.96 * by_deck.std(ddof=1) / sqrt(len(by_deck))


def is_clear(differences):
    return differences.mean() > margin(differences)
