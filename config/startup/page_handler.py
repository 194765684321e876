"""Django's ASGI handler, changed to answer each request in one visit to a standing thread.

Django's own starts a thread for the request, and goes between it and the event loop a dozen times. It also leaves the
request's database connection out of the pool if Daphne cancels it, as it does 10 seconds after the client has gone.
"""

import asyncio
import logging
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from contextvars import Context
from typing import IO, Any, cast

from django.core import signals
from django.core.exceptions import RequestAborted
from django.core.handlers.asgi import ASGIHandler, get_script_prefix
from django.db import close_old_connections
from django.http import HttpRequest
from django.http.response import HttpResponseBase
from django.urls import set_script_prefix

logger = logging.getLogger(__name__)

MAX_THREADS = 64
"""Few are ever started, unless requests are stuck: see `guards.request_queue`."""


class PageHandler(ASGIHandler):
    def __init__(self) -> None:
        self.load_middleware(is_async=False)
        self.threads = ThreadPoolExecutor(MAX_THREADS, "requests")

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        # Of its own, so that it has no language or time zone from the thread's last request.
        loop, context = asyncio.get_running_loop(), Context()
        with suppress(RequestAborted):
            body = await self.read_body(receive)
            request, response = await loop.run_in_executor(
                self.threads, context.run, self._respond, scope, body
            )
            try:
                await (
                    self._stream(response, receive, send)
                    if response.streaming
                    else self.send_response(response, send)
                )
            finally:
                self.threads.submit(context.run, _close, request, response)

    def _respond(self, scope: Any, body: IO[bytes]) -> tuple[HttpRequest | None, HttpResponseBase]:
        try:
            set_script_prefix(get_script_prefix(scope))
            signals.request_started.send(sender=type(self), scope=scope)
            request, refusal = self.create_request(scope, body)
            return request, self.get_response(request) if request else cast(HttpResponseBase, refusal)
        finally:
            body.close()
            close_old_connections()

    async def _stream(self, response: HttpResponseBase, receive: Any, send: Any) -> None:
        """Until its end, or until the client goes."""
        works = self.send_response(response, send), self.listen_for_disconnect(receive)
        done, others = await asyncio.wait(
            map(asyncio.create_task, works), return_when=asyncio.FIRST_COMPLETED
        )
        for task in others:
            task.cancel()
        await asyncio.gather(*done)


def _close(request: HttpRequest | None, response: HttpResponseBase) -> None:
    """Only once it is sent: a response may have work that its reader must not wait for, such as a reset's mail."""
    try:
        response.close()
    except Exception:
        logger.exception("A response failed after it was sent.")
    if request:
        # Its parts refer back to it, so they would all wait for the collector, which stops every table.
        vars(request).clear()
