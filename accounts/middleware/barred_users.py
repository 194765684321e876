"""Middleware that tells a suspended or banned user why they are refused."""

from typing import Any
from urllib.parse import urlsplit

from django.contrib import messages
from django.contrib.auth import HASH_SESSION_KEY, SESSION_KEY
from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.crypto import constant_time_compare
from django.utils.deprecation import MiddlewareMixin
from django.utils.translation import gettext as _
from django.utils.translation import override

from accounts.languages.choice import is_offered, language_of
from accounts.models import User
from accounts.visitors import NeedsAccount

_OPEN_TO_THE_BARRED = {
    "logout",
    "own_data",
    "delete_account",
    "manifest",
    "club_unsubscribe",
    "script_messages",
}


def barred_user(request: HttpRequest) -> User | None:
    """The session's user, if they are suspended or banned. To Django they are not logged in."""
    if SESSION_KEY not in request.session or request.user.is_authenticated:
        return None
    user = User.objects.filter(pk=request.session.get(SESSION_KEY, 0)).first()
    # Django checks that the password is still the session's only for a user whom it lets in.
    known_hash = request.session.get(HASH_SESSION_KEY, "")
    if user and user.why_barred and constant_time_compare(known_hash, user.get_session_auth_hash()):
        return user
    return None


class BarredUserMiddleware(MiddlewareMixin):
    def process_view(self, request: HttpRequest, *args: Any) -> HttpResponse | None:
        """Refuse a barred user's request.

        Without this, a barred player's browser would be a visitor's, one tap from being a new guest.
        """
        route = request.resolver_match
        if route and route.view_name not in _OPEN_TO_THE_BARRED and (user := barred_user(request)):
            language = user.language if is_offered(user.language) else language_of(request)
            with override(language):
                response = render(request, "accounts/barred.html", {"barred": user}, status=403)
            response["Content-Language"] = language
            return response
        return None

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if not isinstance(error, NeedsAccount):
            return None
        messages.info(request, _("This site takes no guests. Log in to play."))
        # Back to the page with the form, which the address that it posts to may not be.
        try:
            return redirect_to_login(urlsplit(request.headers.get("Referer", "")).path or "/")
        except ValueError:
            return redirect_to_login("/")
