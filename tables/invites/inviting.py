"""Sending, dismissing and listing invitations."""

from datetime import timedelta
from math import ceil

from django.db.models import QuerySet
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from accounts import clock
from accounts.friends import friend_lists, pair
from accounts.languages.words import fill
from accounts.models import User
from accounts.plumbing import broadcast
from accounts.plumbing.after_commit import after_commit
from accounts.refusal import Refused
from tables import codes
from tables.invites import destinations, tasks
from tables.invites.destinations import Place
from tables.models import Invite

LIFETIME = timedelta(minutes=15)
BEFORE_REPEATING = timedelta(minutes=1)


def invite(*, user: User, friend: User, code: str) -> Place:
    """Invite a friend.

    `code` may be typed any way, or be a link. It replaces the user's last invitation to this friend.
    """
    if (exact := codes.read_code(code)) is None:
        raise Refused(_("Say where to: give the code or link of a table or a tournament."))
    if (place := destinations.find(exact, user)) is None:
        raise Refused(fill(_("No open table or tournament has the code {code}."), code=codes.spaced(exact)))
    with pair.changing(user, friend):
        if not friend_lists.friends_of(user).filter(pk=friend.pk).exists():
            raise Refused(_("You can only invite your friends."))
        if not destinations.find(exact, friend):
            raise Refused(
                fill(
                    _("That game is a club’s, and {name} is not a member. A manager can let a guest in."),
                    name=friend.name,
                )
            )
        if friend.pk in destinations.seated_at(place):
            raise Refused(fill(_("{name} is already at that table."), name=friend.name))
        if friend.pk in place.removed_users and not destinations.is_hosted_by(place, user):
            raise Refused(
                fill(
                    _("{name} was removed from that table, so only the host can invite them."),
                    name=friend.name,
                )
            )
        if last := _recent(user, place).filter(recipient=friend).first():
            wait = max(1, ceil((last.sent_at + BEFORE_REPEATING - clock.now()).total_seconds()))
            too_soon = ngettext(
                "You have just invited {name} to {place}. You can invite them again in {count} second.",
                "You have just invited {name} to {place}. You can invite them again in {count} seconds.",
                wait,
            )
            raise Refused(fill(too_soon, name=friend.name, place=place.title, count=wait))
        fresh = {"code": place.code, "sent_at": clock.now(), "is_dismissed": False}
        Invite.objects.update_or_create(sender=user, recipient=friend, defaults=fresh)
        after_commit(tasks.refresh_notices_after, LIFETIME, friend.pk)
    return place


def dismiss(*, user: User, code: str) -> None:
    """Dismiss every friend's invitation to that place."""
    if Invite.objects.filter(recipient=user, code=code, is_dismissed=False).update(is_dismissed=True):
        after_commit(broadcast.changed, broadcast.user_group(user.pk))


def waiting_for(user: User) -> QuerySet[Invite]:
    return Invite.objects.filter(
        recipient=user,
        is_dismissed=False,
        sent_at__gt=clock.now() - LIFETIME,
        sender__in=friend_lists.friends_of(user),
    )


def just_invited(user: User, place: Place) -> set[int]:
    return set(_recent(user, place).values_list("recipient_id", flat=True))


def _recent(user: User, place: Place) -> QuerySet[Invite]:
    # The upper bound is for a clock that has been set back.
    now = clock.now()
    sent = Invite.objects.filter(sender=user, code=place.code)
    return sent.filter(sent_at__gt=now - BEFORE_REPEATING, sent_at__lt=now + BEFORE_REPEATING)
