"""Invitations and friend requests as notices on every page."""

from collections.abc import Collection
from typing import Any

from django.dispatch import receiver
from django.urls import reverse

from accounts.friends import circle
from accounts.friends.signals import friends_changed
from accounts.models import User
from tables.invites import inviting, places
from tables.notices import Notice
from tables.signals import gathering_notices
from tables.sockets import broadcast

# Each notice takes room from the felt. An older one shows when a newer one is dismissed.
MOST_INVITATIONS = 2


@receiver(friends_changed)
def refresh_pages(user_ids: Collection[int], **kwargs: Any) -> None:
    for user_id in user_ids:
        broadcast.changed(broadcast.user_group(user_id))


@receiver(gathering_notices)
def invitations(user: User, **kwargs: Any) -> list[Notice]:
    senders: dict[str, list[str]] = {}
    for code, name in inviting.waiting_for(user).order_by("-sent_at").values_list("code", "sender__name"):
        senders.setdefault(code, []).append(name)
    notices = [
        Notice(
            text=f"{_several(names)} {'invite' if names[1:] else 'invites'} you to {place.title}.",
            label="Join",
            path=place.path,
            dismiss_path=reverse("dismiss_invite", args=[code]),
        )
        for code, names in senders.items()
        if (place := places.find(code)) and user.pk not in places.seated_at(place)
    ]
    return notices[:MOST_INVITATIONS]


@receiver(gathering_notices)
def friend_requests(user: User, **kwargs: Any) -> list[Notice]:
    requests = list(circle.requests_to(user).filter(is_dismissed=False))
    if not requests:
        return []
    askers = _several([request.asker.name for request in requests])
    return [
        Notice(
            text=f"{askers} {'want' if requests[1:] else 'wants'} to be friends.",
            label="Answer",
            path=reverse("friends"),
            dismiss_path=reverse("dismiss_requests", args=[requests[0].pk]),
        )
    ]


def _several(names: list[str]) -> str:
    return f"{names[0]} and {len(names) - 1} others" if len(names) > 2 else " and ".join(names)
