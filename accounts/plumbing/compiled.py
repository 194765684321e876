"""Querysets that are compiled once, and give what the ORM would: models, related rows and converted values.

Building and compiling a query costs the ORM one to five milliseconds, which is most of a page. This keeps Django's
compiler, and runs it again with other parameters. That is no public interface, so tests hold it to the ORM's results.
"""

import re
from collections.abc import Callable, Collection, Sequence
from copy import copy
from datetime import UTC, datetime
from functools import cache, wraps
from types import SimpleNamespace
from typing import Any, ParamSpec, TypeVar

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import Model, QuerySet
from django.db.models.expressions import RawSQL

P = ParamSpec("P")
R = TypeVar("R")

_PLACEHOLDER = re.compile("(?<!%)%s")
_DAY = re.compile(r"\d{4}-\d\d-\d\d")
_FIRST_STAND_IN = 2**31 - 100
_ID_IN_A_SUBQUERY = 2**31 - 7


def compiled(build: Callable[P, QuerySet[Any, R]]) -> Callable[P, list[R]]:
    """Decorate a function that builds a queryset, to have it return the rows.

    It is called once, with stand-ins, so it must only pass its arguments to filters, and read nothing else that
    changes. They are ids, collections of ids, strings, moments and users, by position.
    """
    statements: dict[str, _Statement] = {}

    @wraps(build)
    def rows(*args: P.args, **kwargs: P.kwargs) -> list[R]:
        if kwargs or _goes_through_the_orm(args):
            return list(build(*args, **kwargs))
        connection = connections[DEFAULT_DB_ALIAS]
        if connection.vendor not in statements:
            statements[connection.vendor] = _Statement(build, args, connection)
        return statements[connection.vendor].run(args, connection)

    return rows


def _goes_through_the_orm(arguments: Sequence[object]) -> bool:
    """None, such as the id of an unsaved row, is other SQL. What staff may see depends on more than their id."""
    return any(it is None or (isinstance(it, Model) and getattr(it, "is_staff", False)) for it in arguments)


def compiled_subquery(build: Callable[[int], QuerySet[Any]]) -> Callable[[int], RawSQL]:
    """Decorate a function whose query depends on nothing but the id that it is given. Use it with `__in`."""

    @cache
    def statement() -> tuple[str, tuple[Any, ...]]:
        sql, constants = build(_ID_IN_A_SUBQUERY).query.sql_with_params()
        _check(build, constants, [_ID_IN_A_SUBQUERY])
        return sql, constants

    @wraps(build)
    def subquery(pk: int) -> RawSQL:
        sql, constants = statement()
        return RawSQL(sql, [pk if value == _ID_IN_A_SUBQUERY else value for value in constants])

    return subquery


def _check(build: Callable[..., Any], constants: Sequence[Any], marks: Sequence[Any]) -> None:
    """Refuse a query that would go on giving the rows of its first call, or of a stand-in."""
    if any(value not in marks and _DAY.match(str(value)) for value in constants):
        raise ValueError(f"{build.__name__} reads the clock. Pass it the moment instead.")
    if any(mark not in constants for mark in marks):
        raise ValueError(f"{build.__name__} must pass each argument to a filter as it is.")


class _Statement:
    def __init__(
        self, build: Callable[..., QuerySet[Any, Any]], args: Sequence[Any], connection: Any
    ) -> None:
        stand_ins = [_stand_in(value, _FIRST_STAND_IN + index) for index, value in enumerate(args)]
        self.queryset: Any = build(*stand_ins)
        self.compiler = self.queryset.query.get_compiler(connection=connection, using=DEFAULT_DB_ALIAS)
        sql, self.constants = self.compiler.as_sql()
        self.pieces = _PLACEHOLDER.split(sql)
        marks = [_parameters(value, connection)[0] for value in stand_ins]
        self.sources = [marks.index(it) if it in marks else None for it in self.constants]
        """For each parameter, the index of the argument that it is."""
        _check(build, self.constants, marks)
        if vars(self.queryset)["_prefetch_related_lookups"]:
            raise ValueError(f"{build.__name__} cannot prefetch. Do that with its rows.")

    def run(self, args: Sequence[Any], connection: Any) -> list[Any]:
        given = [_parameters(value, connection) for value in args]
        sql, parameters = [self.pieces[0]], []
        for constant, source, piece in zip(self.constants, self.sources, self.pieces[1:], strict=True):
            values = [constant] if source is None else given[source]
            sql += [", ".join(["%s"] * len(values)), piece]
            parameters += values
        compiler = copy(self.compiler)
        compiler.connection, compiler.as_sql = connection, lambda: ("".join(sql), tuple(parameters))
        queryset = SimpleNamespace(**vars(self.queryset), db=DEFAULT_DB_ALIAS)
        queryset.query = _Compiled(self.queryset.query, compiler)
        return list(self.queryset._iterable_class(queryset))


class _Compiled:
    """A query that has its compiler already."""

    def __init__(self, query: Any, compiler: Any) -> None:
        self.query, self.compiler = query, compiler

    def get_compiler(self, *args: Any, **kwargs: Any) -> Any:
        return self.compiler

    def __getattr__(self, name: str) -> Any:
        return getattr(self.query, name)


def _stand_in(value: object, number: int) -> object:
    match value:
        case int():
            return number
        case str():
            return f"stand-in {number}"
        case datetime():
            return datetime.fromtimestamp(number, UTC)
        case Model():
            return value.__class__(pk=number)
        case Collection():
            return [number]
    raise TypeError(f"A compiled query cannot take {value!r}.")


def _parameters(value: Any, connection: Any) -> list[Any]:
    match value:
        case int() | str():
            return [value]
        case datetime():
            return [connection.ops.adapt_datetimefield_value(value)]
        case Model():
            return [value.pk]
    # SQL has no empty list, and no row has that id.
    return list(value) or [0]
