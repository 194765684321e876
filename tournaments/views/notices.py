"""The view that dismisses an entrant's notice."""

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_POST

from accounts.visitors import member
from tournaments.running import notifying


@require_POST
@login_required
def dismiss(request: HttpRequest, notice_id: int) -> HttpResponse:
    notifying.dismiss(user=member(request), notice_id=notice_id)
    return HttpResponse()
