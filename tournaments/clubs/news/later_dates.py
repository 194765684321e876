"""The dates of a repeating evening after the one that is planned. They have no rows yet."""

from collections.abc import Iterator
from datetime import datetime

from tournaments.models import CashNight, Evening, Tournament
from tournaments.running import repeat_dates, series

COUNT = 8


def later_dates(evening: Evening) -> Iterator[tuple[str, datetime]]:
    """Each one's title and start. They follow the series, even if this date was moved alone."""
    game: Tournament | CashNight | None = evening.tournament or getattr(evening, "cash_night", None)
    if evening.status != Evening.Status.PLANNED or not game or game.repeats == Tournament.Repeats.NEVER:
        return
    if isinstance(game, Tournament):
        usual = series.usual_terms(game)
        title, start, local_time, zone = usual.name, usual.starts_at, usual.local_time, usual.time_zone
    else:
        title = (game.series_terms or {}).get("title") or evening.title
        start, local_time, zone = game.series_start, game.local_time, game.time_zone
    assert start and local_time
    for _ in range(COUNT):
        start = repeat_dates.next_start(
            start, local_time=local_time, time_zone=zone, repeats=game.repeats, now=evening.starts_at
        )
        yield title, start
