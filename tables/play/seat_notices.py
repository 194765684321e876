"""Posting and withdrawing the notices of what happened to a person's seat or place on a waiting list."""

from accounts.plumbing import broadcast
from accounts.plumbing.after_commit import after_commit
from tables.models import SeatNotice, Table


def post(table: Table, user_id: int, kind: SeatNotice.Kind) -> None:
    """Post a notice, in place of the user's last from this table, which must be locked."""
    SeatNotice.objects.filter(table=table, user_id=user_id).delete()
    SeatNotice.objects.create(table=table, user_id=user_id, kind=kind)
    _refresh_pages(user_id)


def withdraw(table: Table, user_id: int) -> None:
    if SeatNotice.objects.filter(table=table, user_id=user_id).delete()[0]:
        _refresh_pages(user_id)


def dismiss(*, user_id: int, notice_id: int) -> None:
    if SeatNotice.objects.filter(pk=notice_id, user_id=user_id).delete()[0]:
        _refresh_pages(user_id)


def _refresh_pages(user_id: int) -> None:
    after_commit(broadcast.changed, broadcast.user_group(user_id))
