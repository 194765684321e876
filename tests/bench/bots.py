"""The bots' table of results, or with --speed only their decision times. Seeds and numbers of hands are fixed here.

Results are minimum bets won in 100 hands, with the 95% interval, 100 minimum bets deep. One bot plays against the
named side in every other seat, and starts knowing nothing of it. The baseline is first_bot.py. The whole run takes
hours: --games plays a part of it, and --state with --seconds lets it stop and resume.
"""

import argparse
import sys
from dataclasses import asdict
from pathlib import Path
from random import Random
from time import monotonic
from typing import NamedTuple

from engine.arena.lineup import game_named, lineup_of
from engine.arena.match import Match
from engine.arena.sides import MINDLESS, SIDES, STYLES
from engine.games import FLAVOUR, STANDARD
from tests.bench import first_bot
from tests.bench.progress import Progress, add_resuming
from tests.bench.verdict import conclude
from tests.engine.bots.caches import forget_rankings

SEED = 1
MAX_MEAN_MS, MAX_P99_MS = 10, 50
SPEED_HANDS = 120
BANDS = {
    "tight": (0.10, 0.18),
    "solid": (0.19, 0.28),
    "aggressive": (0.25, 0.38),
    "loose": (0.40, 0.55),
    "wild": (0.55, 1),
}
CLASSIC = {code: game_named(code) for code in ("NT", "XNK", "PO", "X5S", "XFQ", "X7S", FLAVOUR)}
"""The games that the baseline can play."""
MIXED = {key: game for key, game in STANDARD.items() if game not in CLASSIC.values()}
PLAYED = CLASSIC | MIXED
MIXED_DECKS = {
    "call": (200, 80),
    "min-raise": (200, 150),
    "max-bet": (400, 150),
    "random": (800, 150),
    "made-hands": (1500, 500),
}
"""Heads-up, and at a full table. Each deck is played once for each seat."""
CLOSE_MATCH_DECKS = {
    ("limit-holdem", 9, "random"): 300,
    ("pot-limit-omaha-hi-lo", 2, "made-hands"): 5000,
    ("pot-limit-omaha-hi-lo", 10, "min-raise"): 500,
    ("pot-limit-omaha-hi-lo", 10, "max-bet"): 500,
    ("pot-limit-omaha-hi-lo", 10, "made-hands"): 1500,
    ("big-o", 8, "min-raise"): 250,
    ("big-o", 8, "max-bet"): 250,
    ("limit-stud", 7, "min-raise"): 300,
    ("limit-stud", 7, "max-bet"): 300,
    ("stud-hi-lo", 7, "made-hands"): 700,
    ("five-card-draw", 6, "made-hands"): 1500,
    ("2-7-single-draw", 6, "made-hands"): 4000,
}
LARGE = [
    'name = "Nine-card Follow the Queen", deal = "dduuuuuud", bet_after = [3, 4, 5, 6, 7, 8, 9], follow = "Q"',
    'name = "Exactly 3 of 6, twos wild", private = 6, board = [3, 1, 1], exactly = 3, wild = "2"',
    'name = "Exactly 3 of 9, board of 7, twos wild", private = 9, board = [3, 2, 2], exactly = 3, wild = "2"',
    'name = "Hi-lo, exactly 3 of 9, board of 7", private = 9, board = [3, 2, 2], exactly = 3, wins = "hi-lo"',
    'name = "Deuce-to-seven, any of 9, board of 7", private = 9, board = [3, 2, 2], wins = "deuce-low"',
    'name = "Hi-lo draw, twos wild", private = 5, draw = true, wins = "hi-lo", wild = "2"',
]
STYLES_TABLE = "solid tight loose aggressive wild solid"
"""The expert has a benchmark of its own."""
OTHER_STYLES = [style for style in BANDS if style != "solid"]


