"""The help's index, topics and pages for each game."""

from random import Random
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from engine.games import Game
from tables import catalogue
from tables.help.facts import Facts
from tables.help.figures import figures
from tables.help.sample import typical_hand
from tables.help.topics import TOPICS
from tables.wording.games import flavour_blurb


@require_safe
def index(request: HttpRequest) -> HttpResponse:
    return render(request, "help/index.html", _contents())


@require_safe
def topic(request: HttpRequest, slug: str) -> HttpResponse:
    for page, following in zip(TOPICS, [*TOPICS[1:], None], strict=True):
        if page.slug == slug:
            context = {"topic": page, "next": following, "figures": figures()}
            return render(request, f"help/topics/{slug}.html", _contents() | context)
    raise Http404


@require_safe
def game(request: HttpRequest, key: str) -> HttpResponse:
    context = _contents()
    if (facts := context["games"].get(key)) is None:
        return render(request, "help/retired.html", context, status=404)
    flavour = next((flavour for flavour in catalogue.flavours_on_offer() if flavour.key == key), None)
    context |= {
        "key": key,
        "facts": facts,
        "flavour": flavour,
        "blurb": flavour_blurb(flavour.blurb) if flavour else "",
        "sample": typical_hand(facts.game, Random(key)),
    }
    return render(request, "help/game.html", context)


def _contents() -> dict[str, Any]:
    games = {key: Facts(game) for key, game in catalogue.on_offer().items()}
    families: dict[str, dict[str, Facts]] = {}
    for key, facts in games.items():
        families.setdefault(_family(key, facts.game), {})[key] = facts
    return {"topics": TOPICS, "games": games, "families": families}


def _family(key: str, game: Game) -> str:
    if key not in catalogue.STANDARD:
        return _("This site’s flavours")
    return _("Community games") if game.has_board else _("Draw games") if game.has_draw else _("Stud games")
