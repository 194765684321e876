"""The odds page: its figures, its faults, whose games it offers, its limits, and links to it from a showdown."""

import re
from contextlib import ExitStack
from dataclasses import replace
from random import Random

import pytest
from django.test import Client

from accounts.plumbing import rate_limits
from engine.cards import UNKNOWN
from engine.games import FIVE_CARD_DRAW, FOLLOW_THE_QUEEN, HOLDEM, STANDARD
from engine.view import view
from tables import catalogue
from tables.odds import working
from tables.odds.addresses import showdown_address
from tables.own_games import keeping
from tests.engine.random_play import random_hand
from tests.engine.table import Table
from tests.support.own_games import own_game
from tests.support.sizes import sized
from tests.support.vocabulary import client_of, known

pytestmark = [pytest.mark.django_db, pytest.mark.once]

TURN = "/odds/?hand=AsAh&hand=KsKh&board=2c7d9h3s"


@pytest.fixture(autouse=True)
def no_answers():
    working.answers.clear()


def figures(page):
    return [row.chances and row.chances.equity for row in page.context["hands"]]


def test_typed_cards_give_figures_and_a_tidy_address(client):
    page = client.get("/odds/", {"hand": ["a♠ a♥", "", "KS, kh"], "board": "2c 7d 9h 3s", "dead": "10d"})
    assert figures(page) == ["95.3%", "4.7%"]
    assert "Exact: all 43 possible deals counted." in page.text
    assert page.context["question"].address == "/odds/?game=holdem&hand=AsAh&hand=KsKh&board=2c7d9h3s&dead=Td"


def test_figures_are_in_the_readers_way_and_bars_in_the_browsers(client):
    page = client.get(TURN, headers={"Accept-Language": "el"})
    assert figures(page) == ["95,5%", "4,5%"] and 'width="95.5%"' in page.text


def test_only_a_certainty_is_all_or_nothing(client):
    assert figures(client.get(TURN + "4d")) == ["100%", "0%"]
    page = client.get("/odds/?game=five-card-draw&hand=AsKsQsJsTs&hand=xx")
    assert figures(page) == [">99.9%", "<0.1%"]


def test_an_estimate_states_its_error(client):
    page = client.get("/odds/?hand=AsAh")
    assert "Estimated from 200,000 deals: within ±0.2 points, 19 times in 20." in page.text


def test_a_split_game_gives_scoops_highs_and_lows(client):
    page = client.get("/odds/?game=omaha-hi-lo&hand=KsKhQdQc&hand=As2hJdJc&board=Kd7c8dTh")
    # Two queens make the straight, and sixteen cards the low.
    details = page.context["hands"][1].chances.details
    assert details == [("Scoop", "5.0%"), ("High", "5.0%"), ("Low", "40.0%")]


@pytest.mark.exhaustive
def test_every_game_on_offer_takes_what_the_picker_sends(client):
    for key, game in catalogue.on_offer().items():
        hands = [first.ljust(2 * len(game.faces), "x") for first in ("As", "xx")]
        page = client.get("/odds/", {"game": key, "hand": hands}, headers={"Odds-Parts": "yes"})
        assert page.text.startswith('<div id="spot"') and all(figures(page))
        assert figures(client.get(page.context["question"].address)) == figures(page)


def test_a_fault_is_named_and_what_was_typed_is_kept_as_text(client):
    page = client.get("/odds/", {"hand": ["AsAh", "As Kd"]})
    assert "The ace of spades is there twice." in page.text and 'value="As Kd"' in page.text
    assert page.context["question"].laid.hands[1][0] == UNKNOWN and not any(figures(page))
    assert "<zz>" not in client.get("/odds/", {"hand": ["<zz>"], "board": "<zz>", "dead": "<zz>"}).text


