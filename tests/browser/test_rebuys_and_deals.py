"""A bounty event with rebuys, an add-on and a deal, played at a desk and on a phone."""

import re
from datetime import timedelta

import pytest
from playwright.sync_api import expect

from accounts import clock
from tables.models import Seat
from tests.browser.folds import unfold
from tests.browser.layout import AT_THE_TABLE
from tests.browser.playing import PHONE, at_table, button, catch_up, menu, on_turn, press
from tests.support.programs import eventually
from tests.tournaments.event import Event, conditions, director, gain, go_all_in, stack_deck, user
from tournaments.models import EntryNotice, Tournament
from tournaments.running import change, directing, scheduling

pytestmark = [pytest.mark.once, pytest.mark.exhaustive]

NAMES = "Ada Juniper Noor Wilhelmina Kit Mateo Priya Oskar Yuki".split()


def keep_present():
    """Those without a browser would be taken for offline."""
    Seat.objects.update(seen_at=clock.now() + timedelta(hours=1))


def next_hand(felt):
    eventually(lambda: felt.to_act, 60)
    return felt


def all_in(felt, *best_first):
    """Through the services. The site itself runs the hand out, and pushes it."""
    stack_deck(next_hand(felt), *best_first)
    while name := felt.to_act:
        go_all_in(felt, name) if name in best_first else felt.act(name, "fold")


def fold_round(felt):
    number = next_hand(felt).table.hand_number
    while (name := felt.to_act) and felt.table.hand_number == number:
        felt.act(name, "fold")


def test_rebuys_the_add_on_a_bounty_and_a_deal(site, visit, inspect):
    site.serve()
    dee = visit("/tournaments/new/event/", user=director(), size=PHONE)
    unfold(dee)
    expect(dee.get_by_label("Rebuy price")).to_be_hidden()
    for label in ("Allow rebuys", "Offer an add-on", "Progressive"):
        dee.get_by_label(label).check()
    for label, typed in (
        ("Tournament name", "Friday"),
        ("Start", f"{clock.now() + timedelta(days=2):%Y-%m-%d}T20:00"),
        ("Prize table", "70/30"),
        ("Seconds a turn", "300"),
        ("Stack", "1,000"),
        ("Until the end of level", "1"),
        ("Add-on chips", "2k"),
    ):
        dee.get_by_label(label, exact=True).fill(typed)
    expect(dee.locator("#ladder")).to_contain_text("Rebuys close, and a break for the add-on")
    dee.locator("#rebuys-and-bounties").scroll_into_view_if_needed()
    inspect(dee, "bounty-form")
    button(dee, "Schedule the event").click()
    expect(dee.locator("#conditions")).to_contain_text("Twice: 1,000 chips for 100 credits")
    friday = Event(Tournament.objects.get(name="Friday"), None)
    for name in ("Ada", "Ben", "Cy"):
        friday.register(name)
    friday.direct(directing.start_now)
    keep_present()
    felt = friday.felts[0]
    ada, ben = at_table(visit, felt, "Ada", size=PHONE, has_touch=True), at_table(visit, felt, "Ben")
    expect(ada.locator(".chair .bounty")).to_have_text(["100"] * 3)

    # During a hand it waits, and can be taken back.
    next_hand(felt)
    button(ben, "Rebuy").click()
    button(ben, "Rebuy for 100").click()
    expect(ben.locator("#announcer")).to_contain_text("You rebuy when this hand ends")
    button(ben, "Take back").click()
    expect(ben.locator("#prompts .prompt:visible")).to_have_count(0)

    all_in(felt, "Ben", "Ada")
    expect(ada.locator("#announcer")).to_contain_text("You are out of chips. Rebuy 1,000 for 100 credits?")
    expect(ada.locator("#prompts [role=timer]")).to_have_text(re.compile(r"0:[123]\d"))
    button(ada, "Rebuy for 100").dblclick()
    expect(ada.locator("#announcer")).to_contain_text("Ada rebuys")
    expect(ben.locator("#banner")).to_contain_text(re.compile(r"Prize pool\s*400"))

    next_hand(felt)
    friday.direct(directing.change_level, level=2)
    fold_round(felt)
    expect(ada.locator(".caption")).to_have_text("On a break for the add-on.")
    button(ada, "Add on for 100").tap()
    dee.goto(friday.row.get_absolute_url())
    expect(dee.locator("#add-on-figure dd")).to_have_text("1 open now")
    for name in ("Ben", "Cy"):
        page = visit(friday.row.get_absolute_url(), user=user(name))
        button(page, "Add on for 100").click()
        expect(page.locator(".message.success")).to_have_text("Your add-on of 2,000 chips is made.")
        page.close()
    keep_present()
    friday.direct(directing.resume)

    all_in(felt, "Ben", "Cy")
    expect(ada.locator("#toast")).to_contain_text("Ben knocks out Cy, and wins a bounty of 50.")
    expect(ada.locator(".chair", has_text="Ben").locator(".bounty")).to_have_text("150")
    expect(dee.locator("#knock-outs")).to_contain_text("Ben knocked out Cy")

    # Ben offers ICM, and Ada would rather have more.
    next_hand(felt)
    button(ben, "Propose a deal").click()
    expect(ben.locator("#deal-unpaid")).to_have_text("700")
    button(ben, "Propose the deal").click()
    expect(ada.locator("#announcer")).to_contain_text("Ben proposes a deal by ICM, for when this hand ends.")
    fold_round(felt)
    expect(button(ada, "Accept")).to_be_visible()
    button(ada, "Decline").tap()
    expect(ben.locator("#log")).to_contain_text("No deal: declined by Ada")

    if next_hand(felt).to_act == "Ben":
        press(ben, "[value=call]")
    on_turn(ada)
    menu(ada, "Propose a deal")
    ada.get_by_label("In amounts that I type").check()
    ada.get_by_label("Share of Ada").fill("320")
    expect(ada.locator("#deal-sum")).to_contain_text("Left to share: 380")
    button(ada, "Play").click()
    menu(ada, "Propose a deal")
    ada.get_by_label("Share of Ben").fill("400")
    button(ada, "Propose the deal").click()
    expect(ada.locator("#deal .message.error")).to_contain_text("20 more than the 700")
    ada.get_by_label("Share of Ben").fill("380")
    expect(ada.locator("#deal-sum")).to_contain_text("That adds up to 700.")
    button(ada, "Propose the deal").click()
    expect(ada.locator("#deal")).to_be_hidden()
    expect(button(ada, "Withdraw")).to_be_visible()
    fold_round(felt)
    button(ada, "Accept").tap()
    expect(ben.locator(".chair", has_text="Ada").locator(".tag")).to_have_text("Yes to 320")
    button(ben, "Accept").click()

    expect(ada.locator("#standing")).to_contain_text(
        "320 credits, by the deal. You also have 100 in bounties."
    )
    expect(ada.locator("#prompts .prompt")).to_have_count(0)
    expect(dee.locator("#the-deal")).to_contain_text("Everybody accepted a deal")
    assert [gain(name) for name in ("Ada", "Ben", "Cy")] == [20, 280, -300]
    inspect(dee, "bounty-results")


