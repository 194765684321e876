"""The tournament that follows another: a standing event's fresh copy, or a repeating event's next date."""

from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from typing import Any

from django.db import IntegrityError
from django.db.models import Q
from django.utils.translation import gettext as _

from accounts.models import Club
from accounts.plumbing.after_commit import after_commit
from accounts.refusal import Refused
from tables import catalogue
from tables.models import RemovedGame
from tournaments.models import Evening, StandingEvent, Tournament, mixes
from tournaments.running import repeat_dates, series, terms
from tournaments.running.live import LiveEvent
from tournaments.running.permissions import is_site_director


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
    if tournament.repeats != Tournament.Repeats.NEVER and _goes_on(tournament):
        tournament.next_date = _open_next_date(tournament, event.now)
    tournament.series_terms = None


def _goes_on(tournament: Tournament) -> bool:
    if RemovedGame.among(terms.draft(series.usual_terms(tournament)).rotation.keys):
        return False
    if tournament.club_id is None:
        return True
    return Club.objects.active().filter(pk=tournament.club_id).exists() and not _is_deserted(tournament)


def _is_deserted(tournament: Tournament) -> bool:
    """Whether too few have come for weeks on end. A date that a manager called off starts the count again."""
    if tournament.cancelled_for != Tournament.Cause.TOO_FEW or not tournament.first_date_id:
        return False
    most = repeat_dates.max_empty_dates(tournament.repeats)
    dates = Tournament.objects.filter(Q(first_date=tournament.first_date_id) | Q(pk=tournament.first_date_id))
    before = dates.filter(pk__lt=tournament.pk).order_by("-pk").values_list("cancelled_for", flat=True)
    return list(before[: most - 1]) == [Tournament.Cause.TOO_FEW] * (most - 1)


def _open_next_date(tournament: Tournament, now: datetime) -> Tournament:
    usual = series.usual_terms(tournament)
    assert usual.starts_at and usual.local_time
    start = repeat_dates.next_start(
        usual.starts_at,
        local_time=usual.local_time,
        time_zone=usual.time_zone,
        repeats=usual.repeats,
        now=now,
    )
    following = replace(usual, starts_at=start)
    if tournament.is_private and not is_site_director(tournament.creator):
        # Its host may have left the group, whose other members cannot see the series to end it.
        following = replace(following, guarantee=0)
    creator = (
        series.organiser(tournament.club_id, tournament.creator) if tournament.club_id else tournament.creator
    )
    next_date = terms.create(following, creator=creator, first_date=tournament.first_date or tournament)
    if tournament.club_id:
        Evening.objects.filter(tournament=next_date).update(counts=series.usually_counts(tournament))
    return next_date


def _registering(standing: StandingEvent) -> Tournament | None:
    return standing.copies.filter(status=Tournament.Status.REGISTERING).first()


def _terms_of(standing: StandingEvent) -> terms.Terms:
    rotation = mixes.choices(catalogue.on_offer()).get(standing.game_key)
    if rotation is None or standing.players > rotation.seats or not standing.is_enabled:
        raise Refused(_("That tournament is no longer on offer."))
    shared: dict[str, Any] = {
        "name": standing.name,
        **terms.playing(rotation),
        "entry": standing.entry,
        "bots_fill": standing.bots_fill,
    }
    return terms.spin(**shared) if standing.is_spin else terms.sit_and_go(players=standing.players, **shared)
