"""Slowing Daphne's two checks of its connections while the site rests. It has no setting for how often they run."""

import asyncio
from collections.abc import Callable

from daphne.server import Server

from tables.play import heartbeat

EXTRA_SECONDS = 4.0


def install() -> None:
    Server.application_checker = _later_at_rest(Server.application_checker)
    Server.timeout_checker = _later_at_rest(Server.timeout_checker)


def _later_at_rest(check: Callable[[Server], None]) -> Callable[[Server], None]:
    """Each check schedules the next itself."""

    def put_off(server: Server) -> None:
        if heartbeat.rests_until():
            asyncio.get_running_loop().call_later(EXTRA_SECONDS, check, server)
        else:
            check(server)

    return put_off
