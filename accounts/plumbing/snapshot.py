"""Database snapshots: reading the database as it stood at one moment, without a lock."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from functools import wraps
from typing import Any

from django.db import connection
from django.http import HttpRequest, HttpResponse


@contextmanager
def snapshot() -> Iterator[None]:
    if connection.in_atomic_block:
        yield
        return
    # Not `atomic`, which on SQLite takes the write lock and would hold up play.
    begin = (
        "BEGIN DEFERRED"
        if connection.vendor == "sqlite"
        else "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY"
    )
    with connection.cursor() as cursor:
        cursor.execute(begin)
        try:
            yield
        finally:
            cursor.execute("ROLLBACK")


def reads_snapshot(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """Decorate a view whose several queries would contradict each other if a change came between them."""

    @wraps(view)
    def show(request: HttpRequest, **route: Any) -> HttpResponse:
        with snapshot() if request.method in ("GET", "HEAD") else nullcontext():
            return view(request, **route)

    return show
