"""Deleting the rows of clubs' news that have had their day, or whose member or club has gone."""

from datetime import timedelta
from typing import Any

from django.db.models import Q

from accounts import clock
from accounts.models import Club, Member
from tournaments.clubs.news.calendar_feed import LOOKS_BACK
from tournaments.models import (
    Answer,
    CalendarFeed,
    Dismissal,
    Evening,
    Headline,
    Letter,
    Subscription,
    WebhookPost,
)

KEPT_AFTER_EXPIRY = timedelta(days=7)
"""A reminder's row says who must hear if the evening is then moved or cancelled."""


def clear_away() -> None:
    now = clock.now()
    Letter.objects.filter(expires_at__lt=now - KEPT_AFTER_EXPIRY).delete()
    WebhookPost.objects.filter(expires_at__lt=now).delete()
    Dismissal.objects.filter(Q(headline__shows_until=None) | Q(headline__shows_until__lt=now)).delete()
    Headline.objects.filter(
        evening__starts_at__lt=now - LOOKS_BACK,
        evening__status__in=[Evening.Status.FINISHED, Evening.Status.CANCELLED],
    ).delete()


def forget_member(member: Member, **kwargs: Any) -> None:
    """Somebody who is let back in starts afresh."""
    for model in (Answer, CalendarFeed, Subscription):
        model.objects.filter(member=member).delete()


def forget_club(club: Club, **kwargs: Any) -> None:
    for webhook in club.webhooks.select_for_update():
        webhook.delete()
