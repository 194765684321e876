"""The 30 seconds in which a player who has run out of chips decides whether to re-enter.

Play goes on meanwhile, unless only prize places are left. Then the event waits, neither dealing nor fixing them.
"""

from collections.abc import Collection
from datetime import datetime, timedelta

from django.db.models import Max

from accounts.plumbing.wake_ups import has_come
from tournaments.models import Entry
from tournaments.running.live import LiveEvent

TIME_TO_DECIDE = timedelta(seconds=30)


def new_deadline(event: LiveEvent) -> datetime:
    """For a decision that begins now. In an outage it counts from the outage's start, as the heartbeat will move it."""
    return event.play_time - event.outage + TIME_TO_DECIDE


def begin(event: LiveEvent, entry_ids: Collection[int]) -> None:
    """Start the time to decide for those of these players, who are out, who could re-enter. A bot never does."""
    tournament = event.tournament
    if tournament.re_entries and tournament.is_late_registration_open:
        Entry.objects.filter(
            pk__in=entry_ids, user__isnull=False, was_removed=False, times_entered__lte=tournament.re_entries
        ).update(decides_by=new_deadline(event))


def begin_again(event: LiveEvent, entry_ids: Collection[int]) -> None:
    """Give the whole time again to those of these players who have not had it for a rebuy, nor said no."""
    if event.tournament.re_entries and event.tournament.is_late_registration_open:
        undecided = Entry.objects.filter(pk__in=entry_ids, decides_by__isnull=False)
        undecided.update(decides_by=new_deadline(event))


def last_deadline(event: LiveEvent) -> datetime | None:
    """The last deadline of those who are still deciding, on a re-entry or a rebuy."""
    last: datetime | None = event.entries.aggregate(last=Max("decides_by"))["last"]
    # While the site is down nobody can answer, and the time is given back afterwards.
    return None if event.is_site_up and has_come(last, event.play_time) else last
