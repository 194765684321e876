"""`changing`, the one way in to a tournament: lock, catch up, change, go on, pay, commit, tell its pages."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from typing import Any

from django.db import transaction
from django.db.models import QuerySet

from accounts.credits.ledger import pay
from accounts.models.clubs import topic_of
from accounts.plumbing import broadcast, row_locks, wake_ups
from accounts.plumbing.after_commit import after_commit
from accounts.plumbing.changed_columns import column_values, save_changes
from accounts.plumbing.compiled import compiled
from tables.play import heartbeat
from tournaments import signals
from tournaments.models import Tournament
from tournaments.running import level_clock, maintenance, progress
from tournaments.running.deadline import next_deadline
from tournaments.running.live import LiveEvent
from tournaments.running.terms import TOURNAMENTS

_OF_AN_EVENING = ("name", "starts_at", "status")
_NOT_ON_SHOW = ("due_at", "wake_at", "figures_due_at")
_STARTS_OR_STOPS = ("status", "is_paused", "is_in_maintenance")
_FEW_USERS = 20
"""More are told in one message, which every web process must read."""


@contextmanager
def changing(tournament_id: int) -> Iterator[LiveEvent]:
    with transaction.atomic():
        tournament = lock_tournament(tournament_id)
        event, before = LiveEvent(tournament), column_values(tournament)
        # While the site is down no deadline fires, even if somebody gets through to register.
        if event.is_site_up:
            level_clock.catch_up(event)
        # The heartbeat will move its clocks by the whole gap, so they stand still, even one that starts meanwhile.
        _shift_clocks(tournament, event.outage)
        maintenance.follow_setting(event)
        yield event
        progress.go_on(event)
        if tournament.is_running:
            heartbeat.note_clock_start()
        _shift_clocks(tournament, -event.outage)
        tournament.due_at = next_deadline(tournament)
        wake_ups.queue(tournament, "tournaments.tasks.advance", event.now)
        save_changes(tournament, before)
        event.save_log()
        if tournament.club_id and any(before[name] != getattr(tournament, name) for name in _OF_AN_EVENING):
            signals.club_event_changed.send(Tournament, tournament=tournament)
        pay(event.payments())
        if event.has_changed or _has_changed_on_show(tournament, before):
            # Once registration has closed, a list reads it by itself for as long as it plays.
            is_listed = before["prizes"] is None or any(
                before[name] != getattr(tournament, name) for name in _STARTS_OR_STOPS
            )
            after_commit(_tell_pages, event, is_listed=is_listed)


def lock_tournament(tournament_id: int) -> Tournament:
    def fetch(skip_locked: bool) -> Tournament:
        for tournament in (_locked_if_free if skip_locked else _locked)(tournament_id):
            return tournament
        raise Tournament.DoesNotExist

    return row_locks.lock_row(f"Tournament {tournament_id}", fetch)


@compiled
def _locked(tournament_id: int) -> QuerySet[Tournament]:
    return Tournament.objects.select_for_update(no_key=True).filter(pk=tournament_id)


@compiled
def _locked_if_free(tournament_id: int) -> QuerySet[Tournament]:
    return Tournament.objects.select_for_update(no_key=True, skip_locked=True).filter(pk=tournament_id)


def advance(tournament_id: int) -> None:
    """Do whatever is due. Calling it late, twice or for nothing is harmless."""
    with row_locks.in_background(f"Tournament {tournament_id}"), changing(tournament_id):
        pass


def _shift_clocks(tournament: Tournament, by: timedelta) -> None:
    for name in level_clock.CLOCKS:
        if moment := getattr(tournament, name):
            setattr(tournament, name, moment + by)


def _has_changed_on_show(tournament: Tournament, before: dict[str, Any]) -> bool:
    return column_values(tournament) != before | {name: getattr(tournament, name) for name in _NOT_ON_SHOW}


def _tell_pages(event: LiveEvent, *, is_listed: bool) -> None:
    broadcast.changed(event.tournament.topic)
    if is_listed and event.tournament.club_id:
        broadcast.changed(topic_of(event.tournament.club_id))
    if is_listed and not event.tournament.is_private:
        broadcast.changed(TOURNAMENTS)
        if event.tournament.is_scheduled:
            broadcast.changed(broadcast.LOBBY)
    if len(event.users_to_tell) > _FEW_USERS:
        broadcast.users_changed(event.users_to_tell)
    else:
        for user_id in event.users_to_tell:
            broadcast.changed(broadcast.user_group(user_id))
