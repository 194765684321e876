from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from accounts.refusal import Refused
from accounts.visitors import as_player, visitor
from engine.bots.styles import Style
from tables import codes
from tables.display.pushes import drawing
from tables.forms import SitForm, StakesForm
from tables.invitation import invitation
from tables.models import Table
from tables.play import seats
from tables.play.live import LiveTable
from tables.views.join import find_table


@never_cache
def table(request: HttpRequest, code: str) -> HttpResponse:
    """A POST takes a seat."""
    found = Table.objects.filter(code=code).first() if codes.read_code(code) == code else None
    if found is None:
        return find_table(request, code)
    user = visitor(request)
    form = SitForm(request.POST if request.method == "POST" else None, user=user)
    if form.is_valid():
        try:
            with as_player(request, name=form.cleaned_data.get("name", "")) as player:
                seats.sit(
                    table_id=found.pk,
                    user=player,
                    position=form.cleaned_data["position"],
                    may_wait=form.cleaned_data["may_wait"],
                )
        except Refused as refusal:
            form.add_error(None, str(refusal))
        else:
            return redirect(found)
    live = LiveTable.read(found.pk)
    context = {
        "form": form,
        "stakes_form": StakesForm(auto_id="stakes_%s"),
        "styles": [style.value for style in Style],
        "invitation": invitation(request, found.get_absolute_url()),
    }
    return render(request, "table/table.html", drawing(live, user.pk if user else 0) | context)


@require_POST
def leave(request: HttpRequest, code: str) -> HttpResponse:
    found = get_object_or_404(Table, code=code)
    try:
        seats.leave(table_id=found.pk, user_id=request.user.pk or 0)
    except Refused as refusal:
        messages.error(request, str(refusal))
    else:
        if found.is_cash and found.seats.filter(user_id=request.user.pk or 0, left_at=None).exists():
            messages.info(request, "Your chips return to your credits as soon as the hand ends.")
    return redirect("lobby")
