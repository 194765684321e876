from datetime import timedelta

from accounts import clock
from accounts.models import User
from accounts.refusal import Refused
from tables.models import ChatMessage, ChatReport

MOST_IN_A_DAY = 20


def report(*, user: User, message: ChatMessage, reason: str) -> None:
    """Reporting a message again changes nothing."""
    if message.author_id == user.pk:
        raise Refused("That message is your own.")
    if reason not in ChatReport.Reason.values:
        raise Refused("Choose what is wrong with the message.")
    today = ChatReport.objects.filter(reporter=user, made_at__gt=clock.now() - timedelta(days=1))
    if today.exclude(message=message).count() >= MOST_IN_A_DAY:
        raise Refused(f"You can report {MOST_IN_A_DAY} messages in a day. You can still mute or block.")
    ChatReport.objects.get_or_create(message=message, reporter=user, defaults={"reason": reason})
