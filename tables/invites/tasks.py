"""The Celery task that takes an expired invitation's notice off pages that are still open."""

from datetime import timedelta

from celery import shared_task

from accounts.plumbing import broadcast

# For the difference between the clocks of two hosts.
MARGIN = timedelta(seconds=2)


@shared_task
def refresh_notices(user_id: int) -> None:
    broadcast.changed(broadcast.user_group(user_id))


def refresh_notices_after(wait: timedelta, user_id: int) -> None:
    refresh_notices.apply_async([user_id], countdown=(wait + MARGIN).total_seconds())
