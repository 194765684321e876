"""The expert's results, in minimum bets won in 100 hands, with the 95% interval."""

import argparse
from dataclasses import asdict

from engine.arena.match import DEPTH
from engine.errors import Malformed
from tests.bench.bots import table
from tests.bench.expert.matches import Fixture
from tests.bench.expert.running import play
from tests.bench.progress import add_resuming
from tests.bench.verdict import conclude


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.bench.expert", description=__doc__)
    add = parser.add_argument
    add("--match", nargs=3, metavar=("GAME", "SEATS", "RIVAL"), required=True)
    add("--side", default="expert")
    add("--hands", type=int, default=4000)
    add("--seed", type=int, default=1)
    add("--depth", type=int, default=DEPTH)
    add("--jobs", type=int, default=1)
    add_resuming(parser)
    options = parser.parse_args()
    game, seats, rival = options.match
    fixture = Fixture(game, int(seats), options.side, rival, options.hands, options.seed, options.depth)
    try:
        fixture.check()
    except Malformed as error:
        parser.error(str(error))
    result = play([fixture], jobs=options.jobs, state=options.state, seconds=options.seconds).get(fixture)
    if not result:
        return conclude({}, {"blocks are left to play": True})
    sides = {name: asdict(side) for name, side in result.sides.items()}
    keys = [key for key in sides[rival] if key not in ("per_100", "interval")]
    print("\n".join(table(["Side", *keys], [[name, *map(side.get, keys)] for name, side in sides.items()])))
    for name, (mean, (_, high)) in (("Plain", result.plain), ("Less luck", result.adjusted)):
        print(f"{name}: {mean:+.1f} ± {high - mean:.1f}")
    print(f"CPU: {result.seconds['all']:.1f} s, of which luck {result.seconds['luck']:.1f} s")
    return conclude({"plain": result.plain, "adjusted": result.adjusted}, {})
