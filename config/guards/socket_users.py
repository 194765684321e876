"""ASGI middleware that finds a socket's session and user, with two queries for all that connect together.

Channels' own takes two for each socket, on the one thread that all its database calls share.
"""

import re
from typing import Any

from django.conf import settings
from django.contrib.auth import BACKEND_SESSION_KEY, HASH_SESSION_KEY, SESSION_KEY
from django.contrib.auth.models import AnonymousUser
from django.contrib.sessions.backends.db import SessionStore
from django.contrib.sessions.models import Session
from django.http import parse_cookie
from django.utils import timezone
from django.utils.crypto import constant_time_compare

from accounts.backend import Backend
from accounts.models import User
from accounts.plumbing.batches import Batches
from accounts.visitors import BACKEND

_KEY = re.compile("[a-z0-9]{8,40}")
"""Anything else is no session's, and some characters would fail the query for its whole batch."""


class SocketUser:
    def __init__(self, application: Any) -> None:
        self.application = application
        self.users = Batches(users_of)

    async def __call__(self, scope: dict[str, Any], receive: Any, send: Any) -> None:
        header = next((value for name, value in scope["headers"] if name == b"cookie"), b"")
        key = parse_cookie(header.decode("latin-1")).get(settings.SESSION_COOKIE_NAME, "")
        user = await self.users.ask(key) if _KEY.fullmatch(key) else None
        known = {"session": SessionStore(key if user else None), "user": user or AnonymousUser()}
        await self.application(scope | known, receive, send)


def users_of(session_keys: list[str]) -> list[User | None]:
    """Who is logged in with each session, by the same tests as `django.contrib.auth.get_user` makes."""
    rows = Session.objects.filter(pk__in=session_keys, expire_date__gt=timezone.now())
    decode = SessionStore().decode
    sessions = {key: decode(data) for key, data in rows.values_list("pk", "session_data")}
    log_ins = {key: each for key, each in sessions.items() if each.get(BACKEND_SESSION_KEY) == BACKEND}
    users = User.objects.in_bulk({int(each[SESSION_KEY]) for each in log_ins.values()})

    def user_of(key: str) -> User | None:
        if key not in log_ins or not (user := users.get(int(log_ins[key][SESSION_KEY]))):
            return None
        has_same_password = constant_time_compare(
            log_ins[key].get(HASH_SESSION_KEY, ""), user.get_session_auth_hash()
        )
        return user if has_same_password and Backend().user_can_authenticate(user) else None

    return [user_of(key) for key in session_keys]