class Fixture(NamedTuple):
    """One chair of `side` against `rival` in all the others; or with neither, a table of the styles."""

    game: str
    seats: int
    side: str = ""
    rival: str = ""

    @property
    def hands(self):
        """More where the edge is small beside the swings; fewer where only the styles' order is wanted."""
        if not self.side:
            return 6000 if self.game == "NT" else 240 if self.game in MIXED else 1200
        if self.game in MIXED:
            decks = MIXED_DECKS[self.rival][self.seats > 2]
            return self.seats * CLOSE_MATCH_DECKS.get((self.game, self.seats, self.rival), decks)
        if self.rival == "no-powers":
            # A swap shifts the board, so the cards no longer cancel out.
            return 90_000
        is_close = (self.game, self.rival) == ("NT", "first")
        is_wild_omaha = self[:3] == ("PO", 6, "solid") and self.rival in ("min-raise", "max-bet")
        return 9000 if is_close or is_wild_omaha else 5004

    def match(self):
        lineup = lineup_of(
            PLAYED[self.game], f"{self.side} {self.rival}" if self.side else STYLES_TABLE, self.seats
        )
        return Match(PLAYED[self.game], lineup, seed=SEED, sides=SIDES | {"first": first})


def first(seen, generator, habits):
    return first_bot.decide(seen, generator)


def table_sizes(game):
    return 2, MIXED[game].seats if game in MIXED else 6


FIXTURES = [
    *[Fixture(game, 6) for game in CLASSIC],
    Fixture("XNK", 2, "solid", "no-powers"),
    Fixture("NT", 2, "solid", "first"),
    *[
        Fixture(game, seats, "solid", rival)
        for rival in reversed(MINDLESS)
        for game in PLAYED
        for seats in table_sizes(game)
    ],
    *[
        Fixture(game, seats, style, rival)
        for seats in (2, 6)
        for rival in ("max-bet", "call")
        for game in CLASSIC
        for style in OTHER_STYLES
    ],
    *[Fixture(game, 2, "solid", "first") for game in CLASSIC if game != "NT"],
    *[Fixture(game, 6) for game in MIXED],
]


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.bench.bots", description=__doc__)
    parser.add_argument(
        "--speed", action="store_true", help="time decisions at full tables, with cold caches"
    )
    add_resuming(parser)
    parser.add_argument(
        "--games", nargs="+", choices=PLAYED, default=list(PLAYED), metavar="GAME", help="of %(choices)s"
    )
    options = parser.parse_args()
    if options.speed:
        return speed()
    fixtures = [fixture for fixture in FIXTURES if fixture.game in options.games]
    results = play(fixtures, options.state, monotonic() + options.seconds)
    print("\n".join(tables(results)))
    missed = [list(fixture) for fixture, sides in results.items() if not is_met(fixture, sides)]
    left = sum(fixture not in results for fixture in fixtures)
    report = {"played": len(results), "left": left, "missed": missed}
    return conclude(report, {"a target was missed": missed, "fixtures are left to play": left})


def play(fixtures, state, deadline):
    """Each finished fixture's summaries. Stopping and resuming changes no result."""
    progress = Progress(state, Path(first_bot.__file__))
    done, under_way = progress.done, progress.under_way
    for fixture in fixtures:
        if tuple(fixture) in done:
            continue
        match, left = under_way.pop(tuple(fixture), None) or (fixture.match(), fixture.hands)
        while left and monotonic() < deadline:
            left -= sum(1 for _ in match.play(min(left, 50)))
        if left:
            under_way[tuple(fixture)] = match, left
        else:
            done[tuple(fixture)] = {name: asdict(each.summary()) for name, each in match.figures.items()}
            print(*fixture, file=sys.stderr)
        progress.save()
        if left:
            break
    return {Fixture(*key): sides for key, sides in done.items()}


