from django.db import DatabaseError
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render

from tables.play import pulse
from tables.sockets import hub


def health(request: HttpRequest) -> JsonResponse:
    try:
        checks = {"database": True, "timers": pulse.is_up()}
    except DatabaseError:
        checks = {"database": False, "timers": False}
    checks["channel_layer"] = hub.is_hearing()
    return JsonResponse(checks, status=200 if all(checks.values()) else 503)


def stale_form(request: HttpRequest, reason: str = "") -> HttpResponse:
    return render(request, "stale_form.html", status=403)
