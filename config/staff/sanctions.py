"""Muting, suspending and banning. The mark comes first, so that whoever is taken out of play cannot come back."""

from datetime import datetime

from accounts.models import User
from config.staff import removal


def mute(*, user: User, until: datetime | None) -> None:
    """None lifts it."""
    User.objects.filter(pk=user.pk).update(muted_until=until)


def suspend(*, user: User, until: datetime, reason: str) -> None:
    User.objects.filter(pk=user.pk).update(suspended_until=until, barred_for=reason)
    removal.take_out_of_play(user.pk, until=until)


def ban(*, user: User, reason: str) -> None:
    User.objects.filter(pk=user.pk).update(
        is_banned=True, is_active=False, suspended_until=None, barred_for=reason
    )
    removal.take_out_of_play(user.pk)


def restore(*, user: User) -> None:
    kept = User.objects.filter(pk=user.pk, deleted_at=None)
    kept.update(is_banned=False, is_active=True, suspended_until=None, barred_for="")
