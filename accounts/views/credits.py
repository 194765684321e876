"""The credits page, and the free top-up."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import ngettext
from django.views.decorators.http import require_POST, require_safe

from accounts.credits import grants
from accounts.credits.notes import with_notes
from accounts.languages.words import fill
from accounts.models import Transfer
from accounts.refusal import Refused
from accounts.visitors import member


@require_safe
@login_required
def credits(request: HttpRequest) -> HttpResponse:
    user = member(request)
    page = Paginator(Transfer.objects.visible_to(user).order_by("-pk"), 50).get_page(request.GET.get("page"))
    context = {
        "standing": grants.standing(user),
        "wallet": user.wallet.pk,
        "page": page,
        "transfers": with_notes(page),
    }
    return render(request, "accounts/credits.html", context)


@require_POST
@login_required
def top_up(request: HttpRequest) -> HttpResponse:
    try:
        added = grants.top_up(user=member(request))
    except Refused as refusal:
        messages.error(request, str(refusal))
    else:
        words = ngettext("{amount:,} credit added.", "{amount:,} credits added.", added)
        messages.success(request, fill(words, amount=added))
    return redirect("credits")
