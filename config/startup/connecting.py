"""Two changes to Daphne for a crowd that connects at once. It has a setting for neither."""

import asyncio

from autobahn.websocket import protocol
from daphne.server import reactor
from twisted.internet.tcp import Port

BACKLOG = 4096
"""Twisted's is 50. A connection that finds it full is tried again only after a second or more."""


def install(loop: asyncio.AbstractEventLoop) -> None:
    # For each socket Autobahn lays out all its settings for a log that is off, which is a third of the handshake.
    vars(protocol)["pformat"] = repr
    # Daphne listens before its loop runs.
    loop.call_soon_threadsafe(_lengthen_backlogs)


def _lengthen_backlogs() -> None:
    for reader in reactor.getReaders():
        if isinstance(reader, Port):
            reader.socket.listen(BACKLOG)
