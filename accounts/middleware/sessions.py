"""Session middleware that keeps a session in use from expiring. A guest's session is their whole account."""

from datetime import datetime, timedelta
from typing import Any

from django.conf import settings
from django.contrib.sessions import middleware
from django.contrib.sessions.backends import db
from django.contrib.sessions.backends.base import UpdateError
from django.contrib.sessions.models import Session
from django.db import DatabaseError
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.utils import timezone

from accounts.plumbing.compiled import compiled

RENEWED_AFTER = timedelta(days=1)
"""Django's SESSION_SAVE_EVERY_REQUEST would make a write of every page that is read."""


@compiled
def _unexpired(key: str, now: datetime) -> QuerySet[Session]:
    return Session.objects.filter(session_key=key, expire_date__gt=now)


class SessionStore(db.SessionStore):
    """Django's database session store. Keep the name: each stored session's signature is salted with it."""

    expires_at: datetime | None = None

    def _get_session_from_db(self) -> Any:
        row = next(iter(_unexpired(self.session_key or "", timezone.now())), None)
        if row is None:
            self._session_key = None
        self.expires_at = row.expire_date if row else None
        return row

    def renew_if_due(self) -> None:
        full_term = timezone.now() + timedelta(seconds=settings.SESSION_COOKIE_AGE)
        if self.modified or self.expires_at is None or full_term - self.expires_at < RENEWED_AFTER:
            return
        try:
            # Tried here first, since Django's own save would fail the page: on a full disk, or after a log-out.
            self.save()
        except (UpdateError, DatabaseError):
            return
        self.modified = True


class SessionMiddleware(middleware.SessionMiddleware):
    def process_request(self, request: HttpRequest) -> None:
        request.session = SessionStore(request.COOKIES.get(settings.SESSION_COOKIE_NAME))

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        # Django sends no cookie with a server error, and the next request would find nothing to renew.
        if response.status_code < 500 and isinstance(request.session, SessionStore):
            request.session.renew_if_due()
        return super().process_response(request, response)
