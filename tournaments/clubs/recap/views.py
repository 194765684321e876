"""A finished evening's page, and the archive."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_safe

from accounts.clubs.access import for_members
from accounts.models import Member
from tournaments.clubs.recap import text
from tournaments.clubs.recap.outcome import outcome_of
from tournaments.models import Evening


@require_safe
@for_members
def evening(request: HttpRequest, member: Member, evening_id: int) -> HttpResponse:
    row = get_object_or_404(member.club.evenings, pk=evening_id)
    if row.status != Evening.Status.FINISHED:
        return redirect(row.tournament or row.table or member.club)
    context = {"member": member, "evening": row, "lines": text.result_lines(outcome_of(row))}
    return render(request, "clubs/recap/evening.html", context)


@require_safe
@for_members
def archive(request: HttpRequest, member: Member) -> HttpResponse:
    evenings = member.club.evenings.finished().order_by("-starts_at")[:25]
    return render(request, "clubs/recap/archive.html", {"member": member, "evenings": evenings})
