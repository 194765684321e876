"""Running a function once the transaction has committed."""

from collections.abc import Callable
from typing import ParamSpec

from django.db import transaction

P = ParamSpec("P")


def after_commit(function: Callable[P, object], *args: P.args, **kwargs: P.kwargs) -> None:
    """Call a function after the commit.

    A failure is logged, and undoes nothing. Not with `partial`, whose lack of a name breaks Django's logging.
    """
    transaction.on_commit(lambda: function(*args, **kwargs), robust=True)
