"""On a phone, a beginner plays, reviews a hand and solves their own mistake, in each language."""

import os
import re
from pathlib import Path

import pytest
from django.utils import translation
from django.utils.translation import gettext as _
from django.utils.translation import pgettext
from playwright.sync_api import expect

from tables.models import PuzzleResult, Review, Table
from tests.browser.hurrying import hurry
from tests.browser.layout import AT_THE_TABLE, ON_A_PAGE, SIZES
from tests.browser.playing import READY, catch_up
from tests.support.vocabulary import Felt
from tests.tournaments.event import stack_deck

pytestmark = [pytest.mark.once, pytest.mark.exhaustive]


class Beginner:
    """They find things by their words, and every screen that they stop at must fit the phone."""

    def __init__(self, page, language):
        self.page, self.language = page, language

    def taps(self, name, role="button"):
        # A second tap in one place within this time is dropped as a slip.
        self.page.wait_for_timeout(500)
        self.page.get_by_role(role, name=re.compile(f"^\\s*{re.escape(name)}")).filter(
            visible=True
        ).first.tap()

    def sees(self, view, selector, text="", finder=AT_THE_TABLE):
        expect(self.page.locator(selector).filter(visible=True).first).to_contain_text(text)
        if folder := os.environ.get("SCREENSHOTS"):
            self.page.screenshot(path=Path(folder, f"beginner-{self.language}-{view}.png"))
        assert self.page.evaluate(f"({finder})()") == [], view

    def folds(self, felt, cards):
        """The site is so slow that the test deals these cards itself, with the beginner first to act."""
        seats = sorted(felt.live.seats, key=lambda seat: seat.position)
        place, name = next((at, seat.name) for at, seat in enumerate(seats) if not seat.is_bot)
        felt.deal(button=seats[place - 3].name)
        stack_deck(felt, name, **{name: cards})
        assert felt.to_act == name
        catch_up(self.page)
        expect(self.page.locator(READY)).to_be_visible()
        self.sees("deciding", "#controls")
        self.taps(pgettext("button", "Fold"))
        expect(self.page.locator("#own.folded")).to_be_attached()
        while felt.live.under_way:
            hurry(felt)


@pytest.mark.parametrize("language", ["en", "es", "el"])
def test_a_beginner_plays_reviews_a_hand_and_solves_their_own_mistake(slow_site, visit, language):
    page = visit("/", size=SIZES["small-phone"], locale=language, has_touch=True, is_mobile=True)
    beginner = Beginner(page, language)
    with translation.override(language):
        assert (_("Learn from your mistakes") == "Learn from your mistakes") is (language == "en")
        beginner.taps(_("Play now"))
        expect(page.locator("body.connected")).to_be_visible()
        beginner.folds(Felt(Table.objects.get()), "As Ah")
        beginner.taps(_("Menu"))
        beginner.taps(_("Leave the table"))

        beginner.sees("offered", "#learn-offer", _("How well did you play?"), ON_A_PAGE)
        beginner.taps(_("Learn from your mistakes"))
        beginner.sees("puzzle", ".connected #task", pgettext("button", "Fold"))
        review = Review.objects.get(user__is_guest=True)
        assert review.mistakes + review.blunders == 1

        beginner.taps(pgettext("button", "Fold"))
        beginner.sees("missed", "#said", _("That is what you did then"))
        beginner.taps(pgettext("a puzzle", "Try again"))
        beginner.taps("3×")
        beginner.taps(pgettext("button", "Raise to %(amount)s") % {"amount": 150})
        beginner.sees("solved", ".feedback:is(.is-best, .is-good)")
        beginner.taps(pgettext("the puzzles", "Finish"), "link")
        beginner.sees("ending", ".spots .state", pgettext("a puzzle", "Solved"), ON_A_PAGE)
        assert PuzzleResult.objects.get().state == PuzzleResult.State.SOLVED

        beginner.taps(_("See the hand"), "link")
        beginner.sees("review", "#coach article:is(.mistake, .blunder)", pgettext("coach", "Best found"))
        avatar, hand = [page.locator(each).bounding_box() for each in (".bottom .avatar", ".own .tag")]
        assert avatar["y"] + avatar["height"] <= hand["y"]
        assert page.locator("h1 span").first.evaluate("title => title.scrollWidth <= title.clientWidth")
