from celery import shared_task
from django.core.management import call_command

from config.privacy import idle_guests
from config.staff import leads, maintenance


@shared_task
def follow_maintenance() -> None:
    maintenance.follow_setting()


@shared_task
def clear_away() -> None:
    """Idle guests, old marks of addresses, and expired sessions."""
    idle_guests.clear_away()
    leads.forget_old_addresses()
    call_command("clearsessions")
