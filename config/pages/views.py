"""The health check, the web app manifest, and the page for a failed CSRF check."""

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.templatetags.static import static
from django.utils.translation import get_language
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from accounts import site
from config.checks.health import checks


def health(request: HttpRequest) -> JsonResponse:
    found = checks()
    return JsonResponse(found, status=200 if all(found.values()) else 503)


@require_safe
def manifest(request: HttpRequest) -> JsonResponse:
    """What a phone needs to put the site on its home screen."""
    name, night = site.name(), "#0e1316"
    icons = [
        {"src": static("img/icon-192.png"), "sizes": "192x192", "type": "image/png"},
        {
            "src": static("img/icon-512.png"),
            "sizes": "512x512",
            "type": "image/png",
            "purpose": "any maskable",
        },
    ]
    described = {
        "name": name,
        "short_name": name,
        "description": _("Play-money poker with friends"),
        "lang": get_language(),
        "start_url": "/",
        "scope": "/",
        "display": "standalone",
        "background_color": night,
        "theme_color": night,
        "icons": icons,
    }
    return JsonResponse(described, content_type="application/manifest+json")


def stale_form(request: HttpRequest, reason: str = "") -> HttpResponse:
    return render(request, "errors/stale_form.html", status=403)
