"""A tournament's whole field in one query, as plain rows: for the pages of its standings, and for finding a name."""

from bisect import bisect_right
from collections.abc import Sequence
from typing import Any, NamedTuple

from django.db.models import QuerySet
from django.db.models.functions import Coalesce
from django.utils.functional import cached_property

from accounts.names import finder
from accounts.plumbing.compiled import compiled
from accounts.plumbing.paging import Pager
from tournaments.display.standings import Standings
from tournaments.models import Entry
from tournaments.running.prizes import Field

PAGE_LENGTH = 50
OWN_PAGE = "own"
"""In place of a page's number: the one that the viewer is on, wherever that comes to be."""


class Row(NamedTuple):
    """A model for each of a thousand entries would take ten times as long."""

    pk: int
    user_id: int | None
    name: str
    state: str
    place: int | None
    prize: int | None
    was_removed: bool
    is_deciding: bool
    times_entered: int
    times_rebought: int
    has_added_on: bool
    bounty: int
    bounties_won: int
    stack: int | None
    table_id: int | None


@compiled
def _rows(tournament_id: int) -> QuerySet[Any, Any]:
    columns = (
        "pk",
        "user",
        Coalesce("user__name", "bot_name"),
        *Row._fields[3:-2],
        "seat__stack",
        "seat__table",
    )
    return Entry.objects.filter(tournament=tournament_id).entered().values_list(*columns)


class Ranking(Standings):
    @cached_property
    def rows(self) -> list[Row]:
        """In the order of `entries`."""
        rows = map(Row._make, _rows(self.tournament.pk))
        by_chips = self.tournament.is_running
        return sorted(
            rows, key=lambda it: (it.place or 0, -it.stack if by_chips and it.stack is not None else 1, it.pk)
        )

    @cached_property
    def field(self) -> Field:
        return Field(
            players=len(self.rows),
            entries=sum(row.times_entered for row in self.rows),
            left=len(self.still_in),
            rebuys=sum(row.times_rebought for row in self.rows),
            add_ons=sum(row.has_added_on for row in self.rows),
        )

    @cached_property
    def stacks(self) -> list[int]:
        stacks = (row.stack for row in self.still_in if row.stack is not None)
        return sorted(stacks) if self.tournament.is_running else []

    def is_playing(self, row: Row) -> bool:
        return self.tournament.is_running and row.state == Entry.State.IN and row.stack is not None

    def rank(self, row: Row) -> int | None:
        """By chips, or else the finishing place."""
        if self.is_playing(row):
            return len(self.stacks) - bisect_right(self.stacks, row.stack or 0) + 1
        return row.place

    def row_of(self, user_id: int) -> Row | None:
        return self.rows[self._indexes[user_id]] if user_id in self._indexes else None

    def page_asked_for(self, page: str, user_id: int) -> str:
        return str(self._indexes.get(user_id, 0) // PAGE_LENGTH + 1) if page == OWN_PAGE else page

    def named(self, sought: str) -> list[Row]:
        if not sought:
            return self.rows
        is_found = finder(sought)
        return [row for row in self.rows if is_found(row.name)]

    def page(self, number: str, sought: str, **kept: str) -> tuple[Pager, Sequence[Row]]:
        rows = self.named(sought)
        pager = Pager.at(number, count=len(rows), length=PAGE_LENGTH, name=sought, **kept)
        return pager, pager.cut(rows)

    @cached_property
    def still_in(self) -> list[Row]:
        is_in = Entry.State.IN.value
        return [row for row in self.rows if row.state == is_in]

    @cached_property
    def _indexes(self) -> dict[int, int]:
        return {row.user_id: index for index, row in enumerate(self.rows) if row.user_id}
