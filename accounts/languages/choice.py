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


def chosen_language(request: HttpRequest) -> str:
    """The account's choice, or else this browser's. It is empty if they have made none."""
    choices = getattr(request.user, "language", ""), request.COOKIES.get(settings.LANGUAGE_COOKIE_NAME, "")
    return next(filter(is_offered, choices), "")


def language_of(request: HttpRequest) -> str:
    return chosen_language(request) or get_language_from_request(request)
