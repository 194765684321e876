"""The drawn multiplier that sets a Spin's prize."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate
from random import Random
from typing import Any

from engine.errors import Malformed
from engine.tournament.prizes import WHOLE_POOL, check_shares

PLAYERS = 3
OUT_OF = 100_000


@dataclass(frozen=True)
class Odds:
    """One multiplier, with its chances and how its prize is split."""

    multiplier: int
    chances: int
    """How many draws in `OUT_OF` give it."""
    shares: tuple[int, ...]
    """From first place down, in percent or in hundredths of one."""


DEFAULT_ODDS = (
    Odds(2, 42_334, (100,)),
    Odds(3, 45_444, (100,)),
    Odds(5, 10_000, (100,)),
    Odds(10, 2_000, (80, 20)),
    Odds(25, 200, (80, 12, 8)),
    Odds(100, 20, (80, 10, 10)),
    Odds(1_000, 2, (80, 10, 10)),
)


def check_odds(odds: Sequence[Odds]) -> None:
    """Raise `Malformed` for invalid odds. Any average is allowed: the house pays or keeps the difference."""
    seen = set()
    for row in odds:
        try:
            if row.multiplier in seen:
                raise Malformed("It is listed twice.")
            _check_row(row)
        except Malformed as error:
            raise Malformed(f"Multiplier {row.multiplier:,}: {error}") from None
        seen.add(row.multiplier)
    if (total := sum(row.chances for row in odds)) != OUT_OF:
        raise Malformed(f"The chances add up to {total:,}, not {OUT_OF:,}.")


def draw(odds: Sequence[Odds], generator: Random) -> Odds:
    check_odds(odds)
    ticket = generator.randrange(OUT_OF)
    limits = accumulate(row.chances for row in odds)
    return next(row for row, limit in zip(odds, limits, strict=True) if ticket < limit)


def dump_odds(odds: Sequence[Odds]) -> list[list[Any]]:
    return [[row.multiplier, row.chances, list(row.shares)] for row in odds]


def load_odds(rows: Sequence[Sequence[Any]]) -> tuple[Odds, ...]:
    return tuple(Odds(multiplier, chances, tuple(shares)) for multiplier, chances, shares in rows)


def _check_row(row: Odds) -> None:
    if row.multiplier < 1:
        raise Malformed("A multiplier is at least 1.")
    if row.chances < 1:
        raise Malformed(f"It needs at least 1 chance in {OUT_OF:,}.")
    if len(row.shares) > PLAYERS:
        raise Malformed(f"A Spin has only {PLAYERS} places to pay.")
    check_shares(row.shares)
    if sum(row.shares) not in (100, WHOLE_POOL):
        raise Malformed("The shares must add up to 100%.")
