"""The one way in to a tournament: lock, catch up, change, go on, pay, commit, and then tell its pages."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime

from django.db import transaction

from accounts.credits.ledger import pay
from tables.play import pulse, wake_ups
from tables.play.after_commit import after_commit
from tables.play.rows import column_values, save_changes
from tables.sockets import broadcast
from tournaments.models import Tournament
from tournaments.running import level_clock, maintenance, progress
from tournaments.running.live import LiveEvent
from tournaments.running.terms import TOURNAMENTS


@contextmanager
def changing(tournament_id: int) -> Iterator[LiveEvent]:
    with transaction.atomic():
        tournament = Tournament.objects.select_for_update(no_key=True).get(pk=tournament_id)
        event, before = LiveEvent(tournament), column_values(tournament)
        # While the site is down no deadline fires, even if somebody gets through to register.
        is_up = pulse.is_up()
        if is_up:
            level_clock.catch_up(event)
        maintenance.follow_setting(event)
        yield event
        progress.go_on(event, is_up=is_up)
        tournament.due_at = _next_deadline(tournament)
        wake_ups.queue(tournament, "tournaments.tasks.advance", event.now)
        save_changes(tournament, before)
        pay(event.payments)
        if event.has_changed or column_values(tournament) != before | {"wake_at": tournament.wake_at}:
            # A list shows the field only until registration closes.
            is_listed = before["prizes"] is None or before["status"] != tournament.status
            after_commit(_tell_pages, event, is_listed=is_listed)


def advance(tournament_id: int) -> None:
    """Do whatever is due. Calling it late, twice or for nothing is harmless."""
    with changing(tournament_id):
        pass


def _next_deadline(tournament: Tournament) -> datetime | None:
    if tournament.is_in_maintenance:
        return None
    if tournament.is_registering:
        return tournament.starts_at or tournament.lapses_at
    return None if tournament.is_over else tournament.hold_ends_at or tournament.level_ends_at


def _tell_pages(event: LiveEvent, *, is_listed: bool) -> None:
    broadcast.changed(event.tournament.topic)
    if is_listed and not event.tournament.is_private:
        broadcast.changed(TOURNAMENTS)
        if event.tournament.is_scheduled:
            broadcast.changed(broadcast.LOBBY)
    for user_id in event.users_to_tell:
        broadcast.changed(broadcast.user_group(user_id))
