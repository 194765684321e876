"""Middleware that tells a page that was loaded before an upgrade, so that static/js/shared/upgrade.js reloads it."""

from collections.abc import Callable
from urllib.parse import urlsplit

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.urls import Resolver404, resolve
from django_htmx.http import trigger_client_event

Respond = Callable[[HttpRequest], HttpResponse]

_LIVE_PAGES = {"table", "lobby", "tournaments", "tournament", "tournament_console"}
"""Release 1's pages can only be made to reload at once, which would cost a long form its contents."""


def reload_outdated_pages(get_response: Respond) -> Respond:
    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        if version := request.headers.get("Page-Version"):
            if version != settings.PAGE_VERSION:
                trigger_client_event(response, "upgraded")
        elif request.method == "GET" and _is_live_page(request.headers.get("HX-Current-URL")):
            response["HX-Refresh"] = "true"
        return response

    return middleware


def _is_live_page(address: str | None) -> bool:
    try:
        return address is not None and resolve(urlsplit(address).path).url_name in _LIVE_PAGES
    except (Resolver404, ValueError):
        return False
