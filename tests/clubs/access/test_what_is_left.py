"""What somebody who has left a club still sees of it, and what a deleted account leaves in one."""

import json
from dataclasses import replace

import pytest
from django.urls import reverse

from accounts.clubs import closing
from config.privacy import erasure
from engine.games import HOLDEM
from tables.mix import MixGame
from tests.clubs.access.games import club_table, step
from tests.clubs.club import browser_of, club_event, club_of, finished_night
from tests.clubs.evenings import nights
from tests.clubs.seasons import league
from tests.staff.test_privacy import tables_that_hold
from tests.support.vocabulary import known
from tournaments.clubs.evenings import cash_nights, presets
from tournaments.clubs.evenings.setups import Setup
from tournaments.clubs.seasons import correcting
from tournaments.models import Evening, FinalNight


@pytest.fixture
def club(db, time):
    time.move_to(time.now)
    return club_of("Ola", "Ada", "Ben", managers=["Quillon"])


def download_of(name):
    return browser_of(name).get(reverse("own_data")).getvalue().decode()


def test_the_ledger_and_the_download_name_neither_a_clubs_own_game_nor_its_season(club, time):
    club_table(club, "Ben", time=time, first=MixGame("own:1", replace(HOLDEM, name="Hush Poker")))
    season = league.start(club, name="Hush season")
    finished_night(club, "Ben", "Ada")
    league.close(season)
    assert "Hush season" in download_of("Ben")
    step(club, "remove", "Ben")
    assert "Hush" not in (text := download_of("Ben"))
    assert [row["place"] for row in json.loads(text)["club_final_standings"]] == [1]


def test_a_deleted_managers_name_leaves_every_copy_of_the_titles_that_they_typed(club, time):
    managed = {"club_id": club.pk, "by": known("Quillon")}
    season = league.start(club)
    nights.cash_night(club, by="Quillon", title="Quillon’s kitchen")
    weekly = nights.cash_night(club, nights.start(repeats="weekly"), by="Quillon", title="At Quillon’s")
    terms = nights.table_terms(title="Quillon’s birthday")
    cash_nights.edit(
        evening=weekly,
        by=managed["by"],
        terms=terms,
        start=nights.start(repeats="weekly"),
        this_date_only=True,
    )
    event = club_event(club, time, name="Quillon’s cup")
    type(event.row).objects.update(creator=managed["by"])
    for evening in (Evening.objects.get(pk=weekly.pk), event.row.evening):
        presets.keep(**managed, name=evening.title, setup=Setup.of_evening(evening))
    night = finished_night(club, "Ada", "Ben")
    correcting.correct_night(**managed, evening_id=night.pk, title="Quillon’s garden")
    league.correct(night, "Ben", "Ada")
    league.close(season)

    erasure.erase(gone := managed["by"])
    assert tables_that_hold("quillon") == []
    assert FinalNight.objects.get().title == f"Deleted #{gone.pk}’s garden"
    assert [line.split()[1] for line in league.standings(season)] == ["Ben", "Ada"]


def test_a_member_cannot_rewrite_the_clubs_titles_by_taking_a_word_for_a_name_and_going(club, time):
    club.members.create(user=known("Kitchen"))
    table = club_table(club, "Kitchen", time=time, title="Kitchen").table
    erasure.erase(known("Kitchen"))
    table.refresh_from_db()
    assert table.title == Evening.objects.get().title == "Kitchen"


def test_a_member_can_leave_a_suspended_club(club):
    closing.suspend(club_id=club.pk, reason="Sells seats")
    pages = {name: browser_of(name).get(club.get_absolute_url()).text for name in ("Ben", "Ola", "Zed")}
    assert [name for name, page in pages.items() if "/leave/" in page] == ["Ben"]
    browser_of("Ben").post(path := reverse("leave_club", args=[club.members.get(user__name="Ben").pk]))
    assert path in pages["Ben"] and not club.members.filter(user__name="Ben").exists()
