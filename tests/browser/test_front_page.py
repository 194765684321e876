"""The front page and the form that opens a table, in Chromium."""

import pytest
from playwright.sync_api import expect

from accounts.friends import online
from tables.models import Table
from tables.play import seat_actions
from tests.browser.playing import PHONE, at_table, button, menu
from tests.clubs.club import club_event, club_of, finished_night
from tests.clubs.evenings.nights import cash_night, start
from tests.support.friends import befriend
from tests.support.programs import eventually
from tests.support.vocabulary import Felt, known, person

pytestmark = [pytest.mark.once, pytest.mark.exhaustive, pytest.mark.usefixtures("slow_site")]


def a_regular():
    """Ada, with something in every part of her front page. Gives the table at which it is her turn."""
    club = club_of("Ann", "Ada", "Ben", "Cy")
    club_of("Ada", name="The Wednesday Night Poker Society")
    club_event(club, None, name="League night 7").register("Ada")
    cash_night(club, start(), title="Dealer’s choice")
    finished_night(club, "Ada", "Ann", days_ago=2, title="League night 6")
    friends = [known(name) for name in ("Ben", "Cy", "Wilhelmina Wentworth", "Δημήτρης", "Zoë")]
    befriend(known("Ada"), *friends)
    online.renew([friend.pk for friend in friends[:4]])
    left = Felt.opened("Ben", "Ada")
    left.deal(button="Ben")
    left.act("Ben", "fold")
    seat_actions.leave(**left.by("Ada"))
    Felt.opened("Cy", "Zoë", is_private=False, game="razz")
    Felt.opened("Ann", "Ada", "Cy", "Zoë", game="omaha", turn_seconds=300).deal(button="Cy")
    felt = Felt.opened("Ada", "Ben", title="Friday game", turn_seconds=300)
    felt.deal(button="Ada")
    return felt


def test_a_returning_players_page_follows_the_turn_and_leads_back(visit, inspect):
    felt = a_regular()
    page = visit("/", user=known("Ada"))
    inspect(page, "front-page")
    seat = page.locator(f"#table-{felt.id}")
    expect(seat).to_contain_text("Your turn")
    page.get_by_label("Have a code or link?").fill("K7M")
    felt.check_or_call()
    expect(seat).to_contain_text("It is Ben’s turn")
    expect(page.get_by_label("Have a code or link?")).to_have_value("K7M")
    seat.click()
    page.wait_for_url(f"**{felt.table.get_absolute_url()}")


def test_the_pages_of_those_who_have_yet_to_play(visit, inspect):
    inspect(visit("/"), "front-page-newcomer")
    page = visit("/", user=person("Wilhelmina Wentworth"))
    inspect(page, "front-page-first-steps")
    page.goto("/open/?game=horse")
    inspect(page, "open-a-mix")


def test_the_stakes_follow_the_game_from_the_form_to_the_hosts_dialog(visit):
    page = visit("/open/", user=known("Ada"), size=PHONE)
    button(page, "25/50").click()
    expect(page.get_by_label("Buy-in", exact=True)).to_have_value("5,000")
    for game, label, stakes in (("five-card-stud", "Ante", "50"), ("razz", "Limits", "50/100")):
        page.get_by_label("Game", exact=True).select_option(game)
        expect(page.get_by_label(label, exact=True)).to_have_value(stakes)
    button(page, "Open the table").click()
    page.wait_for_url("**/t/**")
    felt = Felt(Table.objects.get())
    assert (felt.table.stakes.min_bet, felt.table.stakes.big_bet) == (50, 100)

    page = at_table(visit, felt, "Ada", size=PHONE)
    felt.set_games("holdem")
    page.reload()
    menu(page, "Host controls")
    expect(page.get_by_label("Blinds", exact=True)).to_have_value("25/50")
    button(page, "Change the game").click()
    page.get_by_label("Game 1", exact=True).select_option("limit-holdem")
    page.get_by_label("Stakes of game 1").fill("30/60")
    button(page, "Play this from the next hand").click()
    expect(page.locator("#host-games")).to_be_hidden()
    page.keyboard.press("Escape")
    menu(page, "Host controls")
    expect(page.get_by_label("Limits", exact=True)).to_have_value("30/60")
    button(page, "10/20").click()
    button(page, "Change from the next hand").click()
    eventually(lambda: felt.table.stakes.min_bet == 10)


def test_a_table_opens_without_a_script(visit):
    page = visit("/open/", user=known("Ada"), java_script_enabled=False)
    page.get_by_label("Blinds", exact=True).fill("5-10")
    button(page, "Open the table").click()
    page.wait_for_url("**/t/**")
    assert Table.objects.get().stakes.big_blind == 10
