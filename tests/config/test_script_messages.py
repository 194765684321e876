"""The scripts' catalogue is kept for a year by any cache, so it must be nobody's own."""

from datetime import timedelta

from django.conf import settings
from django.contrib.sessions.models import Session
from django.urls import reverse
from django.utils import timezone

from tests.support.vocabulary import client_of
from tests.tournaments.event import user


def test_it_does_not_read_or_renew_the_session(db):
    client = client_of(user("Ada"))
    Session.objects.update(expire_date=timezone.now() + timedelta(days=1))
    response = client.get(reverse("script_messages", args=[settings.PAGE_VERSION, "el"]))
    assert "public" in response["Cache-Control"] and response["Content-Language"] == "el"
    assert not response.cookies and "Cookie" not in response.get("Vary", "")
