"""Asking for the review of a hand, or of a page of hands, and waiting for it."""

import re

from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from accounts.visitors import member
from tables.coach import asking
from tables.coach.panels import hand_panel, list_panel
from tables.history.paging import PAGE
from tables.models import Review

_ID = re.compile("[0-9]{1,18}")


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@login_required
def of_hand(request: HttpRequest, hand_id: int) -> HttpResponse:
    user = member(request)
    if not asking.own_hands(user).filter(hand__pk=hand_id).exists():
        raise Http404
    if request.method == "POST":
        asking.ask(user=user, hand_ids=[hand_id])
    if not request.headers.get("HX-Request"):
        return redirect("hand", hand_id)
    panel = hand_panel(user, hand_id)
    if panel.state == Review.State.WAITING and request.method != "POST":
        asking.hurry(user=user, hand_id=hand_id)
        return HttpResponse(status=204)
    return render(request, "coach/hand_update.html", {"coach": panel})


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@login_required
def of_hands(request: HttpRequest) -> HttpResponse:
    user, fields = member(request), request.POST if request.method == "POST" else request.GET
    hand_ids = [int(each) for each in fields.get("hands", "").split(",")[:PAGE] if _ID.fullmatch(each)]
    if request.method == "POST":
        asking.ask(user=user, hand_ids=hand_ids)
    if not request.headers.get("HX-Request"):
        return redirect("hands")
    return render(request, "coach/list_update.html", {"coach": list_panel(user, hand_ids)})
