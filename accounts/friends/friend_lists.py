"""Who a user's friends are, and who is waiting for an answer."""

from dataclasses import dataclass

from django.db.models import QuerySet

from accounts.friends import online
from accounts.models import Friendship, User


@dataclass(frozen=True)
class Friend:
    id: int
    name: str
    is_online: bool
    avatar: str
    """As picked, and so perhaps blank."""


def friends_of(user: User) -> QuerySet[User]:
    accepted = Friendship.objects.filter(state=Friendship.State.ACCEPTED)
    ids = accepted.filter(asker=user).values("asked").union(accepted.filter(asked=user).values("asker"))
    return User.objects.filter(pk__in=ids, is_active=True)


def online_first(user: User) -> list[Friend]:
    rows = list(friends_of(user).order_by("name_key").values_list("pk", "name", "avatar"))
    present = online.among([row[0] for row in rows])
    friends = [Friend(user_id, name, user_id in present, avatar) for user_id, name, avatar in rows]
    return sorted(friends, key=lambda friend: not friend.is_online)


def requests_to(user: User) -> QuerySet[Friendship]:
    return _requests().filter(asked=user, asker__is_active=True).select_related("asker")


def requests_from(user: User) -> QuerySet[Friendship]:
    return _requests().filter(asker=user, asked__is_active=True).select_related("asked")


def _requests() -> QuerySet[Friendship]:
    return Friendship.objects.filter(state=Friendship.State.ASKED).order_by("-pk")
