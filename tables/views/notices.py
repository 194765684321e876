from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe


@require_safe
@never_cache
def notices(request: HttpRequest) -> HttpResponse:
    return render(request, "notices_alone.html", {"here": request.GET.get("here", "")})
