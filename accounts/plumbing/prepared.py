"""Queries that are compiled once. Building one costs the ORM several times as much as running it."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.db import connection
from django.db.models import QuerySet

from accounts.plumbing.subqueries import compiled_once


def prepared(build: Callable[[int], QuerySet[Any]]) -> Callable[[int], list[tuple[Any, ...]]]:
    """Decorate a function whose query depends on nothing but the id that it is given, to have it return the rows.

    They are as the driver gives them, so select only integers and text. On SQLite a boolean is 0 or 1.
    """
    compiled = compiled_once(build)

    @wraps(build)
    def rows(pk: int) -> list[tuple[Any, ...]]:
        query = compiled(pk)
        with connection.cursor() as cursor:
            cursor.execute(query.sql, query.params)
            return list(cursor.fetchall())

    return rows
