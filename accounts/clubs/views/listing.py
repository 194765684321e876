"""A person's clubs, founding one, and leaving one or the queue for it."""

from uuid import uuid4

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.db.models import Count, Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe
from django_htmx.http import HttpResponseClientRedirect

from accounts.clubs import founding, joining
from accounts.clubs.forms import FoundingForm
from accounts.languages.words import fill
from accounts.models import Member
from accounts.plumbing.ip_addresses import ip_hash_of
from accounts.plumbing.rate_limits import FOUNDINGS
from accounts.refusal import Refused
from accounts.visitors import as_player, member, visitor

State = Member.State


@require_safe
def clubs(request: HttpRequest) -> HttpResponse:
    own = Member.objects.filter(user=request.user.pk or 0).select_related("club").order_by("club__name", "pk")
    admitted = own.admitted().annotate(
        size=Count("club__members", filter=Q(club__members__state=State.ADMITTED)),
        waiting=Count("club__members", filter=Q(club__members__state=State.APPLIED)),
    )
    context = {"memberships": admitted, "applications": own.filter(state=State.APPLIED)}
    return render(request, "clubs/listing.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
def found(request: HttpRequest) -> HttpResponse:
    sent = request.POST if request.method == "POST" else None
    form = FoundingForm(sent, user=visitor(request), initial={"form_id": uuid4().hex})
    if form.is_valid():
        try:
            FOUNDINGS.hit(ip_hash_of(request))
            with as_player(request, name=form.cleaned_data.get("name", "")) as owner:
                club = founding.found(by=owner, form_id=form.cleaned_data.get("form_id", ""), **form.values())
        except Refused as refusal:
            form.add_error(None, str(refusal))
        else:
            return redirect(f"{club.get_absolute_url()}#invite")
    return render(request, "clubs/founding.html", {"form": form})


@require_safe
@login_required
def answer(request: HttpRequest, member_id: int) -> HttpResponse:
    """An applicant's page asks here whether a manager has answered. It goes by id, as the link may be renewed."""
    standing = get_object_or_404(Member, pk=member_id, user=member(request))
    if standing.state == State.APPLIED:
        return HttpResponse(status=204)
    if not standing.is_admitted:
        messages.error(request, _("The club’s managers have declined your request."))
        return HttpResponseClientRedirect(reverse("clubs"))
    messages.success(request, fill(_("You are in. Welcome to {name}."), name=standing.club.name))
    return HttpResponseClientRedirect(standing.club.get_absolute_url())


@require_POST
@login_required
def leave(request: HttpRequest, member_id: int) -> HttpResponse:
    standing = Member.objects.filter(pk=member_id, user=member(request)).first()
    if standing and standing.state in (State.ADMITTED, State.APPLIED):
        try:
            joining.leave(club_id=standing.club_id, user=member(request))
        except Refused as refusal:
            messages.error(request, str(refusal))
        else:
            left = fill(_("You have left {name}."), name=standing.club.name)
            messages.success(request, left if standing.is_admitted else _("Your request is withdrawn."))
    return redirect("clubs")
