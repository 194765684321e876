"""Running a function once the transaction has committed."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import ParamSpec

from django.db import transaction

P = ParamSpec("P")

_held: ContextVar[list[Callable[[], object]] | None] = ContextVar("held", default=None)


def after_commit(function: Callable[P, object], *args: P.args, **kwargs: P.kwargs) -> None:
    """Call a function after the commit.

    A failure is logged, and undoes nothing. Not with `partial`, whose lack of a name breaks Django's logging.
    """

    def call() -> object:
        return function(*args, **kwargs)

    if (held := _held.get()) is None:
        transaction.on_commit(call, robust=True)
    else:
        held.append(call)


@contextmanager
def holding_back() -> Iterator[list[Callable[[], object]]]:
    """Collect what the block leaves for after the commit. Outside a transaction, it would be called at once."""
    held: list[Callable[[], object]] = []
    token = _held.set(held)
    try:
        yield held
    finally:
        _held.reset(token)
