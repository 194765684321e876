"""Telling those who cannot come in why not."""

from typing import Any
from urllib.parse import urlsplit

from django.contrib import messages
from django.contrib.auth import SESSION_KEY
from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.deprecation import MiddlewareMixin

from accounts.models import User
from accounts.visitors import NeedsAccount


class Door(MiddlewareMixin):
    def process_view(self, request: HttpRequest, *args: Any) -> HttpResponse | None:
        """Without this, a barred player's browser would be a visitor's, one tap from being a new guest."""
        if SESSION_KEY not in request.session or request.user.is_authenticated:
            return None
        user = User.objects.filter(pk=request.session.get(SESSION_KEY, 0)).first()
        if user and user.why_barred and request.path != reverse("logout"):
            return render(request, "accounts/barred.html", {"barred": user}, status=403)
        return None

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if not isinstance(error, NeedsAccount):
            return None
        messages.info(request, "This site takes no guests. Log in to play.")
        # Back to the page with the form, which the address that it posts to may not be.
        try:
            return redirect_to_login(urlsplit(request.headers.get("Referer", "")).path or "/")
        except ValueError:
            return redirect_to_login("/")
