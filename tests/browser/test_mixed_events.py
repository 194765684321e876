"""Choosing a tournament's games in its form, and reading them on its pages."""

import pytest
from playwright.sync_api import expect

from tests.browser.folds import unfold
from tests.browser.test_tournament_layout import WITHOUT_SCROLLING, inspect_each, open_everything
from tests.tournaments.event import director
from tournaments.models import Tournament
from tournaments.running import directing, registration

pytestmark = [pytest.mark.once, pytest.mark.exhaustive]

SHEET = (
    "Game\tBlinds\tLimits\tAnte\tBring-in\tMinutes\nO8\t\t100/200\t\t\t20\nStud/8\t\t100/200\t10\t25\t20\n"
    "Break\t\t\t\t\t5\nNL 2-7\t25/50\t\t5\t\t20"
)


def list_two_games(twin, language):
    twin.select_option("[name=game]", index=twin.locator("[name=game] option").count() - 1)
    twin.locator("#own-list select").first.select_option("big-o")
    expect(twin.locator(".htmx-request")).to_have_count(0)


def edit_the_sheet(twin, language):
    open_everything(twin)
    twin.fill("[name=import-cells]", SHEET)
    twin.click("#tool-import")
    expect(twin.locator("#own-list select").nth(2)).to_have_value("2-7-single-draw")
    twin.click("#tool-edit")
    expect(twin.locator(".level-rows")).to_be_visible()


def test_a_director_lists_games_imports_a_mixed_sheet_and_runs_it(site, visit, inspect):
    site.serve()
    dee = visit("/tournaments/new/event/", user=director())
    unfold(dee)
    game, seats = dee.locator("[name=game]"), dee.get_by_label("Seats a table")
    expect(dee.locator("#own-list")).to_be_hidden()
    game.select_option(label="Your own list…")
    expect(dee.get_by_label("Game 2", exact=True)).to_be_hidden()
    dee.get_by_label("Game 1", exact=True).select_option(label="Big O")
    dee.get_by_label("Game 2", exact=True).select_option(label="Razz")
    expect(seats).to_have_value("7")
    expect(dee.locator("#ladder tbody tr").nth(1)).to_contain_text("Razz300/600 limit ante 60, bring-in 90")
    inspect(dee, "mixed-event-list", WITHOUT_SCROLLING, again=list_two_games)

    dee.get_by_text("Import a spreadsheet").click()
    dee.get_by_label("Or cells pasted").fill(SHEET)
    dee.click("#tool-import")
    expect(dee.get_by_label("Game 3", exact=True)).to_have_value("2-7-single-draw")
    expect(seats).to_have_value("6")
    dee.click("#tool-edit")
    first = dee.get_by_role("group", name="Level 1", exact=True)
    first.get_by_label("Game").select_option(label="Razz")
    first.get_by_label("Bring-in").fill("40")
    expect(dee.get_by_label("Game 1", exact=True)).to_have_value("razz")
    inspect(dee, "mixed-event-levels", WITHOUT_SCROLLING, again=edit_the_sheet)

    dee.get_by_label("Tournament name").fill("Mixed Friday")
    dee.get_by_label("Private: only").check()
    dee.get_by_label("For chips only").check()
    dee.get_by_label("Bots fill empty seats").check()
    dee.get_by_role("button", name="Schedule the event").click()
    expect(dee.locator("#conditions")).to_contain_text("Razz, fixed limit, low wins")
    made = Tournament.objects.get(name="Mixed Friday")
    registration.register(tournament_id=made.pk, user=director())
    directing.start_now(tournament_id=made.pk, by=director())
    path = made.get_absolute_url()
    stranger = visit(f"{path}clock/")
    expect(stranger.locator("#dial")).to_contain_text("Razz")
    expect(stranger.locator("#dial")).to_contain_text("Limits 100/200 ante 20, bring-in 40")
    expect(stranger.locator("#dial")).to_contain_text("Next: Stud Hi-Lo")
    paths = {"mixed-clock": f"{path}clock/", "mixed-game": f"{path}games/razz/", "mixed": path}
    inspect_each(inspect, stranger, paths)
    inspect_each(inspect, dee, {"mixed-console": f"{path}console/"})
