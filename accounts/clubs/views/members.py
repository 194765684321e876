"""The list of a club's members, and a manager's page for one of them."""

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext, ngettext
from django.views.decorators.http import require_POST, require_safe

from accounts import names
from accounts.clubs import joining, roster
from accounts.clubs.access import for_managers, for_members
from accounts.languages.words import fill
from accounts.models import Member
from accounts.refusal import Refused

PER_PAGE = 50
State = Member.State


@require_safe
@for_members
def members(request: HttpRequest, member: Member) -> HttpResponse:
    sought = request.GET.get("name", "")[:100].strip()
    is_out = member.is_manager and request.GET.get("show") == "out"
    rows = member.club.members.select_related("user")
    listed = rows.filter(state__in=[State.REMOVED, State.BANNED]) if is_out else rows.admitted()
    waiting = rows.filter(state=State.APPLIED).order_by("since", "pk") if member.is_manager else []
    key, roles = names.search_key(sought), Member.Role.values
    found = [(roles.index(each.role), names.search_key(each.user.name), each) for each in listed]
    chosen = [each for _, name, each in sorted(found, key=lambda row: row[:2]) if key in name]
    context = {
        "member": member,
        "waiting": waiting,
        "page": Paginator(chosen, PER_PAGE).get_page(request.GET.get("page")),
        "size": len(found),
        "sought": sought,
        "is_out": is_out,
    }
    return render(request, "clubs/members.html", context)


@require_safe
@for_managers
def one_member(request: HttpRequest, member: Member, member_id: int) -> HttpResponse:
    other = get_object_or_404(member.club.members.select_related("user"), pk=member_id)
    context = {"member": member, "other": other, "steps": roster.steps_for(member, other)}
    return render(request, "clubs/member.html", context)


@require_POST
@for_managers
def take_step(request: HttpRequest, member: Member, member_id: int) -> HttpResponse:
    if (step := request.POST.get("step", "")) not in roster.STEPS:
        raise Http404
    try:
        done = roster.take_step(club_id=member.club_id, by=member.user, member_id=member_id, step=step)
    except Refused as refusal:
        messages.error(request, str(refusal))
    else:
        messages.success(request, done)
    return redirect("club_members", member.club.code)


@require_POST
@for_managers
def admit_all(request: HttpRequest, member: Member) -> HttpResponse:
    shown = request.POST.get("shown", "").split()[: joining.MAX_APPLICANTS]
    ids = [int(each) for each in shown if each.isascii() and each.isdigit() and len(each) < 18]
    try:
        admitted = roster.admit_all(club_id=member.club_id, by=member.user, member_ids=ids)
    except Refused as refusal:
        messages.error(request, str(refusal))
    else:
        done = fill(ngettext("{count:,} admitted.", "{count:,} admitted.", admitted), count=admitted)
        messages.success(request, done if admitted else gettext("They are no longer waiting."))
    return redirect("club_members", member.club.code)
