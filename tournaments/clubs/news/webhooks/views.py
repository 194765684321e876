"""The page on which managers look after a club's webhooks, and its buttons."""

from django.contrib import messages
from django.db.models import Count
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_POST, require_safe

from accounts import site
from accounts.clubs.access import for_managers
from accounts.models import Member
from accounts.refusal import Refused
from tournaments.clubs.news.readers import offered_or_default
from tournaments.clubs.news.webhooks import managing
from tournaments.clubs.news.webhooks.forms import ChoicesForm, WebhookForm


@sensitive_post_parameters("address")
@never_cache
@for_managers
def webhooks(request: HttpRequest, member: Member) -> HttpResponse:
    form = WebhookForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        try:
            managing.add(club_id=member.club_id, by=member.user, **form.cleaned_data)
        except Refused as refusal:
            form.add_error("address", str(refusal))
        else:
            messages.success(request, _("The webhook is added. Send a test to see it work."))
            return redirect("club_webhooks", member.club.code)
    rows = [
        (
            row,
            ChoicesForm(
                initial=vars(row) | {"language": offered_or_default(row.language)}, auto_id=f"%s_{row.pk}"
            ),
        )
        for row in member.club.webhooks.annotate(waiting=Count("posts")).order_by("pk")
    ]
    context = {"member": member, "form": form, "webhooks": rows, "hosts": site.webhook_hosts()}
    return render(request, "clubs/news/webhooks.html", context)


@require_safe
@never_cache
@for_managers
def delivery(request: HttpRequest, member: Member, webhook_id: int) -> HttpResponse:
    """The live part that says how the last post went."""
    webhook = get_object_or_404(member.club.webhooks.annotate(waiting=Count("posts")), pk=webhook_id)
    return render(request, "clubs/news/delivery.html", {"webhook": webhook})


@require_POST
@for_managers
def change(request: HttpRequest, member: Member, webhook_id: int) -> HttpResponse:
    club_id, by, form = member.club_id, member.user, ChoicesForm(request.POST)
    try:
        if request.POST.get("do") == "remove":
            managing.remove(club_id=club_id, by=by, webhook_id=webhook_id)
            messages.success(request, _("The webhook is removed."))
        elif request.POST.get("do") == "test":
            managing.send_test(club_id=club_id, by=by, webhook_id=webhook_id)
        elif request.POST.get("do") == "save" and form.is_valid():
            managing.choose(club_id=club_id, by=by, webhook_id=webhook_id, **form.cleaned_data)
            messages.success(request, _("Saved."))
    except Refused as refusal:
        messages.error(request, str(refusal))
    return redirect("club_webhooks", member.club.code)
