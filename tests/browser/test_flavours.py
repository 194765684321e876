import pytest
from playwright.sync_api import expect

from tables.models import Flavour, StoredHand, Table
from tests.browser.playing import PHONE, button, call_to_showdown, own_cards
from tests.support.vocabulary import person

pytestmark = pytest.mark.once


@pytest.mark.exhaustive
def test_staff_make_a_flavour_and_a_host_plays_it_to_a_showdown(site, visit):
    site.serve(FIFTHSTREET_PACE=0.5)
    sam = visit("/admin/tables/flavour/add/", user=person("Sam", is_staff=True, is_superuser=True))
    preview = sam.locator("#preview")
    sam.get_by_label("Name:").fill("Follow the King")
    sam.get_by_label("Rank to follow").select_option("Kings")
    expect(sam.get_by_label("K", exact=True)).to_be_checked()
    sam.get_by_label("Most seats").select_option("8")
    expect(preview).to_contain_text("8 players need 57 cards")
    button(sam, "Save").click()
    expect(sam.locator(".errorlist")).to_contain_text("8 players need 57 cards")

    expect(sam.get_by_label("Board, deal 1")).to_be_hidden()
    sam.get_by_label("Community:").check()
    expect(sam.get_by_label("Rank to follow")).to_be_hidden()
    expect(sam.get_by_label("Board, deal 5")).to_be_hidden()
    sam.get_by_label("Board, deal 4").select_option("1")
    expect(preview).to_contain_text("Two private, six shared")
    sam.get_by_label("Stud:").check()

    sam.locator("[name=stud_cards]").select_option("6 cards")
    expect(sam.locator(".form-row.field-card_7")).to_be_hidden()
    sam.locator(".form-row.field-card_6").get_by_label("Down").check()
    expect(preview).to_contain_text("Stud, three down and three up · kings wild · follow the king")
    expect(preview.locator(".example").first.locator(".holder .card")).to_have_count(18)
    dealt = preview.inner_html()
    button(sam, "Deal another hand").click()
    expect(preview).not_to_have_js_property("innerHTML", dealt)
    button(sam, "Save").click()
    expect(sam.locator(".messagelist")).to_contain_text("added successfully")

    ada = visit("/")
    ada.get_by_text("More games").click()
    ada.get_by_role("link", name="Follow the King").click()
    ada.get_by_label("Your name").fill("Ada")
    button(ada, "Open the table").click()
    expect(ada.locator("#invite")).to_be_visible()
    ada.keyboard.press("Escape")
    ben = visit(Table.objects.get().get_absolute_url(), size=PHONE)
    ben.get_by_label("Your name").fill("Ben")
    button(ben, "Sit down").click()
    assert len(own_cards(ben)) == 3
    expect(ben.locator("#board")).to_contain_text("Wild:")
    call_to_showdown(ada, ben)
    expect(ben.locator("#result .card")).to_have_count(10)
    definition = Flavour.objects.get(name="Follow the King").definition
    assert definition.items() <= StoredHand.objects.get(number=1).record["game"].items()


@pytest.mark.exhaustive
def test_the_beginners_walk_ends_in_a_hand_of_their_own(site, visit):
    site.serve()
    page = visit("/", size=PHONE)
    page.get_by_role("link", name="Help", exact=True).click()
    page.get_by_role("link", name="Walk me through a hand").click()
    steps = ["The blinds", "Preflop", "The flop", "The turn", "The river", "The showdown"]
    expect(page.locator(".step")).to_have_text(steps)
    button(page, "Play now").click()
    assert len(own_cards(page)) == 2
    assert Table.objects.get().is_practice