def test_arbitrary_addresses_are_answered(client):
    generator, keys = Random(0), [*STANDARD, "shared-\0", "own-x"]
    pieces = ["As", "Qh", "Qd", "7c", "10d", "2s", "xx", "?", " ", "\0", "7", "next", "♠", "é"]

    def text():
        return "".join(
            generator.choices(pieces, [4] * 7 + [1] * 7, k=generator.choice([0, 0, 1, 2, 2, 4, 9]))
        )

    for _ in range(sized(400, brief=40)):
        query = {name: text() for name in ("board", "dead", "wild") if generator.random() < 0.4}
        query |= {
            "game": generator.choice(keys),
            "hand": [text() for _ in range(generator.choice([0, 2, 3, 30]))],
        }
        assert client.get("/odds/", query).status_code in (200, 404)


def test_an_own_game_is_for_its_owner_and_for_those_with_its_link():
    row, spot = own_game("Ada"), "&hand=As2h3d4c9sTh&hand=KsKhQd7c7d2s"
    ada, stranger = client_of(known("Ada")), Client()
    own = figures(ada.get(f"/odds/?game={row.key}{spot}"))
    refused = stranger.get(f"/odds/?game={row.key}{spot}")
    assert all(own) and refused.status_code == 404 and row.name not in refused.text
    keeping.share(row)
    row.refresh_from_db()
    link = re.search(r"/odds/\?game=shared-[\w-]+", stranger.get(f"/games/shared/{row.token}/").text)[0]
    assert figures(stranger.get(link + spot)) == own
    keeping.stop_sharing(row)
    assert stranger.get(link + spot).status_code == 404


def test_costly_spots_use_up_the_limit_sooner_and_a_known_answer_is_free(monkeypatch):
    monkeypatch.setattr(working, "ODDS", replace(rate_limits.ODDS, limit=3))
    client = Client(REMOTE_ADDR="203.0.113.7")
    assert client.get(TURN).status_code == 200
    assert client.get("/odds/?hand=AsAh&hand=xx&board=2c7d9h").status_code == 200
    refused = client.get(TURN + "4d")
    assert refused.status_code == 429 and "Too many odds" in refused.text and refused["Retry-After"]
    assert client.get(TURN).status_code == 200


def test_a_full_line_turns_a_spot_away_and_keeps_its_cards(client):
    with ExitStack() as line:
        for _ in range(working.MAX_IN_LINE):
            line.enter_context(working._line)
        refused = client.get(TURN)
    assert refused.status_code == 429 and "Many people" in refused.text and 'data-card="Ks"' in refused.text
    assert client.get(TURN).status_code == 200


def test_a_showdown_opens_where_the_chips_went_in_with_only_what_the_viewer_saw():
    table = Table(HOLDEM, holding=["AsAh", "KsKh", "7c2d"], board="Kd9h3s 4c 5d")
    table.play("p3 folds, p1 calls, p2 checks")
    assert showdown_address(table.seen_by("p1"), "holdem") is None
    table.play("p1 bets 1950, p2 calls")
    spot = "/odds/?game=holdem&hand=AsAh&hand=KsKh&board=Kd9h3s"
    assert showdown_address(table.seen_by("p1"), "holdem") == spot
    assert showdown_address(table.seen_by("p3"), "holdem") == spot + "&dead=7c2d"
    assert showdown_address(table.seen_by("p1"), "own-1") is None


@pytest.mark.parametrize("key", ["follow-the-queen", "stud-hi-lo", "naiko", "five-card-draw"])
def test_any_showdowns_address_gives_a_spot_with_the_wilds_of_its_moment(client, key):
    game, opened = STANDARD[key], 0
    for seed in range(sized(60, brief=12)):
        hands = [hand for _, hand in random_hand(game, seed)]
        if address := showdown_address(view(hands[-1], None), key):
            spot, opened = client.get(address).context["question"].spot, opened + 1
            assert spot
            if game is FOLLOW_THE_QUEEN:
                then = next(hand for hand in hands if hand.street == len(spot.hands[0]) - 2)
                assert spot.awaits_follower == then.awaits_follower
                assert spot.awaits_follower or spot.wild == then.wild
    assert bool(opened) == (game is not FIVE_CARD_DRAW)