def is_met(fixture, sides):
    if fixture.side:
        side = sides[fixture.side]
        needs_interval = fixture.side == "solid" and fixture.rival != "no-powers"
        return (side["interval"][0] if needs_interval else side["per_100"]) > 0
    entered = [sides[style]["entered"] for style in BANDS]
    is_in_bands = all(low <= sides[style]["entered"] <= high for style, (low, high) in BANDS.items())
    return entered == sorted(entered) and (is_in_bands or fixture.game != "NT")


def tables(results):
    def won(*fixture):
        if not (side := results.get(Fixture(*fixture), {}).get(fixture[2])):
            return ""
        return f"{side['per_100']:+,.0f} ± {side['interval'][1] - side['per_100']:,.0f}"

    def entered(game, style):
        return f"{results[game, 6, '', ''][style]['entered']:.0%}" if (game, 6, "", "") in results else ""

    rows = [(game, seats) for game in PLAYED for seats in table_sizes(game)]
    yield from table(
        ["Solid in", "Seats", *MINDLESS],
        [
            [PLAYED[game].name, seats, *[won(game, seats, "solid", rival) for rival in MINDLESS]]
            for game, seats in rows
        ],
    )
    for rival in ("call", "max-bet"):
        yield from table(
            [f"Against {rival} in", "Seats", *OTHER_STYLES],
            [
                [PLAYED[g].name, seats, *[won(g, seats, style, rival) for style in OTHER_STYLES]]
                for g, seats in rows
                if g in CLASSIC
            ],
        )
    yield from table(
        ["Solid in", "baseline", "no-powers"],
        [
            [PLAYED[game].name, *[won(game, 2, "solid", rival) for rival in ("first", "no-powers")]]
            for game in CLASSIC
        ],
    )
    yield from table(
        ["Hands entered in", *BANDS],
        [[PLAYED[game].name, *[entered(game, s) for s in BANDS]] for game in PLAYED],
    )
    if styles := results.get(Fixture("NT", 6)):
        shares = ("raised", "aggression", "folded_to_bet", "showdown")
        yield from table(
            ["In Hold'em", *BANDS],
            [
                *[[key, *[f"{styles[style][key]:.0%}" for style in BANDS]] for key in shares],
                ["bet_size", *[styles[style]["bet_size"] for style in BANDS]],
            ],
        )


def table(headings, rows):
    """Without the rows that were not played, whose last cells are empty."""
    played = [row for row in rows if any(row[2 if "Seats" in headings else 1 :])]
    lines = [f"| {' | '.join(map(str, row))} |" for row in (headings, *played)]
    return [lines[0], "|---" * len(headings) + "|", *lines[1:], ""] if played else []


def timed_games():
    """Every standard game, and the largest flavours."""
    return [*PLAYED.values(), *[game_named(FLAVOUR, fields) for fields in LARGE]]


def speed():
    """At a full table, with a style drawn for each decision and nothing kept from one decision to the next."""
    styles, mixer, rows, is_quick = (
        [STYLES[style] for style in STYLES if style in BANDS],
        Random(SEED),
        [],
        True,
    )

    def cold(seen, generator, habits):
        forget_rankings()
        return mixer.choice(styles)(seen, generator, habits)

    for game in timed_games():
        match = Match(game, ["bot"] * game.seats, seed=SEED, sides={"bot": cold})
        for _ in match.play(SPEED_HANDS):
            pass
        bot = match.figures["bot"].summary()
        rows.append([game.name, game.seats, f"{bot.decisions:,}", f"{bot.mean_ms:.1f}", f"{bot.p99_ms:.1f}"])
        is_quick &= bot.mean_ms <= MAX_MEAN_MS and bot.p99_ms <= MAX_P99_MS
    print("\n".join(table(["Game", "Seats", "Decisions", "Mean, ms", "99th percentile, ms"], rows)))
    report = {"targets_met": is_quick, "games": {row[0]: list(map(float, row[3:])) for row in rows}}
    return conclude(report, {"a target was missed": not is_quick})


if __name__ == "__main__":
    sys.exit(main())
