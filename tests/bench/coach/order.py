"""Whether the coach's mean loss puts the arena's sides in the order of their results."""

from collections import Counter
from itertools import combinations
from math import hypot, sqrt

import numpy as np

from engine.arena.match import MIN_BET, Match
from engine.coach.review import review
from engine.games import STANDARD

STYLES = ["solid", "tight", "aggressive", "loose", "wild"]
SIMPLE = ["call", "fold", "min-raise", "max-bet", "random", "made-hands"]
TABLES = [
    ("holdem", [*STYLES, "expert"], 3000),
    ("holdem", ["solid", "call", "fold", "random", "made-hands", "min-raise"], 600),
    *[("holdem", ["solid", side], 600) for side in [*SIMPLE, "expert"]],
    *[("holdem", ["solid", side], 2400) for side in STYLES[1:]],
    *[("holdem", [side, *["solid"] * 5], 600) for side in [*SIMPLE, "expert"]],
    *[("holdem", [side, *["solid"] * 5], 3000) for side in STYLES[1:]],
    ("omaha", ["solid", "loose", "wild", "call", "random"], 600),
    ("limit-holdem", ["solid", "wild", "call", "fold", "min-raise", "random"], 600),
    ("razz", ["solid", "call", "random", "made-hands"], 600),
    ("five-card-draw", ["solid", "loose", "call", "random"], 600),
]
"""The game, the side in each chair, and the hands to play."""


def measure(game, lineup, hands, seed):
    """Each side's result and loss, and how the pairs of sides fare whose results differ by more than luck."""
    chairs, decks = Counter(lineup), hands // len(lineup)
    won, lost = [{side: np.zeros(decks) for side in chairs} for _ in range(2)]
    decisions = Counter()
    for count, (record, names) in enumerate(
        Match(STANDARD[game], lineup, seed=seed).play(decks * len(lineup))
    ):
        deck = count // len(lineup)
        for seat, (side, stack) in enumerate(zip(names, record.replay().stacks, strict=True)):
            each = 100 / chairs[side] / len(lineup)
            won[side][deck] += each * (stack - record.opening.stacks[seat]) / MIN_BET
            # Of a side's chairs, one is read in each hand. They take turns.
            if names[:seat].count(side) == (count + deck) % chairs[side]:
                verdicts = review(record, seat).values()
                lost[side][deck] += each * chairs[side] * sum(verdict.loss for verdict in verdicts)
                decisions[side] += each * chairs[side] * len(verdicts)
    sides = {
        side: {
            "won_per_100": round(won[side].mean()),
            "interval": round(margin(won[side])),
            "loss_per_100": round(float(lost[side].mean()), 1),
            "loss_interval": round(float(margin(lost[side])), 1),
            "loss_per_decision": round(float(lost[side].sum() / decisions[side]), 3),
        }
        for side in sorted(chairs, key=lambda side: -won[side].mean())
    }
    pairs = list(combinations(sides, 2))
    settled = [(ahead, behind) for ahead, behind in pairs if is_clear(won[ahead] - won[behind])]
    return {"game": game, "seats": len(lineup), "sides": sides} | _faring(sides, pairs, settled)


def across(tables):
    """As `measure` does for one table, for the sides that each met solid bots alone, by the number of seats."""
    ladders = {}
    for table in tables:
        if table["game"] == "holdem" and len(table["sides"]) == 2:
            ladder = ladders.setdefault(table["seats"], {})
            ladder |= {side: figures for side, figures in table["sides"].items() if side != "solid"}
    return [_ladder(seats, sides) for seats, sides in ladders.items()]


def _ladder(seats, sides):
    pairs = list(combinations(sorted(sides, key=lambda side: -sides[side]["won_per_100"]), 2))
    settled = [
        (ahead, behind)
        for ahead, behind in pairs
        if sides[ahead]["won_per_100"] - sides[behind]["won_per_100"]
        > hypot(sides[ahead]["interval"], sides[behind]["interval"])
    ]
    return {"game": "holdem against solid", "seats": seats} | _faring(sides, pairs, settled)


def _faring(sides, pairs, settled):
    def wrong(key):
        return [f"{ahead} > {behind}" for ahead, behind in settled if sides[ahead][key] >= sides[behind][key]]

    return {
        "pairs": len(pairs),
        "settled": len(settled),
        "wrong_by_hand": wrong("loss_per_100"),
        "wrong_by_decision": wrong("loss_per_decision"),
    }


def margin(by_deck):
    return 1.96 * by_deck.std(ddof=1) / sqrt(len(by_deck))


def is_clear(differences):
    return differences.mean() > margin(differences)
