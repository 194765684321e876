"""The tournament that follows another: a standing event's fresh copy, or a repeating event's next date."""

from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from typing import Any
from zoneinfo import ZoneInfo

from django.db import IntegrityError, transaction

from accounts.refusal import Refused
from tables import catalogue
from tournaments.models import StandingEvent, Tournament
from tournaments.running import terms
from tournaments.running.live import LiveEvent

_DAYS_APART = {Tournament.Repeats.DAILY.value: 1, Tournament.Repeats.WEEKLY.value: 7}


def open_copy(standing: StandingEvent) -> Tournament:
    registering = standing.copies.filter(status=Tournament.Status.REGISTERING)
    while (copy := registering.first()) is None:
        game = catalogue.on_offer().get(standing.game_key)
        if game is None or standing.players > game.seats or not standing.is_enabled:
            raise Refused("That tournament is no longer on offer.")
        shared: dict[str, Any] = {
            "name": standing.name,
            "game_key": standing.game_key,
            "game": game,
            "entry": standing.entry,
            "bots_fill": standing.bots_fill,
        }
        conditions = (
            terms.spin(**shared) if standing.is_spin else terms.sit_and_go(players=standing.players, **shared)
        )
        # Another process may open it first.
        with suppress(IntegrityError):
            return terms.create(conditions, standing=standing)
    return copy


def open_missing_copies() -> None:
    for standing in StandingEvent.objects.filter(is_enabled=True).exclude(
        copies__status=Tournament.Status.REGISTERING
    ):
        with suppress(Refused):
            open_copy(standing)


def follow(event: LiveEvent) -> None:
    """Once for each tournament, as it stops taking early registrations."""
    tournament = event.tournament
    if tournament.standing_id:
        transaction.on_commit(open_missing_copies, robust=True)
    if tournament.repeats != Tournament.Repeats.NEVER:
        terms.create(
            replace(terms.Terms.of(tournament), starts_at=next_start(tournament, event.now)),
            creator=tournament.creator,
        )


def next_start(tournament: Tournament, now: datetime) -> datetime:
    """At the same local time, whatever the clocks have done. A time that they skip comes an hour later."""
    assert tournament.starts_at and tournament.local_time
    zone = ZoneInfo(tournament.time_zone)
    day = tournament.starts_at.astimezone(zone).date()
    while True:
        day += timedelta(days=_DAYS_APART[tournament.repeats])
        if (start := datetime.combine(day, tournament.local_time, zone).astimezone(UTC)) > now:
            return start
