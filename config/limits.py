"""The limits that are kept before a view runs, and the page for any limit that a view does not show itself."""

from hashlib import sha256
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.deprecation import MiddlewareMixin

from accounts import allowances
from accounts.addresses import mark_of
from accounts.allowances import TooMany
from config import guesses
from tables import codes

_CHECKING_A_PASSWORD = {"login", "password_change", "admin:password_change", "delete_account"}
_ANSWERING_ANY_CODE = {"invitable", "invite_friend"}
"""They answer a wrong code with something other than 404."""


class Limits(MiddlewareMixin):
    def process_view(self, request: HttpRequest, *args: Any) -> HttpResponse | None:
        if "\0" in request.path:
            # PostgreSQL cannot even be asked about it.
            raise Http404
        try:
            if code := _code_in(request):
                guesses.allow(code, mark=mark_of(request), user_id=request.user.pk or 0)
            if request.method == "POST":
                _spend(request)
        except TooMany as refusal:
            return _refused(request, refusal)
        return None

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        return _refused(request, error) if isinstance(error, TooMany) else None

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        is_doubtful = response.status_code == 404 or _route(request) in _ANSWERING_ANY_CODE
        if is_doubtful and "Retry-After" not in response and (code := _code_in(request)):
            guesses.count_if_wrong(code, mark=mark_of(request))
        return response


def _spend(request: HttpRequest) -> None:
    if _route(request) in _CHECKING_A_PASSWORD:
        allowances.LOG_INS.spend(mark_of(request))
    elif _route(request) == "password_reset":
        allowances.RESETS.spend(mark_of(request))
        email = request.POST.get("email", "").strip().casefold()
        allowances.RESETS_OF_ONE.spend(sha256(email.encode(errors="replace")).hexdigest())


def _route(request: HttpRequest) -> str:
    return request.resolver_match.view_name if request.resolver_match else ""


def _code_in(request: HttpRequest) -> str | None:
    if _route(request) == "join":
        return codes.read_code(request.GET.get("code", ""))
    if _route(request) == "invite_friend":
        return codes.read_code(request.POST.get("code") or request.POST.get("typed", ""))
    return codes.read_code(request.resolver_match.kwargs.get("code", "")) if request.resolver_match else None


def _refused(request: HttpRequest, refusal: TooMany) -> HttpResponse:
    response = render(request, "too_many.html", {"refusal": refusal}, status=429)
    response["Retry-After"] = refusal.seconds
    return response
