"""Finishing a deletion, suspension or ban that a crash or an error cut short. Each takes many transactions."""

import logging
from datetime import timedelta

from django.db.models import Q

from accounts import clock
from accounts.models import User
from accounts.plumbing import row_locks
from config.privacy import erasure
from config.sanctions import penalties

logger = logging.getLogger(__name__)

RETRY_AFTER = timedelta(seconds=10)


def finish() -> None:
    now = clock.now()
    # One that is further off than a retry was set before the clock went back.
    due = User.objects.filter(Q(removal_due_at__lte=now) | Q(removal_due_at__gt=now + 2 * RETRY_AFTER))
    for user in due.filter(removal_due_at__isnull=False):
        if due.filter(pk=user.pk).update(removal_due_at=clock.now() + RETRY_AFTER):
            try:
                with row_locks.in_background(f"The removal of player {user.pk}"):
                    (erasure.finish if user.deleted_at else penalties.finish)(user.pk)
            except Exception:
                logger.exception("Player %s is not yet out of play. It will be tried again.", user.pk)
