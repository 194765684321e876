"""A tournament's own page, projector clock and games' rules, and registering there."""

from random import Random
from urllib.parse import urlsplit

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from accounts.languages.words import fill
from accounts.models import User
from accounts.plumbing.paging import Pager
from accounts.plumbing.share_links import share_link
from accounts.refusal import Refused
from accounts.sockets.live_pages.reading import Viewer
from accounts.visitors import as_player, visitor
from tables.help.facts import Facts
from tables.help.sample import typical_hand
from tournaments.display.moments import is_drawing
from tournaments.display.overview import Overview
from tournaments.display.podium import podium
from tournaments.display.rematch import rematch_offer
from tournaments.display.stacks_chart import stacks_chart
from tournaments.forms.registration import RegistrationForm
from tournaments.live import sections
from tournaments.live.event import EventReading
from tournaments.models import Entry, Tournament
from tournaments.running import registration
from tournaments.running.entries import find_entry
from tournaments.views.access import for_anyone
from tournaments.views.live_parts import render_live
from tournaments.views.player_requests import entrant

LOG_PAGE_LENGTH = 100


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@for_anyone
def event(request: HttpRequest, tournament: Tournament) -> HttpResponse:
    """A tournament's page. A POST registers."""
    form = RegistrationForm(request.POST if request.method == "POST" else None, user=visitor(request))
    if form.is_valid():
        try:
            with as_player(request, name=form.cleaned_data.get("name", "")) as player:
                registration.register(tournament_id=tournament.pk, user=player, **form.shown())
                return to_seat(tournament, player)
        except Refused as refusal:
            messages.error(request, str(refusal))
    for error in form.non_field_errors():
        messages.error(request, str(error))
    viewer = Viewer.of(request)
    reading = EventReading(tournament.code, [viewer.user_id], tournament)
    context = {
        "tournament": tournament,
        "live": reading.sight(viewer),
        "event": Overview(tournament, visitor(request), reading.ranking),
        "form": form,
        "invitation": share_link(request, tournament.get_absolute_url()),
        "is_drawing": is_drawing(tournament),
        "podium": podium(tournament),
        "rematch": rematch_offer(tournament, visitor(request)),
        "stacks_chart": stacks_chart(tournament, visitor(request)),
    }
    return render_live(request, "event", context)


@require_POST
@for_anyone
def unregister(request: HttpRequest, tournament: Tournament) -> HttpResponse:
    try:
        registration.unregister(tournament_id=tournament.pk, user=entrant(request))
    except Refused as refusal:
        messages.error(request, str(refusal))
    else:
        paid = tournament.entry_in_credits
        refunded = ngettext(
            "You have unregistered, and have your {amount:,} credit back.",
            "You have unregistered, and have your {amount:,} credits back.",
            paid,
        )
        messages.success(request, fill(refunded, amount=paid) if paid else _("You have unregistered."))
    return redirect(tournament)


@require_POST
@for_anyone
def re_enter(request: HttpRequest, tournament: Tournament) -> HttpResponse:
    try:
        entrant(request)
        # As a player, so that the new seat records where they play from.
        with as_player(request) as player:
            registration.re_enter(tournament_id=tournament.pk, user=player)
    except Refused as refusal:
        messages.error(request, str(refusal))
        return redirect(tournament)
    return to_seat(tournament, player)


@require_safe
@never_cache
@for_anyone
def clock(request: HttpRequest, tournament: Tournament) -> HttpResponse:
    """The projector's clock. It is open to anyone with the code: that computer should not need a director's login."""
    invited = share_link(request, tournament.get_absolute_url())
    context = {
        "tournament": tournament,
        "event": Overview(tournament, visitor(request)),
        "invitation": invited,
        "address": urlsplit(invited.link).netloc,
    }
    return render_live(request, "clock", context)


@require_safe
@never_cache
@for_anyone
def log(request: HttpRequest, tournament: Tournament) -> HttpResponse:
    """The whole log. The event's page has only its latest lines."""
    pager = Pager.at(request.GET.get("page", ""), count=tournament.log_lines.count(), length=LOG_PAGE_LENGTH)
    lines = sections.whole_log(tournament.pk)[pager.first_index - 1 : pager.last_index]
    rows = sections.log_rows(sections.with_names(list(lines)))
    return render(request, "tournaments/log.html", {"tournament": tournament, "pager": pager, "rows": rows})


@require_safe
@for_anyone
def game(request: HttpRequest, tournament: Tournament, key: str) -> HttpResponse:
    """The rules of one of its games, from its own copy. The help has no page for a host's game."""
    if (rules := tournament.rotation.by_key.get(key)) is None:
        raise Http404
    shown = {"game": rules, "facts": Facts(rules), "sample": typical_hand(rules, Random(key))}
    return render(request, "tournaments/game.html", {"tournament": tournament, **shown})


def to_seat(tournament: Tournament, player: User) -> HttpResponse:
    """Redirect to the player's table, or to the event's page, where #seat has it follow a seat drawn as it loads."""
    entry = find_entry(tournament, player.pk)
    seat = entry.seat if entry and entry.state == Entry.State.IN else None
    return redirect(seat.table if seat else f"{tournament.get_absolute_url()}#seat")
