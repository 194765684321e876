"""Putting browsers' seeds on their seats, without any table's lock."""

from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass

from django.db import connection, transaction

from accounts.refusal import Refused
from tables.models import Seat
from tables.play.change import changing

_SEATS = Seat._meta.db_table
_ONE = (
    f"UPDATE {_SEATS} SET seed_hand = %s, seed_hash = %s, seed = COALESCE(NULLIF(%s, ''), seed) "
    "WHERE table_id = %s AND user_id = %s AND left_at IS NULL"
)
_THOSE_NOT_LOCKED = f"""
    UPDATE {_SEATS} SET seed_hand = hand, seed_hash = hashed, seed = COALESCE(NULLIF(revealed, ''), seed)
    FROM (
        SELECT seat.id AS seat_id, hand, hashed, revealed
        FROM (VALUES {{}}) AS offer (hand, hashed, revealed, table_id, user_id)
        JOIN {_SEATS} seat USING (table_id, user_id) WHERE left_at IS NULL FOR NO KEY UPDATE OF seat SKIP LOCKED
    ) AS free WHERE id = seat_id RETURNING table_id, user_id
"""


@dataclass(frozen=True)
class Offer:
    """The hash of a player's seed for `hand`. Once the list of the hand before is closed, their seed for that too."""

    table_id: int
    user_id: int
    hand: int
    seed_hash: str
    revealed: str

    @property
    def sitter(self) -> tuple[int, int]:
        return self.table_id, self.user_id


def store(offers: Collection[Offer]) -> set[tuple[int, int]]:
    """Returns the sitters whose offers were stored. The others have no seat, or one that a change has locked.

    To wait for one seat while holding others could deadlock with that change.
    """
    rows: list[list[int | str]] = [
        [offer.hand, offer.seed_hash, offer.revealed, *offer.sitter] for offer in offers
    ]
    with connection.cursor() as cursor:
        if connection.features.has_select_for_update:
            places = ", ".join(["(%s, %s, %s, %s, %s)"] * len(rows))
            cursor.execute(_THOSE_NOT_LOCKED.format(places), [value for row in rows for value in row])
            return set(cursor.fetchall())
        with transaction.atomic():
            return {
                offer.sitter
                for offer, row in zip(offers, rows, strict=True)
                if cursor.execute(_ONE, row).rowcount
            }


def close_list(table_id: int) -> None:
    """A newcomer's may be the last hash that the list was waiting for. Any change closes one that is complete."""
    with suppress(Refused), changing(table_id):
        pass
