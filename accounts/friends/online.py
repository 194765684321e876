"""Which users are online. It is a lease that expires, since a killed process runs no disconnect handler."""

from collections.abc import Collection
from datetime import timedelta

from accounts import clock
from accounts.models import LastSeen

LEASE = timedelta(seconds=20)


def renew(user_ids: Collection[int]) -> None:
    now = clock.now()
    # In order of id, so that two processes that share users cannot deadlock.
    LastSeen.objects.bulk_create(
        [LastSeen(user_id=user_id, seen_at=now) for user_id in sorted(user_ids)],
        update_conflicts=True,
        unique_fields=["user"],
        update_fields=["seen_at"],
    )


def among(user_ids: Collection[int]) -> set[int]:
    fresh = LastSeen.objects.filter(user_id__in=user_ids, seen_at__gt=clock.now() - LEASE)
    return set(fresh.values_list("user_id", flat=True))
