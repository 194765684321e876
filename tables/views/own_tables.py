"""The tables on a player's front page: where they sit or host, who is there, and whose turn it is."""

from collections import defaultdict
from dataclasses import dataclass

from django.db.models import F, QuerySet
from django.urls import reverse
from django.utils.translation import gettext as _

from accounts.languages.words import fill
from accounts.models import User
from tables.models import Seat, Table
from tables.play.current_hand import CurrentHand

MAX_HOSTED = 100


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


def own_tables(user: User, visible: QuerySet[Table]) -> list[OwnTable]:
    """In three queries. A table that waits for the user comes first."""
    leaving = [Seat.State.LEAVING, Seat.State.REMOVED]
    seated = Seat.objects.filter(user=user, left_at=None).exclude(state__in=leaving).values("table")
    newest = (
        visible.select_related("in_tournament__tournament")
        .annotate(club_name=F("club__name"))
        .order_by("-pk")
    )
    hosted = newest.filter(status=Table.Status.OPEN, host=user, is_private=True, club=None)
    tables = [*newest.filter(pk__in=seated), *hosted.exclude(pk__in=seated)[:MAX_HOSTED]]
    seats = defaultdict(list)
    for seat in (
        Seat.objects.filter(table__in=tables, left_at=None).select_related("user").order_by("position")
    ):
        seats[seat.table_id].append(seat)
    found = []
    for table in tables:
        own = next(
            (seat for seat in seats[table.pk] if seat.user_id == user.pk and not seat.is_leaving), None
        )
        found.append(OwnTable(table, seats[table.pk], own, own and _to_act(table, seats[table.pk])))
    return sorted(found, key=lambda each: not each.is_own_turn)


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
