"""The coach against its targets: false marks, planted errors, the order of the arena's sides, and time.

python -m tests.bench.coach pluribus.phhs [--half first] [--parts real,games,order,speed] [--scale 0.2]

The coach is tuned on the file's first half alone.
"""

import argparse
import sys
from pathlib import Path
from time import process_time

from engine.actions import Discard, PokerMove
from engine.arena.match import Match
from engine.coach.judge import judge
from engine.coach.review import review
from engine.coach.verdict import Mark
from engine.dealing import start
from engine.games import STANDARD
from engine.notation.phh_reader.files import hands_in
from engine.notation.phh_reader.hand import read_hand
from engine.notation.phh_reader.play import moves_of
from engine.step import step
from engine.view import view
from tests.bench.coach import order
from tests.bench.coach.plants import DEBATABLE, planted
from tests.bench.verdict import conclude

MAX_MARKS, MAX_BLUNDERS, MIN_CAUGHT, MAX_SECONDS = 0.03, 0.005, 0.95, 1
GAMES = [
    "omaha",
    "limit-holdem",
    "omaha-hi-lo",
    "seven-card-stud",
    "follow-the-queen",
    "stud-hi-lo",
    "razz",
    "five-card-draw",
    "2-7-single-draw",
]
PARTS = ("real", "games", "order", "speed")


def marks_in(decisions):
    """The shares of (view, move) that are marked, and are blunders."""
    began = process_time()
    marks = [judge(seen, move).mark for seen, move in decisions]
    return {
        "decisions": len(marks),
        "marks": round(1 - marks.count(None) / len(marks), 4),
        "blunders": round(marks.count(Mark.BLUNDER) / len(marks), 4),
        "mean_ms": round(1000 * (process_time() - began) / len(marks), 1),
    }


def caught_in(decisions, most):
    """For each kind of error, how many are marked and how many were planted."""
    return {
        kind: [sum(judge(seen, move).mark is not None for seen, move in errors), len(errors)]
        for kind, errors in planted([seen for seen, _ in decisions], most)
    }


def decisions_in(record):
    hand = start(record.opening, record.deck)
    for action in record.actions:
        if isinstance(action, PokerMove | Discard):
            yield view(hand, action.seat), action
        hand = step(hand, action)


def real(options):
    hands = [fields for _, fields in hands_in(options.file.read_text(), name="hand")]
    middle = len(hands) // 2
    half = hands[:middle] if options.half == "first" else hands[middle:]
    decisions = [
        (view(hand, move.seat), move)
        for fields in half[: round(len(half) * options.scale)]
        for _, hand, move in moves_of(read_hand(fields))
    ]
    later = [(seen, move) for seen, move in decisions if seen.street]
    first, later = marks_in([(seen, move) for seen, move in decisions if not seen.street]), marks_in(later)
    both = {
        key: round(sum(part[key] * part["decisions"] for part in (first, later)) / len(decisions), 4)
        for key in ("marks", "blunders")
    }
    report = both | {"preflop": first, "postflop": later, "caught": caught_in(decisions, 200)}
    misses = {
        "too many marks": both["marks"] > MAX_MARKS,
        "too many blunders": both["blunders"] > MAX_BLUNDERS,
    }
    return report, misses | missed(report["caught"], "real hands")


def games(options):
    """Solid bots' hands. They are no professionals, so their marks are reported and have no target."""
    report, total = {}, {}
    for game in GAMES:
        # A match for each hand: within one, a deck is played again from other chairs, and repeats its decisions.
        seeds = range(1000 * options.seed, 1000 * options.seed + round(100 * options.scale))
        records = [next(Match(STANDARD[game], ["solid"] * 5, seed=seed).play(1))[0] for seed in seeds]
        decisions = [each for record in records for each in decisions_in(record)]
        report[game] = marks_in(decisions) | {"caught": caught_in(decisions, 30)}
        for kind, counts in report[game]["caught"].items():
            total[kind] = [sum(pair) for pair in zip(total.get(kind, (0, 0)), counts, strict=True)]
        print(game, report[game], file=sys.stderr, flush=True)
    return report | {"caught": total}, missed(total, "other games")


def missed(caught, where):
    return {
        f"{kind}, in {where}": marked < MIN_CAUGHT * count
        for kind, (marked, count) in caught.items()
        if kind not in DEBATABLE
    }


def ordering(options):
    tables = []
    for game, lineup, hands in order.TABLES:
        tables.append(table := order.measure(game, lineup, round(hands * options.scale), options.seed))
        print(table, file=sys.stderr, flush=True)
    tables += order.across(tables)
    return tables, {
        f"{pair} in {table['game']}, {table['seats']} seats": True
        for table in tables
        for pair in table["wrong_by_hand"]
    }


def speed(options):
    """The slowest review of one player's hand, at a table of six where most hands go a long way."""
    slowest = {}
    for key, game in STANDARD.items():
        match, seconds = (
            Match(game, ["wild", "loose", "loose", "call", "call", "aggressive"], seed=options.seed),
            [],
        )
        for record, _ in match.play(max(2, round(6 * options.scale))):
            began = process_time()
            review(record, len(seconds) % 6)
            seconds.append(process_time() - began)
        slowest[key] = round(max(seconds), 2)
    return slowest, {f"{key} is slow": seconds >= MAX_SECONDS for key, seconds in slowest.items()}


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("file", type=Path, help="real hands in PHH, with every card")
    parser.add_argument("--half", choices=("first", "second"), default="second")
    parser.add_argument("--parts", type=lambda text: text.split(","), default=PARTS)
    parser.add_argument("--scale", type=float, default=1, help="the share of the usual hands to use")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    if unknown := set(options.parts) - set(PARTS):
        parser.error(f"There is no part {min(unknown)}. Use {', '.join(PARTS)}.")
    report, checks = {}, {}
    for name, part in zip(PARTS, (real, games, ordering, speed), strict=True):
        if name in options.parts:
            report[name], misses = part(options)
            checks |= misses
    return conclude(report, checks)


if __name__ == "__main__":
    sys.exit(main())
