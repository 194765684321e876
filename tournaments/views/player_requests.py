"""A seated player's requests: a rebuy or none, the add-on, and answering a deal.

From the event's page each is an ordinary form. At the table htmx sends it, and the page stays.
"""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST
from django_htmx.http import trigger_client_event

from accounts.languages.words import fill
from accounts.models import User
from accounts.refusal import Refused
from accounts.visitors import visitor
from tournaments.models import Tournament
from tournaments.running import player_requests, registration
from tournaments.views.access import View, for_anyone

MAX_DIGITS = 9


def entrant(request: HttpRequest) -> User:
    if user := visitor(request):
        return user
    raise Refused(_("You are not registered for this tournament."))


def answered(
    request: HttpRequest, tournament: Tournament, *, news: str = "", refusal: str = ""
) -> HttpResponse:
    """Go to the event's page with a message. The table shows news by itself, and hears a refusal as an event."""
    if "HX-Request" in request.headers:
        return trigger_client_event(HttpResponse(status=204), "answered", {"refusal": refusal})
    if refusal:
        messages.error(request, refusal)
    elif news:
        messages.success(request, news)
    return redirect(tournament)


def _players_request(act: Callable[..., str | None]) -> View:
    """Make a view of a function that calls a service, and may return a sentence of news."""

    @require_POST
    @for_anyone
    @wraps(act)
    def view(request: HttpRequest, tournament: Tournament, **rest: Any) -> HttpResponse:
        try:
            news = act(request, tournament, entrant(request), **rest)
        except Refused as refusal:
            return answered(request, tournament, refusal=str(refusal))
        return answered(request, tournament, news=news or "")

    return view


@_players_request
def rebuy(request: HttpRequest, tournament: Tournament, user: User) -> str | None:
    shown = request.POST.get("rebuys_shown", "")
    if not (shown.isdecimal() and len(shown) <= MAX_DIGITS):
        raise Refused(_("That page was out of date, and nothing is bought."))
    player_requests.rebuy(tournament_id=tournament.pk, user=user, rebuys_shown=int(shown))
    made = tournament.entries.entered().filter(user=user, times_rebought__gt=int(shown), wants_rebuy=False)
    return (
        fill(_("Your rebuy of {chips:,} chips is made."), chips=tournament.stack) if made.exists() else None
    )


@_players_request
def add_on(request: HttpRequest, tournament: Tournament, user: User) -> str | None:
    player_requests.add_on(tournament_id=tournament.pk, user=user)
    made = tournament.entries.filter(user=user, has_added_on=True)
    return (
        fill(_("Your add-on of {chips:,} chips is made."), chips=tournament.add_on_chips)
        if made.exists()
        else None
    )


@_players_request
def take_back(request: HttpRequest, tournament: Tournament, user: User) -> None:
    player_requests.take_back_purchases(tournament_id=tournament.pk, user=user)


@_players_request
def stay_out(request: HttpRequest, tournament: Tournament, user: User) -> None:
    registration.stay_out(tournament_id=tournament.pk, user=user)


@_players_request
def answer_deal(request: HttpRequest, tournament: Tournament, user: User, deal_id: int) -> None:
    if (answer := request.POST.get("answer")) not in ("accept", "decline"):
        raise Refused(_("Accept the deal, or decline it."))
    accepts = answer == "accept"
    player_requests.answer_deal(tournament_id=tournament.pk, user=user, deal_id=deal_id, accepts=accepts)
