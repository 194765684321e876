"""The table's page, and leaving it."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from accounts.plumbing.ip_addresses import ip_hash_of
from accounts.plumbing.share_links import share_link
from accounts.refusal import Refused
from accounts.visitors import as_player, visitor
from engine.bots.styles import Style
from tables import access, codes
from tables.forms import SitForm, StakesForm
from tables.models import Seat, Table
from tables.play import seat_actions
from tables.play.live import LiveTable
from tables.pushing.whole import page_context
from tables.views.games import rules_context
from tables.views.join import find_table


@never_cache
def table(request: HttpRequest, code: str) -> HttpResponse:
    """The table's page. A POST takes a seat."""
    user, user_id = visitor(request), request.user.pk or 0
    found = access.find(code, user_id) if codes.read_code(code) == code else None
    is_renewed = found is not None and access.is_renewed(code)
    if found is None or (is_renewed and not access.is_playing_out(found.pk, user_id)):
        return find_table(request, code)
    form = SitForm(request.POST if request.method == "POST" and not is_renewed else None, user=user)
    if form.is_valid():
        try:
            with as_player(request, name=form.cleaned_data.get("name", "")) as player:
                seat_actions.sit(
                    table_id=found.pk,
                    user=player,
                    position=form.cleaned_data["position"],
                    may_wait=form.cleaned_data["may_wait"],
                    shown=form.shown,
                    chips=form.cleaned_data["chips"],
                )
        except Refused as refusal:
            # A second tap on the button finds the seat that the first one took.
            if access.is_seated(found.pk, user_id):
                return redirect(found)
            form.add_error(None, str(refusal))
        else:
            return redirect(found)
    live = LiveTable.read(found.pk)
    # The page shows only the code that its reader brought, though the host may have renewed it by now.
    live.table.code = code
    # A seat that was drawn or kept for its player may have been taken without a known address.
    if (seat := live.seat_of(user_id)) and not seat.ip_hash and (ip_hash := ip_hash_of(request)):
        Seat.objects.filter(pk=seat.pk).update(ip_hash=ip_hash)
    context = {
        "form": form,
        "stakes_form": StakesForm(auto_id="stakes_%s", table=live.table),
        **rules_context(live),
        "styles": [style.value for style in Style],
        "has_practised": found.is_practice and found.seats.filter(user=user_id).exists(),
        "invitation": share_link(request, found.get_absolute_url()),
    }
    return render(request, "table/table.html", page_context(live, user_id) | context)


@require_safe
@never_cache
def by_id(request: HttpRequest, table_id: int) -> HttpResponse:
    """A lasting link for somebody who has played at the table: to the table if they may, or else to its results."""
    user_id = request.user.pk or 0
    access.require_sight(
        get_object_or_404(Table.objects.played_at(user_id).only("club"), pk=table_id), user_id
    )
    if code := access.code_for(table_id, visitor(request)):
        return redirect("table", code)
    return redirect("table_results", table_id)


@require_POST
def leave(request: HttpRequest, code: str) -> HttpResponse:
    found = access.find_or_404(code, request.user.pk or 0)
    try:
        seat_actions.leave(table_id=found.pk, user_id=request.user.pk or 0)
    except Refused as refusal:
        messages.error(request, str(refusal))
    else:
        if found.is_for_credits and found.seats.filter(user_id=request.user.pk or 0, left_at=None).exists():
            messages.info(request, _("Your chips return to your credits as soon as the hand ends."))
    return redirect("lobby")
