"""The tournament that follows another: a standing event's fresh copy, or a repeating event's next date."""

from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from typing import Any
from zoneinfo import ZoneInfo

from django.db import IntegrityError

from accounts.plumbing.after_commit import after_commit
from accounts.refusal import Refused
from tables import catalogue
from tournaments.models import StandingEvent, Tournament, mixes
from tournaments.running import series, terms
from tournaments.running.live import LiveEvent
from tournaments.running.permissions import is_site_director

_DAYS_APART = {
    Tournament.Repeats.DAILY.value: 1,
    Tournament.Repeats.WEEKLY.value: 7,
    Tournament.Repeats.FORTNIGHTLY.value: 14,
}


def open_copy(standing: StandingEvent) -> Tournament:
    while (copy := _registering(standing)) is None:
        # Another process may open it first.
        with suppress(IntegrityError):
            return terms.create(_terms_of(standing), standing=standing)
    return copy


def copy_on_show(standing: StandingEvent) -> Tournament:
    """The open copy, or until that exists an unsaved one on the same terms. It changes nothing."""
    return _registering(standing) or terms.draft(_terms_of(standing))


def open_missing_copies() -> None:
    for standing in StandingEvent.objects.filter(is_enabled=True).exclude(
        copies__status=Tournament.Status.REGISTERING
    ):
        with suppress(Refused):
            open_copy(standing)


def follow(event: LiveEvent) -> None:
    """Open the tournament that follows this one. It runs once, as this one stops taking early registrations."""
    tournament = event.tournament
    if tournament.standing_id:
        after_commit(open_missing_copies)
    if tournament.repeats != Tournament.Repeats.NEVER:
        usual = series.usual_terms(tournament)
        following = replace(usual, starts_at=_next_start(usual, event.now))
        if tournament.is_private and not is_site_director(tournament.creator):
            # Its host may have left the group, whose other members cannot see the series to end it.
            following = replace(following, guarantee=0)
        first_date = tournament.first_date or tournament
        tournament.next_date = terms.create(following, creator=tournament.creator, first_date=first_date)
    tournament.series_terms = None


def _next_start(usual: terms.Terms, now: datetime) -> datetime:
    """The next start, at the same local time whatever the clocks have done. A skipped time comes an hour later."""
    assert usual.starts_at and usual.local_time
    zone = ZoneInfo(usual.time_zone)
    last = usual.starts_at.astimezone(zone)
    # That hour can have carried the last start past midnight.
    day = last.date() - timedelta(days=last.time() < usual.local_time)
    while True:
        day += timedelta(days=_DAYS_APART[usual.repeats])
        if (start := datetime.combine(day, usual.local_time, zone).astimezone(UTC)) > now:
            return start


def _registering(standing: StandingEvent) -> Tournament | None:
    return standing.copies.filter(status=Tournament.Status.REGISTERING).first()


def _terms_of(standing: StandingEvent) -> terms.Terms:
    rotation = mixes.choices(catalogue.on_offer()).get(standing.game_key)
    if rotation is None or standing.players > rotation.seats or not standing.is_enabled:
        raise Refused("That tournament is no longer on offer.")
    shared: dict[str, Any] = {
        "name": standing.name,
        **terms.playing(rotation),
        "entry": standing.entry,
        "bots_fill": standing.bots_fill,
    }
    return terms.spin(**shared) if standing.is_spin else terms.sit_and_go(players=standing.players, **shared)
