"""What a lead says of two players' addresses."""

import pytest
from django.urls import reverse

from tables.models import Seat
from tables.play import seat_actions
from tests.support.vocabulary import Felt, client_of, known
from tests.tables.history.playing import words_of
from tests.tournaments.event import go_all_in, stack_deck

HOME, ELSEWHERE, TUNNEL = "203.0.113.7", "203.0.113.8", "127.0.0.1"


def open_table(name, address):
    terms = {
        "game": "holdem",
        "size": 2,
        "min_bet": 20,
        "buy_in": 6000,
        "turn_seconds": 30,
        "access": "public",
    }
    return client_of(known(name)).post("/open/", terms, REMOTE_ADDR=address).url.partition("#")[0]


@pytest.fixture
def hand_over(felt, time):
    """Ada loses a stack to Ben, each from the address given."""

    def play(ada, ben, *, then=lambda path: None):
        path = open_table("Ada", ada)
        client_of(known("Ben")).post(path, REMOTE_ADDR=ben)
        table = Felt(Seat.objects.latest("pk").table, time)
        then(path)
        table.deal()
        stack_deck(table, "Ben", "Ada")
        while name := table.to_act:
            go_all_in(table, name)
        table.call_down()
        for name in ("Ada", "Ben"):
            seat_actions.leave(**table.by(name))

    return play


def verdict(desk):
    return words_of(desk.read(reverse("admin:leads"))).partition(" Their hands")[0].split()[-1]


@pytest.mark.parametrize(
    ("ada", "ben", "said"),
    [(HOME, HOME, "Yes"), (HOME, ELSEWHERE, "No"), (HOME, TUNNEL, "Unknown"), (TUNNEL, TUNNEL, "Unknown")],
)
def test_it_says_no_only_where_it_knows_both(hand_over, desk, ada, ben, said):
    hand_over(ada, ben)
    assert verdict(desk) == said


@pytest.mark.parametrize(("at_the_table", "said"), [(HOME, "Yes"), (TUNNEL, "Unknown")])
def test_playing_from_elsewhere_afterwards_clears_nobody(hand_over, desk, at_the_table, said):
    hand_over(HOME, at_the_table)
    open_table("Ben", ELSEWHERE)
    assert verdict(desk) == said


def test_a_seat_without_an_address_gets_one_when_its_player_opens_the_table(hand_over, desk):
    hand_over(HOME, TUNNEL, then=lambda path: client_of(known("Ben")).get(path, REMOTE_ADDR=HOME))
    assert verdict(desk) == "Yes"
