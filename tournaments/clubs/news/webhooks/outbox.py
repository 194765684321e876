"""Queueing a post for each of a club's webhooks that wants it."""

from datetime import datetime, timedelta

from accounts import clock
from tournaments.models import Evening, Webhook, WebhookPost

EXPIRES = timedelta(days=1)
AFTER_THE_START = timedelta(hours=1)
"""Later than this, news of a plan or an opening would only mislead."""
RECENT = timedelta(days=7)
"""Bringing in a season's old nights must not flood the channel."""


def queue_evening(evening: Evening, kind: WebhookPost.Kind) -> None:
    now = clock.now()
    expires_at = min(now + EXPIRES, max(now, evening.starts_at) + AFTER_THE_START)
    _queue(evening, kind, expires_at, wanted_by="posts_evenings")


def queue_result(evening: Evening, kind: WebhookPost.Kind) -> None:
    now = clock.now()
    played_at = evening.starts_at if evening.kind == Evening.Kind.ELSEWHERE else evening.ended_at
    if played_at and played_at > now - RECENT:
        _queue(evening, kind, now + EXPIRES, wanted_by="posts_results")


def drop_unwanted(webhook: Webhook) -> None:
    """A post can wait for hours, and must not go once a manager has turned its kind off."""
    results = (WebhookPost.Kind.RESULT, WebhookPost.Kind.CORRECTION)
    if not webhook.posts_results:
        webhook.posts.filter(kind__in=results).delete()
    if not webhook.posts_evenings:
        webhook.posts.exclude(kind__in=(*results, WebhookPost.Kind.TEST)).delete()


def _queue(evening: Evening, kind: WebhookPost.Kind, expires_at: datetime, *, wanted_by: str) -> None:
    webhooks = Webhook.objects.filter(club=evening.club_id, is_on=True, **{wanted_by: True})
    WebhookPost.objects.bulk_create(
        WebhookPost(
            webhook_id=pk, kind=kind, evening=evening, starts_at=evening.starts_at, expires_at=expires_at
        )
        for pk in webhooks.values_list("pk", flat=True)
    )
