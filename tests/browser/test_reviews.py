from dataclasses import replace

import pytest
from django.utils.translation import override
from playwright.sync_api import expect

from accounts.languages.words import in_words
from accounts.plumbing import rate_limits
from engine.coach.reasons import Reason
from engine.coach.verdict import dump, load
from tables.models import Review
from tests.browser.layout import AT_THE_TABLE, SIZES, resize
from tests.browser.playing import button
from tests.support.vocabulary import Felt, known
from tests.tables.coach.reviewed import ada_folds_a_royal_flush, reviewed
from tests.tables.history.playing import close, fold_a_hand, last_hand

pytestmark = pytest.mark.once

SMALL = SIZES["small-phone"]


def pressing(*keys):
    return lambda twin, language: [twin.keyboard.press(key) for key in keys]


def card(page):
    return page.locator("#coach article:visible")


@pytest.mark.exhaustive
def test_a_player_on_a_phone_has_a_hand_reviewed_and_then_the_whole_list(site, visit, time, inspect):
    table = Felt.opened("Ada", "Ben", time=time)
    row = ada_folds_a_royal_flush(table)
    for _ in range(2):
        fold_a_hand(table)
    close(table)
    site.serve()
    page = visit(f"/hands/{row.pk}/", user=known("Ada"), size=SMALL)
    inspect(page, "review-unasked", AT_THE_TABLE)
    button(page, "Review").press("Enter")
    expect(card(page)).to_contain_text("The coach looked at 5 decisions.")
    expect(page.locator("#coach-key")).to_be_focused()
    inspect(page, "review-overview", AT_THE_TABLE)

    button(page, "Next decision").click()
    expect(card(page)).to_contain_text("Check")
    expect(button(page, "Previous decision")).to_have_attribute("aria-disabled", "true")
    for _ in range(4):
        page.keyboard.press("n")
    expect(card(page)).to_contain_text("Blunder")
    expect(page.locator("#told")).to_contain_text("Ada folds")
    expect(page.locator(".wager:visible")).to_contain_text("200")
    inspect(page, "review-blunder", AT_THE_TABLE, again=pressing(*"nnnnn"))
    button(page, "End").click()
    expect(page.locator("#result")).to_be_visible()
    expect(card(page)).to_have_count(0)
    page.get_by_role("button", name="Next mistake").click()
    expect(card(page)).to_contain_text("Cost")
    button(page, "Log").click()
    page.locator("#log").get_by_role("img", name="Blunder").last.click()
    expect(card(page)).to_contain_text("Fold")

    page.goto("/hands/")
    inspect(page, "list-unasked")
    button(page, "Review 2 hands").click()
    expect(page.locator("#list-coach")).to_contain_text("Reviewed: 3 of 3 hands")
    expect(page.locator(".marks:has(.grade:not(.waiting))")).to_have_count(3)
    inspect(page, "list-reviewed")

    ben = visit(f"/hands/{row.pk}/#review", user=known("Ben"), size=SMALL)
    expect(card(ben)).to_contain_text("The coach looked at 4 decisions.")
    fold = max(map(int, Review.objects.get(user=known("Ada"), hand=row).verdicts))
    page.goto(f"/hands/{row.pk}/#decision-{fold}")
    expect(card(page)).to_contain_text("Blunder")
    page.goto("/help/coach/")
    inspect(page, "help-coach")


@pytest.mark.exhaustive
@pytest.mark.parametrize(("game", "seats"), [("five-card-draw", 6), ("naiko", 9), ("seven-card-stud", 7)])
def test_a_full_table_fits_beside_the_coach(site, visit, time, inspect, game, seats):
    rate_limits.local_counts.clear()
    names = ("Ada", "Ben", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy")[:seats]
    table = Felt.opened(*names, game=game, time=time, min_bet=100, buy_in=5000)
    table.deal()
    table.call_down()
    close(table)
    review = reviewed("Ada", last_hand())
    site.serve()
    page = visit(f"/hands/{review.hand_id}/", user=known("Ada"), size=SMALL)
    steps = pressing(*"n" * (2 if game == "five-card-draw" else review.decisions))
    steps(page, "en")
    expect(card(page)).to_contain_text("Best found")
    inspect(page, f"review-{game}", AT_THE_TABLE, again=steps)


@pytest.mark.exhaustive
@pytest.mark.parametrize("language", ["es", "el"])
def test_every_sentence_of_why_fits_its_card(site, visit, time, language):
    table = Felt.opened("Ada", "Ben", time=time)
    review = reviewed("Ada", ada_folds_a_royal_flush(table))
    close(table)
    action = max(map(int, review.verdicts))
    fold = replace(load(review.verdicts[str(action)]), equity=0.88, loss=61.2)
    Review.objects.update(verdicts={action: dump(fold)})
    with override(language):
        sentences = [in_words(replace(fold, reason=reason).why) for reason in Reason]
    site.serve()
    page = visit(f"/hands/{review.hand_id}/#decision-{action}", user=known("Ada"), locale=language)
    expect(page.locator(".decision")).to_be_visible()
    too_long = """(card, sentences) => sentences.filter((sentence) => {
      card.querySelector(".why").textContent = sentence;
      return card.scrollHeight > card.clientHeight;
    })"""
    faults = {}
    for name, size in SIZES.items():
        resize(page, size)
        faults[name] = card(page).evaluate(too_long, sentences)
    assert faults == {name: [] for name in SIZES}
