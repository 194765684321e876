"""Keeping each evening in step with its tournament or table, and writing its results when it ends."""

from collections.abc import Collection
from typing import Any

from accounts import clock
from accounts.clubs.locking import tell_pages
from accounts.models import Club
from tables.models import Table
from tournaments.clubs.signals import News, evening_news
from tournaments.models import ClubPlayer, Evening, Result, Tournament

_STATUS = {
    Tournament.Status.REGISTERING.value: Evening.Status.PLANNED,
    Tournament.Status.RUNNING.value: Evening.Status.ON,
    Tournament.Status.FINISHED.value: Evening.Status.FINISHED,
    Tournament.Status.CANCELLED.value: Evening.Status.CANCELLED,
}
_NEWS = {
    Evening.Status.PLANNED.value: News.PLANNED,
    Evening.Status.ON.value: News.OPENED,
    Evening.Status.FINISHED.value: News.FINISHED,
    Evening.Status.CANCELLED.value: News.CANCELLED,
}


def announce(evening: Evening, news: News) -> None:
    evening_news.send(Evening, evening=evening, news=news)
    tell_pages(evening.club_id)


def players_for(club_id: int, user_ids: Collection[int]) -> dict[int, ClubPlayer]:
    """Each user's line in the club's results, made if need be."""
    ClubPlayer.objects.bulk_create(
        [ClubPlayer(club_id=club_id, user_id=pk) for pk in sorted(user_ids)], ignore_conflicts=True
    )
    lines = ClubPlayer.objects.filter(club=club_id, user__in=user_ids)
    return {line.user_id: line for line in lines if line.user_id}


def follow_tournament(tournament: Tournament, **kwargs: Any) -> None:
    if tournament.club_id is None or _is_deleted(tournament.club_id):
        return
    evening = Evening.objects.filter(tournament=tournament).first() or Evening(
        club_id=tournament.club_id, kind=Evening.Kind.TOURNAMENT, tournament=tournament, counts=True
    )
    was = (evening.status, evening.title, evening.starts_at) if evening.pk else None
    evening.status, evening.title = _STATUS[tournament.status], tournament.name
    evening.starts_at = tournament.started_at or (
        (tournament.is_scheduled and tournament.starts_at) or tournament.created_at
    )
    evening.ended_at = tournament.ended_at
    evening.save(update_fields=["status", "title", "starts_at", "ended_at"] if was else None)
    if was is None or was[0] != evening.status:
        if evening.status == Evening.Status.FINISHED:
            _record_places(evening, tournament)
        announce(evening, _NEWS[evening.status])
    elif was != (evening.status, evening.title, evening.starts_at):
        announce(evening, News.CHANGED)


def follow_closed_table(table: Table, **kwargs: Any) -> None:
    """A cash night at which no hand was dealt counts as cancelled."""
    if (evening := Evening.objects.filter(table=table).first()) is None:
        return
    evening.status = Evening.Status.FINISHED if table.hand_number else Evening.Status.CANCELLED
    evening.ended_at = clock.now()
    evening.save(update_fields=["status", "ended_at"])
    if table.hand_number:
        _record_cash(evening, table)
    announce(evening, _NEWS[evening.status])


def _is_deleted(club_id: int) -> bool:
    return Club.objects.filter(pk=club_id, deleted_at__isnull=False).exists()


def _record_places(evening: Evening, tournament: Tournament) -> None:
    people = {entry.user_id: entry for entry in tournament.entries.entered() if entry.user_id}
    lines = players_for(evening.club_id, people)
    places = sorted(entry.place or 0 for entry in people.values())
    Result.objects.bulk_create(
        Result(
            evening=evening,
            player=lines[user_id],
            place=places.index(entry.place or 0) + 1,
            paid_in=tournament.entry * entry.times_entered,
            paid_out=entry.prize or 0,
        )
        for user_id, entry in people.items()
    )


def _record_cash(evening: Evening, table: Table) -> None:
    results: dict[int, Result] = {}
    for seat in table.seats.all():
        if seat.user_id:
            result = results.setdefault(seat.user_id, Result(evening=evening))
            result.paid_in += seat.bought_in
            result.paid_out += seat.stack + seat.added
    for user_id, line in players_for(evening.club_id, results).items():
        results[user_id].player = line
    Result.objects.bulk_create(results.values())
