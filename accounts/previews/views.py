"""Serving a link's picture, and those of the site and of its invitations."""

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.utils.cache import get_conditional_response
from django.views.decorators.http import require_safe

from accounts import site
from accounts.models import Club
from accounts.plumbing.stale_forms import digest
from accounts.previews.picture import PLAIN_TITLE, Picture, png

KEPT_SECONDS = 300
"""Short, because a link can be withdrawn."""
_INVITATIONS = {"table": "A seat is waiting for you", "tournament": "Join the tournament"}


def version_of(picture: Picture) -> str:
    """Changes when the drawing would."""
    return digest((picture, site.name(), settings.PAGE_VERSION))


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
    picture = Picture(title=PLAIN_TITLE, subtitle="For play money, in your browser")
    return picture_response(request, picture)


@require_safe
def game_invitation(request: HttpRequest, kind: str) -> HttpResponse:
    """The same for every table, and for every tournament."""
    return picture_response(
        request, Picture(title=_INVITATIONS[kind], subtitle="Play-money poker with friends")
    )


@require_safe
def club_invitation(request: HttpRequest, code: str) -> HttpResponse:
    if (club := Club.objects.active().filter(code=code.upper()).first()) is None:
        raise Http404
    return picture_response(request, Picture(title=club.name, subtitle="You are invited to this poker club"))
