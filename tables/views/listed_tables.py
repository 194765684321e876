"""The cash tables that the lobby lists, each drawn once for as long as it looks the same."""

from collections.abc import Collection, Iterable
from typing import Any, NamedTuple

from django.db.models import Count, F, FilteredRelation, Q, QuerySet
from django.utils.safestring import SafeString

from accounts.models import User
from accounts.plumbing.compiled import compiled
from accounts.sockets.live_pages.drawing import draw_once, joined
from tables.models import Table

MAX_OF_CLUBS = 100

_OPEN_CASH = Q(status=Table.Status.OPEN, kind=Table.Kind.CASH)
_SHOWN = (
    *("code", "title", "kind", "is_private", "is_for_chips", "is_paused", "is_closing", "held_for", "size"),
    *("game_definition", "forced_bets", "mix", "buy_in", "min_buy_in", "club_id"),
)


class PublicTable(NamedTuple):
    pk: int
    title: str
    size: int
    taken: int
    people: int


def public_tables() -> list[PublicTable]:
    """Those with a free seat first, and then by their number of people."""
    rows = map(PublicTable._make, _public())
    return sorted(rows, key=lambda it: (it.taken >= it.size, -it.people, -it.pk))


@compiled
def _public() -> QuerySet[Any, Any]:
    listed = Table.objects.visible_to(None).filter(status=Table.Status.OPEN, is_private=False)
    return _counted(listed).values_list(*PublicTable._fields)


@compiled
def with_ids(ids: Collection[int]) -> QuerySet[Any]:
    return _for_tiles(Table.objects.filter(pk__in=ids))


@compiled
def of_clubs(club_ids: Collection[int]) -> QuerySet[Any]:
    return _for_tiles(Table.objects.filter(_OPEN_CASH, club__in=club_ids)).order_by("-pk")


@compiled
def admitting(user: User) -> QuerySet[Any]:
    """The tables of the user's clubs, and any that they have a pass for."""
    tables = Table.objects.visible_to(user).admitting(user.pk).filter(_OPEN_CASH)
    return _for_tiles(tables).order_by("-pk")[:MAX_OF_CLUBS]


def _for_tiles(tables: QuerySet[Table]) -> QuerySet[Any]:
    bots = Count("present", filter=Q(present__user=None))
    found: QuerySet[Any] = _counted(tables.only(*_SHOWN)).annotate(club_name=F("club__name"), bots=bots)
    return found


def tile(table: Any) -> SafeString:
    """Of a table from `with_ids`, `of_clubs` or `admitting`."""
    facts = repr([getattr(table, name) for name in ("pk", *_SHOWN, "club_name", "taken", "bots")])
    return draw_once("lobby/table.html", facts, table=table)


def as_items(tiles: Iterable[SafeString]) -> SafeString:
    return joined(SafeString(f"<li>{each}</li>") for each in tiles)


def _counted(tables: QuerySet[Table]) -> QuerySet[Any]:
    # In the join itself, so that the database does not read every seat that an old table has had.
    present = FilteredRelation("seats", condition=Q(seats__left_at=None))
    return tables.alias(present=present).annotate(taken=Count("present"), people=Count("present__user"))
