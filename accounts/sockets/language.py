"""ASGI middleware that words all that a socket says in the language of its page."""

from typing import Any
from urllib.parse import parse_qs

from django.conf import settings
from django.utils import translation

from accounts.languages.choice import is_offered


class PageLanguage:
    """The page names its language in the socket's address. The tasks that the socket starts inherit it."""

    def __init__(self, application: Any) -> None:
        self.application = application

    async def __call__(self, scope: dict[str, Any], receive: Any, send: Any) -> None:
        asked = parse_qs(scope.get("query_string", b"").decode("latin-1")).get("language", [""])[0]
        with translation.override(asked if is_offered(asked) else settings.LANGUAGE_CODE):
            await self.application(scope, receive, send)
