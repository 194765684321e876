"""The tables on a player's front page: where they sit or host, who is there, and whose turn it is."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass
from functools import cache
from typing import Any

from django.db.models import F, QuerySet, Value
from django.urls import reverse
from django.utils.translation import gettext as _

from accounts.languages.words import fill
from accounts.plumbing import broadcast
from accounts.plumbing.compiled import compiled
from tables.models import Seat, Table
from tables.models.table import with_titles
from tables.play.current_hand import CurrentHand
from tables.play.live import LiveTable

MAX_HOSTED = 100
_AT_REST = ("", Table.Due.CLOSING)


def topic_of(table_id: int) -> str:
    return f"lobby.{table_id}"


def tell_lobbies(live: LiveTable, **kwargs: Any) -> None:
    """Announce a change to a table that was at rest. While it plays, a lobby that shows it reads it by itself."""
    if not live.under_way and live.as_loaded().table.due_for in _AT_REST:
        broadcast.changed(topic_of(live.table.pk))


@dataclass(frozen=True)
class OwnTable:
    table: Table
    seats: list[Seat]
    own: Seat | None
    """None for a host who has no seat."""
    to_act: Seat | None

    @property
    def path(self) -> str:
        """A removed player, who is finishing a hand, is not told a renewed code."""
        if self.own and self.own.is_dismissed:
            return reverse("table_by_id", args=[self.table.pk])
        return self.table.get_absolute_url()

    @property
    def is_in_play(self) -> bool:
        table = self.table
        is_stopped = table.due_for == Table.Due.TOURNAMENT and table.in_tournament.tournament.is_stopped
        return table.status == Table.Status.OPEN and table.due_for not in _AT_REST and not is_stopped

    @property
    def topics(self) -> list[str]:
        """Those that tell when it is in play again."""
        table = self.table
        is_waiting = table.is_tournament and not self.is_in_play
        return [topic_of(table.pk), *([table.in_tournament.tournament.topic] if is_waiting else [])]

    @property
    def is_own_turn(self) -> bool:
        return self.own is not None and self.to_act == self.own

    @property
    def status(self) -> str:
        table = self.table
        if self.is_own_turn:
            return _("Your turn")
        if table.is_closing:
            return _("Closing")
        if table.is_paused or table.held_for or table.status == Table.Status.FAULTY:
            return _("Paused")
        if self.own is None:
            return _("You host this table")
        if self.own.state == Seat.State.SITTING_OUT:
            return _("You are sitting out")
        if self.to_act:
            return fill(_("It is {name}’s turn"), name=self.to_act.name)
        return _("Waiting for players") if len(self.seats) < 2 else _("Between hands")


def own_tables(user_ids: Collection[int]) -> dict[int, list[OwnTable]]:
    """By user, in at most three queries for them all. A table that waits for the user comes first.

    A seat, or being the host of a table of no club, is always enough for `visible_to`.
    """
    if not (wanted := _seated_or_hosted(user_ids) if user_ids else {}):
        return {}
    ids = {pk for each in wanted.values() for pk in each}
    tables = {table.pk: table for table in _tables(ids)}
    seats = defaultdict(list)
    for seat in _seats(ids):
        seats[seat.table_id].append(seat)
    to_act = cache(lambda pk: _to_act(tables[pk], seats[pk]))

    def as_seen_by(user_id: int, pk: int) -> OwnTable:
        own = next((seat for seat in seats[pk] if seat.user_id == user_id and not seat.is_leaving), None)
        return OwnTable(tables[pk], seats[pk], own, own and to_act(pk))

    return {
        user_id: sorted((as_seen_by(user_id, pk) for pk in theirs), key=lambda each: not each.is_own_turn)
        for user_id, theirs in wanted.items()
    }


def _seated_or_hosted(user_ids: Collection[int]) -> dict[int, list[int]]:
    """The ids of each user's tables: where they sit and then what they host, the newest first."""
    found: dict[int, list[int]] = defaultdict(list)
    for user_id, pk, _is_hosted in sorted(_places(user_ids), key=lambda row: (row[2], -row[1])):
        if pk not in found[user_id] and len(found[user_id]) < MAX_HOSTED:
            found[user_id].append(pk)
    return found


@compiled
def _places(user_ids: Collection[int]) -> QuerySet[Any, Any]:
    present = Seat.objects.filter(user__in=user_ids, left_at=None)
    staying = present.exclude(state__in=[Seat.State.LEAVING, Seat.State.REMOVED])
    hosted = Table.objects.filter(status=Table.Status.OPEN, host__in=user_ids, is_private=True, club=None)
    return staying.values_list("user", "table", Value(0)).union(hosted.values_list("host", "pk", Value(1)))


@compiled
def _tables(ids: Collection[int]) -> QuerySet[Table]:
    return with_titles(ids).annotate(club_name=F("club__name"))


@compiled
def _seats(table_ids: Collection[int]) -> QuerySet[Seat]:
    present = Seat.objects.filter(table__in=table_ids, left_at=None).select_related("user")
    shown = (
        "table",
        "position",
        "state",
        "is_dismissed",
        "bot_name",
        "bot_style",
        "user__name",
        "user__avatar",
    )
    return present.only(*shown).order_by("position")


def _to_act(table: Table, seats: list[Seat]) -> Seat | None:
    # The hand may be what paused a faulty table.
    if table.status != Table.Status.OPEN:
        return None
    if table.due_for == Table.Due.CHOICE:
        return next((seat for seat in seats if seat.position == table.chooser), None)
    current = CurrentHand.load(table.hand_number, table.hand) if table.hand else None
    if current is None or (index := current.hand.to_act) is None:
        return None
    return next((seat for seat in seats if seat.pk == current.players[index].seat_id), None)
