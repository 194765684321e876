"""The views that refresh a page's notices, and dismiss one."""

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from accounts import site
from accounts.visitors import member
from tables.play import seat_notices


@require_safe
@never_cache
def notices(request: HttpRequest) -> HttpResponse:
    # The page may be asking because another process has just changed the announcement.
    site.fresh()
    return render(request, "layout/notices_alone.html", {"here": request.GET.get("here", "")})


@require_POST
@login_required
def dismiss_seat_notice(request: HttpRequest, notice_id: int) -> HttpResponse:
    seat_notices.dismiss(user_id=member(request).pk, notice_id=notice_id)
    return HttpResponse()
