"""The friends page, and its buttons."""

from typing import Any

from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import HttpResponseClientRefresh

from accounts.friends import friend_lists, friendships, muting
from accounts.models import Friendship, User
from accounts.refusal import Refused
from accounts.views.outcome import outcome
from accounts.visitors import member, visitor

VERBS = {
    "accept": (friendships.accept, "You and {} are now friends."),
    "decline": (friendships.decline, "You declined {}’s request."),
    "cancel": (friendships.cancel, "Your request to {} is cancelled."),
    "remove": (friendships.remove, "You and {} are no longer friends."),
    "mute": (muting.mute, "{} is muted."),
    "unmute": (muting.unmute, "{} is no longer muted."),
    "block": (muting.block, "{} is blocked. You can undo that on the Friends page."),
    "unblock": (muting.unblock, "{} is no longer blocked."),
}


@require_safe
@never_cache
def friends(request: HttpRequest) -> HttpResponse:
    user = visitor(request)
    if part := request.headers.get("HX-Target"):
        if user is None:
            return HttpResponseClientRefresh()
        if part == "friend-requests":
            return render(request, "friends/requests.html", {"received": friend_lists.requests_to(user)})
        return render(request, "friends/circle.html", _lists(user))
    return render(request, "friends/friends.html", _lists(user) if user else {})


def _lists(user: User) -> dict[str, Any]:
    friends = friend_lists.online_first(user)
    return {
        "friends": friends,
        "online": sum(friend.is_online for friend in friends),
        "received": friend_lists.requests_to(user),
        "sent": friend_lists.requests_from(user),
        "mutes": muting.mutes_by(user),
    }


@require_POST
@login_required
def add(request: HttpRequest) -> HttpResponse:
    try:
        other = friendships.named(request.POST.get("name", ""))
        friendship = friendships.ask(user=member(request), other=other)
    except Refused as refusal:
        return outcome(request, str(refusal), is_refusal=True)
    if friendship.state == Friendship.State.ACCEPTED:
        return outcome(request, f"{other.name} had asked you too, so you are now friends.")
    return outcome(request, f"Request sent to {other.name}.")


@require_POST
@login_required
def change(request: HttpRequest, user_id: int, verb: str) -> HttpResponse:
    if verb not in VERBS:
        raise Http404
    service, sentence = VERBS[verb]
    other = get_object_or_404(User, pk=user_id)
    try:
        service(user=member(request), other=other)
    except Refused as refusal:
        return outcome(request, str(refusal), is_refusal=True)
    return outcome(request, sentence.format(other.name))


@require_POST
@login_required
def dismiss(request: HttpRequest, up_to: int) -> HttpResponse:
    friendships.dismiss_requests(user=member(request), up_to=up_to)
    return HttpResponse()
