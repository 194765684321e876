"""The one rate limit that a person's messages and reactions share, at all their tables."""

from datetime import datetime, timedelta
from math import ceil

from django.db.models import QuerySet
from django.utils.translation import ngettext

from accounts import clock
from accounts.languages.words import fill
from accounts.models import User
from accounts.plumbing.compiled import compiled
from accounts.refusal import Refused
from tables.models import ChatMessage, Reaction

MAX_BURST = 5
BURST = timedelta(seconds=15)


def check(user: User) -> None:
    """Refuse one too many. Call it in the transaction that saves the message or the reaction."""
    # Without the lock, messages sent together would each count the others as not yet sent.
    _lock(user.pk)
    now = clock.now()
    recent = user.pk, now - BURST, now + BURST
    if len(times := sorted(_messages_at(*recent) + _reactions_at(*recent))) >= MAX_BURST:
        wait = ceil((times[-MAX_BURST] + BURST - now).total_seconds())
        too_fast = ngettext(
            "You can send {most} messages in {period} seconds. Try again in {count} second.",
            "You can send {most} messages in {period} seconds. Try again in {count} seconds.",
            wait,
        )
        raise Refused(fill(too_fast, most=MAX_BURST, period=BURST.seconds, count=wait))


@compiled
def _lock(user_id: int) -> QuerySet[User, int]:
    return User.objects.select_for_update(no_key=True).filter(pk=user_id).values_list("pk", flat=True)


@compiled
def _messages_at(user_id: int, after: datetime, before: datetime) -> QuerySet[ChatMessage, datetime]:
    sent = ChatMessage.objects.filter(author=user_id, sent_at__gt=after, sent_at__lt=before)
    return sent.values_list("sent_at", flat=True)


@compiled
def _reactions_at(user_id: int, after: datetime, before: datetime) -> QuerySet[Reaction, datetime]:
    sent = Reaction.objects.filter(author=user_id, sent_at__gt=after, sent_at__lt=before)
    return sent.values_list("sent_at", flat=True)
