"""The friends page, and its buttons."""

from typing import Any

from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import HttpResponseClientRefresh

from accounts.friends import friend_lists, friendships, muting, notes
from accounts.languages.words import fill
from accounts.models import Friendship, User
from accounts.refusal import Refused
from accounts.views.outcome import outcome
from accounts.visitors import member, visitor

VERBS = {
    "accept": (friendships.accept, gettext_lazy("You and {name} are now friends.")),
    "decline": (friendships.decline, gettext_lazy("You declined {name}’s request.")),
    "cancel": (friendships.cancel, gettext_lazy("Your request to {name} is cancelled.")),
    "remove": (friendships.remove, gettext_lazy("You and {name} are no longer friends.")),
    "mute": (muting.mute, gettext_lazy("{name} is muted.")),
    "unmute": (muting.unmute, gettext_lazy("{name} is no longer muted.")),
    "block": (muting.block, gettext_lazy("{name} is blocked. You can undo that on the Friends page.")),
    "unblock": (muting.unblock, gettext_lazy("{name} is no longer blocked.")),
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
        "notes": notes.notes_by(user),
    }


@require_POST
@login_required
def add(request: HttpRequest) -> HttpResponse:
    try:
        return outcome(request, ask(member(request), friendships.named(request.POST.get("name", ""))))
    except Refused as refusal:
        return outcome(request, str(refusal), is_refusal=True)


def ask(user: User, other: User) -> str:
    """Send a request, and say how it went."""
    if friendships.ask(user=user, other=other).state == Friendship.State.ACCEPTED:
        return fill(_("{name} had asked you too, so you are now friends."), name=other.name)
    return fill(_("Request sent to {name}."), name=other.name)


@require_POST
@login_required
def change(request: HttpRequest, user_id: int, verb: str) -> HttpResponse:
    if verb not in VERBS:
        raise Http404
    other = get_object_or_404(User, pk=user_id)
    try:
        return outcome(request, apply(verb, member(request), other))
    except Refused as refusal:
        return outcome(request, str(refusal), is_refusal=True)


def apply(verb: str, user: User, other: User) -> str:
    """Do one of `VERBS`, and say that it is done."""
    service, sentence = VERBS[verb]
    service(user=user, other=other)
    return fill(sentence, name=other.name)


@require_POST
@login_required
def note(request: HttpRequest, user_id: int) -> HttpResponse:
    other = get_object_or_404(User, pk=user_id)
    try:
        is_kept = notes.write(user=member(request), other=other, text=request.POST.get("text", ""))
    except Refused as refusal:
        return outcome(request, str(refusal), is_refusal=True)
    return outcome(request, _("Note saved.") if is_kept else _("Note deleted."))


@require_POST
@login_required
def dismiss(request: HttpRequest, up_to: int) -> HttpResponse:
    friendships.dismiss_requests(user=member(request), up_to=up_to)
    return HttpResponse()
