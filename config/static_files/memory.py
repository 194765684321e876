"""ASGI middleware that keeps the answers for static files, so that Django serves each only once.

A first visit asks for some sixty, and through Django's middleware each takes several threads' turns.
"""

from typing import Any

from django.conf import settings

MAX_BYTES = 16 * 2**20
_ASKING_FOR_LESS = {b"range", b"if-none-match", b"if-modified-since"}

Message = dict[str, Any]


class StaticMemory:
    def __init__(self, application: Any) -> None:
        self.application = application
        self.answers: dict[tuple[str, str, bool], tuple[Message, bytes]] = {}
        self.size = 0

    async def __call__(self, scope: dict[str, Any], receive: Any, send: Any) -> None:
        if (key := _key_of(scope)) is None:
            await self.application(scope, receive, send)
        elif key in self.answers:
            start, body = self.answers[key]
            await send(start)
            await send({"type": "http.response.body", "body": body})
        else:
            await self._learn(key, scope, receive, send)

    async def _learn(
        self, key: tuple[str, str, bool], scope: dict[str, Any], receive: Any, send: Any
    ) -> None:
        sent: list[Message] = []

        async def keep(message: Message) -> None:
            sent.append(dict(message))
            await send(message)

        await self.application(scope, receive, keep)
        if len(sent) < 2 or sent[-1].get("more_body") or not _is_for_all(sent[0]):
            return
        body = b"".join(message.get("body", b"") for message in sent[1:])
        if key not in self.answers and self.size + len(body) <= MAX_BYTES:
            self.answers[key] = (sent[0], body)
            self.size += len(body)


def _key_of(scope: dict[str, Any]) -> tuple[str, str, bool] | None:
    """All that the answer depends on, for a whole file of this version."""
    if scope["method"] != "GET" or not scope["path"].startswith((settings.STATIC_URL, "/messages/")):
        return None
    if any(name in _ASKING_FOR_LESS for name, _ in scope["headers"]):
        return None
    takes_gzip = any(name == b"accept-encoding" and b"gzip" in value for name, value in scope["headers"])
    is_forwarded = (b"x-forwarded-proto", b"https") in scope["headers"]
    return scope["path"], "https" if is_forwarded else scope.get("scheme", "http"), takes_gzip


def _is_for_all(start: Message) -> bool:
    """Whether any cache may keep it for good. With DEBUG, none may."""
    headers = {name.lower(): value for name, value in start["headers"]}
    rule = headers.get(b"cache-control", b"")
    return (
        start["status"] == 200 and b"immutable" in rule and b"public" in rule and b"set-cookie" not in headers
    )
