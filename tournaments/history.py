"""Answers to what the hand history asks about tournaments."""

from collections.abc import Collection
from dataclasses import replace
from typing import Any

from django.db.models import OuterRef, Subquery

from engine.tournament.levels import Level, step_at
from engine.tournament.rotation import LevelGame
from tables.history.tournaments import Finish, TournamentOfTable
from tournaments.models import Tournament, TournamentTable
from tournaments.models.entry import PAID_IN, WON

_OVER = (Tournament.Status.FINISHED, Tournament.Status.CANCELLED)
_MAX_AT_ONCE = 50


def tournaments_of_tables(table_ids: Collection[int], **kwargs: Any) -> dict[int, TournamentOfTable]:
    siblings = TournamentTable.objects.filter(tournament=OuterRef("pk")).order_by("number")
    rows = list(
        TournamentTable.objects.filter(table_id__in=table_ids).values_list("table", "tournament", "number")
    )
    tournaments = Tournament.objects.filter(pk__in={tournament_id for _, tournament_id, _ in rows})
    of_each = {
        tournament.pk: TournamentOfTable(
            id=tournament.pk,
            name=tournament.name,
            shown_name=tournament.shown_name,
            path=tournament.get_absolute_url(),
            entry=tournament.entry,
            is_private=tournament.is_private,
            table_number=0,
            levels=_levels(tournament),
            first_table_id=tournament.first_table_id,
        )
        for tournament in tournaments.annotate(first_table_id=Subquery(siblings.values("table_id")[:1]))
    }
    return {table_id: replace(of_each[pk], table_number=number) for table_id, pk, number in rows}


def ranked_finishes(ids: Collection[int], **kwargs: Any) -> dict[int, list[Finish]]:
    over = Tournament.objects.filter(pk__in=ids, status__in=_OVER)
    return {tournament.pk: _finishes(tournament) for tournament in over[:_MAX_AT_ONCE]}


def _finishes(tournament: Tournament) -> list[Finish]:
    """The finishes that count for the leaderboards: none if it was cancelled, was for chips only, or a bot played."""
    entries = tournament.entries.entered()
    is_counted = tournament.status == Tournament.Status.FINISHED and not tournament.is_for_chips
    if not is_counted or entries.filter(user=None).exists():
        return []
    assert tournament.ended_at
    return [
        Finish(user_id, tournament.ended_at, net)
        for user_id, net in entries.values_list("user_id", WON - PAID_IN)
    ]


def _levels(tournament: Tournament) -> tuple[LevelGame, ...]:
    """All that are listed, since a director can go back a level, and any that play has reached beyond them."""
    structure = tournament.structure
    steps = range(max(len(structure), tournament.step + 1))
    return tuple(tournament.game_at(step) for step in steps if isinstance(step_at(structure, step), Level))
