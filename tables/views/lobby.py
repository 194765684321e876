"""The front page: the pitch for a newcomer, a returning player's own games and people, and the public tables."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from accounts.models import User
from accounts.sockets.live_pages.drawing import draw_once
from accounts.sockets.live_pages.reading import Sight, Viewer, readings
from accounts.visitors import visitor
from tables import catalogue
from tables.play import opening
from tables.views.listed_tables import admitting, as_items, tile
from tables.views.own_tables import topic_of
from tables.views.practice_form import PracticeForm
from tables.views.traces import traces_of


@require_safe
def lobby(request: HttpRequest) -> HttpResponse:
    user, viewer = visitor(request), Viewer.of(request)
    live = readings["lobby"]("", [viewer.user_id]).sight(viewer)
    context = {"live": live} | (_own_parts(user, live) if user else {})
    if request.headers.get("HX-Target") == "listing":
        return render(request, "lobby/listing.html", context)
    practice = PracticeForm(user=user, auto_id="practice_%s")
    is_returning, games = context.get("is_returning", False), tuple(practice.games.items())
    context |= {
        "practice": practice,
        "practice_fields": draw_once(
            "lobby/practice_fields.html",
            (games, is_returning, *practice.initial.values()),
            practice=practice,
            bot_counts=range(1, opening.MAX_BOTS + 1),
            is_returning=is_returning,
        ),
        "catalogue": draw_once(
            "lobby/games.html",
            (games, is_returning),
            games=practice.games,
            mixes=catalogue.READY_MIXES,
            is_returning=is_returning,
        ),
    }
    return render(request, "lobby/lobby.html", context)


def _own_parts(user: User, live: Sight) -> dict[str, Any]:
    traces = traces_of(user)
    of_clubs = [html for name, html in live.parts.items() if name.startswith("table-")]
    if traces.has_pass:
        of_clubs = [tile(table) for table in admitting(user) if topic_of(table.pk) not in live.follows]
    clubs = [html for name, html in live.parts.items() if name.startswith("club-")]
    has_played = traces.has_sat or traces.has_entered
    return {
        # A guest who has only built a game, or followed a link, is still to be won over.
        "is_returning": has_played or not user.is_guest or bool(clubs) or "friends" in live.parts,
        "traces": traces,
        "has_played": has_played,
        "of_clubs": as_items(of_clubs),
        "clubs": clubs,
    }
