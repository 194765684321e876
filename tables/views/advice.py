"""The coach during a hand: only at a practice table, for its player, and from what that player can see."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from threading import Lock

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.plumbing import lanes
from accounts.plumbing.rate_limits import ADVICE
from engine.actions import BringIn, Call, Check, Discard, Fold, Move, Raise
from engine.coach.judge import advise, judge
from engine.coach.verdict import Verdict
from engine.decisions import BetDecision, BringInDecision, DrawDecision
from engine.view import View, view
from tables import access
from tables.coach.decisions import Decision
from tables.play.current_hand import CurrentHand
from tables.play.live import LiveTable

MAX_WAIT_SECONDS = 5
_WORDS: dict[type[Move], str] = {
    Fold: "fold",
    Check: "check",
    Call: "call",
    BringIn: "bring_in",
    Raise: "raise",
    Discard: "discard",
}
"""The moves that the coach judges, and the button of each."""
_coach = Lock()
"""A process works out one answer at a time, so that however many ask, its sockets and timers keep their turns."""


@require_safe
@never_cache
def advice(request: HttpRequest, code: str) -> HttpResponse:
    """What to do in the decision that is quoted. Nothing, if the hand has moved on."""
    current, seat = _own_hand(request, code)
    if current is None or current.decision != request.GET.get("decision"):
        return HttpResponse(status=204)
    seen = view(current.hand, seat)
    if not isinstance(seen.decision, (BetDecision, BringInDecision, DrawDecision)):
        return HttpResponse(status=204)
    return _answer(request, "advice", len(current.record.actions), seen, partial(advise, seen))


@require_safe
@never_cache
def comment(request: HttpRequest, code: str) -> HttpResponse:
    """A word on the player's own answer to the decision that is quoted, in the hand on show."""
    current, seat = _own_hand(request, code)
    if current is None:
        return HttpResponse(status=204)
    actions = current.record.actions
    index = {f"{current.number}.{n}": n for n in range(len(actions))}.get(request.GET.get("decision", ""))
    if index is None or index in current.unchosen:
        return HttpResponse(status=204)
    move = actions[index]
    if not isinstance(move, (Fold, Check, Call, BringIn, Raise, Discard)) or move.seat != seat:
        return HttpResponse(status=204)
    seen = view(replace(current.record, actions=actions[:index]).replay(), seat)
    return _answer(request, "comment", index, seen, partial(judge, seen, move))


def _own_hand(request: HttpRequest, code: str) -> tuple[CurrentHand | None, int | None]:
    """The hand on show, if the player is in it, and their place. Nothing is locked."""
    user_id = request.user.pk or 0
    table = access.find_or_404(code, user_id)
    if not table.is_practice:
        raise Http404
    live = LiveTable.read(table.pk)
    if (seat := live.seat_of(user_id)) is None:
        raise Http404
    index = live.current.index_of(seat.pk) if live.current else None
    return None if index is None else live.current, index


def _answer(
    request: HttpRequest, template: str, index: int, seen: View, work: Callable[[], Verdict]
) -> HttpResponse:
    ADVICE.hit(str(request.user.pk))
    lanes.release_connection()
    context: dict[str, object] = {"quoted": request.GET["decision"]}
    if _coach.acquire(timeout=MAX_WAIT_SECONDS):
        try:
            verdict = work()
        finally:
            _coach.release()
        context |= {"decision": Decision(index, verdict, seen), "button": _WORDS[type(verdict.best)]}
    return render(request, f"table/practice/{template}.html", context)
