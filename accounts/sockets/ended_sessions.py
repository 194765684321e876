"""Finding sockets whose session has ended. A socket is authenticated only once, as it opens."""

from collections.abc import Collection
from dataclasses import dataclass

from django.contrib.sessions.models import Session
from django.utils import timezone

from accounts import clock
from accounts.models import User


@dataclass(frozen=True)
class LogIn:
    session_key: str
    user_id: int
    password: str
    """Its hash. Changing a password ends the account's other sessions."""


def ended(log_ins: Collection[LogIn]) -> set[LogIn]:
    sessions = Session.objects.filter(pk__in={each.session_key for each in log_ins})
    keys = set(sessions.filter(expire_date__gt=timezone.now()).values_list("pk", flat=True))
    users = User.objects.filter(pk__in={each.user_id for each in log_ins}, is_active=True)
    passwords = dict(users.exclude(suspended_until__gt=clock.now()).values_list("pk", "password"))
    return {
        each
        for each in log_ins
        if each.session_key not in keys or passwords.get(each.user_id) != each.password
    }
