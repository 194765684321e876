"""`changing`, the way in to a club's own rows: lock the club, check who asks, change, and tell its pages."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.models import Club, Member, User
from accounts.models.clubs import topic_of
from accounts.plumbing import broadcast, row_locks
from accounts.plumbing.after_commit import after_commit
from accounts.refusal import Refused


@contextmanager
def changing(club_id: int) -> Iterator[Club]:
    """Lock a club for the block. A tournament's or a table's lock may be held already, but is never taken in it."""
    with transaction.atomic():
        yield row_locks.lock_row(
            f"Club {club_id}",
            lambda skip: Club.objects.select_for_update(no_key=True, skip_locked=skip).get(pk=club_id),
        )
        tell_pages(club_id)


@contextmanager
def managing(club_id: int, by: User) -> Iterator[Club]:
    """As `changing`, for somebody who must be a manager at this moment."""
    with changing(club_id) as club:
        require_manager(club_id, by)
        yield club


def require_manager(club_id: int, user: User) -> Member:
    if manager := Member.objects.of(user).managers().filter(club=club_id).first():
        return manager
    raise Refused(_("Only the club’s managers can do that."))


def tell_pages(club_id: int) -> None:
    """Have the club's open pages fetch their live parts, once the transaction commits."""
    after_commit(broadcast.changed, topic_of(club_id))
