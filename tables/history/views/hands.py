"""The list of a person's hands, and its export."""

from typing import Any

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts import site
from accounts.plumbing.downloads import streamed_download
from accounts.visitors import member, visitor
from tables.history import paging
from tables.history.exports import Format, has_any_text, left_out_of_text, many_hands
from tables.history.filters import HandFilter
from tables.history.listing import listed


@require_safe
@never_cache
def hands(request: HttpRequest) -> HttpResponse:
    context: dict[str, Any] = {}
    if user := visitor(request):
        form = HandFilter(request.GET, user=user)
        form.offer_choices()
        page = paging.page(
            form.hands(), before=request.GET.get("before", ""), after=request.GET.get("after", "")
        )
        if not form.query and not page.has_newer:
            page = paging.with_uncounted(page, user)
        context = {
            "form": form,
            "hands": listed(page.hands),
            "has_newer": page.has_newer,
            "has_older": page.has_older,
            "left_out_of_text": left_out_of_text(),
        }
    return render(request, "history/hands.html", context)


@require_safe
@never_cache
@login_required
def export(request: HttpRequest, form: Format) -> HttpResponseBase:
    chosen = HandFilter(request.GET, user=member(request))
    if not chosen.hands().oldest_first().exists():
        return _back_to_list(request, chosen, _("There are no hands to export."))
    if form is Format.POKERSTARS and not has_any_text(chosen.hands()):
        reason = _("None of these hands is of a game that PokerStars text can express. PHH takes every game.")
        return _back_to_list(request, chosen, reason)
    filename = "hands." + ("phhs" if form is Format.PHH else form.value)
    return streamed_download(request, site.file_name(filename), many_hands(chosen.hands(), form))


def _back_to_list(request: HttpRequest, chosen: HandFilter, reason: str) -> HttpResponse:
    messages.error(request, reason)
    return redirect(f"{reverse('hands')}?{chosen.query}")
