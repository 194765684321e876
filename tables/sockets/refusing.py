"""Turning a socket away with a reason. A browser is told nothing about a handshake that fails."""

from typing import Any

from tables.display import pushes

OVER_A_LIMIT = 4029
"""The close code that has the page wait before it connects again."""


async def refuse(reason: str, receive: Any, send: Any) -> None:
    await receive()
    await send({"type": "websocket.accept"})
    await send({"type": "websocket.send", "text": pushes.refusal(reason)})
    await send({"type": "websocket.close", "code": OVER_A_LIMIT})
