"""Finding sockets whose session has ended. A socket is authenticated only once, as it opens."""

from collections.abc import Collection
from typing import NamedTuple

from django.contrib.sessions.models import Session
from django.db import connection
from django.utils import timezone

from accounts import clock
from accounts.models import User
from accounts.plumbing.id_list import id_list


class LogIn(NamedTuple):
    session_key: str
    user_id: int
    password: str
    """Its hash. Changing a password ends the account's other sessions."""


def ended(log_ins: Collection[LogIn]) -> set[LogIn]:
    """With SQL by hand: for a thousand sockets, building the queries took the ORM most of the time."""
    if not log_ins:
        return set()
    moment = connection.ops.adapt_datetimefield_value
    with connection.cursor() as cursor:
        cursor.execute(
            f"SELECT session_key FROM {Session._meta.db_table} "
            f"WHERE expire_date > %s AND session_key IN ({', '.join(['%s'] * len(log_ins))})",
            [moment(timezone.now()), *(each.session_key for each in log_ins)],
        )
        keys = {key for (key,) in cursor.fetchall()}
        cursor.execute(
            f"SELECT id, password FROM {User._meta.db_table} WHERE id IN {id_list(it.user_id for it in log_ins)} "
            "AND is_active AND (suspended_until IS NULL OR suspended_until <= %s)",
            [moment(clock.now())],
        )
        passwords = dict(cursor.fetchall())
    return {
        each
        for each in log_ins
        if each.session_key not in keys or passwords.get(each.user_id) != each.password
    }
