"""Proposing a deal: on a page of its own, or in a dialog at the table."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from accounts.refusal import Refused
from tournaments.forms.deal import DealForm
from tournaments.models import Tournament
from tournaments.running import deals, player_requests
from tournaments.views.access import for_anyone
from tournaments.views.player_requests import answered, entrant


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@for_anyone
def propose(request: HttpRequest, tournament: Tournament) -> HttpResponse:
    """The form. A POST proposes, and a GET that has what is typed so far gives only the figures that follow."""
    is_recount = request.headers.get("HX-Trigger") == "deal-recount"
    try:
        form = _form(request, tournament, is_recount=is_recount)
    except Refused as refusal:
        return HttpResponse(status=204) if is_recount else answered(request, tournament, refusal=str(refusal))
    if request.method == "POST" and form.is_valid():
        try:
            player_requests.propose_deal(
                tournament_id=tournament.pk, user=entrant(request), **form.proposal()
            )
        except Refused as refusal:
            form.add_error(None, str(refusal))
        else:
            return answered(request, tournament)
    at_table = "HX-Request" in request.headers
    part = "figures" if is_recount else "form" if at_table else "page"
    context = {"tournament": tournament, "form": form, "at_table": at_table}
    return render(request, f"tournaments/deal/{part}.html", context)


def _form(request: HttpRequest, tournament: Tournament, *, is_recount: bool) -> DealForm:
    if (entry := tournament.entries.entered().filter(user=entrant(request)).first()) is None:
        raise Refused(_("You are not registered for this tournament."))
    if reason := deals.why_no_deal(tournament, entry):
        raise Refused(reason)
    typed = request.POST if request.method == "POST" else request.GET if is_recount else None
    return DealForm(typed, tournament=tournament)
