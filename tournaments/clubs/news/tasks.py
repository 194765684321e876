"""The one Celery task that sends clubs' mail and webhook posts.

It is periodic, so a worker runs one at a time: however slow a service is, it holds one thread and no more.
"""

from celery import shared_task

from accounts import clock
from tournaments.clubs.news.mail import queueing, sending
from tournaments.clubs.news.webhooks import delivery
from tournaments.models import Headline, Letter, WebhookPost


@shared_task
def send() -> None:
    if _is_anything_due():
        try:
            delivery.deliver_due()
        finally:
            queueing.queue_due()
            sending.send_due()


def _is_anything_due() -> bool:
    """The one query that a quiet site pays."""
    now = clock.now()
    headlines = Headline.objects.filter(mail_due_at__lte=now).values("pk")
    letters = Letter.objects.filter(due_at__lte=now).values("pk")
    posts = WebhookPost.objects.filter(webhook__free_at__lte=now).values("pk")
    return headlines.union(letters, posts, all=True).exists()
