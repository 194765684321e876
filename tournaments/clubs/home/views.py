"""A club's page."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.clubs.views.invitation import or_invitation
from accounts.models import Member
from accounts.plumbing.snapshot import snapshot
from tournaments.clubs.home.called_off import called_off
from tournaments.clubs.home.games import games_for
from tournaments.clubs.home.results import last_results
from tournaments.clubs.seasons.summary import summary_for
from tournaments.views.access import is_refresh

QUICK_PRESETS = 4
MAX_FACES = 8


@never_cache
@or_invitation
@require_safe
def club(request: HttpRequest, member: Member) -> HttpResponse:
    with snapshot():
        on_now, planned = games_for(member)
        results = last_results(member)
        presets = member.club.presets.only("name", "club")[:QUICK_PRESETS] if member.is_manager else ()
        members = member.club.members.admitted()
        size = members.count()
        context = {
            "member": member,
            "on_now": on_now,
            "planned": planned,
            "called_off": called_off(member.club),
            "results": results,
            "summary": summary_for(member),
            "presets": list(presets),
            "is_new": not (on_now or planned or results),
            "size": size,
            "is_alone": size == 1,
            "faces": [each.user for each in members.select_related("user").order_by("pk")[:MAX_FACES]],
            "part": "clubs/home/live.html",
        }
    return render(
        request, "tournaments/refresh.html" if is_refresh(request) else "clubs/home/page.html", context
    )
