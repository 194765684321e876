"""Serving a link's picture, and those of the site and of its invitations."""

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.utils.cache import get_conditional_response
from django.utils.translation import get_language, gettext_lazy
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from accounts import site
from accounts.models import Club
from accounts.plumbing.stale_forms import digest
from accounts.previews.picture import PLAIN_TITLE, Picture, png

KEPT_SECONDS = 300
"""Short, because a link can be withdrawn."""
_INVITATIONS = {
    "table": gettext_lazy("A seat is waiting for you"),
    "tournament": gettext_lazy("Join the tournament"),
}


def version_of(picture: Picture) -> str:
    """Changes when the drawing would."""
    return digest((picture, site.name(), get_language(), settings.PAGE_VERSION))


def picture_response(request: HttpRequest, picture: Picture) -> HttpResponse:
    """The picture as a PNG. Nothing is drawn for a client that has it, or while this process remembers it."""
    tag = f'"{version_of(picture)}"'
    response = get_conditional_response(request, etag=tag) or HttpResponse(
        png(picture, site.name()), content_type="image/png"
    )
    response["ETag"], response["X-Robots-Tag"] = tag, "noindex"
    response["Cache-Control"] = f"max-age={KEPT_SECONDS}"
    return response


@require_safe
def plain(request: HttpRequest) -> HttpResponse:
    picture = Picture(title=str(PLAIN_TITLE), subtitle=_("For play money, in your browser"))
    return picture_response(request, picture)


@require_safe
def game_invitation(request: HttpRequest, kind: str) -> HttpResponse:
    """The same for every table, and for every tournament."""
    return picture_response(
        request, Picture(title=str(_INVITATIONS[kind]), subtitle=_("Play-money poker with friends"))
    )


@require_safe
def club_invitation(request: HttpRequest, code: str) -> HttpResponse:
    if (club := Club.objects.active().filter(code=code.upper()).first()) is None:
        raise Http404
    return picture_response(
        request, Picture(title=club.name, subtitle=_("You are invited to this poker club"))
    )
