"""The views for inviting a friend, and for dismissing an invitation."""

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from accounts.friends import friend_lists
from accounts.languages.words import fill
from accounts.models import User
from accounts.refusal import Refused
from accounts.views.outcome import outcome
from accounts.visitors import member, visitor
from tables import codes
from tables.invites import destinations, inviting


@require_safe
@never_cache
def invitable(request: HttpRequest, code: str) -> HttpResponse:
    user = visitor(request)
    if not (user and (place := destinations.find(codes.read_code(code) or "", user))):
        return HttpResponse()
    context = {
        "friends": friend_lists.online_first(user),
        "seated": destinations.seated_at(place),
        "invited": inviting.just_invited(user, place),
    }
    return render(request, "friends/invitable.html", context)


@require_POST
@login_required
def invite(request: HttpRequest, user_id: int) -> HttpResponse:
    friend = get_object_or_404(User, pk=user_id)
    code = request.POST.get("code") or request.POST.get("typed", "")
    try:
        place = inviting.invite(user=member(request), friend=friend, code=code)
    except Refused as refusal:
        return outcome(request, str(refusal), is_refusal=True)
    return outcome(request, fill(_("You invited {name} to {place}."), name=friend.name, place=place.title))


@require_POST
@login_required
def dismiss(request: HttpRequest, code: str) -> HttpResponse:
    inviting.dismiss(user=member(request), code=codes.read_code(code) or "")
    return HttpResponse()
