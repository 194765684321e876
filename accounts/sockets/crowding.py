"""Whether a crowd of sockets is connecting to this process, as after a restart."""

import asyncio
from collections import deque
from time import monotonic

CROWD, WITHIN_SECONDS = 30, 0.5
"""So many steps of handshakes in so short a time make one."""

_steps: deque[float] = deque(maxlen=CROWD)
_passing: asyncio.Task[None] | None = None


def note_handshake() -> None:
    """Call it as one begins, and as it ends."""
    global _passing
    _steps.append(monotonic())
    if _seconds_left() > 0 and (_passing is None or _passing.done()):
        _passing = asyncio.create_task(_pass())


async def has_passed(*, within: float) -> bool:
    """Wait for any crowd to be in, for that many seconds at most."""
    if _passing is None or _passing.done():
        return True
    done, _ = await asyncio.wait([_passing], timeout=within)
    return bool(done)


def _seconds_left() -> float:
    return _steps[0] + WITHIN_SECONDS - monotonic() if len(_steps) == CROWD else 0


async def _pass() -> None:
    while (seconds := _seconds_left()) > 0:
        await asyncio.sleep(seconds)
