"""Keeping a name out of use while its deleted account would still be muted, suspended or banned.

Otherwise deleting the account and signing up again would lift the sanction. Only a keyed hash of the name is kept.
"""

from datetime import datetime, timedelta

from django.utils.crypto import salted_hmac

from accounts import clock, names
from accounts.models import HeldName, User

AFTER_A_BAN = timedelta(days=365)


def held_until(user: User) -> datetime | None:
    """Until when the user's name would be held, if the account were deleted now."""
    now = clock.now()
    ends = [user.muted_until, user.suspended_until, now + AFTER_A_BAN if user.is_banned else None]
    return max((end for end in ends if end and end > now), default=None)


def hold(user: User) -> None:
    if until := held_until(user):
        HeldName.objects.update_or_create(mark=_mark(user.name), defaults={"until": until})


def is_held(name: str) -> bool:
    return HeldName.objects.filter(mark=_mark(name), until__gt=clock.now()).exists()


def forget_expired() -> None:
    HeldName.objects.filter(until__lte=clock.now()).delete()


def _mark(name: str) -> str:
    return salted_hmac("held name", names.name_key(name), algorithm="sha256").hexdigest()
