"""The chat's views: its history, sending, reacting, a message's options, mutes and reports."""

from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import trigger_client_event

from accounts.friends import friend_lists, muting
from accounts.refusal import Refused
from accounts.views.outcome import outcome
from accounts.visitors import member, visitor
from tables.access import find_or_404, is_renewed
from tables.chat import reactions, reports, sending
from tables.chat.access import Access
from tables.chat.history import History
from tables.models import ChatMessage, ChatReport


@require_safe
@never_cache
def history(request: HttpRequest, code: str) -> HttpResponse:
    access = _access(request, code)
    return render(request, "chat/history.html", {"access": access, "history": History.read(access)})


@require_POST
def say(request: HttpRequest, code: str) -> HttpResponse:
    access = _access(request, code)
    try:
        message = sending.say_with(access, request.POST.get("text", ""))
    except Refused as refusal:
        return outcome(request, str(refusal), is_refusal=True)
    # Its author sees it even if the push is lost.
    return trigger_client_event(render(request, "chat/push.html", {"lines": [message]}), "said", after="swap")


@require_POST
def react(request: HttpRequest, code: str) -> HttpResponse:
    access = _access(request, code)
    try:
        reactions.react(table=access.table, user=access.user, kind=request.POST.get("kind", ""))
    except Refused as refusal:
        return outcome(request, str(refusal), is_refusal=True)
    return HttpResponse()


@require_safe
@never_cache
@login_required
def options(request: HttpRequest, code: str, message_id: int) -> HttpResponse:
    user, message = member(request), _message(request, code, message_id)
    context = {
        "code": code,
        "line": message,
        "is_friend": friend_lists.friends_of(user).filter(pk=message.author_id).exists(),
        "is_reported": message.reports.filter(reporter=user).exists(),
        "reasons": ChatReport.Reason.choices,
    }
    return render(request, "chat/options.html", context)


@require_safe
@never_cache
def mutes(request: HttpRequest, code: str) -> HttpResponse:
    user = visitor(request)
    return render(request, "chat/mutes.html", {"mutes": muting.mutes_by(user) if user else []})


@require_POST
@login_required
def report(request: HttpRequest, code: str, message_id: int) -> HttpResponse:
    message = _message(request, code, message_id)
    try:
        reports.report(user=member(request), message=message, reason=request.POST.get("reason", ""))
    except Refused as refusal:
        return outcome(request, str(refusal), is_refusal=True)
    return outcome(request, _("Reported to the site’s staff. Thank you."))


def _access(request: HttpRequest, code: str) -> Access:
    access = Access.of(find_or_404(code, request.user.pk or 0), visitor(request))
    if access.table.is_practice or (not access.is_seated and is_renewed(code)):
        raise Http404
    return access


def _message(request: HttpRequest, code: str, message_id: int) -> ChatMessage:
    access = _access(request, code)
    if not access.can_read:
        raise Http404
    return get_object_or_404(ChatMessage.objects.select_related("author"), table=access.table, pk=message_id)
