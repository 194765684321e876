"""Linking names and old accounts to members."""

import json

import pytest

from accounts.models import Member, User
from accounts.refusal import Refused
from config.privacy import erasure
from config.privacy.download import own_data
from tests.clubs.club import browser_of, finished_night
from tests.clubs.seasons.league import (
    close,
    correct,
    link,
    on_record,
    places,
    player_named,
    standings,
    start,
    unlink,
)
from tests.support.vocabulary import known
from tournaments.clubs.seasons.linking import candidates
from tournaments.clubs.seasons.roster import Roster


def test_a_link_merges_results_and_undoing_it_parts_them_again(club):
    finished_night(club, "Bobby", "Ann", days_ago=7)
    finished_night(club, "Bob", "Ann")
    season = start(club)
    apart = standings(season)
    for _ in range(2):
        link(club, "Bobby", "Bob")
    assert standings(season) == ["1 Bob 28.2", "2 Ann 20"]
    for _ in range(2):
        unlink(club, "Bobby")
    assert standings(season) == apart == ["1 Ann 20", "=2 Bob 14.1", "=2 Bobby 14.1"]
    assert on_record(club)[:2] == [
        ["Ann undid the link of Bobby to Bob", "1 result moved"],
        ["Ann linked Bobby to Bob", "1 result moved"],
    ]


def test_two_who_played_in_one_night_are_not_linked(club):
    night = finished_night(club, "Bobby", "Bob", title="Opener")
    with pytest.raises(Refused, match="both played in “Opener” on 20 Mar 2026"):
        link(club, "Bobby", "Bob")
    assert places(night) == "1 Bobby, 2 Bob"


def test_a_guests_old_account_can_be_linked_but_not_one_with_a_password(club):
    night = finished_night(club, "Bob", "Ann")
    User.objects.filter(name="Bob").update(is_guest=False)
    Member.objects.create(club=club, user=known("Bob 2"))
    with pytest.raises(Refused, match="guest’s old account"):
        link(club, "Bob", "Bob 2")
    User.objects.filter(name="Bob").update(is_guest=True)
    assert [(old.name, new.name) for old, new in candidates(Roster(club)).pairs] == [("Bob", "Bob 2")]
    link(club, "Bob", "Bob 2")
    assert places(night) == "1 Bob 2, 2 Ann"
    on_the_old_phone = finished_night(club, "Ann", "Bob")
    assert [(old.name, new.name) for old, new in candidates(Roster(club)).pairs] == [("Bob", "Bob 2")]
    link(club, "Bob", "Bob 2")
    assert places(on_the_old_phone) == "1 Ann, 2 Bob 2"


@pytest.mark.parametrize(("undone", "winners"), [("Rob", ["Rob", "Bob"]), ("Robert", ["Robert", "Robert"])])
def test_either_link_of_a_chain_can_be_undone(club, undone, winners):
    nights = [finished_night(club, name, "Ann") for name in ("Rob", "Robert")]
    link(club, "Rob", "Robert")
    with pytest.raises(Refused, match="two different people"):
        link(club, "Robert", "Robert")
    link(club, "Robert", "Bob")
    assert [places(night) for night in nights] == ["1 Bob, 2 Ann"] * 2
    unlink(club, undone)
    assert [places(night) for night in nights] == [f"1 {name}, 2 Ann" for name in winners]


def test_a_correction_after_a_link_stays_when_it_is_undone(club):
    night = finished_night(club, "Bobby", "Ann")
    link(club, "Bobby", "Bob")
    correct(night, "Ann", "Bob")
    unlink(club, "Bobby")
    assert places(night) == "1 Ann, 2 Bobby"


def test_the_page_suggests_only_pairs_that_never_met(club):
    finished_night(club, "Bobby", "Annie", "Ann")
    path, browser = f"/c/{club.code}/links/", browser_of("Ann")
    page = browser.get(path).text
    assert "Link Bobby to Bob" in page and "Link Annie to Ann" not in page
    fields = {
        "player": player_named(club, "Bobby").pk,
        "to": f"user-{known('Bob').pk}",
        "reason": "He joined",
    }
    assert "Undo the link of Bobby to Bob" in browser.post(path, fields, follow=True).text
    assert "Reason: He joined" in browser_of("Zoë").get(f"/c/{club.code}/corrections/").text


def test_a_deleted_account_leaves_the_standings_whole_and_takes_its_linked_names_with_it(club):
    finished_night(club, "Robert", "Ann")
    season = start(club)
    close(season)
    link(club, "Robert", "Bob")
    bob = known("Bob")
    data = json.loads("".join(own_data(bob)))
    assert [row["name"] for row in data["club_linked_names"]] == ["Robert"]
    assert [(row["place"], row["points"]) for row in data["club_final_standings"]] == [(1, "14.1")]
    erasure.erase(bob)
    assert standings(season) == [f"1 Deleted #{bob.pk} 14.1", "2 Ann 10"]
    assert "Robert" not in str(on_record(club)) and "Bob" not in str(on_record(club))
