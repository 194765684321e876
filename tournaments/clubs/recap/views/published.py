"""What a results link shows to anybody: the evening, its hands in the replayer, and its picture."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.languages.numbers import signed
from accounts.previews.picture import Picture, Step
from accounts.previews.views import picture_response, version_of
from tables.history.past_hand import PastHand, with_players
from tables.history.views.hand import render_replayer
from tournaments.clubs.recap import publishing, text
from tournaments.clubs.recap.knock_outs import knock_outs_of
from tournaments.clubs.recap.outcome import Outcome, outcome_of
from tournaments.clubs.recap.story import story_of
from tournaments.models import Evening


def _by_token(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    @require_safe
    @wraps(view)
    def find(request: HttpRequest, token: str, **rest: Any) -> HttpResponse:
        if evening := publishing.published_evening(token):
            response = view(request, evening, token, **rest)
        else:
            response = render(request, "clubs/recap/withdrawn.html", status=404)
        response["X-Robots-Tag"] = "noindex"
        return response

    return find


@never_cache
@_by_token
def page(request: HttpRequest, evening: Evening, token: str) -> HttpResponse:
    """The template is not given the evening, through which it could reach the club."""
    outcome = outcome_of(evening)
    context = {
        "token": token,
        "outcome": outcome,
        "summary": text.summary(outcome),
        "story": story_of(evening, outcome),
        "knock_outs": knock_outs_of(evening, outcome),
        "og_title": text.heading(outcome),
        "og_text": ", ".join(text.result_lines(outcome, most=3)),
        # Messengers keep a picture by its address, and a correction can change the podium.
        "og_picture": reverse("published_picture", args=[token], query={"v": version_of(_podium(outcome))}),
    }
    template = "parts/story_alone" if "HX-Request" in request.headers else "published"
    return render(request, f"clubs/recap/{template}.html", context)


@never_cache
@_by_token
def hand(request: HttpRequest, evening: Evening, token: str, hand_id: int) -> HttpResponse:
    if not publishing.is_on_its_page(evening, hand_id):
        raise Http404
    past = PastHand(with_players().get(pk=hand_id), None)
    context = {"token": token, "title": evening.shown_title}
    return render_replayer(request, "clubs/recap/published_hand.html", past, context)


@_by_token
def picture(request: HttpRequest, evening: Evening, token: str) -> HttpResponse:
    return picture_response(request, _podium(outcome_of(evening)))


def _podium(outcome: Outcome) -> Picture:
    steps = [
        Step(step, signed(each.net), each.name)
        if outcome.is_cash
        else Step(step, text.place_of(each), each.name, text.winnings(each))
        for step, each in outcome.podium
    ]
    subtitle = f"{text.day_of(outcome)} · {text.players(outcome)}"
    return Picture(title=outcome.title, subtitle=subtitle, podium=tuple(steps))
