"""The pages on which a manager starts, changes, closes and deletes a season."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from accounts.clubs.access import for_managers
from accounts.languages.words import fill
from accounts.models import Member
from accounts.refusal import Refused
from tournaments.clubs.seasons import lifecycle
from tournaments.clubs.seasons.example import worked_example
from tournaments.clubs.seasons.forms.fields import ReasonForm
from tournaments.clubs.seasons.forms.season import ScoringForm, SeasonForm
from tournaments.clubs.seasons.standings import standings_of


def to_standings(member: Member, season_id: int | None = None) -> HttpResponse:
    query = {"season": season_id} if season_id else None
    return redirect(reverse("club_standings", args=[member.club.code], query=query))


@for_managers
def edit(request: HttpRequest, member: Member, season_id: int | None = None) -> HttpResponse:
    club = member.club
    season = get_object_or_404(club.seasons, pk=season_id) if season_id is not None else None
    if season and season.is_closed:
        messages.error(
            request, fill(_("“{name}” is closed, and can no longer be changed."), name=season.shown_name)
        )
        return to_standings(member, season.pk)
    terms = lifecycle.terms_of(season) if season else lifecycle.suggested_terms(club)
    form = SeasonForm(request.POST or None, terms)
    if form.is_valid():
        try:
            if season:
                reason = form.cleaned_data["reason"]
                lifecycle.change_season(
                    club_id=club.pk, by=member.user, season_id=season.pk, terms=form.terms(), reason=reason
                )
                messages.success(request, _("Saved. The standings follow the new terms."))
            else:
                season = lifecycle.start_season(club_id=club.pk, by=member.user, terms=form.terms())
                messages.success(request, fill(_("“{name}” is set up."), name=season.shown_name))
            return to_standings(member, season.pk)
        except Refused as refusal:
            form.add_error(None, str(refusal))
    example = (
        _example(ScoringForm(form.data)) if form.is_bound else {"example": worked_example(terms.scoring)}
    )
    return render(
        request, "clubs/seasons/season.html", {"member": member, "season": season, "form": form} | example
    )


@require_POST
@for_managers
def example(request: HttpRequest, member: Member) -> HttpResponse:
    return render(request, "clubs/seasons/example.html", _example(ScoringForm(request.POST)))


def _example(form: ScoringForm) -> dict[str, object]:
    if form.is_valid():
        return {"example": worked_example(form.scoring(), form.cleaned_data["example_field"])}
    return {"fault": next(f"{field.label}: {field.errors[0]}" for field in form if field.errors)}


@for_managers
def close(request: HttpRequest, member: Member, season_id: int) -> HttpResponse:
    club = member.club
    season = get_object_or_404(club.seasons, pk=season_id)
    if season.is_closed:
        return to_standings(member, season.pk)
    form = ReasonForm(request.POST or None)
    if form.is_valid():
        seen, reason = request.POST.get("seen", ""), form.cleaned_data["reason"]
        try:
            lifecycle.close_season(
                club_id=club.pk, by=member.user, season_id=season.pk, seen=seen, reason=reason
            )
            return to_standings(member, season.pk)
        except Refused as refusal:
            form.add_error(None, str(refusal))
    table = standings_of(club, season)
    context = {
        "member": member,
        "season": season,
        "table": table,
        "form": form,
        "why_not": lifecycle.why_not_close(club, table),
        "last_day": lifecycle.last_day_if_closed(club, table),
        "seen": lifecycle.fingerprint(table),
    }
    return render(request, "clubs/seasons/close.html", context)


@require_POST
@for_managers
def delete(request: HttpRequest, member: Member, season_id: int) -> HttpResponse:
    try:
        lifecycle.delete_season(club_id=member.club_id, by=member.user, season_id=season_id)
        messages.success(request, _("The season is deleted. Its nights are still in the archive."))
    except Refused as refusal:
        messages.error(request, str(refusal))
    return to_standings(member)
