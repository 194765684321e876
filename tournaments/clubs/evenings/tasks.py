"""The periodic task that opens the tables of cash nights, and the receivers of a club's end."""

from typing import Any

from celery import shared_task

from accounts import site
from accounts.models import Club
from accounts.plumbing import row_locks
from tables.play import heartbeat
from tournaments.clubs.evenings import cash_nights
from tournaments.models import Evening


@shared_task
def advance(evening_id: int) -> None:
    if evening := Evening.objects.filter(pk=evening_id).first():
        with row_locks.in_background(f"Club {evening.club_id}"):
            cash_nights.advance(evening)


@shared_task
def sweep() -> None:
    """A task for each night, so that one which fails holds up no other."""
    if heartbeat.is_up() and not site.is_in_maintenance():
        for evening in cash_nights.due():
            advance.delay(evening.pk)


def call_off_planned(club: Club, **kwargs: Any) -> None:
    for evening in club.evenings.filter(kind=Evening.Kind.CASH, status=Evening.Status.PLANNED):
        cash_nights.advance(evening)


def erase_presets(club: Club, **kwargs: Any) -> None:
    club.presets.all().delete()
