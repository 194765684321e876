"""Bringing in nights that were played elsewhere."""

from datetime import date

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from accounts.models import Member
from accounts.refusal import Refused
from tests.clubs.club import browser_of, finished_night
from tests.clubs.seasons.league import (
    close,
    fields_of,
    link,
    on_record,
    paste,
    places,
    standings,
    start,
    unlink,
)
from tests.support.vocabulary import known
from tournaments.clubs.seasons.roster import Roster

GRID = "Name,15 Jan 2026,22 Jan 2026\nann,1st,2nd\nZOE,2nd,\nNewt,3rd,1st"
WEEKS = "Name,Week 1,Week 2\nAnn,1st,2nd\nBob,2nd,1st"


def test_names_find_members_whatever_their_case_and_accents_and_others_need_no_account(club):
    first, second = paste(club, GRID)
    assert (places(first), places(second)) == ("1 Ann, 2 Zoë, 3 Newt", "1 Newt, 2 Ann")
    assert list(club.players.filter(user=None).values_list("typed_name", flat=True)) == ["Newt"]
    assert on_record(club)[0] == ["Ann entered “Played elsewhere” of 22 Jan 2026", "Newt 1st, Ann 2nd"]


def test_a_name_never_finds_an_account_outside_the_club(club):
    known("Stranger")
    Member.objects.create(club=club, user=known("Hopeful"), state="applied")
    [night] = paste(club, "Stranger\nHopeful")
    assert not night.results.filter(player__user__isnull=False)


def test_a_name_that_fits_two_members_is_settled_by_its_spelling_or_by_the_manager(club):
    Member.objects.create(club=club, user=known("Zoe"))
    assert places(*paste(club, "zoe\nzoë")) == "1 Zoe, 2 Zoë"
    with pytest.raises(Refused, match="Say who “Zoé” is"):
        paste(club, "Zoé\nAnn", day=date(2026, 1, 1))
    chosen = {1: f"user-{known('Zoë').pk}"}
    assert places(*paste(club, "Zoé\nAnn", day=date(2026, 1, 1), people=chosen)) == "1 Zoë, 2 Ann"


def test_a_new_name_that_is_said_to_be_a_member_is_remembered_and_can_be_taken_back(club):
    [night] = paste(club, "Bobby\nAnn", people={1: f"user-{known('Bob').pk}"})
    [later] = paste(club, "Ann\nbobby", day=date(2026, 3, 1))
    assert (places(night), places(later)) == ("1 Bob, 2 Ann", "1 Ann, 2 Bob")
    unlink(club, "Bobby")
    assert (places(night), places(later)) == ("1 Bobby, 2 Ann", "1 Ann, 2 Bobby")


@pytest.mark.parametrize(
    ("text", "refusal"),
    [
        ("Zoe\nZoë", "Rows 1 and 2 are both Zoë"),
        ("21 Mar 2026\nAnn\nBob", "21 Mar 2026 is still to come"),
        ("1 Mar 1980\nAnn\nBob", "is before 1990"),
        ("Name,1 Jan 2026,Final\nAnn,1st,1st\nNewt,2nd,2nd", "Final: Give it a date"),
    ],
)
def test_a_refusal_saves_nothing(club, text, refusal):
    with pytest.raises(Refused, match=refusal):
        paste(club, text)
    assert not club.evenings.exists() and not club.players.exists()


def test_the_same_paste_twice_does_not_double_a_night_even_after_a_link_or_a_join(club):
    paste(club, GRID)
    assert paste(club, GRID) == []
    Member.objects.create(club=club, user=known("Newt"))
    assert paste(club, GRID) == []
    link(club, "Newt", "Bob")
    Member.objects.filter(user__name="Newt").delete()
    assert paste(club, GRID) == []


def test_a_sheet_that_grows_by_a_week_adds_only_that_week(club, time):
    assert [night.starts_at.day for night in paste(club, WEEKS)] == [13, 20]
    time.move_to(time.now.replace(day=29))
    [added] = paste(club, "Name,Week 1,Week 2,Week 3\nAnn,1st,2nd,1st\nBob,2nd,1st,2nd")
    assert (added.title, added.starts_at.day) == ("Week 3", 29)


def test_an_undated_night_pasted_again_on_another_day_is_asked_about(club):
    paste(club, "Ann\nBob", day=date(2026, 3, 19))
    with pytest.raises(Refused, match="whether it is a new night"):
        paste(club, "Ann\nBob")
    assert [len(paste(club, "Ann\nBob", actions={0: "add"})) for _ in range(2)] == [1, 0]


