import re

import pytest
from playwright.sync_api import expect

from accounts.models import User
from tables.models import HandPlayer, Seat, Table
from tests.browser.playing import (
    PHONE,
    READY,
    button,
    call_to_showdown,
    check_or_call,
    menu,
    on_turn,
    own_cards,
    press,
)
from tests.support.programs import eventually
from tests.support.vocabulary import Felt, credits


def test_a_host_and_a_guest_play_time_out_reload_and_leave_with_the_right_credits(site, visit):
    site.serve(FIFTHSTREET_PACE=0.5)
    ada = visit("/", permissions=["clipboard-read", "clipboard-write"])
    ada.get_by_role("link", name="Open a table").click()
    ada.get_by_label("Your name").fill("Ada")
    ada.get_by_text("The clock, and").click()
    ada.get_by_label("Seconds a turn").fill("8")
    ada.get_by_label("Time bank").fill("0")
    button(ada, "Open the table").click()
    expect(ada.locator("#invite svg")).to_be_visible()
    expect(ada.locator("#invite")).to_contain_text("--host 0.0.0.0")
    button(ada, "Copy link").click()
    link = ada.evaluate("navigator.clipboard.readText()")
    ada.keyboard.press("Escape")
    assert Table.objects.get().is_private

    ben = visit(link, size=PHONE)
    expect(ben.locator(".terms")).to_contain_text("Texas Hold'em · blinds 10/20 · buy-in 2,000")
    ben.get_by_label("Your name").fill("Ben")
    button(ben, "Sit down").click()

    opener = on_turn(ada, ben)
    opener.get_by_label("Amount", exact=True).fill("100")
    press(opener, "[value=raise]")
    caller = on_turn(ada, ben)
    cards = own_cards(caller)
    caller.reload()
    assert own_cards(caller) == cards
    expect(button(caller, "Call 80")).to_be_visible()
    clock = caller.locator(".on-turn .clock")
    assert 0 < int(clock.get_attribute("data-left")) < int(clock.get_attribute("data-total")) == 8000
    call_to_showdown(ada, ben)
    expect(ben.locator("#result .card")).to_have_count(10)
    expect(ben.locator("#result")).to_contain_text(re.compile("wins the pot, 200|shares the pot, 100"))

    slow, other = ("Ada", ben) if on_turn(ada, ben) is ada else ("Ben", ada)
    # Otherwise a third hand may be dealt as they leave.
    menu(other, "Sit out next hand")
    expect(ada.locator("#log")).to_contain_text(f"{slow} runs out of time{slow} folds")
    for page in (ada, ben):
        menu(page, "Leave the table")
        expect(button(page, "Play now")).to_be_visible()
    eventually(lambda: not Seat.objects.filter(left_at=None).exists())

    results = {
        name: list(HandPlayer.objects.filter(user__name=name).order_by("hand").values_list("net", flat=True))
        for name in ("Ada", "Ben")
    }
    assert abs(results["Ada"][0]) in (0, 100) and results[slow][1] == -10
    for name, page in (("Ada", ada), ("Ben", ben)):
        due = 10_000 + sum(results[name])
        assert credits(User.objects.get(name=name)) == due
        expect(page.locator(".bar .credits")).to_contain_text(f"{due:,}")


@pytest.mark.once
def test_play_now_reaches_a_decision_in_one_click(site, visit):
    site.serve()
    page = visit("/", size=PHONE)
    assert page.get_by_role("button").first.inner_text() == "Play now"
    button(page, "Play now").click()
    on_turn(page)
    assert len(own_cards(page)) == 2
    expect(page.locator("#own .tag")).to_have_text(re.compile(r"\w+ high|Pair of \w+"))
    expect(page.get_by_text("BOT", exact=True)).to_have_count(3)


@pytest.mark.once
@pytest.mark.exhaustive
def test_a_practice_table_ends_with_a_result_and_can_be_played_again(site, visit):
    site.serve(FIFTHSTREET_PACE=0.03)
    page = visit("/")
    button(page, "Practise against 1 bot").click()
    first = page.url

    def is_over():
        if page.locator(READY).count():
            if page.locator(".shortcuts").count():
                button(page, "All in").click()
            press(page, ".actions button:last-child")
        return button(page, "Play again").count()

    eventually(is_over, 150)
    expect(page.locator("#controls")).to_contain_text(
        re.compile("You won all 4,000 chips|You are out of chips")
    )
    page.locator("#controls:not(.fresh)").get_by_text("Play again").click()
    on_turn(page)
    assert page.url != first and credits(User.objects.get()) == 10_000
    expect(page.get_by_text("BOT", exact=True)).to_have_count(1)


