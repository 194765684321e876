"""The one rate limit that a person's messages and reactions share, at all their tables."""

from datetime import timedelta
from math import ceil

from django.utils.translation import ngettext

from accounts import clock
from accounts.languages.words import fill
from accounts.models import User
from accounts.refusal import Refused
from tables.models import ChatMessage, Reaction

MAX_BURST = 5
BURST = timedelta(seconds=15)


def check(user: User) -> None:
    """Refuse one too many. Call it in the transaction that saves the message or the reaction."""
    # Without the lock, messages sent together would each count the others as not yet sent.
    User.objects.select_for_update(no_key=True).get(pk=user.pk)
    now = clock.now()
    recent = {"author": user, "sent_at__gt": now - BURST, "sent_at__lt": now + BURST}
    messages = ChatMessage.objects.filter(**recent).values_list("sent_at", flat=True)
    reactions = Reaction.objects.filter(**recent).values_list("sent_at", flat=True)
    if len(times := sorted(messages.union(reactions, all=True))) >= MAX_BURST:
        wait = ceil((times[-MAX_BURST] + BURST - now).total_seconds())
        too_fast = ngettext(
            "You can send {most} messages in {period} seconds. Try again in {count} second.",
            "You can send {most} messages in {period} seconds. Try again in {count} seconds.",
            wait,
        )
        raise Refused(fill(too_fast, most=MAX_BURST, period=BURST.seconds, count=wait))
