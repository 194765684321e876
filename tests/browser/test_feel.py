"""The table never does what its player did not mean, and never tells them a result early."""

import pytest
from playwright.sync_api import expect

from tests.browser.accessibility import assert_accessible
from tests.browser.playing import (
    PHONE,
    READY,
    Rival,
    at_table,
    button,
    catch_up,
    check_or_call,
    menu,
    on_turn,
    press,
)
from tests.support.programs import eventually
from tests.support.vocabulary import Felt

pytestmark = pytest.mark.once


def dealt(*names, cards="", button="Ada", **terms):
    felt = Felt.opened(*names, **{"turn_seconds": 300} | terms)
    felt.deal(cards, button=button)
    return felt


def ahead(page, name):
    return page.locator(".ahead:not(.fresh)").get_by_role("button", name=name, exact=True)


def test_a_queued_call_is_private_and_is_dropped_when_the_bet_changes(slow_site, visit):
    felt = dealt("Ada", "Ben", "Cy", button="Cy")
    ben, cy = Rival(slow_site, felt, "Ben"), Rival(slow_site, felt, "Cy")
    ada, version = at_table(visit, felt, "Ada", size=PHONE), felt.table.version
    ahead(ada, "Call 10").click()
    expect(button(ada, "Call 10")).to_have_attribute("aria-pressed", "true")
    assert_accessible(ada)
    assert felt.table.version == version
    cy.does("raise", amount=500)
    expect(ada.locator(READY)).to_contain_text("Call 490")
    expect(ada.locator("#announcer")).to_contain_text("The bet changed, so your choice was dropped")
    assert felt.to_act == "Ada"
    check_or_call(ada)
    ben.does("call")

    check_or_call(ada)
    ben.does("raise", amount=100)
    ahead(ada, "Call 100").click()
    cy.does("call")
    expect(ada.locator("#log")).to_contain_text("Cy calls 100Ada calls 100")

    press(ada, "[value=raise]")
    ben.does("call")
    cy.does("call")
    check_or_call(ada)
    ahead(ada, "Check/fold").click()
    ben.does("raise", amount=100)
    expect(button(ada, "Fold")).to_have_attribute("aria-pressed", "true")
    cy.does("call")
    expect(ada.locator("#log li").filter(has_text="Ada folds")).to_have_count(1)


TAP_AGAIN_AS_THE_BUTTONS_CHANGE = """() => {
  const { x, y } = document.querySelector("[value=check]").getBoundingClientRect();
  document.addEventListener("pushed", () => {
    window.tapped = document.elementFromPoint(x + 20, y + 20).closest("button");
    tapped.dispatchEvent(new PointerEvent("pointerdown", { bubbles: true }));
    tapped.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true, detail: 2 }));
  }, { once: true });
}"""


@pytest.mark.exhaustive
def test_a_double_tap_acts_once_and_a_free_fold_asks_first(slow_site, visit):
    felt = dealt("Ada", "Ben", button="Ben")
    ada, ben = at_table(visit, felt, "Ada", size=PHONE, has_touch=True), Rival(slow_site, felt, "Ben")
    ben.does("call")
    on_turn(ada)
    button(ada, "Fold").tap()
    expect(ada.get_by_role("alertdialog")).to_contain_text("You can check for free")
    assert_accessible(ada)
    button(ada, "Go back").tap()

    # Her check ends the round, and the flop's Check comes up under the same finger.
    ada.evaluate(TAP_AGAIN_AS_THE_BUTTONS_CHANGE)
    button(ada, "Check").tap()
    expect(ada.locator("#board .card:not(.space)")).to_have_count(3)
    on_turn(ada)
    assert ada.evaluate("tapped.isConnected && tapped.value") == "check"
    assert (felt.to_act, felt.hand.street) == ("Ada", 1)

    # With the site frozen, both taps land on the same button.
    with slow_site.frozen():
        button(ada, "Bet 20").dblclick()
        expect(ada.locator("button.pending")).to_contain_text("Bet 20")
    expect(ada.locator(".ahead")).to_be_visible()
    ben.does("raise", amount=60)
    on_turn(ada)
    expect(ada.locator("#log li").filter(has_text="Ada bets")).to_have_count(1)
    expect(ada.locator("#toast")).to_have_count(0)


