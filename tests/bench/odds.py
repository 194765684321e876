"""What the odds page's answers cost, and how late they make an event loop in the same process.

python -m tests.bench.odds
"""

import asyncio
import time
from statistics import quantiles

from engine.arena.lineup import game_named
from engine.equity.odds import QUICK, odds
from engine.equity.typed import read_cards, typed_spot

LARGEST = 'private = 9, board = [3, 4], exactly = 3, wins = "hi-lo", wild = "2"'
DEUCE_LOW = 'private = 2, board = [3, 4], wins = "deuce-low"'
SPOTS = {
    "Hold'em, heads-up before the flop": ("NT", None, "AsAh KsKh", ""),
    "Hold'em, on the flop": ("NT", None, "AsAh 9c8c", "7c6c2d"),
    "Hold'em, on the flop against any hand": ("NT", None, "AsAh xx", "7c6c2d"),
    "Omaha Hi-Lo, heads-up before the flop": ("FO/8", None, "AsAhKs2h 9c8c7d6d", ""),
    "Deuces wild, before the flop": ("XFL", None, "AsAh KsKh", ""),
    "Stud Hi-Lo, on third street": ("F7S/8", None, "As2h3d KsKh7c", ""),
    "2-7, each drawing two": ("N2L1D", None, "7s4h3d 8c5c2d", ""),
    "The largest flavour, on the flop": ("XFL", LARGEST, "AsAhAdKsKhKdQsQhQd 2c3c4c5c6c7c8c9cTc", "JsJh5d"),
    "A suited deuce-to-seven with seven board cards": ("XFL", DEUCE_LOW, "7c5c 8c6c", "4c3c2c"),
}


async def measure(spot):
    """The equities, the thread's CPU in seconds, and how late each of the loop's 2 ms sleeps ended meanwhile."""

    def work():
        start = time.thread_time()
        return odds(spot, QUICK), time.thread_time() - start

    task, late = asyncio.create_task(asyncio.to_thread(work)), []
    while not task.done() or len(late) < 2:
        start = time.perf_counter()
        await asyncio.sleep(0.002)
        late.append(time.perf_counter() - start - 0.002)
    return *task.result(), late


def main():
    for name, (code, flavour, hands, board) in SPOTS.items():
        spot = typed_spot(game_named(code, flavour), list(map(read_cards, hands.split())), read_cards(board))
        found, seconds, late = asyncio.run(measure(spot))
        sure = "exact" if found.is_exact else f"±{found.margin:.2%}"
        print(
            f"{name}: {1000 * seconds:.0f} ms, {found.run_outs:,} run-outs, {sure}; the loop was late by "
            f"{1000 * quantiles(late, n=2)[0]:.1f} ms at the median, {1000 * max(late):.0f} at most"
        )


if __name__ == "__main__":
    main()
