"""A tournament's moments at the table. The tests play the hands, and the pages catch up."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.hurrying import deal_first_hands, move_on, showdown
from tests.browser.layout import AT_THE_TABLE
from tests.browser.playing import PHONE, READY, at_table, button, catch_up
from tests.support.programs import eventually
from tests.support.vocabulary import Felt
from tests.tables.history.playing import play_at_random
from tests.tournaments.event import Event, conditions, director, user
from tournaments.models import EntryNotice, StandingEvent
from tournaments.running import directing, registration, scheduling

pytestmark = pytest.mark.once

NAMES = ("Ada", "Konstantina Papadaki", "Ben", "Cy", "Dolores", "Eli", "Flo")
SIT_AND_GO = {"kind": "sit and go", "starts_at": None, "is_private": True, "shares": (70, 30)}


def event_of(players, **terms):
    event = Event(scheduling.schedule(by=director(), conditions=conditions(turn_seconds=300, **terms)), None)
    for name in NAMES[:players]:
        event.register(name)
    if event.row.is_registering:
        event.direct(directing.start_now)
    EntryNotice.objects.all().delete()
    deal_first_hands(event)
    return event


def look(page):
    catch_up(page)
    # The test stacks the deck, and the page finds that out.
    page.locator("#deal-failed").evaluate("warning => warning.style.display = 'none'")


def told(page, words):
    return page.locator("#announcer p").filter(has_text=words)


def reload(page):
    with page.expect_response(re.compile("/moments/$")):
        page.reload()
    expect(page.locator("body.connected.drawn")).to_be_visible()


def hold_ribbon(page):
    """A ribbon stays while it has the focus."""
    if page.locator(".ribbon").count():
        page.locator(".ribbon [data-dismiss]").focus()


def afresh(*selectors):
    """A twin has its page's memory of the moments shown, and must lose it to show them."""

    def again(twin, _language):
        twin.evaluate("localStorage.clear()")
        twin.reload()
        for selector in selectors:
            expect(twin.locator(f".connected {selector}")).to_be_visible()
        hold_ribbon(twin)

    return again


@pytest.mark.exhaustive
def test_the_bubble_going_out_the_podium_and_a_rematch(slow_site, visit, inspect):
    friday = event_of(3, least_players=3, most_players=3, bounty=20, **SIT_AND_GO)
    (felt,) = friday.felts
    mover = at_table(visit, felt, felt.to_act, size=PHONE)
    expect(mover.locator(".ribbon")).to_contain_text("On the bubble")
    expect(mover.locator(READY)).to_be_visible()
    assert mover.evaluate("!document.activeElement.closest('.moment')")
    expect(told(mover, "On the bubble")).to_have_count(1)
    hold_ribbon(mover)
    inspect(mover, "bubble", AT_THE_TABLE, again=afresh(".ribbon"))
    reload(mover)
    expect(mover.locator(".moment")).to_have_count(0)
    mover.close()

    ada, ben = at_table(visit, felt, "Ada", reduced_motion="no-preference"), at_table(visit, felt, "Ben")
    friday.showdown("Ada", "Ben", read=False)
    look(ben)
    expect(ben.locator(".going-out, .ribbon.money")).to_have_count(0)
    move_on(felt)
    look(ben)
    expect(ben.locator(".going-out.moment")).to_contain_text("You finished 3rd. Ada knocked you out.")
    expect(ben.locator(".ribbon")).to_contain_text("In the money!")
    hold_ribbon(ben)
    inspect(ben, "going-out", AT_THE_TABLE, again=afresh(".going-out.moment", ".ribbon"))
    expect(told(ben, "You finished 3rd")).to_have_count(1)
    ben.keyboard.press("Escape")
    button(ben, "Watch on").click()
    expect(ben.locator(".moment")).to_have_count(0)

    showdown(friday, "Ada", NAMES[1])
    for page in (ada, ben):
        look(page)
        expect(page.locator(".fresh .podium .step-1")).to_contain_text(
            re.compile(r"Ada\s+168\s+\+60 in bounties")
        )
    expect(ada.locator(".confetti")).to_be_visible()
    expect(ben.locator(".confetti")).to_be_hidden()
    inspect(ben, "podium", again=afresh(".podium"))
    reload(ben)
    expect(ben.locator(".podium")).to_be_visible()
    expect(ben.locator(".finish.fresh")).to_have_count(0)
    expect(told(ben, "Ada")).to_have_count(0)
    button(ben, "Dismiss").click()
    reload(ben)
    expect(ben.locator(".podium")).to_have_count(0)

    button(ada, "Rematch for 100").click()
    expect(ada.locator("#registered")).to_be_visible()
    expect(told(ben, "Ada has opened a rematch")).to_have_count(1)
    button(ben, "Join the rematch for 100").click()
    expect(ben.locator("#standings tbody tr")).to_have_count(2)
    ben.goto(friday.row.get_absolute_url())
    expect(ben.locator("#stage .podium .you")).to_contain_text("Ben")
    expect(ben.locator("#stacks figcaption")).to_contain_text("Ada: from 1,000 to 3,000")
    inspect(ben, "finished-event")


