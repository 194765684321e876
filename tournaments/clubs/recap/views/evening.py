"""A finished evening's page for members, its CSV, and the managers' form that publishes it."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import override
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from accounts import site
from accounts.clubs.access import for_managers, for_members
from accounts.models import Member
from accounts.plumbing.csv_files import csv_download
from accounts.plumbing.share_links import share_link
from accounts.refusal import Refused
from tournaments.clubs.recap import publishing, text
from tournaments.clubs.recap.knock_outs import knock_outs_of
from tournaments.clubs.recap.luck import luck_of
from tournaments.clubs.recap.outcome import outcome_of
from tournaments.clubs.recap.spreadsheets import evening_rows
from tournaments.clubs.recap.story import story_of
from tournaments.clubs.seasons.movement import Move, Movement, movement_of
from tournaments.clubs.seasons.record import corrections_of
from tournaments.models import Evening

MOVES_SHOWN = 10
"""From the top of the standings. Those who played are shown too, and so is the reader."""


@require_safe
@never_cache
@for_members
def page(request: HttpRequest, member: Member, evening_id: int) -> HttpResponse:
    evening = get_object_or_404(member.club.evenings.select_related("tournament", "table"), pk=evening_id)
    if evening.status != Evening.Status.FINISHED:
        table = evening.table if evening.status == Evening.Status.ON else None
        return redirect(evening.tournament or table or member.club)
    outcome = outcome_of(evening)
    story, movement = story_of(evening, outcome, reader_id=member.user_id), movement_of(evening)
    link = share_link(request, path) if (path := publishing.published_path(evening)) else None
    context = {
        "member": member,
        "evening": evening,
        "outcome": outcome,
        "summary": text.summary(outcome),
        "story": story,
        "knock_outs": knock_outs_of(evening, outcome),
        "movement": movement,
        "moves": _moves_shown(movement, member) if movement else [],
        "movement_has_past": movement and any(move.place_before for move in movement.moves),
        "corrections": corrections_of(evening),
        "link": link,
        "as_text": text.for_a_chat(outcome, story, movement, link.link if link else ""),
    }
    template = "parts/story_alone" if "HX-Request" in request.headers else "evening"
    return render(request, f"clubs/recap/{template}.html", context)


@require_safe
@never_cache
@for_members
def spreadsheet(request: HttpRequest, member: Member, evening_id: int) -> HttpResponse:
    evening = get_object_or_404(member.club.evenings.finished(), pk=evening_id)
    with override(None):
        outcome = outcome_of(evening)
    rows = evening_rows(outcome, luck_of(evening, outcome))
    return csv_download(site.file_name(f"results-{outcome.starts_at.date()}.csv"), rows)


@require_POST
@for_managers
def publish(request: HttpRequest, member: Member, evening_id: int) -> HttpResponse:
    evening = get_object_or_404(member.club.evenings, pk=evening_id)
    try:
        if "withdraw" in request.POST:
            publishing.withdraw(evening=evening, by=member.user)
        else:
            publishing.publish(evening=evening, by=member.user)
    except Refused as refusal:
        messages.error(request, str(refusal))
        return redirect("club_evening", member.club.code, evening_id)
    return redirect(reverse("club_evening", args=[member.club.code, evening_id], fragment="share"))


def _moves_shown(movement: Movement, member: Member) -> list[Move]:
    return [
        move
        for at, move in enumerate(movement.moves)
        if at < MOVES_SHOWN or move.points is not None or move.user_id == member.user_id
    ]
