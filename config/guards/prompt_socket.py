"""A WebSocket that writes at once. Twisted first asks the event loop whether it may, which costs more."""

from daphne.ws_protocol import WebSocketProtocol
from twisted.internet.tcp import Server


class PromptSocket(WebSocketProtocol):
    def sendData(self, data: bytes, sync: bool = False, chopsize: int | None = None) -> None:
        transport = self.transport
        if not _is_plain_and_drained(transport) or sync or chopsize or self.send_queue:
            super().sendData(data, sync, chopsize)
            return
        written = transport.writeSomeData(data)
        # An error in place of the count comes again when Twisted writes, and it then closes the connection.
        if rest := data[written:] if isinstance(written, int) else data:
            transport.write(rest)


def _is_plain_and_drained(transport: object) -> bool:
    """Whether bytes can go straight to it: there is no TLS to pass through, and nothing for them to overtake."""
    if not isinstance(transport, Server) or transport.TLS:
        return False
    return bool(transport.connected) and not (transport.dataBuffer or transport._tempDataLen)
