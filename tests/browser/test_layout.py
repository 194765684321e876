"""Every game at its most seats, at every size. With SCREENSHOTS set to a folder, each view is saved there."""

import os
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tables import catalogue
from tables.play import flow
from tables.play.change import changing
from tests.browser.layout import SIZES, layout_faults
from tests.browser.playing import on_turn
from tests.support.vocabulary import Felt

NAMES = "Ada Juniper Noor Wilhelmina Kit Mateo Priya Oskar Yuki Bea".split()

pytestmark = pytest.mark.once


@pytest.fixture(autouse=True)
def enough_credits(settings):
    settings.STARTING_CREDITS, settings.PACE = 100_000, 100


def full_table(key, seats):
    """On the last street, with a bet before every player but the one to act."""
    felt = Felt.opened(*NAMES[:seats], game=key, size=seats, min_bet=50, turn_seconds=300)
    with changing(felt.id) as live:
        flow.deal(live)
    while felt.hand.street < len(felt.hand.game.streets) - 1:
        felt.act(felt.to_act, "call" if felt.view(felt.to_act).legal.call else "check")
    felt.act(felt.to_act, "raise", 200)
    for _ in range(seats - 2):
        felt.act(felt.to_act, "call")
    return felt


def faults_at_every_size(page, view):
    faults = []
    for size, (width, height) in SIZES.items():
        page.set_viewport_size({"width": width, "height": height})
        if folder := os.environ.get("SCREENSHOTS"):
            page.screenshot(path=Path(folder, f"{view}-{size}.png"))
        faults += [f"{view}, {size}: {fault}" for fault in layout_faults(page)]
    return faults


def faults_of(visit, key, seats):
    felt = full_table(key, seats)
    page = visit(felt.table.get_absolute_url(), user=felt.live.seat_to_act.user, reduced_motion="reduce")
    on_turn(page)
    expect(page.locator(".wager")).to_have_count(seats - 1)
    faults = faults_at_every_size(page, f"{key}-{seats}-betting")
    page.locator("[value=call]").click()
    expect(page.locator(".showing")).to_have_count(seats)
    faults += faults_at_every_size(page, f"{key}-{seats}-showdown")
    page.close()
    return faults


def test_every_game_fits_at_its_most_seats(site, visit):
    site.serve(FIFTHSTREET_PACE=100)
    games = catalogue.on_offer()
    faults = [fault for key, game in games.items() for fault in faults_of(visit, key, game.seats)]
    assert not faults, "\n".join(faults)


def test_every_smaller_table_fits(site, visit):
    site.serve(FIFTHSTREET_PACE=100)
    tables = [(key, seats) for key in ("omaha", "seven-card-stud") for seats in range(2, 7)] + [
        ("omaha", 7),
        ("omaha", 8),
        ("omaha", 9),
    ]
    faults = [fault for table in tables for fault in faults_of(visit, *table)]
    assert not faults, "\n".join(faults)
