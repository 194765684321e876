from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts import site


@require_safe
@never_cache
def notices(request: HttpRequest) -> HttpResponse:
    # The page may be asking because another process has just changed the announcement.
    site.fresh()
    return render(request, "notices_alone.html", {"here": request.GET.get("here", "")})
