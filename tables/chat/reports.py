"""Reporting a chat message to staff."""

from datetime import timedelta

from accounts import clock
from accounts.models import User
from accounts.refusal import Refused
from tables.models import ChatMessage, ChatReport

MAX_PER_DAY = 20


def report(*, user: User, message: ChatMessage, reason: str) -> None:
    """Report a message. Reporting it again changes nothing."""
    if message.author_id == user.pk:
        raise Refused("That message is your own.")
    if reason not in ChatReport.Reason.values:
        raise Refused("Choose what is wrong with the message.")
    today = ChatReport.objects.filter(reporter=user, made_at__gt=clock.now() - timedelta(days=1))
    if today.exclude(message=message).count() >= MAX_PER_DAY:
        raise Refused(f"You can report {MAX_PER_DAY} messages in a day. You can still mute or block.")
    ChatReport.objects.get_or_create(message=message, reporter=user, defaults={"reason": reason})
