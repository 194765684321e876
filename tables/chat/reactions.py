"""Sending a quick reaction, under the rules of the chat."""

from django.db import transaction
from django.utils.translation import gettext as _

from accounts import clock
from accounts.friends import muting
from accounts.models import User
from accounts.plumbing.after_commit import after_commit
from accounts.refusal import Refused
from tables.chat import over_a_seat, pace
from tables.chat.access import Access
from tables.models import Reaction, Table


def react(*, table: Table, user: User | None, kind: str) -> None:
    seat = table.seats.filter(user=user, left_at=None).select_related("user").first() if user else None
    if user is None or seat is None:
        raise Refused(_("Take a seat to send a reaction."))
    if reason := Access.of(table, user).why_silent:
        raise Refused(reason)
    if kind not in Reaction.Kind.values:
        raise Refused(_("Choose one of the reactions."))
    with transaction.atomic():
        pace.check(user)
        Reaction.objects.filter(author=user, sent_at__lte=clock.now() - pace.BURST).delete()
        Reaction.objects.create(author=user, kind=kind)
        deaf = muting.not_listening_to(user)
        after_commit(over_a_seat.push, seat, hidden_from=deaf, reaction=Reaction.Kind(kind))
