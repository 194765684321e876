"""The odds that a new Spin is opened with."""

from collections.abc import Sequence

from engine.tournament.spin import DEFAULT_ODDS, OUT_OF, Odds, check_odds, dump_odds, load_odds
from tournaments.models import SpinOdds


def on_offer() -> tuple[Odds, ...]:
    chosen = SpinOdds.objects.first()
    return load_odds(chosen.rows) if chosen else DEFAULT_ODDS


def offer(odds: Sequence[Odds]) -> SpinOdds:
    check_odds(odds)
    return SpinOdds.objects.update_or_create(pk=1, defaults={"rows": dump_odds(odds)})[0]


def average(odds: Sequence[Odds]) -> float:
    return sum(row.multiplier * row.chances for row in odds) / OUT_OF
