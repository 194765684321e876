"""The pages of “Learn from your mistakes”: the way in, a set with its progress and its ending, and a puzzle."""

import re
from datetime import UTC, datetime

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe
from django_htmx.http import HttpResponseClientRedirect

from accounts.plumbing.rate_limits import RateLimited
from accounts.refusal import Refused
from accounts.visitors import member, visitor
from tables.coach import asking
from tables.coach.decisions import Decision
from tables.coach.puzzles import answers
from tables.coach.puzzles.listing import listed
from tables.coach.puzzles.puzzle import Puzzle, marks_of, result_of_mark
from tables.coach.puzzles.sets import PuzzleSet, Source, deal, source_at
from tables.coach.puzzles.sittings import latest_sittings
from tables.coach.puzzles.spot import Spot, felt_of, spots_of
from tables.models import PuzzleResult

_METHODS = ["GET", "HEAD", "POST"]
_JUST_ASKED = "puzzles_just_asked_for"
"""In the session, between a POST and the page that waits: the reviews may be finished by then."""


@require_safe
@never_cache
def learn(request: HttpRequest) -> HttpResponse:
    if not (user := visitor(request)):
        return render(request, "learn/index.html")
    marks = marks_of(user)
    total, solved = marks.count(), marks.filter(result_of_mark(state=PuzzleResult.State.SOLVED)).count()
    context = {"sittings": latest_sittings(user), "solved": solved, "unsolved": total - solved}
    return render(request, "learn/index.html", context)


@require_http_methods(_METHODS)
@never_cache
@login_required
def puzzle_set(request: HttpRequest, scope: str, key: str) -> HttpResponse:
    """A POST has the set's hands reviewed. It, or the page that waits for them, goes on to the first puzzle."""
    source, is_post = source_at(member(request), scope, key), request.method == "POST"
    if is_post and not _ask_for_reviews(request, source):
        return redirect(source.path)
    progress = None if source.hands is None else asking.progress(user=source.user, hands=source.hands)
    is_polling = bool(request.headers.get("HX-Request"))
    has_just_asked = request.session.pop(_JUST_ASKED, None) == source.path
    if progress and progress.waiting:
        if is_post:
            request.session[_JUST_ASKED] = source.path
            return redirect(source.path)
        template = "learn/progress.html" if is_polling else "learn/waiting.html"
        return render(request, template, {"source": source, "progress": progress, **_so_far(progress)})
    dealt = deal(source, _round(request))
    if is_post or has_just_asked or is_polling:
        # Close spots are offered, after the good news that there was no mistake.
        path = dealt.first_path if dealt.first_path and not dealt.is_close else dealt.path
        return HttpResponseClientRedirect(path) if is_polling else redirect(path)
    leaks = [it.played.leak for it in dealt.puzzles if it.is_answer_known and it.played.leak]
    context = {
        "set": dealt,
        "progress": progress,
        "lines": listed(dealt),
        "leaks": list(dict.fromkeys(leaks)),
    }
    return render(request, "learn/set.html", context | {"source": source})


@require_http_methods(_METHODS)
@never_cache
@login_required
def puzzle(request: HttpRequest, scope: str, key: str, hand_id: int, action: int) -> HttpResponse:
    """A POST is an answer, or asks for the coach's."""
    dealt = deal(source_at(member(request), scope, key), _round(request))
    if (found := dealt.find(hand_id, action)) is None:
        # More hands may have been reviewed since the link was made.
        dealt = deal(source_at(member(request), "hand", str(hand_id)))
        if (found := dealt.find(hand_id, action)) is None:
            if request.method == "POST":
                raise Http404
            return redirect(dealt.path)
    (spot,) = spots_of([found])
    context = {
        "set": dealt,
        "puzzle": found,
        "played": Decision(action, found.played, spot.seen),
        "next_path": dealt.path_after(found),
    }
    if request.method == "POST":
        return render(request, "learn/feedback.html", context | _answer(request, found, spot))
    return render(request, "learn/puzzle.html", context | _table(dealt, found, spot))


def _ask_for_reviews(request: HttpRequest, source: Source) -> bool:
    if source.hands is not None:
        try:
            asking.ask(user=source.user, hand_ids=source.hands.values_list("hand", flat=True))
        except RateLimited as refusal:
            messages.error(request, str(refusal))
            return False
    return True


def _so_far(progress: asking.Progress) -> dict[str, int]:
    finished = progress.done + progress.failed
    return {"finished": finished, "asked": finished + progress.waiting}


def _round(request: HttpRequest) -> datetime | None:
    stamp = request.GET.get("round", "")
    return datetime.fromtimestamp(float(stamp), UTC) if re.fullmatch(r"[0-9]{10}\.[0-9]{6}", stamp) else None


def _answer(request: HttpRequest, found: Puzzle, spot: Spot) -> dict[str, object]:
    user = member(request)
    try:
        if request.POST.get("do") == "reveal":
            answer = answers.reveal(user=user, puzzle=found, spot=spot)
        else:
            fields = {name: request.POST.get(name, "") for name in request.POST}
            answer = answers.answer(
                user=user, puzzle=found, spot=spot, move=answers.move_in(fields, found.seat)
            )
    except Refused as refusal:
        return {"refusal": refusal}
    return {"answer": answer, "decision": Decision(found.action, answer.verdict, spot.seen)}


def _table(dealt: PuzzleSet, found: Puzzle, spot: Spot) -> dict[str, object]:
    return {
        "felt": felt_of(spot),
        "number": dealt.puzzles.index(found) + 1,
        "terms": f"{spot.game_title} · {spot.stakes_in_words}",
        "ended_at": spot.row.ended_at,
    }
