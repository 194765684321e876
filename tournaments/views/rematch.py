"""Opening a finished tournament's rematch, or joining the one that is open."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from accounts.plumbing.ip_addresses import ip_hash_of
from accounts.plumbing.rate_limits import OPENINGS
from accounts.refusal import Refused
from accounts.visitors import as_player
from tournaments.models import Tournament
from tournaments.running import rematches
from tournaments.views.access import for_anyone
from tournaments.views.event import to_seat
from tournaments.views.player_requests import entrant


@require_POST
@for_anyone
def rematch(request: HttpRequest, tournament: Tournament) -> HttpResponse:
    """Whoever played is registered too. A refusal is shown on the rematch's page, if there is one by then."""
    page = tournament
    try:
        user = entrant(request)
        if rematches.rematch_of(tournament) is None:
            OPENINGS.hit(ip_hash_of(request))
        opened = rematches.open_rematch(tournament=tournament, by=user)
        page = opened.tournament
        if not tournament.entries.entered().filter(user=user).exists():
            return redirect(page)
        with as_player(request) as player:
            rematches.join(rematch=opened, user=player)
    except Refused as refusal:
        messages.error(request, str(refusal))
        return redirect(page)
    return to_seat(page, player)
