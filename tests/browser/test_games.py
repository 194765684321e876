"""The standard games, and Naiko mode's powers."""

import re

import pytest
from playwright.sync_api import expect

from tables import catalogue
from tables.models import Seat, Table
from tables.play import heartbeat
from tests.browser.accessibility import barriers
from tests.browser.layout import faults_at_every_size
from tests.browser.playing import (
    PHONE,
    READY,
    Rival,
    at_table,
    button,
    catch_up,
    check_or_call,
    own_cards,
    press,
)
from tests.support.programs import eventually
from tests.support.vocabulary import Felt

pytestmark = [pytest.mark.once, pytest.mark.usefixtures("slow_site")]

WITH_SHIELD, WITH_SWAP = ["peek", "swap", "anchor"], ["peek", "anchor", "shield"]
"""The Carousel to have had last, for the next to be so."""

# The deck, of which Ada gets the first card; her hand; and its five ranks.
SHOWDOWNS = {
    "holdem": ("As Kd Ah Kc 2c 7d 8s Jh 3c 4d 5c Ad", "Three aces", "A A A J 8"),
    "naiko": ("9s Kd Th Kc 2c 7d 8s Jh 3c 4d 5c 2d", "Straight, jack high", "J 10 9 8 7"),
    # Her one heart makes no flush with the board's four.
    "omaha": ("Ah 2c Ad 3d 5s 6c 9c 8d 2d Kh Qh 7h 3c 4h 3s Js", "Pair of aces", "A A K Q J"),
    "five-card-stud": ("As 2c Ad 3d Kh 7s Kc 8h 4d 9c", "Two pair, aces and kings", "A A K K 4"),
    "follow-the-queen": ("As 2c Qd 3d Ah 7s Ac 8h 4d Jc", "Four aces", "A A A Q 4"),
    "seven-card-stud": ("As 2c Ks 3d 9s 7h 4s 8h 2d Jc 5d Qc 6s 4h", "Flush, ace high", "A K 9 6 4"),
}

_FOUR = "As Ks 2s Kh Jh Qd Jd Qc 2c 5c7d8c 2d Kc 2h Th"
_SEVEN = "As Ks 2h Kh 3d Kd 4c 9d 6h 8d Jd 7s Qc 2c"
_FIVE = "7s Ks 5h Kh 4d Qd 3c 9d 2h 8d"
# The deck; the name of Ada's hand at the end; and how the result begins.
LIMIT_AND_LOW = {
    "limit-holdem": (SHOWDOWNS["holdem"][0], "Three aces", "Ada wins the pot, 40"),
    "omaha-hi-lo": (_FOUR, "Pair of jacks · 8-7-5-2-A low", "Ben wins the high half of the pot, 20"),
    "pot-limit-omaha-hi-lo": (
        _FOUR,
        "Pair of jacks · 8-7-5-2-A low",
        "Ben wins the high half of the pot, 20",
    ),
    "big-o": (f"3s 3h {_FOUR}", "Pair of jacks · 8-7-5-2-A low", "Ben wins the high half of the pot, 20"),
    "limit-stud": (_SEVEN, "Ace high", "Ben wins the pot, 20"),
    "stud-hi-lo": (_SEVEN, "Ace high · 6-4-3-2-A low", "Ben wins the high half of the pot, 10"),
    "razz": (_SEVEN, "6-4-3-2-A low", "Ada wins the pot, 20"),
    "five-card-draw": (_FIVE, "Seven high", "Ben wins the pot, 40"),
    "2-7-single-draw": (_FIVE, "7-5-4-3-2 low", "Ada wins the pot, 40"),
}


