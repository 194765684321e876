"""Running Daphne on uvloop. It makes its event loop as it is imported, before the site can choose one."""

import asyncio
import sys
from collections.abc import Callable
from functools import partial
from typing import Any

from daphne import server
from twisted.internet import asyncioreactor

if sys.platform != "win32":
    import uvloop


def install() -> asyncio.AbstractEventLoop:
    """Call it before Daphne runs. It returns the loop that Daphne will run."""
    # Twisted would set up a context for its log, which is off, around every read.
    vars(asyncioreactor)["callWithLogger"] = _call
    if sys.platform != "win32":
        reactor, unused = server.reactor, server.twisted_loop
        for reader in (readers := reactor.getReaders()):
            reactor.removeReader(reader)
        reactor._asyncioEventloop = server.twisted_loop = uvloop.new_event_loop()
        for reader in readers:
            reactor.addReader(reader)
        unused.close()
        reactor.addWriter = partial(_add_writer, reactor)
    return current()


def current() -> asyncio.AbstractEventLoop:
    loop: asyncio.AbstractEventLoop = server.twisted_loop
    return loop


def _add_writer(reactor: Any, connection: object) -> None:
    """When a connection is reset, uvloop reads it once more and then stops watching it.

    If that read gave its last bytes, Twisted has not seen the reset. Watched afresh, the connection is closed as usual.
    """
    add: Callable[..., None] = asyncioreactor.AsyncioSelectorReactor.addWriter
    try:
        add(reactor, connection)
    except RuntimeError:
        reactor.removeReader(connection)
        add(reactor, connection)


def _call(logger: object, function: Callable[..., Any], *arguments: Any) -> Any:
    return function(*arguments)
