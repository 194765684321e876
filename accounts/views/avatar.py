"""Picking one's avatar."""

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_POST

from accounts import avatars
from accounts.languages.words import fill
from accounts.models import User
from accounts.plumbing.after_commit import after_commit
from accounts.plumbing.rate_limits import RateLimit
from accounts.refusal import Refused
from accounts.views.outcome import outcome
from accounts.visitors import member

CHANGES = RateLimit("avatars", 60, 10, gettext_lazy("You have changed your avatar too often."))


@require_POST
@login_required
def pick(request: HttpRequest) -> HttpResponse:
    key = request.POST.get("avatar", "")
    try:
        _save(member(request), key)
    except Refused as refusal:
        return outcome(request, str(refusal), is_refusal=True, back_to="account")
    return outcome(
        request, fill(_("Your avatar is now: {name}."), name=avatars.NAMES[key]), back_to="account"
    )


def _save(user: User, key: str) -> None:
    if key not in avatars.NAMES:
        raise Refused(_("Choose one of the avatars."))
    CHANGES.hit(str(user.pk))
    if User.objects.filter(pk=user.pk, deleted_at=None).exclude(avatar=key).update(avatar=key):
        after_commit(avatars.avatar_changed.send, User, user_id=user.pk, key=key)
