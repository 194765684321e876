"""The parts of the table's page that follow its game: the rules on show, and the host's forms for changing them."""

from typing import Any

from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.visitors import visitor
from engine.stakes import stakes_for
from tables import access, catalogue
from tables.game_forms import GamesForm, HouseRulesForm
from tables.mix import MAX_GAMES
from tables.play import rights, stakes
from tables.play.live import LiveTable
from tables.wording import terms


def rules_context(live: LiveTable) -> dict[str, Any]:
    """What the dialogs of rules and rankings show."""
    table, mix = live.table, live.table.hosts_mix
    return {
        "game": live.game,
        "game_key": (live.current and live.current.game_key) or table.game_key,
        "house_rules": terms.house_rules(table.rules),
        "mix": mix and {"title": terms.mix_title(mix), "length": terms.length(mix)},
        "mix_games": [
            (each.game, stakes_for(each.game, mix.min_bet_of(each)), each.key not in catalogue.STANDARD)
            for each in mix.games
        ]
        if mix
        else [],
    }


@require_safe
@never_cache
def rules(request: HttpRequest, code: str) -> HttpResponse:
    """Those dialogs' contents, which the page fetches again when the game or the house rules change."""
    table = access.find_or_404(code, request.user.pk or 0)
    return render(request, "table/rules_changed.html", rules_context(LiveTable.read(table.pk)))


@require_safe
@never_cache
def host_forms(request: HttpRequest, code: str, which: str) -> HttpResponse:
    """A form that is filled in with what the table plays now. It is sent over the socket."""
    table, user = access.find_or_404(code, request.user.pk or 0), visitor(request)
    if not user or not rights.is_host(table, user.pk):
        raise PermissionDenied(_("Only the table’s host can change what it plays."))
    if which == "house-rules":
        form = HouseRulesForm(initial=HouseRulesForm.initial_for(table.rules), auto_id="house_%s")
        return render(request, "table/house_rules_form.html", {"form": form, "table": table})
    context = {
        "form": GamesForm(None, table=table, host=user),
        "table": table,
        "min_bet": stakes.usual_min_bet(table),
        "ready_mixes": catalogue.READY_MIXES.values(),
        "max_games": MAX_GAMES,
    }
    return render(request, "table/games_form.html", context)
