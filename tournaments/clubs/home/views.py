"""A club's page."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.clubs.views.invitation import or_invitation
from accounts.models import Member
from accounts.plumbing.snapshot import snapshot
from accounts.sockets.live_pages.reading import Viewer
from tournaments.clubs.home.reading import ClubReading
from tournaments.clubs.home.results import as_seen_by
from tournaments.clubs.seasons.summary import summary_of
from tournaments.views.access import is_refresh

MAX_FACES = 8


@never_cache
@or_invitation
@require_safe
def club(request: HttpRequest, member: Member) -> HttpResponse:
    with snapshot():
        reading = ClubReading(str(member.club_id), [member.user_id], member)
        on_now, planned = reading.games_for(member.user_id)
        faces = member.club.members.admitted().select_related("user").order_by("pk")[:MAX_FACES]
        context = {
            "member": member,
            "live": reading.sight(Viewer.of(request)),
            "on_now": on_now,
            "planned": planned,
            "called_off": reading.called_off,
            "results": as_seen_by(reading.results, member.user_id),
            "summary": summary_of(reading.standings, member),
            "presets": reading.presets if member.is_manager else [],
            "is_new": not (on_now or planned or reading.results),
            "size": reading.size,
            "is_alone": reading.size == 1,
            "faces": [each.user for each in faces],
            "part": "clubs/home/live.html",
        }
    return render(
        request, "tournaments/refresh.html" if is_refresh(request) else "clubs/home/page.html", context
    )
