"""The content security policy, and the origin check for sockets."""

from collections.abc import Callable
from typing import Any

from channels.security.websocket import WebsocketDenier
from django.conf import settings
from django.http import HttpRequest, HttpResponse

POLICY = (
    "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; "
    "form-action 'self'; frame-ancestors 'none'"
)

Respond = Callable[[HttpRequest], HttpResponse]


def content_security_policy(get_response: Respond) -> Respond:
    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        response.headers.setdefault("Content-Security-Policy", POLICY)
        return response

    return middleware


class SameOriginSockets:
    """ASGI middleware that refuses sockets from other sites' pages.

    Channels' own check goes by ALLOWED_HOSTS, which is `*` on a site that has no fixed address.
    """

    def __init__(self, application: Any) -> None:
        self.application = application

    async def __call__(self, scope: dict[str, Any], receive: Any, send: Any) -> None:
        headers = {name: value.decode("latin-1") for name, value in scope["headers"]}
        origin = headers.get(b"origin", "")
        # On a site behind TLS, anybody on the way could serve a plain page under its name.
        schemes = ["https"] if settings.SITE_URL.startswith("https:") else ["http", "https"]
        own = [f"{scheme}://{headers.get(b'host')}" for scheme in schemes]
        is_ours = origin and origin in (settings.SITE_URL, *own)
        await (self.application if is_ours else WebsocketDenier())(scope, receive, send)
