"""The puzzles' pages: their layout in every state, other games' controls, and the keyboard."""

from datetime import timedelta

import pytest
from django.utils import timezone
from playwright.sync_api import expect

from accounts.plumbing import rate_limits
from engine.actions import Discard
from engine.coach.verdict import Leak, Mark
from tables.history import tasks as history
from tables.models import Review
from tests.browser.layout import AT_THE_TABLE, SIZES
from tests.browser.playing import button
from tests.support.vocabulary import Felt, known
from tests.tables.coach.puzzling import (
    called_down,
    decisions_of,
    folds_a_royal_flush,
    last_decision,
    puzzle_path,
    set_path,
    with_verdicts,
)
from tests.tables.coach.reviewed import reviewed
from tests.tables.history.playing import close

pytestmark = [pytest.mark.once, pytest.mark.exhaustive]

SMALL = SIZES["small-phone"]


def ready(page):
    expect(page.locator("body.connected")).to_be_attached()
    return page


def answering(*steps):
    def again(twin, language):
        for step in steps:
            twin.locator(step).press("Enter")
            expect(twin.locator(".htmx-request, .pending")).to_have_count(0)
        expect(twin.locator(".feedback")).to_be_visible()

    return again


def test_a_puzzle_is_solved_by_keyboard_alone(site, visit, time, inspect):
    rate_limits.local_counts.clear()
    table = Felt.opened("Ada", "Ben", time=time)
    first, second = folds_a_royal_flush(table), called_down(table)
    action = last_decision(reviewed("Ada", first))
    with_verdicts("Ada", second, {max(decisions_of("Ada", second)): 1.5}, leak=Leak.MISSED_VALUE)
    close(table)
    site.serve()
    page = ready(visit(f"{set_path(table)}{first.pk}/{action}/", user=known("Ada"), size=SMALL))
    inspect(page, "puzzle", AT_THE_TABLE)
    page.keyboard.press("c")
    expect(page.locator("#announcer")).to_contain_text("ace of spades")

    page.keyboard.press("f")
    expect(button(page, "Try again")).to_be_focused()
    expect(page.locator("#said")).to_contain_text("That is what you did then")
    inspect(page, "puzzle-missed", AT_THE_TABLE, again=answering("[value=fold]"))
    expect(page.locator("#facts")).to_contain_text("Win chance 100%")
    expect(page.locator("#why")).to_be_hidden()
    button(page, "Why?").press("Enter")
    expect(page.locator("#why")).to_be_visible()
    inspect(page, "puzzle-explained", AT_THE_TABLE, again=answering("[value=fold]", "#explain"))
    page.keyboard.press("Enter")
    expect(page.locator("#controls")).to_be_focused()
    page.keyboard.press("r")
    page.keyboard.type("7\n")
    expect(page.locator("#toast")).to_contain_text("400")
    page.keyboard.press("Escape")
    page.keyboard.press("5")
    page.keyboard.press("Enter")
    expect(page.get_by_role("link", name="Next puzzle")).to_be_focused()
    expect(page.locator(".pips .here")).to_have_class("here is-solved")
    inspect(page, "puzzle-solved", AT_THE_TABLE, again=answering("[value=raise]"))

    page.keyboard.press("Enter")
    expect(ready(page).locator("h1")).to_contain_text(" of 2")
    page.keyboard.press("k")
    button(page, "See the answer").press("Enter")
    expect(page.locator("#said")).to_contain_text("The coach’s choice")
    page.get_by_role("link", name="Finish").press("Enter")
    expect(page.locator("#outcome")).to_contain_text("Solved: 1 of 2")
    inspect(page, "puzzles-ending")


@pytest.mark.parametrize("game", ["five-card-draw", "naiko", "seven-card-stud"])
def test_a_full_table_of_another_game_fits_with_its_controls(site, visit, time, inspect, game):
    table = Felt.opened("Ada", "Ben", "Cy", "Di", "Ed", "Flo", game=game, time=time, min_bet=100, buy_in=5000)
    row = called_down(table)
    moves = decisions_of("Ada", row)
    action = next((at for at, move in moves.items() if isinstance(move, Discard)), max(moves))
    with_verdicts("Ada", row, {action: 7}, mark=Mark.BLUNDER)
    close(table)
    site.serve()
    page = ready(visit(puzzle_path(row, action), user=known("Ada"), size=SMALL))
    inspect(page, f"puzzle-{game}", AT_THE_TABLE)
    if game == "five-card-draw":
        page.locator("#own .card").last.click()
        page.keyboard.press("1")
        button(page, "Discard 2").click()
        expect(page.locator("#said h2 .move b")).to_have_count(2)
    else:
        button(page, "Check").click()
        expect(page.locator(".feedback")).to_be_visible()
        inspect(page, f"puzzle-{game}-missed", AT_THE_TABLE, again=answering("[value=check]"))


def test_the_pages_round_the_puzzles(site, visit, time, inspect):
    rate_limits.local_counts.clear()
    leaky, sound, waiting = (
        Felt.opened("Ada", "Ben", time=time, title=it) for it in ("Den", "Attic", "Shed")
    )
    for leak, count in [(Leak.LOOSE_CALL, 4)] * 3 + [(Leak.MISSED_VALUE, 1), (Leak.OVERBET, 2)]:
        row = called_down(leaky)
        losses = dict.fromkeys(list(decisions_of("Ada", row))[:count], 3)
        with_verdicts("Ada", row, losses, leak=leak, decisions=50)
    row = called_down(sound)
    with_verdicts("Ada", row, {max(decisions_of("Ada", row)): 0.8}, mark=None, decisions=50)
    done, unreviewed = called_down(waiting), called_down(waiting)
    with_verdicts("Ada", done, {})
    with_verdicts("Ada", unreviewed, {})
    for table in (leaky, sound, waiting):
        close(table)
    history.count()
    site.serve()
    page = visit("/learn/", user=known("Ada"), size=SMALL)
    inspect(page, "learn")
    page.goto(set_path(sound))
    expect(page.locator("#outcome")).to_contain_text("No clear mistakes")
    inspect(page, "puzzles-none")
    page.goto("/profile/")
    expect(page.locator("#mistakes")).to_contain_text("Fewer lately")
    page.locator("#mistakes").scroll_into_view_if_needed()
    inspect(
        page, "leaks", again=lambda twin, language: twin.locator("#mistakes").scroll_into_view_if_needed()
    )
    page.get_by_role("link", name="Practise").first.click()
    expect(page.locator(".spots > li")).to_have_count(10)
    inspect(page, "puzzles-of-a-kind")
    page.goto("/help/puzzles/")
    inspect(page, "help-puzzles")

    # A worker seems to have begun on it, so the site's own leaves it alone.
    review = Review.objects.filter(hand=unreviewed)
    review.update(state=Review.State.WAITING, taken_at=timezone.now() + timedelta(seconds=25))
    page.goto(set_path(waiting))
    expect(page.locator("#progress")).to_contain_text("1 of 2")
    inspect(page, "puzzles-waiting")
    review.update(state=Review.State.DONE)
    expect(page.locator("#outcome")).to_contain_text("No clear mistakes")
