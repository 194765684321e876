"""Invitations and friend requests as notices on every page."""

from collections.abc import Collection
from typing import Any

from django.urls import reverse

from accounts.avatars import avatar_key
from accounts.friends import friend_lists
from accounts.models import Friendship, User
from accounts.plumbing import broadcast
from tables.invites import destinations, inviting
from tables.models import Invite
from tables.notices import Notice, unless_empty
from tables.wording import notices as wording

# Each notice takes room from the felt. An older one shows when a newer one is dismissed.
MAX_INVITATIONS = 2


def refresh_pages(user_ids: Collection[int], **kwargs: Any) -> None:
    for user_id in user_ids:
        broadcast.changed(broadcast.user_group(user_id))


@unless_empty(lambda user_id, now: Invite.objects.filter(recipient=user_id, is_dismissed=False))
def invitations(user: User, **kwargs: Any) -> list[Notice]:
    senders: dict[str, list[str]] = {}
    latest: dict[str, str] = {}
    waiting = inviting.waiting_for(user).order_by("-sent_at")
    for code, name, chosen in waiting.values_list("code", "sender__name", "sender__avatar"):
        senders.setdefault(code, []).append(name)
        latest.setdefault(code, avatar_key(name, chosen))
    notices = [
        Notice(
            kind="invitation",
            words=wording.invitation(names, place.title),
            avatar=latest[code],
            path=place.path,
            dismiss_path=reverse("dismiss_invite", args=[code]),
        )
        for code, names in senders.items()
        if (place := destinations.find(code, user)) and user.pk not in destinations.seated_at(place)
    ]
    return notices[:MAX_INVITATIONS]


@unless_empty(
    lambda user_id, now: Friendship.objects.filter(
        asked=user_id, state=Friendship.State.ASKED, is_dismissed=False
    )
)
def friend_requests(user: User, **kwargs: Any) -> list[Notice]:
    requests = list(friend_lists.requests_to(user).filter(is_dismissed=False))
    if not requests:
        return []
    return [
        Notice(
            kind="friend requests",
            words=wording.friend_requests([request.asker.name for request in requests]),
            avatar=avatar_key(requests[0].asker.name, requests[0].asker.avatar),
            path=reverse("friends"),
            dismiss_path=reverse("dismiss_requests", args=[requests[0].pk]),
        )
    ]
