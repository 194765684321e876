"""What is done to a planned evening: answering it, changing it, opening it early and calling it off."""

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from accounts.clubs.access import for_managers, for_members
from accounts.languages.words import fill
from accounts.models import Member
from accounts.refusal import Refused
from accounts.visitors import as_player
from tournaments.clubs.evenings import answering, calling_off, cash_nights
from tournaments.clubs.evenings.forms.cash_night import CashNightForm
from tournaments.clubs.evenings.setups import Setup
from tournaments.clubs.evenings.views.access import back_to, game_of
from tournaments.clubs.evenings.views.game_forms import form_for, form_page, show_or_save
from tournaments.models import Answer, Evening, Tournament
from tournaments.views.editing import save_changes


@require_POST
@for_members
def answer(request: HttpRequest, member: Member, evening_id: int) -> HttpResponse:
    evening, reply = game_of(member, evening_id), request.POST.get("reply", "")
    tournament = evening.tournament
    entries = tournament.entries.entered().filter(user=member.user) if tournament else None
    was_registered = entries is not None and entries.exists()
    try:
        if reply not in Answer.Reply.values:
            raise Refused(_("Answer yes, maybe or no."))
        # As a player, so that their seat records where they play from.
        with as_player(request):
            answering.answer(evening=evening, member=member, reply=Answer.Reply(reply))
    except Refused as refusal:
        return _refused(request, member, str(refusal))
    if tournament and entries is not None:
        if reply == Answer.Reply.YES and not entries.exists():
            messages.info(
                request, _("You are down as coming. Credits are at stake, so register here to have a seat.")
            )
            return redirect(tournament)
        if reply != Answer.Reply.YES and was_registered and (paid := tournament.entry_in_credits):
            messages.success(
                request, fill(_("You have unregistered, and have your {paid:,} credits back."), paid=paid)
            )
            return redirect(member.club)
    # The browser puts the focus back on the button, and a screen reader says that it is pressed.
    return redirect(f"{member.club.get_absolute_url()}#{reply}-to-{evening.pk}")


@form_page
@for_managers
def edit(request: HttpRequest, member: Member, evening_id: int) -> HttpResponse:
    evening = game_of(member, evening_id)
    if evening.status != Evening.Status.PLANNED:
        return _refused(request, member, _no_longer_planned(evening))
    form = form_for(request, member, Setup.of_evening(evening).kind, evening=evening)

    def save() -> HttpResponse:
        if not isinstance(form, CashNightForm):
            return save_changes(request, form)
        start = form.start_chosen()
        assert start
        cash_nights.edit(
            evening=evening,
            by=member.user,
            terms=form.terms(),
            start=start,
            terms_shown=form.cleaned_data["terms_shown"],
            this_date_only=form.cleaned_data.get("applies_to") == "this",
        )
        messages.success(request, _("The changes are saved."))
        return redirect(member.club)

    return show_or_save(
        request, member, form, save, heading=fill(_("Edit {title}"), title=evening.shown_title)
    )


@require_POST
@for_managers
def open_early(request: HttpRequest, member: Member, evening_id: int) -> HttpResponse:
    if (evening := game_of(member, evening_id)).tournament:
        raise Http404
    try:
        return back_to(member, cash_nights.open_early(evening=evening, by=member.user))
    except Refused as refusal:
        return _refused(request, member, str(refusal))


@form_page
@for_managers
def call_off(request: HttpRequest, member: Member, evening_id: int) -> HttpResponse:
    evening = game_of(member, evening_id)
    if evening.status != Evening.Status.PLANNED:
        return _refused(request, member, _no_longer_planned(evening))
    if request.method != "POST":
        is_series = (evening.tournament or evening.cash_night).repeats != Tournament.Repeats.NEVER
        context = {"member": member, "evening": evening, "is_series": is_series}
        return render(request, "clubs/evenings/call_off.html", context)
    try:
        calling_off.call_off(evening=evening, by=member.user, stop_repeating="stop_repeating" in request.POST)
    except Refused as refusal:
        return _refused(request, member, str(refusal))
    messages.success(request, fill(_("{title} is called off."), title=evening.shown_title))
    return redirect(member.club)


def _no_longer_planned(evening: Evening) -> str:
    if evening.status == Evening.Status.CANCELLED:
        return fill(_("{title} has been called off already."), title=evening.shown_title)
    return fill(_("{title} has started already."), title=evening.shown_title)


def _refused(request: HttpRequest, member: Member, reason: str) -> HttpResponse:
    messages.error(request, reason)
    return redirect(member.club)
