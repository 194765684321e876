import pytest

from tests.browser.playing import PHONE

pytestmark = pytest.mark.once


def test_the_topics_hold_greek(site, visit, inspect):
    site.serve()
    page = visit("/help/", locale="el", color_scheme="light", size=PHONE)
    for slug in ("first-hand", "controls", "hosting", "people", "look-and-language"):
        page.goto(f"/help/{slug}/")
        assert page.get_attribute("html", "lang") == "el"
        inspect(page, f"{slug}-in-greek")
