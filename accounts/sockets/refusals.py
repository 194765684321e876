"""Turning a socket away with a reason. A browser is told nothing about a handshake that fails."""

from typing import Any

from django.utils.html import format_html
from django.utils.safestring import SafeString

OVER_A_LIMIT = 4029
"""The close code that has the page wait before it connects again."""


def refusal_html(reason: str) -> SafeString:
    return format_html('<p id="refusal">{}</p>', reason)


async def refuse(reason: str, receive: Any, send: Any) -> None:
    await receive()
    await send({"type": "websocket.accept"})
    await send({"type": "websocket.send", "text": refusal_html(reason)})
    await send({"type": "websocket.close", "code": OVER_A_LIMIT})
