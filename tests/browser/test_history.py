import re
import tomllib
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tables.history import exports
from tables.house_rules import HouseRules
from tables.models import HandPlayer, StoredHand, UncountedHand
from tests.browser.accessibility import assert_accessible
from tests.browser.layout import AT_THE_TABLE, SIZES
from tests.browser.playing import button, on_turn, own_cards, press
from tests.support.programs import eventually
from tests.support.vocabulary import Felt, known
from tests.tables.history.playing import close, fold_a_hand, last_hand, play_at_random

pytestmark = pytest.mark.once

SMALL = SIZES["small-phone"]


def pressing(key):
    return lambda twin, language: twin.keyboard.press(key)


def assert_sound(page):
    assert_accessible(page)
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), page.url


@pytest.mark.exhaustive
def test_a_player_replays_a_hand_and_shares_it_and_a_visitor_opens_the_link(site, visit, time, inspect):
    table = Felt.opened("Ada", "Ben", time=time)
    table.deal("As Ks Ah Kh 3c 2c 7d 9c 3d 4d 3h Jh", button="Ben")
    table.act("Ben", "raise", 60)
    table.call_down()
    close(table)
    site.serve()
    ada = visit("/", user=known("Ada"))
    ada.get_by_role("link", name="History").click()
    ada.get_by_role("link", name="Pair of aces").click()
    assert own_cards(ada) == ["ace of spades", "ace of hearts"]
    expect(ada.locator("#chair-1.on-turn .card.back")).to_have_count(2)

    button(ada, "Step forward").click()
    expect(ada.locator("#told")).to_have_text("Ben raises to 60")
    ada.keyboard.press("ArrowRight")
    ada.keyboard.press("ArrowRight")
    expect(ada.locator("#board .card:not(.space)")).to_have_count(3)
    ada.locator("#log").get_by_text("Ben raises to 60").click()
    expect(ada.locator("#board .card:not(.space)")).to_have_count(0)
    button(ada, "Speed 1×").click()
    button(ada, "Speed 2×").click()
    button(ada, "Play").click()
    expect(ada.locator("#result")).to_contain_text("Ada wins the pot, 120")
    expect(button(ada, "Replay")).to_be_visible()
    expect(ada.locator("#chair-1").get_by_label("king of spades")).to_be_visible()
    assert_sound(ada)

    button(ada, "Share").click()
    hidden = ada.get_by_role("form", name="With names hidden")
    button(hidden, "Make a link").click()
    link = hidden.get_by_role("textbox").input_value()
    hidden.get_by_role("textbox").press("Enter")
    assert_sound(ada)

    visitor = visit(link, size=SMALL)
    assert own_cards(visitor) == ["ace of spades", "ace of hearts"]
    button(visitor, "End").click()
    expect(visitor.locator("#result")).to_contain_text("Player 1 wins the pot, 120")
    assert not re.search(r"\b(Ada|Ben)\b", visitor.content())
    inspect(visitor, "shared-hand", AT_THE_TABLE, again=pressing("End"))

    button(hidden, "Stop sharing").click()
    expect(button(hidden, "Make a link")).to_be_visible()
    visitor.reload()
    expect(visitor.get_by_role("heading", name="This hand is not shared")).to_be_visible()


