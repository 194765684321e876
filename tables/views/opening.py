"""The pages that open a cash table or a practice table."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from accounts.plumbing.ip_addresses import ip_hash_of
from accounts.plumbing.rate_limits import OPENINGS
from accounts.refusal import Refused
from accounts.visitors import as_player, visitor
from tables.forms import OpenTableForm, PracticeForm
from tables.mix import MixGame
from tables.play import opening


def open_table(request: HttpRequest) -> HttpResponse:
    initial = {name: request.GET[name] for name in ("game", "access") if name in request.GET}
    form = OpenTableForm(
        request.POST if request.method == "POST" else None, user=visitor(request), initial=initial
    )
    if form.is_valid():
        terms, mix = form.cleaned_data, form.mix
        first = mix.games[0] if mix else MixGame(terms["game"], form.games[terms["game"]])
        try:
            OPENINGS.hit(ip_hash_of(request))
            with as_player(request, name=terms.get("name", "")) as host:
                table = opening.open_table(
                    host=host,
                    title=terms["title"],
                    game_key=first.key,
                    game=first.game,
                    mix=mix,
                    rules=form.rules,
                    size=terms["size"],
                    min_bet=terms["min_bet"],
                    buy_in=terms["buy_in"],
                    turn_seconds=terms["turn_seconds"],
                    bank_seconds=terms["bank_seconds"],
                    min_buy_in=terms["min_buy_in"],
                    is_private=terms["access"] != "public",
                    is_for_chips=terms["access"] == "chips",
                    bots=form.bots,
                )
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
    key, bots = form.cleaned_data["game"] or "holdem", form.cleaned_data["bots"] or opening.USUAL_BOTS
    with as_player(request) as user:
        return redirect(opening.open_practice(user=user, bots=bots, game_key=key, game=form.games[key]))