@pytest.mark.exhaustive
def test_each_limit_low_and_draw_game_is_played_to_a_showdown(site, visit, settings):
    settings.STARTING_CREDITS = 20_000
    for key, (cards, hand, result) in LIMIT_AND_LOW.items():
        felt = Felt.opened("Ada", "Ben", game=key, turn_seconds=300)
        felt.deal(cards, button="Ben")
        page, ben = at_table(visit, felt, "Ada", size=PHONE), Rival(site, felt, "Ben")
        expect(page.locator("#game strong")).to_have_text(catalogue.STANDARD[key].name)
        while felt.live.under_way:
            if felt.to_act == "Ada":
                press(page, "[value=check], [value=call], [value=bring_in], [value=discard]")
            else:
                ben.does(felt.passive_word())
        expect(page.locator("#own .tag")).to_have_text(hand)
        expect(page.locator(".showing").first).to_contain_text(result)
        ben.wire.socket.close()
        page.context.close()


@pytest.mark.exhaustive
def test_each_game_is_played_to_a_showdown_with_its_rules_at_hand(site, visit, settings):
    settings.STARTING_CREDITS = 20_000
    assert SHOWDOWNS.keys() | LIMIT_AND_LOW.keys() == catalogue.STANDARD.keys()
    for key, (cards, hand, ranks) in SHOWDOWNS.items():
        felt = Felt.opened("Ada", "Ben", game=key, turn_seconds=300)
        felt.deal(cards, button="Ben")
        page, ben = at_table(visit, felt, "Ada", size=PHONE), Rival(site, felt, "Ben")
        game = catalogue.STANDARD[key]
        button(page, "Rankings").click()
        button(page, f"Rules of {game.name}").click()
        expect(page.get_by_role("dialog", name="Rules")).to_contain_text(f"From 2 to {game.seats}.")
        page.keyboard.press("Escape")
        if game.is_stud:
            expect(page.locator(".caption")).to_contain_text("Ada opens, showing")
            assert sum("hidden" in card for card in own_cards(page)) == game.streets[0].faces.count("d")
        if game.follow:
            expect(page.locator(".wilds")).to_contain_text("Wild: Q and 3")
            expect(page.locator("#log")).to_contain_text("Now queens and threes are wild")
        while felt.live.under_way:
            if felt.to_act == "Ada":
                check_or_call(page)
            else:
                ben.does("call" if felt.view("Ben").legal.call else "check")
        winner = page.locator(".showing.winner")
        expect(winner).to_contain_text(f"Ada wins the pot, 40 {hand}")
        assert sorted(winner.locator(".card").all_inner_texts()) == sorted(ranks.split())
        expect(page.locator("#own .marked, #board .marked")).to_have_count(5)
        if game.exactly:
            expect(page.locator("#own .marked")).to_have_count(2)
        if game.follow:
            expect(winner).to_contain_text("Q♦ as an ace")
        page.context.close()


def naiko(last_carousel):
    """Ada is to act, then Ben and Cy. All have three Glimmers."""
    felt = Felt.opened("Ada", "Ben", "Cy", game="naiko", turn_seconds=100)
    Seat.objects.update(glimmers=2)
    Table.objects.filter(pk=felt.id).update(last_carousel=last_carousel)
    felt.deal("2c 3c 4c 7d 8d 9d Ah Ks", button="Ada")
    return felt


def power(page, name):
    page.get_by_role("button", name=name).click()


def pick(page, name):
    page.locator(".picker.open:not(.fresh)").get_by_role("button", name=name).click()


def picking(name):
    def again(twin, _language):
        twin.locator(f".carousel [data-toggle=pick-{name}]").click()
        expect(twin.locator(".picker.open:not(.fresh)")).to_be_visible()

    return again


def anchor_on_ben(page):
    power(page, "Short Anchor")
    expect(page.locator("#pick-anchor button")).to_have_text(["Ben", "Cy", "Cancel"])
    pick(page, "Ben")
    expect(page.locator("#controls")).to_have_text("Waiting for Ben to answer the Short Anchor.")


