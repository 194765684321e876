"""Celery's housekeeping tasks."""

from celery import shared_task
from django.core.management import call_command

from accounts import held_names
from config.privacy import idle_guests
from config.staff import leads, maintenance, unfinished_removals
from tournaments.clubs.news import clearing as club_news


@shared_task
def follow_maintenance() -> None:
    maintenance.follow_setting()


@shared_task
def finish_removals() -> None:
    unfinished_removals.finish()


@shared_task
def clear_away() -> None:
    """Clear what is left of deleted accounts, idle guests, old held names, IP hashes, club news and sessions."""
    unfinished_removals.finish()
    held_names.forget_expired()
    idle_guests.clear_away()
    leads.forget_old_addresses()
    club_news.clear_away()
    call_command("clearsessions")