@pytest.mark.exhaustive
def test_pushes_and_going_offline_on_your_turn_cost_neither_the_amount_nor_the_focus(slow_site, visit):
    felt = dealt("Ada", "Ben")
    ada, ben = at_table(visit, felt, "Ada"), Rival(slow_site, felt, "Ben")
    expect(ada).to_have_title("▶ Your turn · Ada’s table · Fifth Street")
    amount = on_turn(ada).get_by_label("Amount", exact=True)
    amount.click()
    ada.keyboard.type("1")
    ben.wire.send("sit_out")
    felt.join("Cy")
    expect(ada.get_by_role("group", name="Cy")).to_be_visible()
    catch_up(ada)
    ada.keyboard.type("2")

    decision, deadline = felt.live.current.decision, felt.table.due_at
    ada.context.set_offline(True)
    expect(ada.get_by_text("Connection lost")).to_be_visible()
    expect(ada.locator("#controls button:enabled")).to_have_count(0)
    ada.keyboard.type("5\n")
    assert_accessible(ada)
    ada.context.set_offline(False)
    expect(ada.get_by_text("Connection lost")).to_be_hidden()
    expect(button(ada, "Raise to 125")).to_be_enabled()
    expect(amount).to_be_focused()
    assert (felt.live.current.decision, felt.table.due_at) == (decision, deadline)
    ada.keyboard.press("Enter")
    expect(ada.locator("#log")).to_contain_text("Ada raises to 125")
    expect(ada).to_have_title("Ada’s table · Fifth Street")


RECORD_CUES = """() => {
  window.cues = [];
  OscillatorNode.prototype.start = function () { cues.push(`tone ${this.frequency.value}`) };
  OscillatorNode.prototype.stop = () => {};
  navigator.vibrate = () => cues.push("vibration");
  window.Notification = class {
    static permission = "granted";
    static requestPermission = async () => "granted";
    constructor(title, { vibrate }) { cues.push(vibrate ? `${title}, vibrating` : title) }
    close() { cues.push("closed") }
  };
}"""


@pytest.mark.exhaustive
def test_your_turn_chimes_and_if_you_wish_vibrates_and_notifies(slow_site, visit):
    felt = dealt("Ada", "Ben", button="Ben")
    ada, ben = at_table(visit, felt, "Ada"), Rival(slow_site, felt, "Ben")

    def cues_as_ben_raises_to(amount):
        ada.evaluate("cues.length = 0")
        ben.does("raise", amount=amount)
        on_turn(ada)
        return set(ada.evaluate("cues"))

    ada.evaluate(RECORD_CUES)
    button(ada, "Rankings").click()
    chips, chime = {"tone 2300", "tone 2560", "tone 2820"}, {"tone 660", "tone 880"}
    assert cues_as_ben_raises_to(40) == chips | chime
    ada.keyboard.press("Escape")
    press(ada, "[value=raise]")

    menu(ada, "Preferences")
    for label in ("Sound", "Vibrate on my turn", "Notify me"):
        ada.get_by_label(label).click()
    ada.keyboard.press("Escape")
    assert cues_as_ben_raises_to(80) == {"vibration"}
    press(ada, "[value=raise]")

    ada.evaluate("Object.defineProperty(document, 'hidden', { value: true })")
    assert cues_as_ben_raises_to(120) == {"Your turn, vibrating"}
    press(ada, "[value=fold]")
    eventually(lambda: "closed" in ada.evaluate("cues"))


