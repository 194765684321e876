"""Turning stored hands into each person's history and totals, once each, away from the tables.

Locks are taken in one order: waiting hands from the newest, then each kind of total by its key. No table,
tournament or wallet is locked, and nothing that holds one of those ever waits for these.
"""

import logging
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping

from django.db import connection, transaction
from django.db.models import Model

from accounts.models import User
from accounts.plumbing.id_list import id_list
from accounts.plumbing.upsert import Row, add_up, insert
from engine.luck import replay
from engine.notation import stored
from engine.statistics import tally
from engine.view import view
from tables.history import finished, scoring
from tables.history.finished import FinishedHand, Person
from tables.history.scoring import NewRow
from tables.history.tournaments import TournamentOfTable, finishes_of, tournaments_of
from tables.models import (
    DayTotal,
    GameTotal,
    LuckTotal,
    PlayedHand,
    RankedTournament,
    Score,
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
    if not (ids := list(UncountedHand.objects.order_by("-pk").values_list("pk", flat=True)[:most])):
        return 0
    hands = finished.load(ids)
    tournaments = tournaments_of({hand.table_id for hand in hands if hand.kind == Table.Kind.TOURNAMENT})
    rivals = scoring.rivals({each.user_id for hand in hands if _is_ranked(hand) for each in hand.people})
    cap = scoring.monthly_cap()
    rows_of = {hand.pk: list(_rows(hand, tournaments.get(hand.table_id), rivals, cap)) for hand in hands}
    public = sorted({found.id for found in tournaments.values() if not found.is_private})
    with transaction.atomic():
        rows = of_those_who_stay(row for pk in take(UncountedHand, ids) for row in rows_of[pk])
        for kind in (UncountedLuck, PlayedHand):
            insert(kind, rows[kind])
        for total in (GameTotal, DayTotal, TableTotal, LuckTotal):
            add_up(total, rows[total])
        scoring.add_scores(rows, cap)
        RankedTournament.objects.bulk_create([RankedTournament(pk) for pk in public], ignore_conflicts=True)
    return len(ids)


def count_tournaments() -> None:
    waiting = RankedTournament.objects.filter(is_counted=False)
    for pk, finishes in finishes_of(list(waiting.values_list("pk", flat=True))).items():
        rows, cap = [], scoring.monthly_cap()
        if nets := {each.user_id: each.net for each in finishes}:
            outcome = scoring.Outcome(Score.Board.TOURNAMENTS, finishes[0].at, nets)
            rows = list(scoring.rows_of(outcome, scoring.rivals(nets), cap))
        with transaction.atomic():
            if waiting.filter(pk=pk).update(is_counted=True):
                scoring.add_scores(of_those_who_stay(rows), cap)


def take(queue: type[Model], hand_ids: Iterable[int]) -> list[int]:
    """Take these hands off a queue, and return those that no other counter has taken meanwhile."""
    table, lock = queue._meta.db_table, " FOR UPDATE" * connection.features.has_select_for_update
    with connection.cursor() as cursor:
        cursor.execute(
            f"SELECT hand_id FROM {table} WHERE hand_id IN {id_list(hand_ids)} ORDER BY hand_id DESC{lock}"
        )
        if ours := [pk for (pk,) in cursor.fetchall()]:
            cursor.execute(f"DELETE FROM {table} WHERE hand_id IN {id_list(ours)}")
    return ours


def line_of_history(hand: FinishedHand, person: Person, *, tournament_id: int | None) -> Row:
    """A `PlayedHand`."""
    return {
        "user_id": person.user_id,
        "ended_at": hand.ended_at,
        "hand_id": hand.pk,
        "index": person.place,
        "table_id": hand.table_id,
        "tournament": tournament_id,
        "game_key": hand.game_key,
        "is_cash": hand.is_for_credits,
        "net": person.net,
        "result": (person.net > 0) - (person.net < 0),
    }


def luck_total(
    hand: FinishedHand,
    user_id: int,
    min_bet: int,
    *,
    hands: int = 0,
    net: int = 0,
    all_ins: int = 0,
    luck: int = 0,
) -> NewRow:
    """`net` and `luck` are given in chips."""
    unit = min_bet if hand.kind in LuckTotal.IN_BIG_BLINDS else 1
    key = {"user_id": user_id, "kind": hand.kind, "day": hand.day}
    return LuckTotal, key | {"hands": hands, "net": net / unit, "all_ins": all_ins, "luck": luck / unit}


def of_those_who_stay(rows: Iterable[NewRow]) -> Mapping[type[Model], list[Row]]:
    """By model. It leaves out deleted accounts, whose statistics may have gone before their last hand is counted."""
    rows, deleted, by_model = list(rows), set(), defaultdict(list)
    if user_ids := {row["user_id"] for _, row in rows if "user_id" in row}:
        with connection.cursor() as cursor:
            cursor.execute(
                f"SELECT id FROM {User._meta.db_table} WHERE id IN {id_list(user_ids)} AND deleted_at IS NOT NULL"
            )
            deleted = {pk for (pk,) in cursor.fetchall()}
    for model, row in rows:
        if row.get("user_id") not in deleted:
            by_model[model].append(row)
    return by_model


def _is_ranked(hand: FinishedHand) -> bool:
    """Unless a bot played in it."""
    return hand.is_for_credits and not hand.is_private


def _rows(
    hand: FinishedHand, tournament: TournamentOfTable | None, rivals: Mapping[int, scoring.Rival], cap: int
) -> Iterator[NewRow]:
    if not hand.people:
        return
    try:
        end, has_all_in = replay(stored.load(hand.record))
    except (ValueError, LookupError, TypeError):
        # One damaged record must not stop every hand behind it from being counted.
        logger.exception("Stored hand %s cannot be replayed, and is left out of the history.", hand.pk)
        return
    seen, day = view(end, None), hand.day
    game = {"kind": hand.kind, "game_key": hand.game_key, "game_name": seen.game.name}
    if has_all_in:
        yield UncountedLuck, {"hand_id": hand.pk, "is_backlog": False}
    for person in hand.people:
        user_id, place, net = person
        yield PlayedHand, line_of_history(hand, person, tournament_id=tournament.id if tournament else None)
        yield GameTotal, {"user_id": user_id, **game, **vars(tally(seen, place))}
        yield (
            TableTotal,
            {"user_id": user_id, "table_id": hand.table_id, "hands": 1, "last_at": hand.ended_at},
        )
        if hand.is_for_credits:
            yield DayTotal, {"user_id": user_id, "day": day, "hands": 1, "net": net}
        else:
            yield luck_total(hand, user_id, seen.opening.stakes.min_bet, hands=1, net=net)
    if _is_ranked(hand) and len(hand.people) == len(seen.players):
        nets = {each.user_id: each.net for each in hand.people}
        yield from scoring.rows_of(scoring.Outcome(Score.Board.CASH, hand.ended_at, nets), rivals, cap)
