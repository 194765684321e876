"""Showing and saving the form of any kind of club game."""

from collections.abc import Callable

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_http_methods

from accounts.models import Member
from accounts.refusal import Refused
from tables.catalogue import READY_MIXES
from tables.mix import MAX_GAMES
from tournaments.clubs.evenings.forms.cash_night import CashNightForm
from tournaments.clubs.evenings.forms.tournament import ClubEventForm, ClubSitAndGoForm, ClubTermsForm
from tournaments.clubs.evenings.setups import Setup
from tournaments.models import Evening, Preset
from tournaments.running.scheduling import StaleEdit
from tournaments.views.editing import use_tool_or_save

GameForm = ClubTermsForm | CashNightForm

form_page = require_http_methods(["GET", "HEAD", "POST"])

_FORMS: dict[str, type[GameForm]] = {
    Preset.Kind.TOURNAMENT: ClubEventForm,
    Preset.Kind.SIT_AND_GO: ClubSitAndGoForm,
    Preset.Kind.CASH: CashNightForm,
}
_TEMPLATES = {ClubEventForm: "tournament", ClubSitAndGoForm: "sit_and_go", CashNightForm: "cash_night"}


def form_for(
    request: HttpRequest,
    member: Member,
    kind: str,
    setup: Setup | None = None,
    evening: Evening | None = None,
) -> GameForm:
    if kind not in _FORMS:
        raise Http404
    sent = (request.POST, request.FILES) if request.method == "POST" else ()
    return _FORMS[kind](*sent, member=member, setup=setup, evening=evening)


def show_or_save(
    request: HttpRequest,
    member: Member,
    form: GameForm,
    save: Callable[[], HttpResponse],
    *,
    heading: str = "",
) -> HttpResponse:
    if isinstance(form, ClubTermsForm):
        if answer := use_tool_or_save(request, form, lambda *_: save()):
            return answer
    elif form.is_valid():
        try:
            return save()
        except Refused as refusal:
            form.add_error(None, str(refusal))
            if isinstance(refusal, StaleEdit):
                form.catch_up()
    context = {"member": member, "form": form, "like": form.edited, "heading": heading}
    lists = {"ready_mixes": READY_MIXES.values(), "max_games": MAX_GAMES}
    return render(request, f"clubs/evenings/{_TEMPLATES[type(form)]}.html", context | lists)