def test_every_prompt_and_page_fits_with_a_full_table_and_large_numbers(slow_site, visit, inspect, settings):
    settings.STARTING_CREDITS = 10_000_000
    large = {"entry": 25_000, "bounty": 12_500, "is_progressive": True, "stack": 50_000, "turn_seconds": 300}
    buying = {
        "rebuys": 2,
        "rebuy_levels": 1,
        "rebuy_price": 12_500,
        "add_on_chips": 1000,
        "add_on_price": 5000,
        "late_levels": 1,
        "re_entries": 1,
    }
    terms = conditions(**large, **buying, name="The long-running Friday game", table_size=9, shares=(60, 40))
    friday = Event(scheduling.schedule(by=director(), conditions=terms), None)
    for name in NAMES:
        friday.register(name)
    friday.direct(directing.start_now)
    keep_present()
    EntryNotice.objects.all().delete()
    felt, path = friday.felts[0], friday.row.get_absolute_url()
    ada, dee = at_table(visit, felt, "Ada", size=PHONE), visit("/healthz", user=director(), size=PHONE)

    def go_on(**columns):
        Tournament.objects.filter(pk=friday.id).update(**columns)
        keep_present()
        change.advance(friday.id)

    def after_the_hand():
        number = felt.table.hand_number
        felt.fire()
        eventually(lambda: go_on() or felt.table.hand_number > number or not felt.live.current)

    def look(view, waits_for, *pages, opener=None):
        def again(twin, _language):
            twin.locator("#deal-failed").evaluate("warning => warning.hidden = true")
            if opener:
                twin.click(opener)
            expect(twin.locator(waits_for)).to_be_visible()

        catch_up(ada)
        # The test stacks the deck, and the page finds that out.
        ada.locator("#deal-failed").evaluate("warning => warning.hidden = true")
        expect(ada.locator(waits_for)).to_be_visible()
        inspect(ada, f"prompt-{view}", AT_THE_TABLE, again=again)
        for page in pages:
            dee.goto(path + page)
            inspect(dee, f"{view}-{page.strip('/') or 'event'}")

    go_on(hold_ends_at=clock.now())
    button(ada, "Rebuy").click()
    look("rebuy", "#rebuy", opener="#open-rebuy")
    friday.showdown("Noor", "Ada", read=False)
    after_the_hand()
    friday.row.entries.filter(is_deciding=True).update(decides_by=clock.now() + timedelta(minutes=9))
    look("out-of-chips", "#rebuy-or-leave")
    inspect(own_page := visit(path, user=user("Ada")), "out-of-chips-event")

    friday.direct(directing.change_level, level=2)
    friday.rebuy("Ada")
    look("add-on", "#add-on", "clock/")
    go_on(hold_ends_at=clock.now())
    friday.showdown("Noor", "Kit", read=False)
    after_the_hand()
    look("bounties", "#banner", "clock/", "console/")

    menu(ada, "Propose a deal")
    ada.get_by_label("In amounts that I type").check()
    inspect(ada, "dialog-deal")
    own_page.goto(path + "deal/")
    inspect(own_page, "page-deal")
    friday.propose("Wilhelmina", for_winner=10_000)
    felt.fold_round()
    after_the_hand()
    go_on(deal_ends_at=clock.now() + timedelta(minutes=9))
    friday.answer("Noor", "Yuki")
    look("deal", "#accept-deal", "clock/")
    button(ada, "Shares").click()
    inspect(ada, "dialog-shares")
    own_page.goto(path)
    inspect(own_page, "deal-event")
