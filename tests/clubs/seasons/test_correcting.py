"""Correcting and deleting a night."""

from datetime import date

import pytest

from accounts.refusal import Refused
from tests.clubs.club import browser_of, finished_night
from tests.clubs.seasons.league import correct, fields_of, managed, on_record, places, standings, start
from tournaments.clubs.seasons import correcting
from tournaments.clubs.seasons.forms import correction
from tournaments.clubs.seasons.views import nights
from tournaments.models import Evening


class Page:
    def __init__(self, evening, query=""):
        self.browser, self.path = (
            browser_of("Ann"),
            f"/c/{evening.club.code}/evenings/{evening.pk}/correct/{query}",
        )
        self.fields = fields_of(self.browser.get(self.path))

    def row(self, at, **cells):
        for name, value in cells.items():
            self.fields[name][at] = value
        return self

    def save(self, **fields):
        response = self.browser.post(self.path, self.fields | fields)
        if response.status_code == 200:
            self.fields = fields_of(response)
        return response.text


def test_a_correction_changes_the_standings_and_is_on_record_once(club, announced):
    night = finished_night(club, "Ann", "Bob", "Cy")
    season = start(club, starts_on=date(2026, 1, 1))
    page = Page(night).row(0, name="").row(2, place="2", knock_outs="2").row(3, name="zoe", place="1,5")
    for _ in range(2):
        page.save(title="Opener", day="2026-03-01", reason="Misread")
    assert standings(season) == ["1 Zoë 17.3", "=2 Bob 11.1", "=2 Cy 11.1"]
    assert announced == [("Opener", "corrected")]
    assert on_record(club)[0] == [
        "Ann corrected “Opener” of 1 Mar 2026",
        "Title: from “Night” to “Opener”",
        "Date: from 20 Mar 2026 to 1 Mar 2026",
        "Ann: taken out, was 1st",
        "Zoë: added, 1st",
        "Bob: from 2nd to joint 2nd",
        "Cy: from 3rd to joint 2nd with 2 knock-outs",
    ]


def test_what_each_paid_and_won_stays_with_them_or_goes_to_whoever_takes_their_row(club):
    night = finished_night(club, "Ann", "Bob", kind="tournament")
    night.results.filter(place=1).update(paid_out=200)
    Page(night).row(0, name="Bob").row(1, name="Ann").save()
    assert (places(night), night.results.get(paid_out=200).player.name) == ("1 Bob, 2 Ann", "Ann")
    Page(night).row(1, name="Zoë").save()
    assert night.results.get(paid_out=200).player.name == "Zoë"


@pytest.mark.parametrize(
    ("cells", "refusal"),
    [
        ({"name": "ann"}, "Ann is in the night twice"),
        ({"name": ""}, "needs two players"),
        ({"name": "42"}, "Type a name"),
        ({"place": "last"}, "Give a place"),
        ({"knock_outs": "-1"}, "whole number"),
    ],
)
def test_a_refused_correction_changes_nothing_and_keeps_what_was_typed(club, cells, refusal):
    night = finished_night(club, "Ann", "Bob")
    page = Page(night).row(1, **cells)
    assert refusal in page.save(title="Other")
    assert all(page.fields[name][1] == value for name, value in cells.items())
    assert (Evening.objects.get().title, places(night)) == ("Night", "1 Ann, 2 Bob")


def test_a_page_opened_before_another_correction_is_refused_once(club):
    night = finished_night(club, "Ann", "Bob")
    page = Page(night)
    correct(night, "Bob", "Ann")
    assert "changed after you opened" in page.save(title="Mine")
    assert places(night) == "1 Bob, 2 Ann"
    page.save()
    assert places(night) == "1 Ann, 2 Bob"


def test_a_large_field_is_corrected_a_page_at_a_time(club, monkeypatch):
    for module in (correction, nights):
        monkeypatch.setattr(module, "MAX_ROWS", 2)
    night = finished_night(club, "Ann", "Bob", "Cy", "Di")
    Page(night, "?page=2").row(1, place="0.5").save()
    assert places(night) == "1 Di, 2 Ann, 3 Bob, 4 Cy"


def test_a_game_to_come_can_only_be_marked_and_a_cash_game_never_counts(club, announced):
    planned = Evening.objects.create(club=club, kind="tournament", title="Next", counts=True)
    page = Page(planned)
    del page.fields["counts"]
    page.save()
    assert not Evening.objects.get().counts and announced == []
    with pytest.raises(Refused, match="Only a finished evening"):
        correct(planned, title="Other")
    with pytest.raises(Refused, match="A cash game"):
        correct(finished_night(club, "Ann", "Bob", kind="cash", counts=False), counts=True)
    with pytest.raises(Refused, match="still to come"):
        correct(finished_night(club, "Ann", "Bob"), day=date(2026, 3, 21))


def test_only_a_night_entered_by_hand_can_be_deleted_and_its_places_stay_on_record(club):
    night = finished_night(club, "Ann", "Cy")
    for _ in range(2):
        correcting.delete_night(**managed(club), evening_id=night.pk)
    assert on_record(club) == [["Ann deleted “Night” of 20 Mar 2026", "Ann 1st, Cy 2nd"]]
    with pytest.raises(Refused, match="played here"):
        correcting.delete_night(**managed(club), evening_id=finished_night(club, "Ann", kind="tournament").pk)
