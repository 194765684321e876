"""Putting letters in the outbox: of a new headline, and its reminders as their times come.

It can be repeated, even by two workers at once, since a letter is unique.
"""

from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime, timedelta

from django.db import IntegrityError

from accounts import clock
from accounts.plumbing.rate_limits import RateLimited
from tournaments.clubs.news.mail import subscriptions
from tournaments.clubs.news.readers import may_be_told
from tournaments.models import Headline, Letter, Subscription

NEWS_EXPIRES = timedelta(days=1)
MAX_LATENESS = timedelta(hours=1)
"""A reminder that an outage has held up for longer is dropped."""
MAX_HEADLINES = 20


def queue_due() -> None:
    now = clock.now()
    due = Headline.objects.filter(mail_due_at__lte=now).select_related("evening").order_by("mail_due_at")
    for headline in due[:MAX_HEADLINES]:
        # Somebody may unsubscribe meanwhile. The headline is then still due.
        with suppress(IntegrityError):
            if subscriptions.site_sends_mail():
                Letter.objects.bulk_create(_letters(headline, now), ignore_conflicts=True, batch_size=200)
            unchanged = Headline.objects.filter(
                pk=headline.pk, edition=headline.edition, mail_due_at=headline.mail_due_at
            )
            unchanged.update(mail_due_at=_next_reminder(headline, now))


def _letters(headline: Headline, now: datetime) -> Iterator[Letter]:
    reminders = Letter.objects.filter(evening=headline.evening, kind=Letter.Kind.REMINDER)
    reminded = set(
        reminders.filter(sent_at__isnull=False, edition__lt=headline.edition).values_list(
            "subscription", flat=True
        )
    )
    for subscription in _readers(headline.evening.club_id):
        # Whoever has been reminded of a start is told that it no longer holds.
        hears_news = subscription.pk in reminded or (
            subscription.wants_plans and subscription.plans_since <= headline.told_at
        )
        expiries = {
            headline.kind: _news_expires(headline) if hears_news else None,
            Letter.Kind.REMINDER: _reminder_expires(headline, subscription, now, hears_news=hears_news),
        }
        for kind, expires_at in expiries.items():
            if expires_at and expires_at > now:
                yield Letter(
                    subscription=subscription,
                    kind=kind,
                    evening=headline.evening,
                    edition=headline.edition,
                    due_at=now,
                    expires_at=expires_at,
                )


def _readers(club_id: int) -> Iterator[Subscription]:
    of_the_club = Subscription.objects.filter(member__club=club_id).exclude(member__user__email="")
    for subscription in of_the_club.select_related("member__user", "member__club").order_by("pk"):
        if not may_be_told(subscription.member):
            continue
        if not subscription.is_for_present_address:
            with suppress(RateLimited):
                subscriptions.follow_address(subscription)
        if subscription.is_ready:
            yield subscription


def _news_expires(headline: Headline) -> datetime:
    # An event with too few entrants is cancelled at its start.
    last_use = headline.starts_at if headline.is_ahead else headline.starts_at + MAX_LATENESS
    return min(headline.told_at + NEWS_EXPIRES, last_use)


def _reminder_expires(
    headline: Headline, subscription: Subscription, now: datetime, *, hears_news: bool
) -> datetime | None:
    """None unless the reminder is due. An evening at shorter notice gets one letter, and not two."""
    if not headline.is_ahead or subscription.reminder is None:
        return None
    due_at = headline.starts_at - timedelta(minutes=subscription.reminder)
    if due_at > now or (hears_news and due_at <= headline.told_at):
        return None
    return min(max(due_at, headline.told_at) + MAX_LATENESS, headline.starts_at)


def _next_reminder(headline: Headline, now: datetime) -> datetime | None:
    moments = (headline.starts_at - timedelta(minutes=minutes) for minutes in Subscription.Reminder.values)
    return min((at for at in moments if at > now), default=None) if headline.is_ahead else None
