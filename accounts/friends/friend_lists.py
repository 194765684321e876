"""Who a user's friends are, and who is waiting for an answer."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Any

from django.db.models import QuerySet

from accounts.friends import online
from accounts.models import Friendship, User
from accounts.plumbing.compiled import compiled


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


def by_user(user_ids: Collection[int]) -> dict[int, list[Friend]]:
    """The friends of each of these users who has any, by name, in at most two queries."""
    rows = sorted(_friends(user_ids), key=lambda row: row[2]) if user_ids else []
    present = online.among({row[1] for row in rows}) if rows else set()
    friends: dict[int, list[Friend]] = {}
    for user_id, pk, _key, name, avatar in rows:
        friends.setdefault(user_id, []).append(Friend(pk, name, pk in present, avatar))
    return friends


@compiled
def _friends(user_ids: Collection[int]) -> QuerySet[Any, Any]:
    def seen_from(own: str, other: str) -> QuerySet[Any, Any]:
        theirs = {f"{own}__in": user_ids, f"{other}__is_active": True}
        columns = (f"{other}__{name}" for name in ("name_key", "name", "avatar"))
        return Friendship.objects.filter(state=Friendship.State.ACCEPTED, **theirs).values_list(
            own, other, *columns
        )

    return seen_from("asker", "asked").union(seen_from("asked", "asker"))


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
