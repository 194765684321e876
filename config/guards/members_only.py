"""Middleware that tells an outsider that a game is for a club's members."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.cache import add_never_cache_headers
from django.utils.deprecation import MiddlewareMixin

from accounts.members_only import MembersOnly


class MembersOnlyMiddleware(MiddlewareMixin):
    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if not isinstance(error, MembersOnly):
            return None
        context = {"back_to": request.get_full_path() if request.method == "GET" else ""}
        response = render(request, "lobby/members_only.html", context, status=403)
        if request.headers.get("HX-Target") == "live":
            # The page was opened while its reader could still see the game.
            response["HX-Refresh"] = "true"
        add_never_cache_headers(response)
        return response
