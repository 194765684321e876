"""The pages that list, make, change and delete a club's presets."""

from dataclasses import replace

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from accounts import clock
from accounts.clubs.access import for_managers
from accounts.languages.words import fill
from accounts.models import Member
from accounts.refusal import Refused
from tournaments.clubs.evenings import presets, summaries
from tournaments.clubs.evenings.forms.shared import PresetNameForm
from tournaments.clubs.evenings.setups import Setup
from tournaments.clubs.evenings.views.access import game_of
from tournaments.clubs.evenings.views.game_forms import form_for, form_page, show_or_save


@require_safe
@for_managers
def listing(request: HttpRequest, member: Member) -> HttpResponse:
    context = {"member": member, "presets": summaries.preset_lines(member.club), "most": presets.MAX_PRESETS}
    return render(request, "clubs/evenings/presets.html", context)


@form_page
@for_managers
def new(request: HttpRequest, member: Member, kind: str) -> HttpResponse:
    form = form_for(request, member, kind)
    form.keep_only_a_preset("")

    def save() -> HttpResponse:
        name = form.cleaned_data["preset_name"]
        presets.keep(club_id=member.club_id, by=member.user, name=name, setup=form.setup())
        return _done(request, member, fill(_("{name} is saved."), name=name))

    return show_or_save(request, member, form, save, heading=_("New preset"))


@form_page
@for_managers
def edit(request: HttpRequest, member: Member, preset_id: int) -> HttpResponse:
    preset = get_object_or_404(member.club.presets, pk=preset_id)
    # Its usual time is shown as it is, even just after it has passed.
    form = form_for(request, member, preset.kind, replace(Setup.of_preset(preset), not_before=clock.now()))
    form.keep_only_a_preset(preset.name)

    def save() -> HttpResponse:
        name = form.cleaned_data["preset_name"]
        presets.change(preset=preset, by=member.user, name=name, setup=form.setup())
        return _done(request, member, fill(_("{name} is saved."), name=name))

    return show_or_save(
        request, member, form, save, heading=fill(_("Edit the preset {name}"), name=preset.name)
    )


@form_page
@for_managers
def rename(request: HttpRequest, member: Member, preset_id: int) -> HttpResponse:
    preset = get_object_or_404(member.club.presets, pk=preset_id)
    form = PresetNameForm(
        request.POST if request.method == "POST" else None, initial={"preset_name": preset.name}
    )
    if form.is_valid():
        try:
            presets.change(preset=preset, by=member.user, name=form.cleaned_data["preset_name"])
            return _done(request, member, _("The preset is renamed."))
        except Refused as refusal:
            form.add_error("preset_name", str(refusal))
    return render(
        request, "clubs/evenings/rename_preset.html", {"member": member, "form": form, "preset": preset}
    )


@require_POST
@for_managers
def delete(request: HttpRequest, member: Member, preset_id: int) -> HttpResponse:
    if preset := member.club.presets.filter(pk=preset_id).first():
        try:
            presets.delete(preset=preset, by=member.user)
        except Refused as refusal:
            messages.error(request, str(refusal))
            return redirect(member.club)
    return _done(request, member, _("The preset is deleted."))


@form_page
@for_managers
def from_evening(request: HttpRequest, member: Member, evening_id: int) -> HttpResponse:
    evening = game_of(member, evening_id)
    form = PresetNameForm(
        request.POST if request.method == "POST" else None, initial={"preset_name": evening.title}
    )
    if form.is_valid():
        typed = form.cleaned_data
        try:
            preset = presets.keep(
                club_id=member.club_id,
                by=member.user,
                name=typed["preset_name"],
                setup=Setup.of_evening(evening),
                may_replace=typed["replaces_preset"],
            )
            return _done(request, member, fill(_("{name} is saved."), name=preset.name))
        except Refused as refusal:
            form.add_error("preset_name", str(refusal))
    return render(
        request, "clubs/evenings/keep_preset.html", {"member": member, "form": form, "evening": evening}
    )


def _done(request: HttpRequest, member: Member, news: str) -> HttpResponse:
    messages.success(request, news)
    return redirect("club_presets", member.club.code)
