"""The pool, its prizes, and paying them."""

from dataclasses import dataclass
from itertools import groupby
from operator import itemgetter
from typing import Any

from django.db.models import Count, Q, QuerySet, Sum

from accounts.plumbing.compiled import compiled
from engine.tournament.prizes import default_prizes, prizes_from, shared_prizes, sit_and_go_shares
from tournaments.models import Entry, Tournament
from tournaments.running.live import LiveEvent


@dataclass(frozen=True)
class Field:
    players: int
    entries: int
    """With re-entries."""
    left: int
    rebuys: int = 0
    add_ons: int = 0


FIELD_COUNTS = {
    "players": Count("pk"),
    "entries": Sum("times_entered", default=0),
    "left": Count("pk", filter=Q(state=Entry.State.IN)),
    "rebuys": Sum("times_rebought", default=0),
    "add_ons": Count("pk", filter=Q(has_added_on=True)),
}
"""A `Field`, as aggregates over entries."""


def field_of(tournament: Tournament) -> Field:
    return next((Field(*row) for row in _counts(tournament.pk)), Field(0, 0, 0))


@compiled
def _counts(tournament_id: int) -> QuerySet[Any]:
    entered = Entry.objects.filter(tournament_id=tournament_id).entered()
    return entered.values("tournament").annotate(**FIELD_COUNTS).values_list(*FIELD_COUNTS)


def paid_into_pool(tournament: Tournament, field: Field) -> int:
    """By entries less their bounties, rebuys and add-ons. The house may add to it, for a guarantee or a Spin."""
    bought = tournament.rebuy_price * field.rebuys + tournament.add_on_price * field.add_ons
    return tournament.entry_to_pool * field.entries + bought


def prizes_of(tournament: Tournament, field: Field) -> tuple[int, ...]:
    """The prizes as fixed, or else as they would be if registration closed now with at least the smallest field."""
    if tournament.prizes is not None:
        return tuple(tournament.prizes)
    missing = max(0, tournament.smallest_field - field.players)
    players = field.players + missing
    pool = max(tournament.guarantee, paid_into_pool(tournament, field) + tournament.entry_to_pool * missing)
    if tournament.multiplier:
        pool = tournament.entry * tournament.multiplier
    if tournament.shares:
        return prizes_from(pool, tournament.shares[:players])
    if tournament.is_scheduled:
        return default_prizes(pool, players, tournament.entry_to_pool)
    return prizes_from(pool, sit_and_go_shares(players))


def payable(tournament: Tournament) -> tuple[int, ...]:
    """What each place pays, once the prizes are fixed. After a deal that is only the winner's part."""
    return tuple(tournament.prizes) if tournament.left_for_winner is None else (tournament.left_for_winner,)


def are_reached(tournament: Tournament, field: Field) -> bool:
    """Whether only prize places are left, as they are after any deal."""
    return tournament.is_running and (
        tournament.has_made_deal or field.left <= len(prizes_of(tournament, field))
    )


def are_paid_on_cancelling(tournament: Tournament, field: Field) -> bool:
    """Whether a cancellation shares the prizes. It refunds while one who may yet rebuy or re-enter is waited for."""
    return are_reached(tournament, field) and not tournament.waits_until


def closes_at_once(tournament: Tournament, players: int) -> bool:
    """Whether late registration would close as it starts with that many, since every place is paid."""
    return bool(tournament.late_levels) and players <= len(tournament.shares)


def fix_prizes(event: LiveEvent, field: Field) -> None:
    """Fix the prizes, and have the house add what the players have not paid in."""
    tournament = event.tournament
    tournament.prizes, event.has_changed = list(prizes_of(tournament, field)), True
    event.adjust_pool("pool", sum(tournament.prizes) - paid_into_pool(tournament, field))


def pay_finishers(event: LiveEvent) -> None:
    """Pay every final place that has not been paid yet."""
    if not (due := _unpaid_finishers(event.tournament.pk)):
        return
    prizes = payable(event.tournament)
    paid: dict[Entry, int] = {}
    for place, rows in groupby(due, key=itemgetter(0)):
        equals = [Entry(pk=pk, user_id=user_id, deal_share=share) for _, pk, user_id, share in rows]
        paid |= dict(zip(equals, shared_prizes(prizes, place, len(equals)), strict=True))
    event.pay_prizes(paid)
    for entry in paid:
        event.tell(entry.user_id)


@compiled
def _unpaid_finishers(tournament_id: int) -> QuerySet[Any]:
    due = Entry.objects.filter(tournament_id=tournament_id, place__isnull=False, prize=None).entered()
    return due.order_by("place", "pk").values_list("place", "pk", "user", "deal_share")