@pytest.mark.exhaustive
def test_a_peek_outlasts_a_reload_and_a_swap_makes_it_stale(visit):
    felt = naiko(WITH_SWAP)
    ada, ben = at_table(visit, felt, "Ada"), at_table(visit, felt, "Ben", size=PHONE)
    expect(ben.get_by_role("button", name="Sneak Peek")).to_be_disabled()
    expect(ben.get_by_role("button", name="Sneak Peek")).to_contain_text("Only on your turn")
    power(ada, "Sneak Peek")
    expect(ada.locator("#announcer")).to_contain_text("Comes next: king of spades")
    ada.reload()
    expect(ada.locator(".peeked").get_by_role("img", name="king of spades")).to_be_visible()
    expect(ben.locator("#chair-0").get_by_role("img", name="2 Glimmers")).to_be_visible()
    assert "king of spades" not in ben.locator("main").inner_html()
    check_or_call(ada)

    ben.get_by_role("button", name="Sleeve Swap").dblclick()
    faults = faults_at_every_size(ben, "swap", again=picking("swap")) + barriers(ben, "swap")
    assert own_cards(ben) == ["two of clubs", "seven of diamonds"]
    expect(ben.locator(".picker.open:not(.fresh)")).to_contain_text("Tap the card to discard")
    ben.locator("#own").get_by_role("img", name="two of clubs").click()
    expect(ada.locator(".peeked")).to_contain_text("Stale peek")
    expect(ben.locator("#own").get_by_role("img", name="ace of hearts")).to_be_visible()
    assert sorted(own_cards(ben)) == ["ace of hearts", "seven of diamonds"]
    faults += faults_at_every_size(ada, "stale-peek") + barriers(ada, "stale peek")
    assert not faults, "\n".join(faults)


@pytest.mark.exhaustive
def test_a_shield_blocks_an_anchor_even_after_a_restart_in_its_window(site, visit):
    felt = naiko(WITH_SHIELD)
    ada, ben = at_table(visit, felt, "Ada"), at_table(visit, felt, "Ben", size=PHONE)
    anchor_on_ben(ada)
    expect(ben.locator(".answer")).to_contain_text(re.compile(r"Ada is anchoring you.* [1-8] s"))
    site.stop()
    left, turn_left = felt.seconds_left, felt.table.turn_left.total_seconds()
    expect(button(ben, "Let it pass")).to_be_disabled()
    eventually(lambda: felt.seconds_left < 0 and not heartbeat.is_up())
    site.serve()
    eventually(lambda: felt.seconds_left > 0)
    assert felt.seconds_left > left - 2
    catch_up(ben)
    press(ben, "[value=shield]")
    expect(ada.locator("#log")).to_contain_text("Ben uses Seal Shield")
    assert turn_left - 10 < felt.seconds_left <= turn_left
    assert [felt.view(name).players[felt.dealt_in.index(name)].glimmers for name in ("Ada", "Ben")] == [1, 2]
    check_or_call(ada)
    expect(ben.get_by_role("slider")).to_have_attribute("max", "2000")


@pytest.mark.exhaustive
def test_a_shield_window_runs_out_and_the_cap_shows(visit):
    felt = naiko(WITH_SHIELD)
    ada, ben = at_table(visit, felt, "Ada"), at_table(visit, felt, "Ben", size=PHONE)
    power(ada, "Short Anchor")
    faults = faults_at_every_size(ada, "anchor", again=picking("anchor")) + barriers(ada, "anchor")
    button(ada, "Cancel").click()
    anchor_on_ben(ada)
    expect(ben.locator(READY)).to_contain_text("Let it pass")
    faults += barriers(ben, "window") + faults_at_every_size(ben, "window")
    expect(ada.locator("#log")).to_contain_text("Ben is held to pot limit this round")
    check_or_call(ada)
    expect(ada.locator("#chair-1 .tag")).to_have_text("Anchored 80")
    expect(ben.get_by_text("Anchored 80")).to_be_visible()
    expect(ben.get_by_role("slider")).to_have_attribute("max", "80")
    expect(ben.locator(".sizing")).to_contain_text("Cap 80")
    expect(ben.locator("#chair-1").get_by_role("img", name="3 Glimmers")).to_be_visible()
    faults += faults_at_every_size(ben, "anchored")
    assert not faults, "\n".join(faults)
