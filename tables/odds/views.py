"""The odds page. Its address holds the whole spot, and its script asks the same address for the parts that change."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.cache import patch_vary_headers
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from accounts.plumbing.ip_addresses import ip_hash_of
from accounts.plumbing.rate_limits import RateLimited
from accounts.plumbing.share_links import share_link
from accounts.visitors import visitor
from engine.equity.typed import NEXT
from tables.models.own_game import KEY_PREFIX
from tables.odds import felt
from tables.odds.question import USUAL_GAME, Question, games_for
from tables.odds.working import worked_out


@require_safe
def odds(request: HttpRequest) -> HttpResponse:
    key = request.GET.get("game", "").strip() or USUAL_GAME
    games = games_for(visitor(request), key)
    if key not in games:
        # The same cards in another game would give figures that look like an answer.
        question = Question(USUAL_GAME, games[USUAL_GAME], ["", ""], "", "", "")
        fault = _("That game is not on offer here, or is somebody else’s own. Choose another.")
        return _page(request, question, {"games": games, "fault": fault}, status=404)
    question = Question.of(request.GET, key, games[key])
    context: dict[str, Any] = {"games": games, "fault": question.fault}
    if question.spot is None or question.is_empty:
        return _page(request, question, context)
    try:
        found = worked_out(question.spot, ip_hash=ip_hash_of(request))
    except RateLimited as refusal:
        response = _page(request, question, context | {"refusal": refusal}, status=429)
        response["Retry-After"] = refusal.seconds
        return response
    return _page(request, question, context | {"found": found, "how_sure": felt.how_sure(found)})


def _page(
    request: HttpRequest, question: Question, context: dict[str, Any], status: int = 200
) -> HttpResponse:
    game = question.game
    context |= {
        "question": question,
        "game": game,
        "hands": felt.hand_rows(question, context.get("found")),
        "board": felt.board_row(question),
        "dead": felt.dead_row(question),
        "deck": felt.deck(),
        "next": NEXT,
        "share": share_link(request, question.address),
        "is_own_game": question.key.startswith(KEY_PREFIX),
    }
    template = "odds/parts.html" if "Odds-Parts" in request.headers else "odds/page.html"
    response = render(request, template, context, status=status)
    patch_vary_headers(response, ["Odds-Parts"])
    return response
