"""A seat's card, and its buttons. They name the seat's row, which stays one person's when the chair changes hands."""

from datetime import timedelta
from typing import Any

from django.contrib.auth.decorators import login_required
from django.db.models import Q
from django.http import Http404, HttpRequest, HttpResponse, QueryDict
from django.shortcuts import get_object_or_404, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from accounts import clock
from accounts.friends import notes
from accounts.models import User
from accounts.models.friends import MAX_NOTE_CHARACTERS
from accounts.refusal import Refused
from accounts.views import friends
from accounts.visitors import member, visitor
from tables.access import find_or_404, is_renewed
from tables.chat import reports
from tables.chat.access import Access
from tables.models import ChatReport, Seat
from tables.models.chat import MAX_CHARACTERS
from tables.seat_cards.bots import portrait_of
from tables.seat_cards.records import records_of
from tables.seat_cards.relation import Relation

AFTER_LEAVING = timedelta(hours=1)
"""For so long a card still works: somebody who is rude and leaves can be reported."""


@require_safe
@never_cache
def card(request: HttpRequest, code: str, seat_id: int) -> HttpResponse:
    access, seat = _find(request, code, seat_id)
    viewer = access.user
    context = {
        "seat": seat,
        "records": [] if access.is_shut_out else records_of(seat, viewer),
        "bot": portrait_of(seat) if seat.is_bot else None,
        "is_own": viewer is not None and viewer.pk == seat.user_id,
    }
    if viewer and seat.user and viewer != seat.user and not seat.user.deleted_at:
        context |= _buttons(viewer, seat, code)
        context |= {"note": notes.note_on(seat.user, by=viewer), "note_length": MAX_NOTE_CHARACTERS}
    return render(request, "seat_cards/card.html", context)


@require_POST
@login_required
def act(request: HttpRequest, code: str, seat_id: int) -> HttpResponse:
    """Do what a button says, and draw the buttons afresh."""
    viewer, seat = member(request), _find(request, code, seat_id)[1]
    if seat.user is None or seat.user.deleted_at:
        raise Http404
    try:
        said = {"text": _do(viewer, seat, request.POST), "is_refusal": False}
    except Refused as refusal:
        said = {"text": str(refusal), "is_refusal": True, "sent": request.POST}
    return render(request, "seat_cards/answer.html", _buttons(viewer, seat, code) | said)


def _do(viewer: User, seat: Seat, sent: QueryDict) -> str:
    assert seat.user
    match sent.get("do", ""):
        case "ask":
            return friends.ask(viewer, seat.user)
        case "accept" | "mute" | "unmute" | "block" | "unblock" as verb:
            return friends.apply(verb, viewer, seat.user)
        case "report":
            reason, details = sent.get("reason", ""), sent.get("details", "")
            reports.report_player(user=viewer, seat=seat, reason=reason, details=details)
            return _("Reported to the site’s staff. Thank you.")
    raise Http404


def _buttons(viewer: User, seat: Seat, code: str) -> dict[str, Any]:
    return {
        "seat": seat,
        "code": code,
        "relation": Relation.of(viewer, seat),
        "reasons": ChatReport.Reason.choices,
        "details_length": MAX_CHARACTERS,
    }


def _find(request: HttpRequest, code: str, seat_id: int) -> tuple[Access, Seat]:
    """Only for somebody who can see the felt."""
    access = Access.of(find_or_404(code, request.user.pk or 0), visitor(request))
    if not access.is_seated and (is_renewed(code) or not access.table.allows_spectators):
        raise Http404
    recent = access.table.seats.filter(Q(left_at=None) | Q(left_at__gt=clock.now() - AFTER_LEAVING))
    return access, get_object_or_404(recent.select_related("user"), pk=seat_id)
