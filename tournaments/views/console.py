"""The director's console, and the steps that it posts."""

from functools import partial

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from accounts.refusal import Refused
from accounts.visitors import member
from engine.tournament.levels import MAX_MINUTES
from tournaments.forms.console import STEPS
from tournaments.models import Tournament
from tournaments.running import stale_console
from tournaments.running.directing import MAX_LEVEL, MAX_REASON_LENGTH
from tournaments.views.access import for_its_director
from tournaments.views.event import to_seat
from tournaments.views.live_parts import context_of, render_live


@require_safe
@never_cache
@for_its_director
def console(request: HttpRequest, tournament: Tournament) -> HttpResponse:
    context = context_of(request, tournament)
    context |= {
        "tables": context["event"].standings.tables(with_player=context["sought"]),
        "most_level": MAX_LEVEL,
        "most_minutes": MAX_MINUTES,
        "max_reason_length": MAX_REASON_LENGTH,
    }
    return render_live(request, "console", context)


@require_POST
@for_its_director
def take_step(request: HttpRequest, tournament: Tournament, name: str) -> HttpResponse:
    if (step := STEPS.get(name)) is None:
        raise Http404
    form, director = step.form(request.POST), member(request)
    try:
        if not form.is_valid():
            raise Refused(" ".join(str(error) for errors in form.errors.values() for error in errors))
        take = partial(step.take, tournament_id=tournament.pk, by=director, **form.cleaned_data)
        if shown := request.POST.get("state_shown"):
            stale_console.take_once(
                take,
                tournament_id=tournament.pk,
                state_shown=shown,
                request=f"{director.pk} {name} {form.cleaned_data}",
                must_be_current=step.must_be_current,
            )
        else:
            take()
    except Refused as refusal:
        messages.error(request, str(refusal))
    else:
        if name == "start" and tournament.entries.filter(user=director, seat__isnull=False).exists():
            return to_seat(tournament, director)
        messages.success(request, _(step.done))
    return redirect("tournament_console", tournament.code)
