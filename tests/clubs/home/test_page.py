"""What a club's page shows to whom, and the one tap to a seat."""

import re
from datetime import timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from tables.house_rules import HouseRules
from tests.clubs.club import browser_of, club_event, finished_night
from tests.clubs.evenings.nights import cash_night, say, sit, start
from tests.support.vocabulary import known
from tests.tournaments.forms import Fields
from tournaments.clubs.evenings.calling_off import call_off
from tournaments.running import change

pytestmark = [pytest.mark.light]


def page(club, name):
    return (
        browser_of(name)
        .get(club.get_absolute_url(), headers={"HX-Request": "true", "HX-Target": "live"})
        .text
    )


def tap(club, name, label):
    """Press the link or button with that label, and give the address where it ends."""
    html, browser = page(club, name), browser_of(name)
    if link := re.search(f'href="([^"]+)">{label}<', html):
        return browser.get(link[1], follow=True).request["PATH_INFO"]
    form = next(form for form in re.findall("(?s)<form.*?</form>", html) if f">{label}<" in form)
    answer = browser.post(re.search('action="([^"]+)"', form)[1], Fields(form).values, follow=True)
    return answer.request["PATH_INFO"]


def running(club, time, **changes):
    event = club_event(club, time, late_levels=1, **changes)
    event.register("Ann"), event.register("Max")
    time.move_to(event.row.starts_at)
    change.advance(event.id)
    return event


def test_a_new_club_tells_its_managers_what_to_do_and_its_members_to_wait(club):
    assert "Plan the first evening" in page(club, "Ann")
    assert "Nothing is planned" in page(club, "Ben")
    assert "/open/" not in page(club, "Ben")


def test_one_tap_takes_a_seat_at_a_table_for_chips_and_one_leads_back_to_it(club):
    table = cash_night(club).table
    assert tap(club, "Ben", "Take a seat") == table.get_absolute_url()
    assert table.seats.get().user.name == "Ben"
    assert tap(club, "Ben", "Back to your seat") == table.get_absolute_url()


def test_one_tap_registers_late_and_one_leads_back_to_the_seat(club, time):
    event = running(club, time)
    assert tap(club, "Ben", "Take a seat") == event.felt_of("Ben").table.get_absolute_url()
    assert tap(club, "Ann", "Back to your seat") == event.felt_of("Ann").table.get_absolute_url()
    assert "3 of 3 left" in page(club, "Cy")


def test_whoever_waits_on_the_page_is_taken_to_their_seat_and_no_notice_repeats_the_page(club, time):
    running(club, time)
    home = club.get_absolute_url()
    assert "data-follow" in browser_of("Ann").get(home).text
    assert "data-follow" not in browser_of("Ann").get(f"{home}members/").text
    assert "club-open" not in browser_of("Ben").get(home).text
    assert "club-open" in browser_of("Ben").get(f"{home}members/").text


def test_a_date_that_is_called_off_is_told_of_until_it_has_passed_or_is_replaced(club, time):
    night = cash_night(club, start(repeats="weekly"))
    call_off(evening=night, by=known("Ann"))
    assert "Cash</bdi> is called off." in page(club, "Ben")
    cash_night(club, start(night.starts_at + timedelta(hours=1)))
    assert "is called off" not in page(club, "Ben")

    event = club_event(club, time)
    time.move_to(event.row.starts_at)
    change.advance(event.id)
    assert "is called off: too few registered." in page(club, "Ben")
    time.move_to(time.now + timedelta(hours=7))
    assert "is called off" not in page(club, "Ben")


@pytest.mark.parametrize(
    ("hours", "words"), [(0.5, "30 minutes"), (37, "37 hours"), (51, "2 days"), (53, "3 days")]
)
def test_the_time_left_is_in_hours_and_then_in_the_clubs_calendar_days(club, time, hours, words):
    cash_night(club, start(time.now + timedelta(hours=hours)))
    assert f"Next · in {words}" in page(club, "Ben")


def test_no_tap_stakes_credits(club, time):
    table, event = cash_night(club, is_for_chips=False).table, running(club, time, is_for_chips=False)
    assert "Take a seat" not in page(club, "Ben")
    assert tap(club, "Ben", "Go to the table") == table.get_absolute_url()
    assert tap(club, "Ben", "See the terms and register") == event.row.get_absolute_url()
    assert (table.seats.count(), event.row.entries.count()) == (0, 2)


def test_the_notice_is_text_with_its_line_breaks_and_results_show_the_leaders_and_oneself(club):
    club.notice = "<b>Bring</b>\nsnacks https://example.org/map"
    club.save()
    finished_night(club, "Ann", "Max", "Zed", "Ben", "Cy")
    html = page(club, "Cy")
    assert '&lt;b&gt;Bring&lt;/b&gt;<br>snacks <a href="https://example.org/map" rel="nofollow">' in html
    places = re.findall(r"<span>(\w+)</span> <i .*?</i><bdi>(\w+)", html)
    assert places == [("1st", "Ann"), ("2nd", "Max"), ("3rd", "Zed"), ("5th", "Cy")]


def test_a_planned_cash_night_shows_its_house_rules_before_anybody_sits_down(club):
    cash_night(club, start(), rules=HouseRules(straddler="button", runs_twice=True))
    assert "Straddles on the button, running it twice" in page(club, "Ben")


def test_more_games_cost_no_more_queries(club, time):
    counts = []
    for _ in range(2):
        sit(cash_night(club), time, "Ben")
        running(club, time)
        finished_night(club, "Ann", "Zed")
        for evening in (cash_night(club, start()), club_event(club, time, starts_at=start().at).row.evening):
            say("Cy", "yes", evening)
        browser = browser_of("Ann")
        browser.get(club.get_absolute_url())
        with CaptureQueriesContext(connection) as queries:
            browser.get(club.get_absolute_url(), headers={"HX-Request": "true", "HX-Target": "live"})
        counts.append(len(queries))
    assert counts[0] == counts[1] <= 30
