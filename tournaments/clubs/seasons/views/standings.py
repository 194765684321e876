"""The standings' pages."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from accounts.clubs.access import for_members
from accounts.models import Member
from tournaments.clubs.seasons.summary import summary_for


@for_members
def standings(request: HttpRequest, member: Member, evening_id: int | None = None) -> HttpResponse:
    return render(request, "clubs/seasons/standings.html", {"member": member, "summary": summary_for(member)})
