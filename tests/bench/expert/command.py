"""The expert's results, in minimum bets won in 100 hands with the 95% interval, and its decision times.

A match is played in duplicate, 100 minimum bets deep, and has up to three estimates, all without bias: the plain one;
the same less the luck of the later cards; and in the expert's heads-up Hold'em, AIVAT. The last of them that there
is decides the target, and one that is missed or unproven fails the run. All the parts take about an hour of CPU.
"""

import argparse

from engine.arena.match import DEPTH
from engine.arena.sides import STYLES
from engine.errors import Malformed
from engine.games import STANDARD
from tests.bench.expert import report
from tests.bench.expert.matches import BEST_RESPONSE, Fixture
from tests.bench.expert.running import play
from tests.bench.expert.targets import PARTS, fixtures
from tests.bench.progress import add_resuming
from tests.bench.verdict import conclude

MATCH_HANDS = 4000


def main():
    parser = _parser()
    options = parser.parse_args()
    try:
        chosen = [_one_match(options)] if options.match else _parts(options)
    except Malformed as error:
        parser.error(str(error))
    results = play(chosen, jobs=options.jobs, state=options.state, seconds=options.seconds)
    lines = [line for result in results.values() if options.match for line in report.sides(result)]
    print("\n".join([*lines, *report.matches(results), *report.times(results)]))
    facts, left = [report.facts(*each) for each in results.items()], len(chosen) - len(results)
    verdicts = [] if options.match else [each["target"] for each in facts]
    checks = {
        "a target was missed": "missed" in verdicts,
        "a lead is within its interval": "unproven" in verdicts,
        "fixtures are left to play": left,
    }
    return conclude({"fixtures": facts, "left": left}, checks)


def _parser():
    parser = argparse.ArgumentParser(prog="python -m tests.bench.expert", description=__doc__)
    add, what = parser.add_argument, parser.add_mutually_exclusive_group().add_argument
    what("--parts", nargs="+", choices=PARTS, default=PARTS, metavar="PART", help="of %(choices)s")
    what(
        "--match",
        nargs=3,
        metavar=("GAME", "SEATS", "RIVAL"),
        help="play only this, with no target; the rival is a side of the arena, or release-1",
    )
    add("--side", default="expert", help=f"who is measured; with --match also release-1 or {BEST_RESPONSE}")
    add(
        "--games",
        nargs="+",
        choices=["all", *STANDARD],
        metavar="GAME",
        help="for families and speed, of %(choices)s",
    )
    add("--hands", type=_positive(int), metavar="N", help=f"in each fixture; {MATCH_HANDS} with --match")
    add("--scale", type=_positive(float), default=1, metavar="X", help="times the parts' usual hands")
    add("--seed", type=int, default=1, metavar="S", help="tune on any but the default")
    add("--depth", type=_positive(int), default=DEPTH, metavar="N", help="with --match, each stack")
    add("--strangers", action="store_true", help="with --match, nobody learns habits")
    add("--jobs", type=_positive(int), default=1, metavar="N", help="processes; no result depends on it")
    add_resuming(parser)
    return parser


def _positive(kind):
    def positive_number(text):
        if not 0 < (number := kind(text)) < float("inf"):
            raise ValueError(text)
        return number

    return positive_number


def _one_match(options):
    game, seats, rival = options.match
    if not seats.isdecimal():
        raise Malformed(f"“{seats}” is not a number of seats.")
    hands, learns = options.hands or MATCH_HANDS, not options.strangers
    fixture = Fixture(game, int(seats), options.side, rival, hands, options.seed, options.depth, learns)
    fixture.check()
    return fixture


def _parts(options):
    if options.side not in STYLES:
        raise Malformed(f"Without --match, the side is one of {', '.join(STYLES)}.")
    if options.strangers or options.depth != DEPTH:
        raise Malformed("--strangers and --depth need --match.")
    games = list(STANDARD) if "all" in (options.games or ()) else options.games
    terms = {key: getattr(options, key) for key in ("side", "seed", "scale", "hands")}
    return list(
        dict.fromkeys(each for part in options.parts for each in fixtures(part, games=games, **terms))
    )
