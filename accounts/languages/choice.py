"""Which language somebody reads: the one that they chose, or else their browser's."""

from collections.abc import Callable

from django.conf import settings
from django.http import HttpRequest
from django.utils.translation import get_language_from_request, override


def is_offered(code: str) -> bool:
    return any(code == offered for offered, _name in settings.LANGUAGES)


def in_every_language(draw: Callable[[], str]) -> dict[str, str]:
    """For a push whose readers are not known, by language."""
    drawn = {}
    for code, _name in settings.LANGUAGES:
        with override(code):
            drawn[code] = draw()
    return drawn


def language_of(request: HttpRequest) -> str:
    """An account's choice comes first, then a visitor's cookie, then the browser's `Accept-Language`."""
    chosen = getattr(request.user, "language", "")
    return chosen if is_offered(chosen) else get_language_from_request(request)