RECORD_EACH_PUSH = """() => {
  window.moments = [];
  const texts = (selector) => [...document.querySelectorAll(selector)].map((each) => each.textContent);
  document.addEventListener("pushed", () => moments.push({
    board: texts("#board .card:not(.space)").length,
    stacks: texts(".chips b:first-child"),
    chances: texts(".chair .chance b"),
    early: [...document.querySelectorAll(".chair .chance")].filter((each) => getComputedStyle(each).opacity > 0).length,
    marks: texts(".felt :is(.marked, .dim, .winner), .showing").length,
    words: texts("main, #side, title").join(" "),
  }));
}"""


def test_an_all_in_runs_out_street_by_street_and_nothing_gives_the_result_away(site, visit):
    site.serve(FIFTHSTREET_PACE=0.4)
    felt = dealt("Ada", "Ben", cards="As Kd Ah Kc 2c 7d 8s Jh 3c 4d 5c Ks")
    ada, ben = at_table(visit, felt, "Ada", reduced_motion="no-preference"), Rival(site, felt, "Ben")
    ada.get_by_role("tab", name="Results").click()
    on_turn(ada)
    button(ada, "All in").click()
    press(ada, "[value=raise]")
    ada.evaluate(RECORD_EACH_PUSH)
    ben.does("call")
    expect(ada.locator("#log")).to_contain_text("Ada wins the pot, 4,000")
    expect(ada.locator("#results-panel")).to_contain_text("+2,000")
    moments = ada.evaluate("moments")
    before = moments[: next(n for n, moment in enumerate(moments) if "wins" in moment["words"])]
    assert list(dict.fromkeys(moment["board"] for moment in before)) == [0, 3, 4, 5]
    # Her kings are behind until the river. Nothing says so early, or while the cards are still in the air.
    chances = {moment["board"]: moment["chances"] for moment in reversed(before)}
    assert chances[0] in (["17%", "83%"], ["18%", "82%"], ["19%", "81%"])
    assert (chances[3], chances[4], chances[5]) == (["9%", "91%"], ["5%", "95%"], [])
    assert next(moment["early"] for moment in before if moment["board"] == 3) == 0
    assert any("Ada: chance 5%. Ben: chance 95%" in moment["words"] for moment in moments)
    for moment in before:
        assert (moment["stacks"], moment["marks"]) == (["0", "0"], 0)
        assert "+2,000" not in moment["words"] and "out of chips" not in moment["words"]
        assert ("Three kings" in moment["words"]) == (moment["board"] == 5)


@pytest.mark.exhaustive
def test_the_time_bank_showing_cards_preferences_and_the_previous_hand(slow_site, visit):
    felt = dealt("Ada", "Ben", cards="2c Ad 7h Kc", turn_seconds=5, bank_seconds=200)
    ada, ben = at_table(visit, felt, "Ada", size=PHONE), Rival(slow_site, felt, "Ben")
    ace = ada.locator("#own").get_by_role("img", name="ace of diamonds")
    red = ace.evaluate("card => getComputedStyle(card).color")
    menu(ada, "Preferences")
    ada.get_by_label("Four-colour deck").check()
    ada.get_by_label("Stacks in big blinds").check()
    ada.reload()
    expect(ace).not_to_have_css("color", red)
    expect(ada.locator("#chair-1 .chips")).to_have_text("99 BB", use_inner_text=True)

    expect(ada.locator("#announcer")).to_contain_text("Your time bank is running")
    expect(ada.get_by_text("Time bank", exact=True).locator("visible=true")).to_have_count(1)
    press(ada, "[value=raise]")
    ben.does("fold")
    expect(ada.locator("#result")).to_contain_text("Ada wins")
    assert "ace of diamonds" not in ben.wire.read()
    ada.locator("#controls:not(.fresh)").get_by_text("All", exact=True).click()
    eventually(lambda: "ace of diamonds" in ben.wire.read())

    felt.deal()
    catch_up(ada)
    with ada.expect_popup() as replayer:
        ada.locator("main").get_by_role("link", name="Previous hand").click()
    expect(replayer.value.locator("#own").get_by_role("img", name="ace of diamonds")).to_be_attached()
