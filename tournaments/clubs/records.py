"""Keeping each evening in step with its tournament or table, and writing its results when it ends."""

from collections.abc import Collection
from typing import Any

from accounts import clock
from accounts.clubs.locking import changing, tell_pages
from accounts.models import Club
from tables.models import Table
from tournaments.clubs.signals import News, evening_news
from tournaments.models import ClubPlayer, Evening, Result, Tournament
from tournaments.models.totals import totals_of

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
    assert tournament.club_id
    with changing(tournament.club_id) as club:
        if club.deleted_at is None:
            _follow_tournament(club, tournament)


def follow_closed_table(table: Table, **kwargs: Any) -> None:
    assert table.club_id
    with changing(table.club_id):
        if evening := Evening.objects.filter(table=table, ended_at=None).first():
            _end_cash_night(evening, table)


def erase_club(club: Club, **kwargs: Any) -> None:
    club.evenings.all().delete()
    club.players.all().delete()


def _follow_tournament(club: Club, tournament: Tournament) -> None:
    evening = Evening.objects.filter(tournament=tournament).first() or Evening(
        club=club, kind=Evening.Kind.TOURNAMENT, tournament=tournament, counts=True
    )
    if evening.status == Evening.Status.FINISHED:
        # From then on it is the club's record, whose title and date a manager may have corrected.
        return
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


def _end_cash_night(evening: Evening, table: Table) -> None:
    """One at which no hand was dealt counts as cancelled."""
    evening.status = Evening.Status.FINISHED if table.hand_number else Evening.Status.CANCELLED
    evening.ended_at = clock.now()
    evening.save(update_fields=["status", "ended_at"])
    if table.hand_number:
        _record_cash(evening, table)
    announce(evening, _NEWS[evening.status])


def _record_places(evening: Evening, tournament: Tournament) -> None:
    """Bots are left out, so the people's places close up. Knocking out a bot does not count either."""
    people = {each.entry.user_id: each for each in totals_of(tournament).values() if each.entry.user_id}
    lines, entry_ids = players_for(evening.club_id, people), {each.entry.pk for each in people.values()}
    places = sorted(each.entry.place or 0 for each in people.values())
    Result.objects.bulk_create(
        Result(
            evening=evening,
            player=lines[user_id],
            place=places.index(each.entry.place or 0) + 1,
            knock_outs=sum(pk in entry_ids for pk in each.knocked_out),
            paid_in=each.paid_in,
            paid_out=each.won,
        )
        for user_id, each in people.items()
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
