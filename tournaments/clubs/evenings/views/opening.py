"""The pages that open a club's game: blank, from a preset, or like an earlier evening."""

from dataclasses import replace

from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from accounts.clubs.access import for_managers
from accounts.languages.words import fill
from accounts.models import Member
from accounts.plumbing.ip_addresses import ip_hash_of
from accounts.plumbing.rate_limits import OPENINGS
from accounts.refusal import Refused
from accounts.visitors import as_player
from tables.play import seat_actions
from tournaments.clubs.evenings import answering, cash_nights, presets, summaries
from tournaments.clubs.evenings.forms.cash_night import CashNightForm
from tournaments.clubs.evenings.forms.tournament import ClubTermsForm
from tournaments.clubs.evenings.setups import NEVER, Setup
from tournaments.clubs.evenings.views.access import back_to, game_of
from tournaments.clubs.evenings.views.game_forms import GameForm, form_for, form_page, show_or_save
from tournaments.models import Answer, Evening
from tournaments.running import scheduling
from tournaments.views.editing import follow_up


@require_safe
@for_managers
def choose(request: HttpRequest, member: Member) -> HttpResponse:
    context = {"member": member, "presets": summaries.preset_lines(member.club)}
    return render(request, "clubs/evenings/choose.html", context)


@form_page
@for_managers
def blank(request: HttpRequest, member: Member, kind: str) -> HttpResponse:
    return _fill_in(request, member, kind)


@form_page
@for_managers
def from_preset(request: HttpRequest, member: Member, preset_id: int) -> HttpResponse:
    preset = get_object_or_404(member.club.presets, pk=preset_id)
    return _fill_in(
        request,
        member,
        preset.kind,
        Setup.of_preset(preset),
        heading=fill(_("Open {name}"), name=preset.name),
    )


@form_page
@for_managers
def copy(request: HttpRequest, member: Member, evening_id: int) -> HttpResponse:
    setup = replace(Setup.of_evening(game_of(member, evening_id)), repeats=NEVER)
    return _fill_in(request, member, setup.kind, setup, heading=fill(_("Copy {title}"), title=setup.title))


def _fill_in(
    request: HttpRequest, member: Member, kind: str, setup: Setup | None = None, *, heading: str = ""
) -> HttpResponse:
    twin = _twin_of(setup, member) if setup else None
    # A second series would double every date of the first.
    form = form_for(request, member, kind, replace(setup, repeats=NEVER) if setup and twin else setup)
    form.twin = twin

    def save() -> HttpResponse:
        OPENINGS.hit(ip_hash_of(request))
        # As a player, so that their seat records where they play from.
        with as_player(request):
            if isinstance(form, CashNightForm):
                return _open_cash_night(request, member, form)
            return _open_tournament(request, member, form)

    return show_or_save(request, member, form, save, heading=heading)


def _twin_of(setup: Setup, member: Member) -> Evening | None:
    planned = member.club.evenings.filter(status=Evening.Status.PLANNED, title=setup.title)
    return planned.select_related("tournament", "cash_night").order_by("starts_at").first()


def _open_tournament(request: HttpRequest, member: Member, form: ClubTermsForm) -> HttpResponse:
    typed = form.cleaned_data
    with transaction.atomic():
        _keep_preset(member, form)
        tournament = scheduling.schedule(
            by=member.user, conditions=form.terms(), form_id=typed["form_id"], counts=typed["counts"]
        )
    follow_up(request, form, tournament, member.user)
    if not tournament.is_scheduled:
        return redirect(f"{tournament.get_absolute_url()}#seat")
    messages.success(
        request, fill(_("{title} is planned. Members can now say if they are coming."), title=tournament.name)
    )
    return redirect(member.club)


def _open_cash_night(request: HttpRequest, member: Member, form: CashNightForm) -> HttpResponse:
    typed = form.cleaned_data
    with transaction.atomic():
        _keep_preset(member, form)
        evening = cash_nights.plan(
            club_id=member.club_id,
            by=member.user,
            terms=form.terms(),
            start=form.start_chosen(),
            form_id=typed["form_id"],
        )
    if (table := evening.table) is None:
        if typed["is_playing"]:
            answering.answer(evening=evening, member=member, reply=Answer.Reply.YES)
        messages.success(
            request,
            fill(_("{title} is planned. Members can now say if they are coming."), title=evening.shown_title),
        )
        return redirect(member.club)
    if not typed["is_playing"]:
        return back_to(member, evening)
    try:
        seat_actions.sit(table_id=table.pk, user=member.user)
    except Refused as refusal:
        # A form that is sent twice finds the seat that the first one took.
        if not table.seats.filter(user=member.user, left_at=None).exists():
            messages.error(
                request, fill(_("The table is open, but you have no seat. {refusal}"), refusal=refusal)
            )
            return redirect(member.club)
    return redirect(table)


def _keep_preset(member: Member, form: GameForm) -> None:
    if name := form.cleaned_data["preset_name"]:
        presets.keep(
            club_id=member.club_id,
            by=member.user,
            name=name,
            setup=form.setup(),
            may_replace=form.cleaned_data["replaces_preset"],
        )
