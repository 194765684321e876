"""Bet shortcuts, a player's own sizes, and amounts as each language types them."""

import pytest
from django.utils import translation
from playwright.sync_api import expect

from accounts.amounts import parse_chips
from accounts.refusal import Refused
from tests.browser.layout import AT_THE_TABLE
from tests.browser.playing import PHONE, READY, Rival, at_table, button, menu, press
from tests.support.vocabulary import Felt

pytestmark = pytest.mark.once


def offers(page, *expected):
    """Each shortcut's label and amount. One that is disabled has none."""
    expect(page.locator(f"{READY} .shortcuts button")).to_have_text([label for label, _ in expected])
    amounts = page.locator(".shortcuts button").evaluate_all(
        "all => all.map(it => it.disabled ? null : it.title)"
    )
    assert amounts == [amount for _, amount in expected]


def types(page, stage, place, text):
    field = page.locator(f"#bet-sizes [data-stage={stage}] input").nth(place)
    field.fill(text)
    field.press("Enter")
    return field


def test_shortcuts_are_multiples_before_the_flop_and_parts_of_the_pot_after(slow_site, visit):
    felt = Felt.opened("Ada", "Ben", turn_seconds=300)
    felt.deal(button="Ada")
    page, ben = at_table(visit, felt, "Ada", size=PHONE), Rival(slow_site, felt, "Ben")
    offers(page, ("2×", "40"), ("2.5×", "50"), ("3×", "60"), ("Pot", "60"), ("All in", "2,000"))
    page.keyboard.press("2")
    expect(page.locator("[value=raise]:focus")).to_have_text("Raise to 50", use_inner_text=True)
    assert felt.to_act == "Ada"
    page.keyboard.press("Enter")
    ben.does("raise", amount=600)
    offers(page, ("2.5×", "1,500"), ("3×", "1,800"), ("4×", None), ("Pot", "1,800"), ("All in", "2,000"))
    press(page, "[value=call]")
    ben.does("check")
    offers(page, ("⅓ pot", "400"), ("½ pot", "600"), ("¾ pot", "900"), ("Pot", "1,200"), ("All in", "1,400"))
    expect(page.locator("#log b")).to_have_count(3)


@pytest.mark.exhaustive
def test_under_pot_limit_the_last_shortcut_is_the_pot_and_a_small_one_is_the_minimum(slow_site, visit):
    felt = Felt.opened("Ada", "Ben", game="omaha", turn_seconds=300)
    felt.deal(button="Ada")
    page, ben = at_table(visit, felt, "Ada"), Rival(slow_site, felt, "Ben")
    offers(page, ("2×", "40"), ("2.5×", "50"), ("3×", "60"), ("Pot", "60"))
    press(page, "[value=call]")
    ben.does("check"), ben.does("check")
    offers(page, ("Min", "20"), ("½ pot", "20"), ("¾ pot", "30"), ("Pot", "40"))


@pytest.mark.exhaustive
def test_a_player_sets_their_own_sizes_as_people_type_them(slow_site, visit):
    felt = Felt.opened("Ada", "Ben", turn_seconds=300)
    felt.deal(button="Ada")
    page = at_table(visit, felt, "Ada", size=PHONE)
    menu(page, "Preferences")
    for stage, typed, shown in [
        *[("later", *each) for each in (("33%", "33%"), ("2 / 3", "2/3"), ("½", "1/2"), ("0,4", "40%"))],
        *[("later", *each) for each in (("125", "125%"), ("POT", "Pot"), ("1.5 pot", "150%"))],
        *[("opening", *each) for each in (("2.5x", "2.5×"), ("4 BB", "4×"), ("75%", "75%"), ("2,2", "2.2×"))],
    ]:
        expect(types(page, stage, 0, typed)).to_have_value(shown)
    types(page, "opening", 1, "")
    for stage, typed, why in [
        ("opening", "1.5", "at least 2× the big blind"),
        ("opening", "2,500", "“2,500” is not a size"),
        ("opening", "500", "the most is 100×"),
        ("reraising", "1x", "more than 1× the bet"),
        ("later", "<b>", "“<b>” is not a part of the pot"),
        ("later", "1/0", "not a part of the pot"),
        ("later", "1½", "not a part of the pot"),
        ("later", "2%", "between 10% and 1,000%"),
    ]:
        expect(types(page, stage, 2, typed)).to_have_attribute("aria-invalid", "true")
        expect(page.locator("#bet-sizes-note")).to_contain_text(why)
    own = [("2.2×", "44"), ("3×", "60"), ("Pot", "60"), ("All in", "2,000")]
    offers(page, *own)
    page.reload()
    offers(page, *own)
    menu(page, "Preferences")
    button(page, "Reset the sizes").click()
    expect(page.locator(".shortcuts button")).to_have_text(["2×", "2.5×", "3×", "Pot", "All in"])


@pytest.mark.exhaustive(but=["el"])
@pytest.mark.parametrize("language", ["en", "el"])
def test_the_button_reads_an_amount_as_the_server_does(slow_site, visit, language):
    felt = Felt.opened("Ada", "Ben", turn_seconds=300)
    felt.deal(button="Ada")
    page = at_table(visit, felt, "Ada", locale=language)
    figures = "1500 1.500 1,500 1.5 1,50 20.00 0.500 01.500 1.500,000 1.500.000 1234.500 1234,000 1,2345 １５"
    texts = [
        figure + scale for figure in [*figures.split(), "1 500", "", "-5", "1e3"] for scale in ("", "k", " M")
    ]

    def as_the_server(text):
        try:
            return parse_chips(text)
        except Refused:
            return None

    read = page.evaluate(
        """async (texts) => {
          const { readChips } = await import("/static/js/table/amounts.js");
          return texts.map(readChips).map((amount) => (Number.isNaN(amount) ? null : amount));
        }""",
        texts,
    )
    with translation.override(language):
        assert dict(zip(texts, read, strict=True)) == {text: as_the_server(text) for text in texts}
    page.locator(f"{READY} [name=amount]").fill("1,500")
    expect(page.locator("[data-shows-amount]")).to_have_text("1,500" if language == "en" else "1.500")
    press(page, "[value=raise]")
    assert felt.hand.bet == 1500


@pytest.mark.exhaustive
def test_the_controls_hold_long_words_and_large_amounts(slow_site, visit, inspect):
    def choose_the_most(page, _language=None):
        page.locator(f"{READY} .shortcuts button").last.click()

    options = {"turn_seconds": 300, "is_for_chips": True, "min_bet": 200_000, "buy_in": 20_000_000}
    felt = Felt.opened("Ada", "Ben", game="naiko", **options)
    felt.deal(button="Ben")
    page = at_table(visit, felt, "Ada", locale="es")
    ben = Rival(slow_site, felt, "Ben")
    inspect(page, "ahead", AT_THE_TABLE)
    ben.does("call")
    press(page, "[value=check]")
    press(page, "[value=check]")
    ben.does("raise", amount=4_400_000)
    choose_the_most(page)
    inspect(page, "large-bet", AT_THE_TABLE, again=choose_the_most)
    for dialog in ("preferences", "host"):
        page.evaluate(f"document.querySelector('[data-open={dialog}]').click()")
        inspect(page, f"{dialog}-large")
