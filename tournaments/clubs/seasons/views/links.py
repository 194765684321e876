"""The page on which a manager links names and old accounts to members, and undoes a link."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from accounts.clubs.access import for_managers
from accounts.languages.words import fill
from accounts.models import Member
from accounts.refusal import Refused
from tournaments.clubs.seasons import linking
from tournaments.clubs.seasons.forms.link import LinkForm
from tournaments.clubs.seasons.roster import Roster


@for_managers
def links(request: HttpRequest, member: Member) -> HttpResponse:
    roster = Roster(member.club)
    candidates, players = linking.candidates(roster), roster.players
    form = LinkForm(request.POST or None, roster, candidates)
    if form.is_valid():
        player_id, to, reason = (form.cleaned_data[name] for name in ("player", "to", "reason"))
        try:
            old, new = linking.link(
                club_id=member.club_id, by=member.user, player_id=player_id, to=to, reason=reason
            )
            told = fill(
                _("The results of {name} are now {other_name}’s."), name=old.name, other_name=new.name
            )
            if old.is_member:
                told += " " + _("The old account is still under Members, where you can remove it.")
            messages.success(request, told)
            return redirect("club_link_players", member.club.code)
        except Refused as refusal:
            form.add_error(None, str(refusal))
    made = [(each, players[each.linked_to_id]) for each in players.values() if each.linked_to_id]
    context = {"member": member, "form": form, "candidates": candidates, "links": made}
    return render(request, "clubs/seasons/links.html", context)


@require_POST
@for_managers
def unlink(request: HttpRequest, member: Member, player_id: int) -> HttpResponse:
    try:
        linking.unlink(club_id=member.club_id, by=member.user, player_id=player_id)
        messages.success(request, _("The link is undone."))
    except Refused as refusal:
        messages.error(request, str(refusal))
    return redirect("club_link_players", member.club.code)