@pytest.mark.exhaustive
def test_the_pages_fit_a_phone_and_an_export_of_many_pieces_arrives_whole(site, visit, time, inspect):
    rows = {}
    for game in ("naiko", "follow-the-queen", "seven-card-stud", "omaha"):
        names = ("Ada", "Wolfgang Maximiliane", "Cy", "Di")
        play_at_random(table := Felt.opened(*names, game=game, buy_in=500, is_private=False, time=time), 1)
        rows[game] = row = last_hand()
        close(table)
    copies = [
        StoredHand.objects.create(table=row.table, number=number, record=row.record, ended_at=row.ended_at)
        for number in range(2, 2 * exports.BATCH + 2)
    ]
    for copy in copies:
        HandPlayer.objects.bulk_create(
            HandPlayer(hand=copy, index=each.index, seat=each.seat, user=each.user, net=0)
            for each in row.players.all()
        )
        UncountedHand.objects.create(hand=copy)
    site.serve()
    eventually(lambda: not UncountedHand.objects.exists(), 60)

    page = visit(user=known("Ada"), size=SMALL)
    for path in ("/profile/", "/leaderboards/?period=all", "/hands/"):
        assert page.goto(path).ok
        inspect(page, path.split("/")[1])
    page.get_by_text("Filter", exact=True).click()
    page.get_by_label("Game").select_option("Pot-Limit Omaha")
    page.get_by_label("From").fill("2027-03-05")
    button(page, "Show hands").click()
    page.get_by_role("link", name="Older").click()
    expect(page.get_by_label("Game")).to_have_value("omaha")
    inspect(page, "hands-filtered")
    button(page, "Export").click()
    inspect(page, "dialog-export")
    with page.expect_download() as download:
        page.get_by_role("link", name="PHH").click()
    assert len(tomllib.loads(Path(download.value.path()).read_text(encoding="utf-8"))) == len(copies) + 1

    for game, row in rows.items():
        page.goto(f"/hands/{row.pk}/")
        for key in ("Home", "End"):
            page.keyboard.press(key)
            inspect(page, f"replay-{game}-{key}", AT_THE_TABLE, again=pressing(key))
        if game == "naiko":
            page.keyboard.press("Home")
            expect(page.locator("#powers")).to_contain_text("Short Anchor")
        elif game == "follow-the-queen":
            expect(page.locator("#board")).to_contain_text("Wild: ")
    for dialog in ("share", "export"):
        page.locator(f"[data-open={dialog}]").first.dispatch_event("click")
        inspect(page, f"dialog-{dialog}-a-hand")
        page.keyboard.press("Escape")


@pytest.mark.exhaustive
def test_a_mixed_evening_replays_at_every_size(site, visit, time, inspect):
    rules = HouseRules(bomb_ante=50, bomb_boards=2, hunts_rabbit=True)
    names = ("Ada", "Wolfgang Maximiliane", "Cy", "Di")
    table = Felt.opened(*names, game="big-o", rules=rules, is_for_chips=True, time=time)
    table.host("bomb_pot")
    for game in ("big-o", "razz", "2-7-single-draw"):
        table.set_games(game)
        play_at_random(table, 1, seed=2)
    table.set_games("holdem")
    fold_a_hand(table)
    table.act("Cy", "rabbit")
    close(table)
    site.serve()

    page = visit("/hands/", user=known("Ada"), size=SMALL)
    expect(page.get_by_role("link", name="Big O · bomb pot, ante 50")).to_contain_text("The second board")
    inspect(page, "mixed-hands")
    for row in StoredHand.objects.order_by("pk"):
        page.goto(f"/hands/{row.pk}/")
        page.keyboard.press("End")
        inspect(page, f"replay-{row.game_key}", AT_THE_TABLE, again=pressing("End"))
    expect(page.locator("#told")).to_contain_text("Cy hunts the rabbit")
    expect(page.locator("#board .card:not(.space)")).to_have_count(5)
    button(page, "Step back").click()
    expect(page.locator("#board .card:not(.space)")).to_have_count(0)


@pytest.mark.exhaustive
def test_the_previous_hand_is_one_tap_from_the_table(site, visit):
    site.serve()
    table = Felt.opened("Ada", "Ben")
    pages = [visit(f"/t/{table.table.code}/", user=known(name), size=SMALL) for name in ("Ada", "Ben")]
    folder = on_turn(*pages)
    held = own_cards(folder)
    press(folder, "[value=fold]")
    eventually(StoredHand.objects.exists)
    with folder.expect_popup() as popup:
        folder.get_by_role("link", name="Previous hand").click()
    assert own_cards(popup.value) == held
