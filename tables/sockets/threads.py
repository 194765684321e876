"""Database work for sockets. Not on the thread that Channels shares, where one slow query would hold up every table."""

import asyncio
from collections.abc import Callable
from concurrent.futures import Executor, ThreadPoolExecutor
from typing import ParamSpec, TypeVar

from django.db import connection

P = ParamSpec("P")
R = TypeVar("R")

_pool = ThreadPoolExecutor(6, "sockets")


async def in_thread(function: Callable[P, R], *args: P.args, **kwargs: P.kwargs) -> R:
    return await in_own_thread(_pool, function, *args, **kwargs)


async def in_own_thread(pool: Executor, function: Callable[P, R], *args: P.args, **kwargs: P.kwargs) -> R:
    def run() -> R:
        try:
            return function(*args, **kwargs)
        finally:
            # PostgreSQL's goes back to the pool. SQLite's is slow to open, and cannot break.
            if connection.vendor != "sqlite":
                connection.close()

    return await asyncio.get_running_loop().run_in_executor(pool, run)
