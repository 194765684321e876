"""The pages on which a manager enters nights played elsewhere, and corrects or deletes one."""

from typing import Any

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.http import require_POST

from accounts.clubs.access import for_managers
from accounts.languages.words import fill
from accounts.models import Club, Member
from accounts.plumbing.ip_addresses import ip_hash_of
from accounts.plumbing.rate_limits import PASTES
from accounts.refusal import Refused
from tournaments.clubs.seasons import correcting, days, record
from tournaments.clubs.seasons.entering import enter_nights
from tournaments.clubs.seasons.forms.correction import MAX_ROWS, CorrectionForm
from tournaments.clubs.seasons.forms.fields import ReasonForm
from tournaments.clubs.seasons.forms.paste import PasteForm
from tournaments.clubs.seasons.lifecycle import season_to_reach
from tournaments.clubs.seasons.planning import Plan, plan_for
from tournaments.clubs.seasons.roster import Roster
from tournaments.clubs.seasons.views.seasons import to_standings


@for_managers
def enter(request: HttpRequest, member: Member) -> HttpResponse:
    club = member.club
    if request.POST:
        PASTES.hit(ip_hash_of(request))
    form = PasteForm(request.POST or None, request.FILES or None, Roster(club))
    context: dict[str, Any] = {"member": member, "form": form}
    if form.is_valid() and form.reading:
        choices = form.choices()
        into_a_season = "into_a_season" in request.POST or not form.was_shown
        if "save" in request.POST and form.was_shown:
            try:
                saved = enter_nights(
                    club_id=club.pk,
                    by=member.user,
                    reading=form.reading,
                    choices=choices,
                    into_a_season=into_a_season,
                )
            except Refused as refusal:
                context["refusal"] = str(refusal)
            else:
                told = (
                    fill(
                        ngettext("Saved {count:,} night.", "Saved {count:,} nights.", len(saved)),
                        count=len(saved),
                    )
                    if saved
                    else _("There was nothing new to save.")
                )
                messages.success(request, told)
                last = max((days.day_of(club, evening.starts_at) for evening in saved), default=None)
                season = days.season_on(club, last) if last else None
                return to_standings(member, season.pk if season else None)
        elif "save" in request.POST:
            context["refusal"] = _(
                "That was read afresh, as something had changed. Check it, and save again."
            )
        plan = plan_for(form.roster, form.reading, choices)
        context |= {"plan": plan, "into_a_season": into_a_season} | _seasons_for(club, plan)
    return render(request, "clubs/seasons/enter.html", context)


def _seasons_for(club: Club, plan: Plan) -> dict[str, Any]:
    """Which of the nights no open season would score, and what can be done about it."""
    seasons = list(club.seasons.all())
    dates = sorted(night.day for night in plan.to_save if night.day)
    outside = [day for day in dates if not any(season.covers(day) for season in seasons)]
    return {
        "has_seasons": bool(seasons),
        "in_closed": sum(any(season.is_closed and season.covers(day) for season in seasons) for day in dates),
        "to_reach": next(
            ((season, day) for day in outside if (season := season_to_reach(seasons, day))), None
        ),
        "outside": sum(season_to_reach(seasons, day) is None for day in outside),
    }


@for_managers
def correct(request: HttpRequest, member: Member, evening_id: int) -> HttpResponse:
    club = member.club
    evening = get_object_or_404(club.evenings, pk=evening_id)
    roster = Roster(club)
    page = Paginator(range(evening.results.count()), MAX_ROWS).get_page(request.GET.get("page"))
    form = CorrectionForm(request.POST or None, evening, roster, first=MAX_ROWS * (page.number - 1))
    seen = request.POST.get("seen", "")
    if form.is_valid():
        try:
            is_changed = correcting.correct_night(
                club_id=club.pk,
                by=member.user,
                evening_id=evening.pk,
                placings=form.placings,
                seen=seen,
                **form.cleaned_data,
            )
            messages.success(
                request, _("The correction is saved.") if is_changed else _("Nothing was changed.")
            )
            return redirect("club_evening", club.code, evening.pk)
        except Refused as refusal:
            form.add_error(None, str(refusal))
            seen = "" if isinstance(refusal, correcting.ChangedMeanwhile) else seen
    context = {
        "member": member,
        "evening": evening,
        "form": form,
        "page": page,
        "seen": seen or correcting.fingerprint(club, evening),
        "names": sorted((person.name for person in roster.people.values()), key=str.casefold),
        "closed": club.seasons.filter(final_nights__evening=evening).first(),
        "corrections": record.corrections_of(evening),
        "deleting": ReasonForm(auto_id="delete_%s"),
    }
    return render(request, "clubs/seasons/correct.html", context)


@require_POST
@for_managers
def delete(request: HttpRequest, member: Member, evening_id: int) -> HttpResponse:
    try:
        reason = ReasonForm(request.POST).given()
        correcting.delete_night(club_id=member.club_id, by=member.user, evening_id=evening_id, reason=reason)
        messages.success(
            request, _("The night is deleted. Its places are kept in the record of corrections.")
        )
    except Refused as refusal:
        messages.error(request, str(refusal))
    return to_standings(member)
