"""Chromium at a site that runs as in production: the Procfile's processes, on PostgreSQL and Redis."""

import pytest
from playwright.sync_api import expect

from engine.bots.styles import Style
from tests.browser.playing import PHONE, at_table, call_until, own_cards
from tests.support.site import procfile
from tests.support.vocabulary import Felt


@pytest.mark.postgresql
def test_a_hand_is_played_on_postgresql_redis_and_a_worker(redis_url, site, visit):
    site.environment["REDIS_URL"] = redis_url
    for line in ("worker", "beat"):
        site.start(*procfile(line), is_cold=True)
    site.start(*procfile("web", site.port), port=site.port, is_cold=True)
    felt = Felt.opened("Ada", bots=[Style.LOOSE], turn_seconds=300)
    page = at_table(visit, felt, "Ada", size=PHONE)

    # Only the worker deals and moves the bot, and only Redis brings that to the page's process.
    assert len(own_cards(page)) == 2
    call_until(lambda: felt.table.hand_number > 1, page)
    log = page.locator("#log")
    expect(log).to_contain_text("Hand 2")
    first_hand = log.text_content().split("Hand 2")[0]
    (bot,) = (seat.name for seat in felt.live.seats if seat.is_bot)
    assert any(f"{bot} {verb}" in first_hand for verb in ("checks", "calls", "bets", "raises", "folds"))
    assert " wins the pot" in first_hand or " shares the pot" in first_hand
    assert felt.table.hands.filter(number=1).exists()
