"""Sending each webhook's oldest post. A worker leases the webhook first, so posts go one at a time and in order."""

import logging
from datetime import timedelta

from django.db import transaction
from django.db.models import Exists, OuterRef
from django.utils.translation import override

from accounts import clock, site
from accounts.clubs.locking import tell_pages
from tournaments.clubs.news.readers import offered_or_default
from tournaments.clubs.news.webhooks import transport
from tournaments.clubs.news.webhooks.announcements import announcement_of
from tournaments.clubs.news.webhooks.payloads import payload
from tournaments.clubs.news.webhooks.verdicts import Verdict, verdict_on
from tournaments.models import Webhook, WebhookPost

logger = logging.getLogger(__name__)

MAX_AT_ONCE = 20
"""Discord takes 50 requests a second from one IP address."""
MAX_TRIES = 12
LEASE = timedelta(minutes=1)
"""A post whose worker died is tried again after this long."""


def deliver_due() -> None:
    waiting = Exists(WebhookPost.objects.filter(webhook=OuterRef("pk")))
    due = Webhook.objects.filter(waiting, free_at__lte=clock.now()).select_related("club").order_by("free_at")
    requests = {}
    for webhook in due[:MAX_AT_ONCE]:
        if (post := _claim(webhook)) is None:
            continue
        if webhook.host not in site.webhook_hosts():
            _settle(post, Verdict(Webhook.Outcome.HOST_NOT_LISTED))
            continue
        try:
            url = f"https://{webhook.host}{webhook.secret_path}"
            with override(offered_or_default(webhook.language)):
                requests[post] = transport.Request(url, payload(webhook.service, announcement_of(post)))
        except Exception:
            # Other clubs' posts must still go. This one is tried after each lease, until it expires.
            logger.exception("A post for webhook %d could not be worded.", webhook.pk)
    if requests:
        for post, reply in zip(requests, transport.post_all(list(requests.values())), strict=True):
            _settle(post, verdict_on(reply, tries=post.tries))


@transaction.atomic
def _claim(webhook: Webhook) -> WebhookPost | None:
    now, row = clock.now(), Webhook.objects.filter(pk=webhook.pk)
    if not row.filter(free_at=webhook.free_at).update(free_at=now + LEASE):
        return None
    is_wanted = webhook.club.is_active and row.filter(is_on=True).exists()
    (webhook.posts.filter(expires_at__lte=now) if is_wanted else webhook.posts.all()).delete()
    if post := webhook.posts.select_related("evening").order_by("pk").first():
        post.tries += 1
        WebhookPost.objects.filter(pk=post.pk).update(tries=post.tries)
    else:
        row.update(free_at=now)
    return post


@transaction.atomic
def _settle(post: WebhookPost, verdict: Verdict) -> None:
    now, webhook = clock.now(), post.webhook
    row = Webhook.objects.filter(pk=webhook.pk)
    row.update(tried_at=now, outcome=verdict.outcome, status=verdict.status, free_at=now + verdict.wait)
    if verdict.outcome == Webhook.Outcome.GONE:
        row.update(is_on=False)
        webhook.posts.all().delete()
    elif not verdict.tries_again or post.tries >= MAX_TRIES:
        post.delete()
    if verdict.outcome != Webhook.Outcome.DELIVERED:
        logger.warning("Webhook %d of club %d: %s.", webhook.pk, webhook.club_id, verdict.outcome.value)
    tell_pages(webhook.club_id)
