"""Middleware that words an early answer in the browser's language, such as a 400 or a 500 with no database."""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponse
from django.utils import translation

Respond = Callable[[HttpRequest], HttpResponse]


def browsers_language(get_response: Respond) -> Respond:
    """It stands before the session. Once the user is known, `language.readers_language` takes over."""

    def middleware(request: HttpRequest) -> HttpResponse:
        with translation.override(translation.get_language_from_request(request)):
            return get_response(request)

    return middleware
