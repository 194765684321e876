import pytest
from playwright.sync_api import expect

from tests.browser.playing import PHONE
from tests.support.own_games import own_game

pytestmark = pytest.mark.once

GREEK_BY_DAY = {"locale": "el", "color_scheme": "light", "size": PHONE}


@pytest.mark.exhaustive
def test_the_builder_refuses_and_previews_in_greek(site, visit, inspect):
    site.serve()
    game = own_game("Ada")
    page = visit(game.get_absolute_url(), user=game.owner, **GREEK_BY_DAY)
    page.get_by_role("link", name="Φτιάξε παρόμοιο").click()
    expect(page.get_by_label("Πόσοι μπορούν να παίξουν;")).to_be_hidden()
    page.get_by_text("Ante και αριθμός θέσεων").click()
    page.get_by_label("Πόσοι μπορούν να παίξουν;").select_option("10")
    expect(page.locator("#verdict")).to_have_text("10 παίκτες χρειάζονται 70 φύλλα, και η τράπουλα έχει 52.")
    page.get_by_label("Πόσοι μπορούν να παίξουν;").select_option("6")
    expect(page.locator("#verdict")).to_contain_text("μπαλαντέρ εννιάρια και τριάρια")
    inspect(page, "builder-in-greek")
