"""A club's settings, renewing its link, and deleting it."""

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST

from accounts.clubs import closing, founding
from accounts.clubs.access import for_managers, for_members, for_the_owner
from accounts.clubs.forms import DeletionForm, SettingsForm
from accounts.languages.words import fill
from accounts.models import Member
from accounts.refusal import Refused


@require_http_methods(["GET", "HEAD", "POST"])
@for_members
def settings(request: HttpRequest, member: Member) -> HttpResponse:
    """Every member has their own part of this page. The club's part is for managers."""
    if request.method == "POST" and not member.is_manager:
        raise PermissionDenied
    form = SettingsForm(request.POST if request.method == "POST" else None, club=member.club)
    if form.is_valid():
        try:
            founding.change_settings(club_id=member.club_id, by=member.user, **form.values())
        except Refused as refusal:
            form.add_error(None, str(refusal))
        else:
            messages.success(request, _("Saved."))
            return redirect("club_settings", member.club.code)
    return render(request, "clubs/settings.html", {"member": member, "form": form})


@require_POST
@for_managers
def renew_link(request: HttpRequest, member: Member) -> HttpResponse:
    shown = request.resolver_match.kwargs["code"] if request.resolver_match else ""
    try:
        club = founding.renew_link(club_id=member.club_id, by=member.user, code_shown=shown)
    except Refused as refusal:
        messages.error(request, str(refusal))
        return redirect(member.club)
    messages.success(request, _("The club has a new link. The old one works only for members."))
    return redirect(f"{club.get_absolute_url()}#invite")


@require_http_methods(["GET", "HEAD", "POST"])
@for_the_owner
def delete(request: HttpRequest, member: Member) -> HttpResponse:
    form = DeletionForm(request.POST if request.method == "POST" else None, club=member.club)
    if form.is_valid():
        try:
            closing.delete(club_id=member.club_id, by=member.user)
        except Refused as refusal:
            form.add_error(None, str(refusal))
        else:
            messages.success(request, fill(_("{name} is deleted."), name=member.club.name))
            return redirect("clubs")
    return render(request, "clubs/delete.html", {"member": member, "form": form})
