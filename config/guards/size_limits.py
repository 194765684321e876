"""Size limits that stop a huge request or a flood of messages as it arrives, before Daphne stores it."""

from io import BytesIO
from typing import Any

from daphne import http_protocol, ws_protocol
from django.http import HttpRequest, parse_cookie
from django.template.loader import render_to_string
from django.utils.translation import get_language_from_request, override

from accounts.sockets.message_rate import MAX_BURST
from config.guards.prompt_socket import PromptSocket
from config.guards.security import POLICY

MAX_BYTES = 2**20
LINGER_SECONDS = 5
"""A browser reads no answer until it has sent everything, and shows none if it is cut off."""


def install() -> None:
    """Put the bounded classes in place of Daphne's.

    It has no setting for them, and looks them up for each connection.
    """
    http_protocol.WebRequest = BoundedRequest
    ws_protocol.WebSocketFactory.protocol = BoundedSocket


class BoundedSocket(PromptSocket):
    """A socket that stops reading a flood. What is queued by then is over a burst, so the consumer closes it."""

    last_ping: float
    is_flooded = False
    autoPingRestartOnAnyTraffic = False

    def onMessage(self, payload: bytes, isBinary: bool) -> None:
        if self.is_flooded:
            return
        # Only a pong shows that the other side reads, but Daphne puts its ping off for any message.
        pinged_at = self.last_ping
        super().onMessage(payload, isBinary)
        self.last_ping = pinged_at
        if self.application_queue.qsize() > 2 * MAX_BURST:
            self.is_flooded = True
            self.transport.pauseProducing()

    def serverSend(self, *args: Any, **kwargs: Any) -> None:
        # Daphne hears of a close only when its handshake is over, and Autobahn raises on a send before then.
        if self.state not in (self.STATE_CLOSING, self.STATE_CLOSED):
            super().serverSend(*args, **kwargs)

    def serverClose(self, *args: Any, **kwargs: Any) -> None:
        super().serverClose(*args, **kwargs)
        if self.is_flooded:
            # For the other side's answer, which has a second to come.
            self.transport.resumeProducing()


class BoundedRequest(http_protocol.WebRequest):
    is_refused = False

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        # Twisted would parse each form on the event loop, for nobody.
        self._parsePOSTFormSubmission = False

    def gotLength(self, length: int | None) -> None:
        self.content = BytesIO()
        if length and length > MAX_BYTES:
            self.requestHeaders.removeHeader(b"Expect")
            self._refuse()

    def handleContentChunk(self, data: bytes) -> None:
        if self.is_refused:
            return
        if self.content.tell() + len(data) > MAX_BYTES:
            self._refuse()
        else:
            self.content.write(data)

    def requestReceived(self, *request_line: bytes) -> None:
        if self.is_refused:
            self.channel.loseConnection()
        else:
            super().requestReceived(*request_line)

    def _language(self) -> str:
        """The browser's, or the one in its cookie. Django never sees this request."""
        request = HttpRequest()
        request.META["HTTP_ACCEPT_LANGUAGE"] = (self.getHeader(b"Accept-Language") or b"").decode("latin-1")
        request.COOKIES = parse_cookie((self.getHeader(b"Cookie") or b"").decode("latin-1"))
        return get_language_from_request(request)

    def _refuse(self) -> None:
        self.is_refused, self.content = True, BytesIO()
        with override(self._language()):
            page = render_to_string("errors/too_large.html", {"megabytes": MAX_BYTES // 2**20}).encode()
        head = (
            "HTTP/1.1 413 Content Too Large\r\nConnection: close\r\nContent-Type: text/html; charset=utf-8\r\n"
            f"Content-Security-Policy: {POLICY}\r\nContent-Length: {len(page)}\r\n\r\n"
        )
        self.channel.transport.write(head.encode() + page)
        self.channel.callLater(LINGER_SECONDS, self.channel.transport.loseConnection)
