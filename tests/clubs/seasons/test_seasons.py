"""Which nights a season scores, and starting, changing and closing one."""

from datetime import UTC, date, datetime
from fractions import Fraction

import pytest

from accounts.clubs.signals import club_erasing
from accounts.models import Club
from accounts.refusal import Refused
from engine.season import Formula, Scoring
from tests.clubs.club import club_event, club_of, finished_night
from tests.clubs.seasons.league import (
    change,
    close,
    correct,
    link,
    managed,
    on_record,
    standings,
    start,
    table_of,
)
from tests.support.vocabulary import known
from tournaments.clubs import records
from tournaments.clubs.seasons import correcting, lifecycle
from tournaments.clubs.seasons.movement import movement_of
from tournaments.clubs.seasons.standings import champions_of
from tournaments.clubs.seasons.summary import current_standings, summary_of
from tournaments.models import Correction, Evening, FinalNight, Season

LINEAR = Scoring(Formula.LINEAR)


def test_a_first_season_takes_in_the_nights_already_played(club):
    finished_night(club, "Ann", "Bob", "Cy", days_ago=30)
    finished_night(club, "Bob", "Ann", days_ago=2)
    season = start(club)
    assert (season.name, season.starts_on, season.ends_on) == (
        "Season 1",
        date(2026, 2, 18),
        date(2027, 2, 28),
    )
    assert standings(season) == ["1 Ann 27.3", "2 Bob 26.3", "3 Cy 10"]


def test_only_the_clubs_finished_tournaments_that_count_are_scored(club):
    finished_night(club, "Ann", "Bob")
    finished_night(club, "Bob", "Ann", counts=False)
    finished_night(club, "Bob", "Ann", status="cancelled")
    finished_night(club, "Bob", "Ann", kind="cash")
    finished_night(club_of("Bob", "Ann"), "Bob", "Ann")
    assert standings(start(club, LINEAR)) == ["1 Ann 2", "2 Bob 1"]


def test_a_seasons_days_are_those_of_the_clubs_zone(club):
    club.time_zone = "America/Los_Angeles"
    club.save()
    for name, moment in {
        "Early": (1, 1, 7, 59),
        "First": (1, 1, 8),
        "Last": (2, 1, 7, 59),
        "Late": (2, 1, 8),
    }.items():
        finished_night(club, "Ann", "Bob", title=name, starts_at=datetime(2026, *moment, tzinfo=UTC))
    season = start(club, starts_on=date(2026, 1, 1), ends_on=date(2026, 1, 31))
    assert [(night.title, night.day.day) for night in table_of(season).nights] == [("First", 1), ("Last", 31)]


@pytest.mark.light
def test_the_field_is_the_people_however_often_they_entered_and_bots_are_left_out(committed_db, time):
    club = club_of("Ada", "Ben", "Cy")
    season = start(club, LINEAR)
    event = club_event(club, time, late_levels=3, re_entries=1).add_bots(1)
    for name in ("Ada", "Ben", "Cy"):
        event.register(name)
    ben, bot, cy, ada = (
        event.entry("Ben"),
        event.row.entries.get(user=None),
        event.entry("Cy"),
        event.entry("Ada"),
    )
    for place, entry in enumerate((ben, bot, cy, ada), 1):
        event.row.entries.filter(pk=entry.pk).update(place=place, times_entered=1 + (entry == cy))
    finished = event.row
    finished.status, finished.started_at, finished.ended_at = "finished", time.now, time.now
    records.follow_tournament(finished)
    assert standings(season) == ["1 Ben 3", "2 Cy 2", "3 Ada 1"]


def test_changing_the_scoring_recomputes_the_standings_and_is_on_record(club):
    finished_night(club, "Ann", "Bob", "Cy", days_ago=9)
    finished_night(club, "Bob", "Ann", days_ago=2)
    season = start(club)
    change(season, scoring=Scoring(Formula.LIST, (Fraction(5), Fraction("2.5")), best=1, min_field=3))
    assert standings(season) == ["1 Ann 5", "2 Bob 2.5", "3 Cy 0"]
    assert len(table_of(season).too_small) == 1
    change(season)
    assert on_record(club)[0] == [
        "Ann changed “Season 1”",
        "Points for a place: from 10 × √(players ÷ place) to 5, 2.5",
        "Results that count: from all to the best 1",
        "Fewest players to score: from any to 3",
    ]


def test_seasons_cannot_overlap_and_one_started_twice_is_one(club):
    terms = {"name": "Spring", "starts_on": date(2026, 3, 1), "ends_on": date(2026, 5, 31)}
    assert start(club, **terms) == start(club, **terms)
    with pytest.raises(Refused, match="“Spring” runs from 1 Mar 2026 to 31 May 2026"):
        start(club, starts_on=date(2026, 5, 31))
    with pytest.raises(Refused, match="cannot overlap"):
        change(start(club), starts_on=date(2026, 1, 1))
    with pytest.raises(Refused, match="before the first"):
        start(club, starts_on=date(2020, 1, 2), ends_on=date(2020, 1, 1))


