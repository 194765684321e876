"""Live pages in Chromium: others' changes are pushed, and leave the reader's own doings alone."""

import pytest
from playwright.sync_api import expect

from tests.browser.playing import PHONE, button
from tests.clubs.club import club_event, club_of
from tests.clubs.evenings.nights import cash_night, planned, say, start
from tests.support.vocabulary import Felt, known
from tests.tournaments.event import Event, conditions, director
from tournaments.running import directing, scheduling

pytestmark = [pytest.mark.once, pytest.mark.exhaustive, pytest.mark.usefixtures("slow_site")]


def scheduled(**changes):
    return Event(scheduling.schedule(by=director(), conditions=conditions(**changes)), None)


def own_fetches(page):
    asked = []
    page.on("request", lambda it: it.headers.get("hx-target") in ("live", "listing") and asked.append(it.url))
    return asked


def test_a_registration_reaches_each_language_with_no_request_and_typing_goes_on(visit):
    friday = scheduled()
    friday.register("Ada")
    path = friday.row.get_absolute_url()
    visitor, ada = visit(path, size=PHONE), visit(path, user=known("Ada"), locale="el")
    asked = [own_fetches(visitor), own_fetches(ada)]
    (name := visitor.locator(".register input[name=name]")).fill("Wil")
    ben = visit(path, user=known("Ben"))
    button(ben, "Register for 100").click()
    expect(ben.locator("#registered")).to_be_visible()
    for page in (visitor, ada):
        expect(page.locator("#standings")).to_contain_text("Ben")
    expect(ada.locator("#standings h2")).to_have_text("Παίκτες")
    expect(ada.locator("tr.you")).to_contain_text("Ada")
    expect(name).to_be_focused()
    expect(name).to_have_value("Wil")
    assert asked == [[], []] and not visitor.locator("tr.you, #registered").count()
    button(visitor, "Register for 100").click()
    expect(ada.locator("#standings")).to_contain_text("Wil")


def test_a_fetch_that_fails_is_made_again(visit):
    friday = scheduled()
    page = visit(path := friday.row.get_absolute_url())
    asked = own_fetches(page)
    page.locator("#live").evaluate(
        "(it) => it.addEventListener('htmx:configRequest', (e) => (e.detail.path = '/gone/'), { once: true })"
    )
    dee = visit(f"{path}console/", user=director())
    dee.locator("#do-cancel").click()
    button(dee, "Cancel it").click()
    expect(dee.locator("#stage-badge")).to_have_text("Cancelled")
    expect(page.locator("#refunded")).to_be_visible()
    assert [url.endswith(path) for url in asked] == [False, True]


def test_a_clubs_pages_follow_answers_and_stop_for_whoever_is_removed(visit):
    club = club_of("Ann", "Ada", "Ben")
    cash_night(club, start())
    say("Ann", "yes", night := planned(club))
    event = club_event(club, None, starts_at=night.starts_at.replace(year=night.starts_at.year + 1)).row
    ada, ben = (visit(club.get_absolute_url(), user=known(name)) for name in ("Ada", "Ben"))
    watching, asked = visit(event.get_absolute_url(), user=known("Ada")), own_fetches(ada)
    ada.locator(f"#terms-{night.pk} summary").click()
    ben.locator(f"#maybe-to-{night.pk}").click()
    expect(ada.locator(f"#names-{night.pk}")).to_contain_text("Ben")
    expect(ada.locator(f"#terms-{night.pk}")).to_have_attribute("open", "")
    expect(ada.locator(f"#maybe-to-{night.pk}")).to_have_attribute("aria-pressed", "false")
    assert asked == []
    ann = visit(club.get_absolute_url(), user=known("Ann"))
    form = {
        "step": "remove",
        "csrfmiddlewaretoken": ann.locator("[name=csrfmiddlewaretoken]").first.input_value(),
    }
    ann.request.post(f"/c/{club.code}/members/{club.members.get(user__name='Ada').pk}/step/", form=form)
    expect(watching.locator("h1")).to_have_text("This game is for a club’s members")
    expect(ada.locator("#club-home")).to_have_count(0)


def test_the_lobby_keeps_its_search_while_tables_fill(visit, inspect):
    felts = [
        Felt.opened(f"H{number}", size=6, is_private=False, title=f"Room {number}") for number in range(32)
    ]
    page = visit("/")
    inspect(page, "lobby-paged")
    page.get_by_label("Find a table").fill("room 3")
    page.keyboard.press("Enter")
    expect(page.locator("#public-list li")).to_have_count(3)
    page.get_by_label("Find a table").fill("room 31")
    asked, zoe = own_fetches(page), visit(felts[3].table.get_absolute_url(), user=known("Zoë"))
    zoe.locator("#sit").evaluate("form => form.submit()")
    expect(page.locator(f"#table-{felts[3].id}")).to_contain_text("2/6")
    expect(page.get_by_label("Find a table")).to_have_value("room 31")
    expect(page.get_by_label("Find a table")).to_be_focused()
    assert asked == [] and page.locator("#public-list li").count() == 3


def test_the_console_keeps_its_page_through_a_step(visit, inspect):
    friday = scheduled(most_players=100, table_size=4).add_bots(60)
    for number in range(21):
        friday.direct(directing.announce, text=str(number))
    friday.register("Zoë")
    friday.direct(directing.start_now)
    dee = visit(f"{friday.row.get_absolute_url()}console/", user=director(), size=PHONE)
    zoe = visit(friday.row.get_absolute_url(), user=known("Zoë"))
    dee.locator("#next-page-of-tables").press("Enter")
    expect(dee.locator("#floor-tables h3")).to_have_count(4)
    inspect(dee, "console-paged")
    dee.locator("#do-pause").click()
    dee.locator("#step-pause .gold").click()
    expect(dee.locator("#do-resume")).to_be_visible()
    expect(dee.locator("#pages-of-tables")).to_contain_text("13–16 of 16")
    expect(zoe.locator("#stage-badge")).to_have_text("Paused")
    zoe.get_by_role("link", name="Find me").click()
    expect(zoe.locator("tr.you")).to_be_in_viewport()
    inspect(zoe, "event-own-row")
    zoe.get_by_role("link", name="The whole log").click()
    inspect(zoe, "event-log")
