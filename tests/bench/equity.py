"""The CPU time of `equities` in each standard game, for three known hands after the first street and the second.

The last line is JSON.
"""

import json
from random import Random
from statistics import median
from time import process_time

from engine.cards import shuffled
from engine.equity import Spot, equities
from engine.games import STANDARD, Game

DEALS = 20
HANDS = 3


def main() -> None:
    print(f"Median ms of {DEALS} deals\n{'':28}{'first street':>20}{'second street':>20}")
    result = {game.name: [timed(game, streets) for streets in (1, 2)] for game in STANDARD.values()}
    for name, figures in result.items():
        cells = (f"{each['ms']:12.1f} {'counted' if each['is_exact'] else 'sampled'}" for each in figures)
        print(f"{name:28}{''.join(cells)}")
    print(json.dumps(result))


def timed(game: Game, streets: int) -> dict:
    """In a draw game each hand draws two cards at the first street."""
    held = sum(len(street.faces) for street in game.streets[:streets]) - 2 * (game.has_draw and streets == 1)
    shared, times = sum(street.board for street in game.streets[:streets]), []
    for seed in range(DEALS):
        deck = shuffled(Random(seed))
        hands = tuple(deck[seat * held :][:held] for seat in range(HANDS))
        began = process_time()
        found = equities(Spot(game, hands, (deck[HANDS * held :][:shared],)), Random(seed))
        times.append((process_time() - began) * 1000)
    return {"ms": round(median(times), 1), "is_exact": found.is_exact}


if __name__ == "__main__":
    main()
