"""Rendering a tournament page whole, or only the part that refreshes itself."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from tournaments.views.access import is_refresh

STOP_POLLING = 286
"""htmx's own status."""


def render_live(request: HttpRequest, page: str, context: dict[str, Any]) -> HttpResponse:
    """The whole of `page`, or for a refresh only its live part."""
    if not is_refresh(request):
        return render(request, f"tournaments/{page}/page.html", context)
    is_over = "tournament" in context and context["tournament"].is_over
    context = context | {"part": f"tournaments/{page}/live.html"}
    return render(request, "tournaments/refresh.html", context, status=STOP_POLLING if is_over else 200)
