"""Muting, suspending and banning. The mark comes first, so that whoever is taken out of play cannot come back."""

from datetime import datetime

from accounts import clock
from accounts.clubs import closing
from accounts.models import User
from config.sanctions import out_of_play


def mute(*, user: User, until: datetime | None) -> None:
    """Mute a user until a time. None lifts it."""
    User.objects.filter(pk=user.pk).update(muted_until=until)


def suspend(*, user: User, until: datetime, reason: str) -> None:
    User.objects.filter(pk=user.pk).update(
        suspended_until=until, barred_for=reason, removal_due_at=clock.now()
    )
    finish(user.pk)


def ban(*, user: User, reason: str) -> None:
    User.objects.filter(pk=user.pk).update(
        is_banned=True, is_active=False, suspended_until=None, barred_for=reason, removal_due_at=clock.now()
    )
    finish(user.pk)


def finish(user_id: int) -> None:
    """Take a user out of play, if they are still barred. Safe to repeat, and `unfinished_removals` does."""
    user = User.objects.get(pk=user_id)
    if user.why_barred:
        out_of_play.take_out_of_play(user_id, until=None if user.is_banned else user.suspended_until)
    if user.is_banned:
        closing.pass_on_clubs(user_id)
    # A ban or a deletion that came meanwhile has more to do.
    same = User.objects.filter(pk=user_id, is_banned=user.is_banned, deleted_at=None)
    same.update(removal_due_at=None)


def restore(*, user: User) -> None:
    kept = User.objects.filter(pk=user.pk, deleted_at=None)
    kept.update(is_banned=False, is_active=True, suspended_until=None, barred_for="")