def test_other_results_on_a_recorded_day_are_added_or_replace_it_as_the_manager_says(club):
    [night] = paste(club, "Ann\nBob")
    with pytest.raises(Refused, match="whether it is a new night"):
        paste(club, "Bob\nNewt\nAnn")
    assert paste(club, "Bob\nNewt\nAnn", actions={0: "replace"}) == [night]
    assert places(night) == "1 Bob, 2 Newt, 3 Ann"
    assert [len(paste(club, "Ann\nBob", actions={0: "add"})) for _ in range(2)] == [1, 0]
    assert club.evenings.count() == 2


def test_a_night_that_was_played_here_is_never_replaced(club):
    finished_night(club, "Ann", "Bob", kind="tournament")
    assert paste(club, "Ann\nBob") == []
    with pytest.raises(Refused):
        paste(club, "Bob\nAnn", actions={0: "replace"})


def test_only_the_newest_night_is_news_and_only_if_it_is_recent(club, announced):
    paste(club, GRID)
    assert announced == []
    paste(club, WEEKS)
    assert announced == [("Week 2", "finished")]


def test_a_season_is_started_or_lengthened_to_take_the_nights_in_but_never_a_closed_one(club):
    paste(club, GRID, into_a_season=True)
    season = club.seasons.get()
    assert standings(season) == ["1 Ann 27.3", "2 Newt 24.1", "3 Zoë 12.2"]
    paste(club, "Bob\nAnn", into_a_season=True, day=date(2026, 1, 2))
    close(season)
    paste(club, "Zoë\nAnn", into_a_season=True, day=date(2026, 1, 1))
    assert club.seasons.get().starts_on == date(2026, 1, 2)


def test_like_names_are_offered(club):
    finished_night(club, "Jonathan Smith", "Guest 123", "Catherine")
    likely = {
        name: [each.name for each in Roster(club).likely(name)]
        for name in ("Bobby", "Jon", "Smith, Jonathan")
    }
    assert likely == {"Bobby": ["Bob"], "Jon": ["Jonathan Smith"], "Smith, Jonathan": ["Jonathan Smith"]}
    assert [each.name for each in Roster(club).likely("Catharine")] == ["Catherine"]
    assert Roster(club).likely("Guest 124") == []


class TestThePage:
    @pytest.fixture(autouse=True)
    def _open(self, club):
        self.browser, self.path = browser_of("Ann"), f"/c/{club.code}/nights/new/"
        self.page = self.browser.get(self.path)

    def send(self, **fields):
        self.sent = fields_of(self.page) | fields
        self.page = self.browser.post(self.path, self.sent)
        return self.page.text

    def test_nothing_is_saved_until_it_has_been_shown_and_saving_twice_saves_once(self, club):
        shown = self.send(text=f"Our league\n{GRID}", save="yes")
        assert "Zoë (member)" in shown and "Newt (new, no account)" in shown and "Row 1: Our league" in shown
        assert not club.evenings.exists()
        self.send(save="yes", **{"title-0": "Opener", "day-1": "2026-01-23"})
        self.browser.post(self.path, self.sent)
        nights = club.evenings.order_by("starts_at")
        assert [(each.title, each.starts_at.day) for each in nights] == [
            ("Opener", 15),
            ("Played elsewhere", 23),
        ]
        assert standings(club.seasons.get())[0] == "1 Ann 27.3"

    def test_a_change_to_the_text_or_to_who_a_name_means_is_shown_before_it_is_saved(self, club):
        self.send(text="Ann\nNewt")
        assert "read afresh" in self.send(text="Newt\nAnn", save="yes")
        Member.objects.create(club=club, user=known("Newt"))
        assert "read afresh" in self.send(save="yes")
        assert not club.evenings.exists()

    def test_a_file_is_read_after_both_questions_and_answers_hold_only_for_it(self, club):
        start(club, starts_on=date(2026, 1, 1))
        text = "\ufeffName;02/01/2026;03/01/2026\r\nZoë;1;2\r\nAnn;2;1\r\n"
        assert "places or points?" in self.send(file=SimpleUploadedFile("league.csv", text.encode()))
        assert "Which date is “02/01/2026”" in self.send(numbers="points")
        assert "Sunday 1 February 2026" in self.send(dates="month-first")
        preview = self.page
        assert "Check what was read" not in self.send(text=text.replace("Ann", "Bob"))
        self.page = preview
        self.send(save="yes")
        assert places(club.evenings.earliest("starts_at")) == "1 Ann, 2 Zoë"

    def test_a_refusal_names_the_row_and_keeps_what_was_typed(self):
        text = "\n1. <b>Ann\n3. Bob"
        assert "Row 3: Bob has place 3" in self.send(text=text, title="Ours")
        assert (fields_of(self.page)["text"], fields_of(self.page)["title"]) == (text, ["Ours"])
        assert "workbook" in self.send(file=SimpleUploadedFile("league.xlsx", b"PK\x03\x04"))
        assert fields_of(self.page)["text"] == text
