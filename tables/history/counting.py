"""Turning stored hands into each person's history and totals, once each, away from the tables.

Locks are taken in one order: waiting hands from the newest, then each kind of total by its key. No table,
tournament or wallet is locked, and nothing that holds one of those ever waits for these.
"""

import logging
from collections.abc import Iterator, Mapping
from datetime import UTC
from typing import Any

from django.db import transaction
from django.db.models import Model

from accounts.models import User
from accounts.plumbing.upsert import add_up
from engine.luck import replay
from engine.notation import stored
from engine.statistics import tally
from engine.view import view
from tables.history import scoring
from tables.history.tournaments import TournamentOfTable, finishes_of, tournaments_of
from tables.models import (
    DayTotal,
    GameTotal,
    HandPlayer,
    LuckTotal,
    PlayedHand,
    RankedTournament,
    Score,
    StoredHand,
    Table,
    TableTotal,
    UncountedHand,
    UncountedLuck,
)

logger = logging.getLogger(__name__)

BATCH = 50
"""Few enough that SQLite's one writer keeps no table waiting."""


def count_hands(most: int = BATCH) -> int:
    """Count a batch of hands, and return how many. The newest go first, so a backlog never holds up the last."""
    waiting = UncountedHand.objects.order_by("-pk").values_list("pk", flat=True)
    if not (ids := list(waiting[:most])):
        return 0
    hands = StoredHand.objects.filter(pk__in=ids).prefetch_related("table", "players")
    tournaments = tournaments_of({hand.table_id for hand in hands if hand.table.is_tournament})
    users = User.objects.in_bulk({player.user_id for hand in hands for player in hand.players.all()} - {None})
    cap = scoring.monthly_cap()
    rows_of = {hand.pk: list(_rows(hand, tournaments.get(hand.table_id), users, cap)) for hand in hands}
    public = sorted({found.id for found in tournaments.values() if not found.is_private})
    with transaction.atomic():
        # Another counter may have taken some of them while these were replayed.
        ours = list(waiting.filter(pk__in=ids).select_for_update())
        rows = [row for pk in ours for row in rows_of[pk]]
        UncountedLuck.objects.bulk_create(row for row in rows if isinstance(row, UncountedLuck))
        rows = of_those_who_stay([row for row in rows if not isinstance(row, UncountedLuck)])
        PlayedHand.objects.bulk_create(row for row in rows if isinstance(row, PlayedHand))
        for kind in (GameTotal, DayTotal, TableTotal, LuckTotal):
            add_up(row for row in rows if isinstance(row, kind))
        scoring.add_scores(rows, cap)
        RankedTournament.objects.bulk_create([RankedTournament(pk) for pk in public], ignore_conflicts=True)
        UncountedHand.objects.filter(pk__in=ours).delete()
    return len(ids)


def count_tournaments() -> None:
    waiting = RankedTournament.objects.filter(is_counted=False)
    for pk, finishes in finishes_of(list(waiting.values_list("pk", flat=True))).items():
        rows, cap = [], scoring.monthly_cap()
        if nets := {each.user_id: each.net for each in finishes}:
            outcome = scoring.Outcome(Score.Board.TOURNAMENTS, finishes[0].at, nets)
            rows = list(scoring.rows_of(outcome, User.objects.in_bulk(nets), cap))
        with transaction.atomic():
            if waiting.filter(pk=pk).update(is_counted=True):
                scoring.add_scores(of_those_who_stay(rows), cap)


def line_of_history(player: HandPlayer, *, tournament_id: int | None) -> PlayedHand:
    hand, net = player.hand, player.net
    assert player.user_id
    return PlayedHand(
        user_id=player.user_id,
        ended_at=hand.ended_at,
        hand_id=hand.pk,
        index=player.index,
        table_id=hand.table_id,
        tournament=tournament_id,
        game_key=hand.game_key,
        is_cash=hand.table.is_for_credits,
        net=net,
        result=(net > 0) - (net < 0),
    )


def luck_total(
    hand: StoredHand,
    user_id: int,
    min_bet: int,
    *,
    hands: int = 0,
    net: int = 0,
    all_ins: int = 0,
    luck: int = 0,
) -> LuckTotal:
    """An unsaved row to add. `net` and `luck` are given in chips."""
    kind, day = _kind_of(hand.table), hand.ended_at.astimezone(UTC).date()
    unit = min_bet if kind in LuckTotal.IN_BIG_BLINDS else 1
    return LuckTotal(
        user_id=user_id, kind=kind, day=day, hands=hands, net=net / unit, all_ins=all_ins, luck=luck / unit
    )


def of_those_who_stay(rows: list[Any]) -> list[Any]:
    """Leave out deleted accounts, whose statistics may have gone before their last hand is counted."""
    users = User.objects.filter(pk__in={row.user_id for row in rows}, deleted_at=None)
    staying = set(users.values_list("pk", flat=True))
    return [row for row in rows if row.user_id in staying]


def _kind_of(table: Table) -> str:
    return GameTotal.FOR_CHIPS if table.is_cash and not table.is_for_credits else table.kind


def _rows(
    hand: StoredHand, tournament: TournamentOfTable | None, users: Mapping[int, User], cap: int
) -> Iterator[Model]:
    table, at, players = hand.table, hand.ended_at, hand.players.all()
    people = [(player.user_id, player) for player in players if player.user_id]
    if not people:
        return
    try:
        end, has_all_in = replay(stored.load(hand.record))
    except (ValueError, LookupError, TypeError):
        # One damaged record must not stop every hand behind it from being counted.
        logger.exception("Stored hand %s cannot be replayed, and is left out of the history.", hand.pk)
        return
    seen = view(end, None)
    if has_all_in:
        yield UncountedLuck(hand_id=hand.pk)
    for user_id, player in people:
        counted, net = tally(seen, player.index), player.net
        yield line_of_history(player, tournament_id=tournament.id if tournament else None)
        yield GameTotal(
            user_id=user_id,
            kind=_kind_of(table),
            game_key=hand.game_key,
            game_name=seen.game.name,
            **vars(counted),
        )
        yield TableTotal(user_id=user_id, table_id=table.pk, hands=1, last_at=at)
        if table.is_for_credits:
            yield DayTotal(user_id=user_id, day=at.astimezone(UTC).date(), hands=1, net=net)
        else:
            yield luck_total(hand, user_id, seen.opening.stakes.min_bet, hands=1, net=net)
    if table.is_for_credits and not table.is_private and len(people) == len(players):
        nets = {user_id: player.net for user_id, player in people}
        yield from scoring.rows_of(scoring.Outcome(Score.Board.CASH, at, nets), users, cap)
