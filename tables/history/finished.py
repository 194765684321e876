"""Stored hands as counting reads them: only what it needs, and without the cost of their models."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass
from datetime import UTC, date, datetime
from typing import Any, NamedTuple

from django.db import connection

from accounts.plumbing.id_list import id_list
from tables.models import GameTotal, HandPlayer, StoredHand, Table

_COLUMNS = (
    *("pk", "table_id", "ended_at", "record", "own_game_key"),
    *(f"table__{name}" for name in ("first_game_key", "game_key", "kind", "wallet_id", "is_private")),
)


class Person(NamedTuple):
    user_id: int
    place: int
    """In the record."""
    net: int


@dataclass(frozen=True, kw_only=True)
class FinishedHand:
    pk: int
    table_id: int
    ended_at: datetime
    record: dict[str, Any]
    game_key: str
    kind: str
    """As in `GameTotal`."""
    is_for_credits: bool
    is_private: bool
    people: list[Person]
    """Bots are left out."""

    @property
    def day(self) -> date:
        return self.ended_at.astimezone(UTC).date()


def load(hand_ids: Collection[int]) -> list[FinishedHand]:
    """The newest first."""
    if not hand_ids:
        return []
    people = defaultdict(list)
    with connection.cursor() as cursor:
        cursor.execute(
            f'SELECT hand_id, user_id, "index", net FROM {HandPlayer._meta.db_table} '
            f'WHERE hand_id IN {id_list(hand_ids)} AND user_id IS NOT NULL ORDER BY hand_id, "index"'
        )
        for hand_id, *person in cursor.fetchall():
            people[hand_id].append(Person(*person))
    rows = StoredHand.objects.filter(pk__in=hand_ids).order_by("-pk").values_list(*_COLUMNS)
    return [
        FinishedHand(
            pk=pk,
            table_id=table_id,
            ended_at=ended_at,
            record=record,
            game_key=own_key or first_key or next_key,
            kind=GameTotal.FOR_CHIPS if kind == Table.Kind.CASH and wallet is None else kind,
            is_for_credits=wallet is not None,
            is_private=is_private,
            people=people[pk],
        )
        for pk, table_id, ended_at, record, own_key, first_key, next_key, kind, wallet, is_private in rows
    ]