def test_only_a_manager_starts_a_season(club):
    with pytest.raises(Refused, match="managers"):
        lifecycle.start_season(club_id=club.pk, by=known("Bob"), terms=lifecycle.suggested_terms(club))


def test_a_closed_seasons_places_and_points_never_change(club):
    first = finished_night(club, "Annie", "Bob", "Cy", days_ago=20)
    second = finished_night(club, "Bob", "Ann", "Cy", days_ago=13)
    third = finished_night(club, "Cy", "Bob", days_ago=6)
    third.results.update(place=1)
    season = start(club, Scoring(best=2))

    def points():
        table = table_of(season)
        moves = [(move.player_id, move.points, move.place, move.total) for move in movement_of(second).moves]
        return (
            {line.standing for line in table.lines},
            [(n.day, n.title, n.scores) for n in table.nights],
            moves,
        )

    before = points()
    close(season)
    assert points() == before

    correct(second, "Cy", "Zoë", "Bob", "Ann", title="Other", day=date(2026, 3, 20))
    correcting.delete_night(**managed(club), evening_id=third.pk)
    correct(first, counts=False)
    link(club, "Annie", "Ann")
    finished_night(club, "Zoë", "Ann", days_ago=10)
    club.time_zone = "Pacific/Kiritimati"
    club.save()
    with pytest.raises(Refused, match="is closed"):
        change(season, scoring=LINEAR)
    with pytest.raises(Refused, match="is closed"):
        lifecycle.delete_season(**managed(club), season_id=season.pk)

    assert points() == before
    assert standings(season) == ["1 Bob 29.5", "2 Cy 22.05", "3 Ann (as Annie) 17.3", "4 Ann 12.2"]
    assert standings(start(club)) == [], "A night that a closed season scored is in no other."


def test_closing_early_names_the_champions_and_frees_today_for_the_next_season(club):
    finished_night(club, "Ann", "Bob", days_ago=9)
    finished_night(club, "Bob", "Ann", days_ago=2)
    season = start(club, Scoring(Formula.LINEAR, per_knock_out=Fraction("0.5"), best=8))
    close(season, reason="Summer")
    close(season)
    assert sorted(champions_of(club)[season.pk]) == ["Ann", "Bob"]
    assert on_record(club)[0] == [
        "Ann closed “Season 1”",
        "Won by Ann and Bob",
        "Last day: from 28 Feb 2027 to 19 Mar 2026",
    ]
    following = lifecycle.suggested_terms(club)
    assert (following.name, following.starts_on) == ("Season 2", date(2026, 3, 20))
    assert following.scoring == season.scoring


def test_a_season_is_not_closed_empty_or_during_a_game_or_on_standings_that_were_not_seen(club):
    season = start(club)
    with pytest.raises(Refused, match="No night has scored"):
        close(season)
    finished_night(club, "Ann", "Bob")
    seen = lifecycle.fingerprint(table_of(season))
    playing = Evening.objects.create(club=club, kind="tournament", title="Late", status="on", counts=True)
    with pytest.raises(Refused, match="“Late” is still being played"):
        close(season)
    correct(playing, counts=False)
    finished_night(club, "Bob", "Ann")
    with pytest.raises(Refused, match="standings changed"):
        close(season, seen=seen)


def test_an_evenings_movement_leaves_out_later_nights(club):
    finished_night(club, "Ann", "Bob", days_ago=9)
    night = finished_night(club, "Bob", "Cy", "Di", days_ago=5)
    finished_night(club, "Di", "Cy", "Ann", days_ago=1)
    assert movement_of(night) is None
    start(club, LINEAR)
    assert [
        (m.name, m.points, m.total_before, m.total, m.place, m.climbed) for m in movement_of(night).moves
    ] == [
        ("Bob", "3", "1", "4", 1, 1),
        ("Ann", None, "2", "2", 2, -1),
        ("Cy", "2", "0", "2", 3, 0),
        ("Di", "1", "0", "1", 4, 0),
    ]


def test_the_summary_has_the_top_five_and_ones_own_line(club):
    bob = club.members.get(user__name="Bob")
    assert summary_of(current_standings(bob.club), bob) is None
    finished_night(club, *"ABCDEF", "Bob", "G")
    start(club)
    start(club)
    assert [line.name for line in summary_of(current_standings(bob.club), bob).lines] == [*"ABCDE", "Bob"]


def test_a_deleted_club_keeps_no_season_and_no_record(club):
    finished_night(club, "Annie", "Bob")
    link(club, "Annie", "Ann")
    close(start(club))
    club_erasing.send(Club, club=club)
    assert not any(model.objects.exists() for model in (Season, FinalNight, Correction))
