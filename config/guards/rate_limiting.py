"""Middleware that applies rate limits before a view, and shows any limit that a view does not."""

from hashlib import sha256
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.deprecation import MiddlewareMixin

from accounts.plumbing import rate_limits
from accounts.plumbing.ip_addresses import ip_hash_of
from accounts.plumbing.rate_limits import RateLimited
from accounts.visitors import visitor
from config.guards import code_guessing
from tables import codes

_CHECKING_A_PASSWORD = {"login", "password_change", "admin:password_change", "delete_account"}
_ANSWERING_ANY_CODE = {"invitable", "invite_friend"}
"""They answer a wrong code with something other than 404."""


class RateLimitMiddleware(MiddlewareMixin):
    def process_view(self, request: HttpRequest, *args: Any) -> HttpResponse | None:
        if "\0" in request.path:
            # PostgreSQL cannot even be asked about it.
            raise Http404
        try:
            if code := _code_in(request):
                code_guessing.allow(code, ip_hash=ip_hash_of(request), user=visitor(request))
            if request.method == "POST":
                _spend(request)
        except RateLimited as refusal:
            return _refused(request, refusal)
        return None

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        return _refused(request, error) if isinstance(error, RateLimited) else None

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        is_doubtful = response.status_code == 404 or _route(request) in _ANSWERING_ANY_CODE
        if is_doubtful and "Retry-After" not in response and (code := _code_in(request)):
            code_guessing.count_if_wrong(code, ip_hash=ip_hash_of(request))
        return response


def _spend(request: HttpRequest) -> None:
    if _route(request) in _CHECKING_A_PASSWORD:
        rate_limits.LOG_INS.hit(ip_hash_of(request))
    elif _route(request) == "password_reset":
        rate_limits.RESETS.hit(ip_hash_of(request))
        email = request.POST.get("email", "").strip().casefold()
        rate_limits.RESETS_OF_ONE.hit(sha256(email.encode(errors="replace")).hexdigest())


def _route(request: HttpRequest) -> str:
    return request.resolver_match.view_name if request.resolver_match else ""


def _code_in(request: HttpRequest) -> str | None:
    if _route(request) == "join":
        return codes.read_code(request.GET.get("code", ""))
    if _route(request) == "invite_friend":
        return codes.read_code(request.POST.get("code") or request.POST.get("typed", ""))
    return codes.read_code(request.resolver_match.kwargs.get("code", "")) if request.resolver_match else None


def _refused(request: HttpRequest, refusal: RateLimited) -> HttpResponse:
    response = render(request, "errors/too_many.html", {"refusal": refusal}, status=429)
    response["Retry-After"] = refusal.seconds
    return response
