import re

import pytest
from playwright.sync_api import expect

PHONE = (360, 640)


def pick(page, *cards):
    for card in cards:
        page.tap(f"[data-rank='{card[0]}']")
        page.tap(f".deck [data-card='{card}']")


def test_cards_are_picked_on_a_phone_and_the_address_holds_them(site, visit):
    site.serve()
    page = visit("/odds/", size=PHONE, has_touch=True)
    page.get_by_role("button", name="Hand 1, card 1").tap()
    pick(page, "As", "Ah")
    expect(page.locator(".deck [data-card=As]")).to_be_disabled()
    pick(page, "Ks", "Kh")
    expect(page.locator(".equity").first).to_contain_text("82.6%")
    expect(page.locator("#picking")).to_have_text("Board, card 1")
    assert page.locator("#row-board").bounding_box()["y"] + 80 < page.locator("#picker").bounding_box()["y"]
    pick(page, "Kd", "7c", "3c")
    page.get_by_label("Take the card back").tap()
    pick(page, "2c")
    expect(page).to_have_url(re.compile(r"/odds/\?game=holdem&hand=AsAh&hand=KsKh&board=Kd7c2c$"))
    expect(page.locator("#said")).to_contain_text("all 990 possible deals")

    page.get_by_role("button", name="Done").tap()
    page.get_by_role("button", name="Add a hand").tap()
    pick(page, "9c", "8c")
    expect(page).to_have_url(re.compile("hand=KsKh&hand=9c8c&"))
    page.get_by_role("button", name="Done").tap()
    page.get_by_label("Remove hand 1").tap()
    expect(page).to_have_url(re.compile("holdem&hand=KsKh&hand=9c8c&"))
    page.get_by_label("Game").select_option("razz")
    expect(page).to_have_url(re.compile("razz&hand=KsKhxx&hand=9c8cxx$"))
    figures = page.locator(".equity").all_inner_texts()
    page.reload()
    assert len(figures) == 2 and page.locator(".equity").all_inner_texts() == figures
    page.get_by_role("button", name="Clear all").tap()
    expect(page.locator(".equity")).to_have_count(0)


@pytest.mark.exhaustive
def test_cards_are_picked_by_keyboard(site, visit):
    site.serve()
    page = visit("/odds/")
    page.get_by_role("button", name="Hand 1, card 1").press("Enter")
    page.keyboard.type("as10hasx")
    for key in ("ArrowRight", "ArrowDown", "Enter"):
        page.keyboard.press(key)
    expect(page).to_have_url(re.compile("hand=AsTh&hand=xxKd$"))
    page.keyboard.press("Escape")
    expect(page.get_by_role("button", name="Board, card 1")).to_be_focused()
    page.get_by_role("button", name="Dead cards, card 1").press("Enter")
    page.keyboard.type("2c3c4c")
    page.keyboard.press("Backspace")
    expect(page).to_have_url(re.compile("dead=2c3c$"))


@pytest.mark.exhaustive
def test_cards_are_typed_without_script(site, visit):
    site.serve()
    page = visit("/odds/", size=PHONE, java_script_enabled=False)
    page.get_by_label("Game").select_option("omaha")
    page.get_by_role("textbox", name="Hand 1").fill("as ah ks kh")
    page.get_by_role("textbox", name="Hand 2").fill("9c8c7d6d")
    page.get_by_role("textbox", name="Hand 2").press("Enter")
    expect(page.locator(".equity").first).to_contain_text("60.1%")


@pytest.mark.exhaustive
def test_the_layout(site, visit, inspect):
    site.serve()
    page = visit("/odds/", size=PHONE)
    inspect(page, "odds-empty")

    def open_picker(page, _language=None):
        page.click("#place-board-3")

    page.goto("/odds/?hand=9h8h&hand=AsKd&board=Kh4h2c")
    open_picker(page)
    inspect(page, "odds-picking", again=open_picker)
    spots = {
        "split": "game=big-o&hand=As2s3hKhKd&hand=9c8c7d6d5d&hand=xx&board=4c5cTh&dead=2c3c",
        "stud": "game=follow-the-queen&hand=AsQh9c8d&hand=Ks7h7c2d",
        "long": "game=stud-hi-lo&hand=As2h3d4c9sTh&hand=KsKhQd7c7d2s",
        "wrong": "game=2-7-single-draw&hand=7s5h4d&hand=7s8c",
    }
    for name, query in spots.items():
        page.goto(f"/odds/?{query}")
        inspect(page, f"odds-{name}")
