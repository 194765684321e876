"""ASGI middleware that lets a request finish although its client has gone.

Daphne cancels such a request after 10 seconds. If its view is still running then, Django never sends
`request_finished`, and the view's PostgreSQL connection never goes back to the pool.
"""

import asyncio
from typing import Any


class FinishAbandoned:
    def __init__(self, application: Any) -> None:
        self.application = application
        self.running: set[asyncio.Task[None]] = set()
        """The event loop keeps only weak references to its tasks."""

    async def __call__(self, scope: dict[str, Any], receive: Any, send: Any) -> None:
        request = asyncio.create_task(self.application(scope, receive, send))
        self.running.add(request)
        request.add_done_callback(self.running.discard)
        await asyncio.shield(request)
