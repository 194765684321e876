"""Changes to Daphne for a crowd of sockets. It has no setting for them."""

import asyncio

from autobahn.twisted import websocket
from autobahn.websocket import protocol
from daphne.server import reactor
from twisted.internet.tcp import Port

BACKLOG = 4096
"""Twisted's is 50. A connection that finds it full is tried again only after a second or more."""


def install(loop: asyncio.AbstractEventLoop) -> None:
    # For each socket Autobahn lays out all its settings for a log that is off, which is a third of the handshake.
    vars(protocol)["pformat"] = repr
    # And for each message it colours some words for that log.
    for module in (protocol, websocket):
        vars(module).update(hltype=_as_it_is, hlval=_as_it_is)
    # Daphne listens before its loop runs.
    loop.call_soon_threadsafe(_lengthen_backlogs)


def _lengthen_backlogs() -> None:
    for reader in reactor.getReaders():
        if isinstance(reader, Port):
            reader.socket.listen(BACKLOG)


def _as_it_is(value: object, **colours: object) -> object:
    return value
