"""What a club's members are shown of its games: lists, ways back to the club, hands and invitations."""

import re

import pytest
from django.test import Client

from accounts.refusal import Refused
from tables.invites import inviting
from tests.clubs.access.games import club_table, let_in, step
from tests.clubs.club import browser_of, club_event, club_of
from tests.support.friends import befriend
from tests.support.vocabulary import known
from tests.tables.history.playing import share


@pytest.fixture
def club(db, time):
    time.move_to(time.now)
    return club_of("Ola", "Ada", "Ben", "Cy")


def test_a_members_lists_have_the_clubs_games_once_each_and_their_pages_lead_back(club, time):
    felt, event = club_table(club, "Ada", time=time), club_event(club, time)
    event.register("Ada")
    for browser in map(browser_of, ("Ola", "Ada", "Ben")):
        lobby, listing = browser.get("/").text, browser.get("/tournaments/").text
        assert lobby.count(felt.table.get_absolute_url()) == 1 and lobby.count(club.name) >= 2
        assert lobby.count(event.row.get_absolute_url()) == listing.count(event.row.get_absolute_url()) == 1
        assert club.name in listing
        for path in (felt.table.get_absolute_url(), event.row.get_absolute_url()):
            assert f'href="{club.get_absolute_url()}"' in browser.get(path).text


def test_an_outsider_is_told_that_the_game_is_a_clubs_and_comes_back_to_it_after_logging_in(club, time):
    path = club_table(club, time=time).table.get_absolute_url()
    page = Client().get(path)
    assert page.status_code == 403 and "for a club’s members" in page.text
    assert f'href="/account/log-in/?next={path}"' in page.text and "no-store" in page["Cache-Control"]


def test_a_member_replays_a_hand_with_only_the_cards_that_were_shown(club, time):
    felt = club_table(club, "Ada", "Ben", time=time)
    felt.send("Ola", "host", step="spectators off")
    felt.deal("As Kd Ah Kc", button="Ben")
    felt.fold_round()
    felt.act("Ada", "show", cards="As")
    path = f"/hands/{felt.table.hands.get().pk}/"

    def cards_seen_by(name):
        return set(re.findall(r"(?:ace|king) of \w+", browser_of(name).get(path).text.lower()))

    assert f"/c/{club.code}/evenings/{felt.table.evening.pk}/" in browser_of("Cy").get(path).text
    assert cards_seen_by("Cy") == cards_seen_by("Ola") == {"ace of spades"}
    assert cards_seen_by("Ben") == {"ace of spades", "king of diamonds", "king of clubs"}


def test_a_shared_hand_stays_in_the_club_and_goes_with_its_player(club, time):
    felt = club_table(club, "Ada", "Ben", time=time)
    felt.deal()
    felt.fold_round()
    link = share(browser_of("Ada"), felt.table.hands.get())
    assert [browser_of(name).get(link).status_code for name in ("Cy", "Zed")] == [200, 403]
    step(club, "remove", "Ada")
    felt.send("Ola", "host", step=f"remove {felt.seat('Ada').pk}")
    assert browser_of("Cy").get(link).status_code == 404


def test_a_friend_can_be_invited_only_to_a_game_that_they_may_see(club, time):
    felt, event = club_table(club, "Ada", time=time), club_event(club, time)
    befriend(known("Ada"), known("Zed"))
    for code in (felt.table.code, event.row.code):
        with pytest.raises(Refused, match="Zed is not a member"):
            inviting.invite(user=known("Ada"), friend=known("Zed"), code=code)
        with pytest.raises(Refused, match="No open table or tournament"):
            inviting.invite(user=known("Zed"), friend=known("Ada"), code=code)
    let_in(felt.table.evening, "Zed")
    inviting.invite(user=known("Ada"), friend=known("Zed"), code=felt.table.code)
    assert "Ada invites you to Kitchen" in browser_of("Zed").get("/notices/").text
