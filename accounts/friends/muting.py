"""Muting and blocking. The other person is told of neither."""

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from accounts.friends import pair
from accounts.models import Friendship, Mute, User
from accounts.refusal import Refused


def mute(*, user: User, other: User) -> None:
    if user == other:
        raise Refused(_("You cannot mute yourself."))
    with pair.changing(user, other):
        Mute.objects.get_or_create(user=user, target=other)


def block(*, user: User, other: User) -> None:
    if user == other:
        raise Refused(_("You cannot block yourself."))
    with pair.changing(user, other):
        Mute.objects.update_or_create(user=user, target=other, defaults={"is_block": True})
        # A no stays, or blocking and unblocking would be a way to ask again at once.
        pair.between(user, other).exclude(state=Friendship.State.DECLINED).delete()


def unmute(*, user: User, other: User) -> None:
    with pair.changing(user, other):
        Mute.objects.filter(user=user, target=other, is_block=False).delete()


def unblock(*, user: User, other: User) -> None:
    with pair.changing(user, other):
        Mute.objects.filter(user=user, target=other, is_block=True).delete()


def mutes_by(user: User) -> QuerySet[Mute]:
    return Mute.objects.filter(user=user).select_related("target").order_by("target__name_key")


def not_listening_to(user: User) -> list[int]:
    return list(Mute.objects.filter(target=user).values_list("user_id", flat=True))
