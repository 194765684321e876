"""A host's own game in a tournament, through an edit, a deletion, and the deletion of its owner's account."""

import csv
import tomllib
from io import StringIO

import pytest
from django.test import Client

from config.privacy import erasure
from engine.games import RAZZ
from engine.tournament.rotation import Rotation
from tables.history import tasks
from tables.history.exports import Format, one_hand
from tables.history.past_hand import own_hand
from tables.models import StoredHand
from tables.own_games import keeping
from tests.staff.desk import Desk, path_of
from tests.support.own_games import answers, own_game
from tests.support.vocabulary import client_of
from tests.tables.history.playing import share, text_at
from tests.tournaments.event import user
from tests.tournaments.forms import NEW_SIT_AND_GO, Filling
from tournaments.running import directing, terms

MARKUP = '=<i>"{x}" %s, \\n</i>'


@pytest.fixture
def host(db, time):
    return client_of(user("Host"))


def mixed_with(event, row, **changes):
    rotation = Rotation((("razz", RAZZ), (row.key, row.game)))
    return event(players=3, by=user("Host"), is_private=True, **terms.playing(rotation), **changes)


def test_an_event_and_its_form_keep_a_game_that_is_edited_and_then_deleted(host):
    row = own_game(user("Host"))
    made = Filling(host, NEW_SIT_AND_GO, game="mix:own", game_1="razz", game_2=row.key).save()
    host.post(f"{row.get_absolute_url()}edit/", answers(name="Cellar", wins="hi-lo"))
    assert Filling(host, f"{made.get_absolute_url()}edit/").save(stack=900).rotation == made.rotation
    keeping.delete(row)
    assert Filling(host, f"{made.get_absolute_url()}edit/").save(stack=800).rotation == made.rotation


@pytest.mark.parametrize("is_mixed", [False, True])
def test_a_copy_says_which_game_is_gone(host, is_mixed):
    row = own_game(user("Host"))
    games = {"game": "mix:own", "game_1": "razz", "game_2": row.key} if is_mixed else {"game": row.key}
    path = f"{Filling(host, NEW_SIT_AND_GO, **games).save().get_absolute_url()}copy/"
    assert "no longer on offer" not in host.get(path).text
    keeping.delete(row)
    assert "Kitchen stud is no longer on offer" in host.get(path).text


def test_the_game_is_dealt_and_explained_after_its_owner_has_gone(event):
    row = own_game(user("Host"))
    friday = mixed_with(event, row, is_for_chips=True).start()
    friday.direct(directing.change_level, by=user("Host"), level=2)
    erasure.erase(user("Host"))
    (felt,) = friday.felts
    friday.fold_round(felt)
    friday.fold_round(felt)
    assert StoredHand.objects.latest("pk").game_key == row.key
    assert "threes are wild" in Client().get(f"{friday.row.get_absolute_url()}games/{row.key}/").text


@pytest.mark.exhaustive
def test_the_games_name_stays_text(event):
    row = own_game(user("Host"), name=MARKUP)
    friday = mixed_with(event, row).start()
    friday.direct(directing.change_level, by=user("Host"), level=2)
    assert MARKUP in friday.log[-1]
    (felt,) = friday.felts
    friday.fold_round(felt)
    friday.fold_round(felt)
    hand, url = StoredHand.objects.latest("pk"), friday.row.get_absolute_url()
    player, staff = client_of(user("P1")), Desk("Support").client
    tasks.count()
    pages = [
        *(player.get(url + path) for path in ("", "clock/", f"games/{row.key}/")),
        *(player.get(path) for path in ("/hands/", f"/hands/{hand.pk}/", "/profile/")),
        player.get(friday.entry("P1").seat.table.get_absolute_url(), follow=True),
        *(client_of(user("Host")).get(url + path) for path in ("console/", "copy/")),
        *(staff.get(path_of(each)) for each in (hand, row)),
    ]
    assert [page.request["PATH_INFO"] for page in pages if "&lt;i&gt;" not in page.text] == []
    assert [page.request["PATH_INFO"] for page in pages if '<i>"' in page.text] == []
    exported = one_hand(own_hand(hand_id=hand.pk, user=user("P1")), Format.PHH)
    assert tomllib.loads(exported)["_flavour"]["name"] == MARKUP
    assert list(csv.reader(StringIO(player.get(f"{url}levels.csv").text)))[2][1] == f"'{MARKUP}"


def test_a_link_with_names_hidden_hides_the_games_name_which_may_hold_its_hosts(event):
    row = own_game(user("Host"), name="Adelaide’s Baseball")
    friday = event(players=2, is_private=True, game_key=row.key, game=row.game).start()
    friday.fold_round(friday.felts[0])
    for names in ("shown", "hidden"):
        link = share(client_of(user("P1")), StoredHand.objects.get(), names)
        for path in (link, f"{link}export.phh"):
            assert ("Adelaide" in text_at(Client(), path)) == (names == "shown")
