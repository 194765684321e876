"""The 30 seconds in which a player who has run out of chips decides whether to rebuy.

They keep their seat, and their table waits, so that they miss no hand and no blind. They are given a place as if
they were out, which a rebuy takes back. Only when they do not rebuy are they knocked out, and their bounty paid.
"""

from collections.abc import Collection

from django.db.models import Q

from accounts.plumbing.wake_ups import CLOCK_SLACK
from tournaments.running import bounties, purchases
from tournaments.running.live import LiveEvent
from tournaments.running.re_entry_wait import new_deadline


def begin(event: LiveEvent, entry_ids: Collection[int]) -> set[int]:
    """Start the time to decide for those of these players, just placed, who could rebuy. Returns their ids."""
    tournament, deciding = event.tournament, set()
    if not tournament.rebuys or tournament.prizes is not None:
        return set()
    able = event.entries.filter(pk__in=entry_ids, was_removed=False, times_rebought__lt=tournament.rebuys)
    for entry in able.select_related("seat"):
        assert entry.seat
        if purchases.can_rebuy_at(tournament, entry.seat.table_id):
            entry.is_deciding, entry.decides_by = True, new_deadline(event)
            # A bot always does, or a person's rebuys would win the house's bounties unopposed.
            entry.wants_rebuy = entry.wants_rebuy or not entry.user_id
            entry.save(update_fields=["is_deciding", "decides_by", "wants_rebuy"])
            event.tell(entry.user_id)
            deciding.add(entry.pk)
    return deciding


def end_those_due(event: LiveEvent) -> bool:
    """Knock out those who have said no, or whose time is up. Returns whether there were any."""
    due = Q(decides_by=None)
    # While the site is down nobody can answer, and the time is given back afterwards.
    if event.is_site_up:
        # As `has_come` judges it, or a wake-up just early would fix the prizes with them still deciding.
        is_late = Q(decides_by__lte=event.play_time + CLOCK_SLACK)
        # Their request came in time, and waits for a table that an error has paused.
        event.entries.filter(is_late, is_deciding=True, wants_rebuy=True).update(
            decides_by=new_deadline(event)
        )
        due |= is_late
    return end(event, due)


def end(event: LiveEvent, among: Q) -> bool:
    entries = list(event.entries.filter(among, is_deciding=True).order_by("-place", "pk"))
    for entry in entries:
        event.entries.filter(pk=entry.pk).update(is_deciding=False, decides_by=None)
        bounties.knock_out(event, entry.pk)
        event.tell(entry.user_id)
    return bool(entries)
