"""Which users are online. It is a lease that expires, since a killed process runs no disconnect handler."""

from collections.abc import Collection
from datetime import datetime, timedelta

from django.db import connection

from accounts import clock
from accounts.models import LastSeen, User
from accounts.plumbing.id_list import id_list

LEASE = timedelta(seconds=20)


def renew(user_ids: Collection[int], *, seen_at: datetime | None = None) -> None:
    """A lease that would not change is not written."""
    if not user_ids:
        return
    leases = LastSeen._meta.db_table
    with connection.cursor() as cursor:
        cursor.execute(
            f"INSERT INTO {leases} (user_id, seen_at) SELECT id, %s FROM {User._meta.db_table} person "
            f"WHERE id IN {id_list(user_ids)} "
            f"AND NOT EXISTS (SELECT 1 FROM {leases} WHERE user_id = person.id AND seen_at = %s) "
            # In order of id, so that two processes that share users cannot deadlock.
            "ORDER BY id ON CONFLICT (user_id) DO UPDATE SET seen_at = excluded.seen_at",
            [connection.ops.adapt_datetimefield_value(seen_at or clock.now())] * 2,
        )


def among(user_ids: Collection[int]) -> set[int]:
    fresh = LastSeen.objects.filter(user_id__in=user_ids, seen_at__gt=clock.now() - LEASE)
    return set(fresh.values_list("user_id", flat=True))