@pytest.mark.exhaustive
def test_the_final_table_greets_a_player_who_is_moved_to_it_and_ties_share_a_step(slow_site, visit, inspect):
    friday = event_of(7, table_size=6, shares=(50, 30, 20), bounty=10)
    small, large = sorted(friday.felts, key=lambda felt: len(felt.dealt_in))
    winner, loser, _ = small.dealt_in
    moved, spectator = at_table(visit, small, winner), visit(small.table.get_absolute_url())
    showdown(friday, winner, loser)
    large.fold_round()
    move_on(large)
    eventually(lambda: len(friday.felts) == 1)
    (final,) = friday.felts
    if final.id == small.id:
        look(moved)
    else:
        moved.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        catch_up(spectator)
        expect(spectator.get_by_role("link", name="Watch on")).to_have_attribute(
            "href", final.table.get_absolute_url()
        )
    expect(moved).to_have_url(final.table.get_absolute_url())
    expect(moved.locator(".ribbon.final .finalists li")).to_have_count(6)
    hold_ribbon(moved)
    inspect(moved, "final-table", AT_THE_TABLE, again=afresh(".ribbon.final"))
    railbird = at_table(visit, final, "Zoe", locale="es")
    expect(railbird.locator(".ribbon.final")).to_be_visible()
    hold_ribbon(railbird)
    inspect(railbird, "final-table-watched", AT_THE_TABLE, again=afresh(".ribbon.final"))
    railbird.close()

    showdown(friday, winner, *(name for name in final.dealt_in if name != winner))
    look(moved)
    expect(moved.locator(".podium .tied")).to_be_visible()
    inspect(moved, "podium-tied", again=afresh(".podium .tied"))
    catch_up(spectator)
    expect(spectator.locator(".podium .step-1")).to_contain_text(winner)


@pytest.mark.exhaustive
def test_going_out_offers_a_re_entry(slow_site, visit, inspect):
    friday = event_of(3, re_entries=1, late_levels=1, shares=(70, 30))
    ben = at_table(visit, friday.felts[0], "Ben")
    showdown(friday, NAMES[1], "Ben")
    look(ben)
    expect(ben.locator(".going-out.moment #re-enter")).to_be_visible()
    inspect(ben, "going-out-re-entry", AT_THE_TABLE, again=afresh(".going-out.moment #re-enter"))
    ben.keyboard.press("Escape")
    expect(ben.locator(".moment")).to_have_count(0)
    expect(ben.locator("#re-enter")).to_be_visible()


@pytest.mark.exhaustive
@pytest.mark.parametrize("motion", ["reduce", "no-preference"])
def test_a_spin_keeps_its_result_until_the_wheel_stops(slow_site, visit, inspect, motion):
    standing = StandingEvent.objects.filter(is_spin=True).first()
    spin = Event(registration.join_standing(standing=standing, user=user("Ada")), None).add_bots(2)
    drawn = f"×{spin.row.multiplier:,}"
    ada = visit(spin.felts[0].table.get_absolute_url(), user=user("Ada"), size=PHONE, reduced_motion=motion)
    given_away = """(drawn) => document.querySelector(".spin-draw:not([hidden])") && {
      shown: [...document.querySelectorAll(".headline, .caption, .outcome p, #banner dd:not([data-countdown])")]
        .some((each) => each.checkVisibility({ visibilityProperty: true })),
      said: document.getElementById("announcer").textContent.includes(drawn),
      turning: document.querySelector(".wheel").getAnimations().length > 0 }"""
    early = ada.wait_for_function(given_away, arg=drawn).json_value()
    assert early == {"shown": False, "said": False, "turning": motion != "reduce"}
    expect(ada.locator(".outcome strong")).to_be_visible()
    expect(ada.locator(".outcome strong")).to_have_text(drawn)
    expect(told(ada, drawn)).to_have_count(1)
    if motion == "reduce":
        inspect(ada, "spin", AT_THE_TABLE, again=afresh(".outcome strong"))
        reload(ada)
        expect(ada.locator(".headline")).to_be_visible()
    deal_first_hands(spin)
    catch_up(ada)
    expect(ada.locator(".spin-draw")).to_have_count(0)
    expect(ada.locator("#own .card").first).to_be_visible()


@pytest.mark.exhaustive
def test_the_charts_of_a_cash_table_and_a_profile(slow_site, visit, inspect):
    felt = Felt.opened(*NAMES[:5], min_bet=2, buy_in=200)
    play_at_random(felt, 14)
    ada = visit(f"{felt.table.get_absolute_url()}results/", user=user("Ada"))
    expect(ada.locator("#net-chart figcaption li")).to_have_count(5)
    inspect(ada, "cash-results")
    ada.goto("/profile/")
    expect(ada.locator(".line-chart polygon")).to_be_visible()
    inspect(ada, "profile")
    ada.goto("/hands/")
    inspect(ada, "hand-history")
