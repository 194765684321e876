"""The pages that open a cash table or a practice table."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from accounts.plumbing.ip_addresses import ip_hash_of
from accounts.plumbing.rate_limits import OPENINGS
from accounts.refusal import Refused
from accounts.visitors import as_player, visitor
from tables.forms import OpenTableForm
from tables.play import opening
from tables.views.practice_form import PracticeForm


def open_table(request: HttpRequest) -> HttpResponse:
    initial = {name: request.GET[name] for name in ("game", "access") if name in request.GET}
    form = OpenTableForm(
        request.POST if request.method == "POST" else None, user=visitor(request), initial=initial
    )
    if form.is_valid():
        try:
            OPENINGS.hit(ip_hash_of(request))
            with as_player(request, name=form.cleaned_data.get("name", "")) as host:
                table = opening.open_hosted(host=host, terms=form.terms())
        except Refused as refusal:
            form.add_error(None, str(refusal))
        else:
            return redirect(table.get_absolute_url() + ("" if form.bots else "#invite"))
    return render(request, "lobby/open.html", {"form": form})


@require_POST
def practice(request: HttpRequest) -> HttpResponse:
    form = PracticeForm(request.POST, user=visitor(request))
    if not form.is_valid():
        messages.error(request, str(next(iter(form.errors.values()))[0]))
        return redirect("lobby")
    OPENINGS.hit(ip_hash_of(request))
    with as_player(request) as user:
        return redirect(opening.open_practice(user=user, **form.terms()))