def seated(visit, felt, **options):
    path = felt.table.get_absolute_url()
    return {seat.name: visit(path, user=seat.user, **options) for seat in felt.live.people}


@pytest.mark.once
@pytest.mark.exhaustive
def test_the_sizing_controls_cover_exactly_the_legal_range(site, visit):
    site.serve()
    page = on_turn(*seated(visit, Felt.opened("Ada", "Ben")).values())
    slider, amount = page.get_by_role("slider"), page.get_by_label("Amount", exact=True)
    assert (slider.get_attribute("min"), slider.get_attribute("max")) == ("40", "2000")
    for label, value in (("2.5×", "50"), ("3×", "60"), ("Pot", "60"), ("All in", "2,000"), ("2×", "40")):
        button(page, label).click()
        expect(amount).to_have_value(value)
    slider.press("End")
    expect(page.locator("[value=raise]")).to_have_text("Raise to 2,000 all in", use_inner_text=True)
    amount.fill("39")
    amount.press("Enter")
    expect(page.locator("#toast")).to_have_text("The minimum raise is to 40.")
    amount.fill("1.5k")
    amount.press("Enter")
    expect(page.locator("#log")).to_contain_text("raises to 1,500")


@pytest.mark.once
@pytest.mark.exhaustive
def test_a_second_tab_follows_and_a_player_sits_out_adds_chips_and_comes_back(site, visit):
    site.serve()
    felt = Felt.opened("Ada", "Ben")
    pages = seated(visit, felt)
    page = on_turn(*pages.values())
    name, tab = felt.to_act, page.context.new_page()
    tab.goto(page.url)
    assert own_cards(tab) == own_cards(page)
    menu(page, "Sit out next hand")
    press(tab, "[value=fold]")
    expect(page.locator("#controls")).to_contain_text("You are sitting out.")
    menu(page, "Add chips")
    expect(page.get_by_label("How many")).to_have_value("10")
    page.get_by_label("How many").press("Enter")
    expect(tab.locator(".bottom .chips b").first).to_have_text("2,000")
    page.locator("#controls:not(.fresh)").get_by_text("Deal me in").click()
    on_turn(*pages.values())
    assert felt.table.hand_number == 2 and credits(felt.seat(name).user) == 7_990


@pytest.mark.once
@pytest.mark.exhaustive
def test_the_lobby_updates_live_and_a_code_finds_a_private_table(site, visit):
    site.serve()
    page = visit("/")
    expect(page.get_by_text("Start the first game")).to_be_visible()
    secret = Felt.opened("Cy", title="Secret")
    host = visit("/open/?access=public")
    host.get_by_label("Table name").fill("Friday game")
    button(host, "Open the table").click()
    expect(page.locator(".tiles a")).to_contain_text("Friday game")
    expect(page.locator(".tiles a")).to_contain_text("1/6")
    button(host.locator("#invite"), "Close").click()
    menu(host, "Leave the table")
    expect(page.locator(".tiles a")).to_contain_text("0/6")
    page.get_by_label("Have a code or link?").fill(secret.table.spaced_code.lower().replace("-", " "))
    button(page, "Join").click()
    expect(page.get_by_role("heading", level=1)).to_contain_text("Secret")


@pytest.mark.exhaustive
def test_after_kill_9_and_a_restart_the_page_reconnects_and_the_same_hand_goes_on(site, visit):
    site.serve()
    felt = Felt.opened("Ada", "Ben", turn_seconds=10)
    pages = list(seated(visit, felt).values())
    check_or_call(on_turn(*pages))
    waiting = on_turn(*pages)
    cards, decision, deadline = own_cards(waiting), felt.live.current.decision, felt.table.due_at
    site.stop()
    expect(waiting.locator("#offline")).to_be_visible()
    eventually(lambda: felt.seconds_left < 0)
    site.serve(FIFTHSTREET_PACE=1)
    expect(waiting.locator("#offline")).to_be_hidden()
    assert eventually(lambda: felt.table.due_at > deadline)
    assert (own_cards(waiting), felt.live.current.decision) == (cards, decision)
    call_to_showdown(*pages)
    assert felt.table.hands.get().number == 1
