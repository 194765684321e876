"""Subqueries that are compiled once. Building one with many joins can cost the ORM more than the rest of a page."""

from collections.abc import Callable
from functools import cache, wraps
from typing import Any

from django.db.models import QuerySet
from django.db.models.expressions import RawSQL

_ANY_ID = 2**31 - 7


def compiled_once(build: Callable[[int], QuerySet[Any]]) -> Callable[[int], RawSQL]:
    """Decorate a function whose query depends on nothing but the id that it is given. Use it with `__in`."""

    @cache
    def statement() -> tuple[str, tuple[Any, ...]]:
        return build(_ANY_ID).query.sql_with_params()

    @wraps(build)
    def subquery(pk: int) -> RawSQL:
        sql, values = statement()
        return RawSQL(sql, [pk if value == _ANY_ID else value for value in values])

    return subquery
