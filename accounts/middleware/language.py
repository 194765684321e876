"""Middleware that answers each request in its reader's language. The admin is always in English."""

from collections.abc import Callable

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils import translation
from django.utils.cache import patch_vary_headers

from accounts.languages.choice import language_of

Respond = Callable[[HttpRequest], HttpResponse]


def readers_language(get_response: Respond) -> Respond:
    def middleware(request: HttpRequest) -> HttpResponse:
        # The scripts' catalogue is for any cache to keep, so the session must not be read or renewed for it.
        if request.path_info.startswith("/messages/"):
            return get_response(request)
        is_admin = request.path_info.startswith("/admin/")
        language = settings.LANGUAGE_CODE if is_admin else language_of(request)
        with translation.override(language):
            response = get_response(request)
        response.headers.setdefault("Content-Language", language)
        patch_vary_headers(response, ["Accept-Language"])
        return response

    return middleware
