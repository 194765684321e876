"""The list of tournaments, and joining a Sit & Go or Spin that is always on offer."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from accounts.plumbing.snapshot import reads_snapshot
from accounts.refusal import Refused
from accounts.sockets.live_pages.reading import Viewer
from accounts.visitors import as_player, visitor
from tournaments.display.listing import own_lists
from tournaments.display.overview import Overview
from tournaments.forms.registration import RegistrationForm
from tournaments.live.listing import ListingReading
from tournaments.live.tiles import tiles
from tournaments.models import StandingEvent
from tournaments.running import registration
from tournaments.running.permissions import is_site_director
from tournaments.running.recurrence import copy_on_show
from tournaments.views.event import to_seat
from tournaments.views.live_parts import render_live


@require_safe
@never_cache
@reads_snapshot
def tournaments(request: HttpRequest) -> HttpResponse:
    user, viewer = visitor(request), Viewer.of(request)
    own = vars(own_lists(user)) if user else {}
    context = {
        "live": ListingReading("", [viewer.user_id]).sight(viewer),
        "lists": {name: tiles(listed) for name, listed in own.items()},
        "is_director": is_site_director(user),
    }
    return render_live(request, "listing", context)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@reads_snapshot
def join(request: HttpRequest, standing_id: int) -> HttpResponse:
    """A standing event's conditions. A POST registers for whichever copy is open by then."""
    user = visitor(request)
    standing = get_object_or_404(StandingEvent, pk=standing_id, is_enabled=True)
    form = RegistrationForm(request.POST if request.method == "POST" else None, user=user)
    if form.is_valid():
        try:
            with as_player(request, name=form.cleaned_data.get("name", "")) as player:
                copy = registration.join_standing(standing=standing, user=player, **form.shown())
                return to_seat(copy, player)
        except Refused as refusal:
            form.add_error(None, str(refusal))
    try:
        copy = copy_on_show(standing)
    except Refused:
        raise Http404 from None
    context = {"form": form, "tournament": copy, "event": Overview(copy, user)}
    return render(request, "tournaments/join.html", context)
