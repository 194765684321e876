"""Bringing tables and tournaments into line with the maintenance setting. Safe to repeat, and the sweep does."""

from accounts import site
from tables.models import Table
from tables.play import staff_controls
from tournaments.models import Tournament
from tournaments.running import change


def follow_setting() -> None:
    """Apply the maintenance setting. A table needs no word that maintenance has begun: it looks before each deal."""
    is_on = site.fresh().is_in_maintenance
    if not is_on:
        held = Table.objects.filter(status=Table.Status.OPEN, held_for=Table.Hold.MAINTENANCE)
        for table_id in held.values_list("pk", flat=True):
            staff_controls.end_maintenance(table_id=table_id)
    unfinished = Tournament.objects.filter(
        status__in=[Tournament.Status.REGISTERING, Tournament.Status.RUNNING]
    )
    for tournament_id in unfinished.exclude(is_in_maintenance=is_on).values_list("pk", flat=True):
        change.advance(tournament_id)
