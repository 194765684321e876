"""Reporting a chat message, or a player, to staff."""

from datetime import timedelta

from django.db import transaction
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from accounts import clock
from accounts.languages.words import fill
from accounts.models import User
from accounts.refusal import Refused
from tables.chat.text import within_limit
from tables.models import ChatMessage, ChatReport, Seat

MAX_PER_DAY = 20


def report(*, user: User, message: ChatMessage, reason: str) -> None:
    """Report a message. Reporting it again changes nothing."""
    if message.author_id == user.pk:
        raise Refused(_("That message is your own."))
    if reason not in ChatReport.Reason.values:
        raise Refused(_("Choose what is wrong with the message."))
    if _of_the_day(user).exclude(message=message).count() >= MAX_PER_DAY:
        too_many = _("You can report {most} messages in a day. You can still mute or block.")
        raise Refused(fill(too_many, most=MAX_PER_DAY))
    ChatReport.objects.get_or_create(message=message, reporter=user, defaults={"reason": reason})


def report_player(*, user: User, seat: Seat, reason: str, details: str = "") -> None:
    """Report whoever has or had the seat. Until staff have handled it, doing so again changes nothing."""
    if seat.user_id in (None, user.pk):
        raise Refused(_("You can only report another person."))
    if reason not in ChatReport.Reason.values:
        raise Refused(_("Choose what is wrong."))
    details = within_limit(details)
    with transaction.atomic():
        # Reports sent together must count each other.
        User.objects.select_for_update(no_key=True).get(pk=user.pk)
        if has_reported(user, seat):
            return
        if _of_the_day(user).count() >= MAX_PER_DAY:
            too_many = _("You can make {most} reports in a day. You can still mute or block.")
            raise Refused(fill(too_many, most=MAX_PER_DAY))
        ChatReport.objects.create(seat=seat, reporter=user, reason=reason, details=details)


def has_reported(user: User, seat: Seat) -> bool:
    """Whether the user has an open report of that person at that table."""
    return ChatReport.objects.filter(
        reporter=user, seat__user=seat.user_id, seat__table=seat.table_id, is_handled=False
    ).exists()


def _of_the_day(user: User) -> QuerySet[ChatReport]:
    return ChatReport.objects.filter(reporter=user, made_at__gt=clock.now() - timedelta(days=1))
