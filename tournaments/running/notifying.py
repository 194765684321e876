"""Leaving notices for entrants, and dismissing them. `tournaments.display.notices` shows them."""

from collections.abc import Collection

from django.db.models import QuerySet

from accounts.models import User
from accounts.plumbing import broadcast, bulk
from accounts.plumbing.after_commit import after_commit
from tournaments.models import Entry, EntryNotice
from tournaments.running.live import LiveEvent


def notify(
    event: LiveEvent,
    entries: QuerySet[Entry],
    kind: EntryNotice.Kind,
    *,
    by: User | None = None,
    terms: Collection[str] = (),
) -> None:
    """Leave a notice for each person among `entries`, except the director who did it.

    An unread notice of that kind is merged into a new row, so that a page which showed the old one cannot dismiss it.
    """
    people = entries.filter(user__isnull=False, user__deleted_at=None).exclude(user_id=by.pk if by else 0)
    unread = EntryNotice.objects.filter(entry__in=people, kind=kind)
    earlier = dict(unread.values_list("entry_id", "terms"))
    unread.delete()
    notices = [
        EntryNotice(user_id=user_id, entry_id=pk, kind=kind, terms=sorted({*earlier.get(pk, ()), *terms}))
        for pk, user_id in people.values_list("pk", "user_id")
    ]
    for notice in bulk.insert(notices):
        event.tell(notice.user_id)


def dismiss(*, user: User, notice_id: int) -> None:
    if EntryNotice.objects.filter(user=user, pk=notice_id).delete()[0]:
        after_commit(broadcast.changed, broadcast.user_group(user.pk))
