"""Every game at its most seats, at every size, with long names and numbers."""

import pytest
from playwright.sync_api import expect

from engine.games import Game, community_streets, stud_streets
from tables import catalogue
from tests.browser.layout import SIZES, TIGHTEST, faults_at_every_size
from tests.browser.playing import PHONE, catch_up
from tests.support.vocabulary import Felt, known

NAMES = "Ada Juniper Noor Wilhelmina Kit Mateo Priya Oskar Yuki Bea".split()
TITLE = "The long-running Friday evening game"

pytestmark = pytest.mark.once


@pytest.fixture
def page(slow_site, visit, settings):
    settings.STARTING_CREDITS = 10_000_000
    return visit("/healthz", user=known("Ada"), size=PHONE)


def on_the_last_street(game, seats, cards=""):
    """At a larger table one player is all in, so that there is a side pot."""
    names = NAMES[:seats]
    terms = {"min_bet": 10_000, "buy_in": 200_000, "turn_seconds": 300, "title": TITLE}
    felt = Felt.opened(*names, game=game, size=seats, **terms)
    if seats > 3:
        felt.give(**{names[-1]: 7_500})
    felt.deal(cards, button="Juniper")
    while felt.hand.street < len(felt.hand.game.streets) - 1:
        felt.check_or_call()
    return felt


def bet_round_to_ada(felt):
    while felt.to_act != "Ada":
        felt.check_or_call()
    felt.act("Ada", "raise", 10_000)
    felt.act("Juniper", "raise", 22_500)
    while felt.to_act != "Ada":
        felt.check_or_call()


def faults_of(page, view, game, seats, sizes=SIZES):
    felt = on_the_last_street(game, seats)
    bet_round_to_ada(felt)
    page.goto(felt.table.get_absolute_url())
    expect(page.locator(".connected .controls")).to_be_visible()
    expect(page.locator(".wager")).to_have_count(seats - (seats > 3))
    faults = faults_at_every_size(page, f"{view}-{seats}-betting", sizes=sizes)
    felt.call_down()
    catch_up(page)
    expect(page.locator(".showing")).to_have_count(seats)
    return faults + faults_at_every_size(page, f"{view}-{seats}-showdown", sizes=sizes)


@pytest.mark.exhaustive
def test_every_game_fits_at_its_most_seats(page):
    games = catalogue.on_offer()
    faults = [fault for key, game in games.items() for fault in faults_of(page, key, key, game.seats)]
    assert not faults, "\n".join(faults)


@pytest.mark.exhaustive
def test_smaller_tables_and_the_largest_flavours_fit(page):
    tables = [("omaha", "omaha", seats) for seats in range(3, 9)]
    tables += [("seven-card-stud", "seven-card-stud", seats) for seats in (2, 5, 6)]
    for view, streets, seats in (
        ("five-private", community_streets(5, [3, 1, 1]), 8),
        ("nine-private", community_streets(9, [7]), 4),
        ("nine-stud", stud_streets("dduuuuuud", [3, 9]), 5),
    ):
        tables.append((view, Game("XFL", view, streets, seats=seats, ante=1), seats))
    faults = [fault for table in tables for fault in faults_of(page, *table, TIGHTEST)]
    # A tall phone draws these larger.
    for game, seats in (("naiko", 4), ("omaha", 6), ("follow-the-queen", 6)):
        faults += faults_of(page, game, game, seats, {name: SIZES[name] for name in ("small-phone", "phone")})
    assert not faults, "\n".join(faults)


@pytest.mark.exhaustive
def test_the_extra_card_and_who_opens_fit_beside_a_full_table_of_up_cards(page):
    others = [rank + suit for rank in "23456789TJK" for suit in "cdhs"]
    felt = on_the_last_street("follow-the-queen", 8, "".join([*others[:39], "Qs", "Ah"]))
    page.goto(felt.table.get_absolute_url())
    expect(page.locator("#board")).to_contain_text("Wild: A and Q")
    expect(page.locator(".extra").get_by_role("img", name="ace of hearts, wild")).to_be_visible()
    expect(page.locator(".connected .caption")).to_contain_text("opens")
    faults = faults_at_every_size(page, "extra-card-opening")
    bet_round_to_ada(felt)
    catch_up(page)
    faults += faults_at_every_size(page, "extra-card-betting")
    assert not faults, "\n".join(faults)
