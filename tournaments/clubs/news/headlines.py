"""Turning `evening_news` into a headline and webhook posts, inside the transaction that caused it."""

from datetime import datetime, timedelta
from typing import Any

from accounts import clock
from accounts.models import Member
from accounts.plumbing import broadcast
from accounts.plumbing.after_commit import after_commit
from tournaments.clubs.news.webhooks import outbox
from tournaments.clubs.signals import News
from tournaments.models import Evening, Headline, Tournament, WebhookPost

Kind = Headline.Kind

PLAN_SHOWS_FOR = timedelta(days=3)
OPENING_SHOWS_FOR = timedelta(hours=12)


def record(evening: Evening, news: News, **kwargs: Any) -> None:
    if news in (News.FINISHED, News.CORRECTED):
        is_first = news == News.FINISHED
        outbox.queue_result(evening, WebhookPost.Kind.RESULT if is_first else WebhookPost.Kind.CORRECTION)
    if evening.kind == Evening.Kind.ELSEWHERE:
        return
    # The lock that guards the evening guards its headline too.
    headline = Headline.objects.filter(evening=evening).first() or Headline(evening=evening)
    kind, now = _kind_of(evening, headline), clock.now()
    headline.sequence += bool(headline.pk)
    if kind == headline.kind and (not headline.is_ahead or headline.starts_at == evening.starts_at):
        headline.save(update_fields=["sequence"])
    else:
        # A table that closes without a hand is cancelled too, but nobody was waiting for it.
        is_news = kind != Kind.OVER and (kind != Kind.CANCELLED or headline.kind != Kind.OPEN)
        headline.kind, headline.starts_at, headline.told_at = kind, evening.starts_at, now
        headline.edition += 1
        headline.shows_until = _shows_until(evening, kind, now) if is_news else None
        headline.mail_due_at = now if is_news and kind != Kind.OPEN else None
        headline.save()
        if is_news or (kind == Kind.CANCELLED and evening.kind == Evening.Kind.TOURNAMENT):
            outbox.queue_evening(evening, WebhookPost.Kind(kind))
    after_commit(_refresh_notices, evening.club_id)


def _kind_of(evening: Evening, last: Headline) -> Kind:
    if evening.status == Evening.Status.FINISHED:
        return Kind.OVER
    if evening.status == Evening.Status.CANCELLED:
        return Kind.CANCELLED
    # A Sit & Go has no start to wait for.
    if evening.status == Evening.Status.ON or (evening.tournament and not evening.tournament.is_scheduled):
        return Kind.OPEN
    if not last.is_ahead:
        return Kind.PLANNED
    return Kind(last.kind) if last.starts_at == evening.starts_at else Kind.MOVED


def _shows_until(evening: Evening, kind: Kind, now: datetime) -> datetime | None:
    if kind == Kind.OPEN:
        return now + OPENING_SHOWS_FOR
    if kind == Kind.PLANNED and _follows_another_date(evening):
        return None
    return min(evening.starts_at, now + PLAN_SHOWS_FOR) if kind == Kind.PLANNED else evening.starts_at


def _follows_another_date(evening: Evening) -> bool:
    """Next week's game is planned as this week's begins. That surprises nobody, and they are playing."""
    if evening.tournament:
        return evening.tournament.first_date_id is not None
    series = Evening.objects.filter(club=evening.club_id, title=evening.title, cash_night__isnull=False)
    return series.exclude(cash_night__repeats=Tournament.Repeats.NEVER).filter(pk__lt=evening.pk).exists()


def _refresh_notices(club_id: int) -> None:
    members = Member.objects.filter(club=club_id).admitted()
    broadcast.notices_changed(members.values_list("user", flat=True))
