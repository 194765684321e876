from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from accounts.addresses import mark_of
from accounts.allowances import OPENINGS
from accounts.refusal import Refused
from accounts.visitors import as_player, visitor
from tables.forms import OpenTableForm
from tables.play import opening


def open_table(request: HttpRequest) -> HttpResponse:
    initial = {name: request.GET[name] for name in ("game", "access") if name in request.GET}
    form = OpenTableForm(
        request.POST if request.method == "POST" else None, user=visitor(request), initial=initial
    )
    if form.is_valid():
        terms = form.cleaned_data
        try:
            OPENINGS.spend(mark_of(request))
            with as_player(request, name=terms.get("name", "")) as host:
                table = opening.open_table(
                    host=host,
                    title=terms["title"],
                    game_key=terms["game"],
                    game=form.games[terms["game"]],
                    size=terms["size"],
                    min_bet=terms["min_bet"],
                    buy_in=terms["buy_in"],
                    turn_seconds=terms["turn_seconds"],
                    bank_seconds=terms["bank_seconds"],
                    is_private=terms["access"] == "private",
                    bots=form.bots,
                )
        except Refused as refusal:
            form.add_error(None, str(refusal))
        else:
            return redirect(table.get_absolute_url() + ("" if form.bots else "#invite"))
    return render(request, "lobby/open.html", {"form": form})
