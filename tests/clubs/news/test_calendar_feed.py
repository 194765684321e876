"""A member's calendar feed."""

import logging
import re
from datetime import UTC, datetime, timedelta

import pytest
from django.test import Client
from icalendar import Calendar

from accounts.clubs import joining
from accounts.models import Club, Member, User
from config.logs.formatter import Formatter
from tests.clubs.access.games import step
from tests.clubs.club import browser_of, club_event, club_of, finished_night
from tests.clubs.news.words import answer, cancel, change, move, plan, subscribe
from tests.support.vocabulary import known
from tournaments.models import Answer, CalendarFeed, CashNight, Subscription
from tournaments.running import directing


def press(club, do, **fields):
    """Ben's feed's path afterwards."""
    page = browser_of("Ben").post(f"/c/{club.code}/alerts/calendar/", {"do": do, **fields}, follow=True)
    found = re.search(r'value="http://poker.test(/calendar/\w+\.ics)"', page.text)
    return found and found[1]


def entries(path):
    response = Client().get(path)
    assert response["Content-Type"] == "text/calendar; charset=utf-8" and not response.cookies
    return Calendar.from_ical(response.content).walk("VEVENT")


def test_an_entry_keeps_its_uid_and_counts_its_changes(club):
    path, evening = press(club, "start"), plan(club, "Cash; night,\\ é")
    (first,) = entries(path)
    assert (first["summary"], first["sequence"], first["status"]) == ("Cash; night,\\ é", 0, "CONFIRMED")
    assert (first.start, first.end) == tuple(datetime(2027, 3, 7, hour, tzinfo=UTC) for hour in (19, 22))
    assert first["url"] == f"http://poker.test/evenings/{evening.pk}/"
    move(evening, hours=1)
    change(evening, title="Cash")
    (moved,) = entries(path)
    assert (moved["uid"], moved["sequence"], moved.start.hour) == (first["uid"], 2, 20)
    cancel(evening)
    (last,) = entries(path)
    assert (last["uid"], last["sequence"], last["status"]) == (first["uid"], 3, "CANCELLED")
    assert club.code not in Client().get(path).text


def test_it_holds_only_this_clubs_recent_games_in_a_fixed_number_of_queries(
    club, time, django_assert_num_queries
):
    path = press(club, "start")
    plan(club, "Long ago", days=-91)
    plan(club_of("Ben", name="Other"), "Theirs")
    finished_night(club, "Ada")
    for days in range(1, 4):
        plan(club, days=days)
        club_event(club, time, repeats="weekly", local_time=time.now.time())
    with django_assert_num_queries(2):
        assert [each["summary"] for each in entries(path)] == ["Friday"] * 27 + ["Cash night"] * 3


def test_the_address_is_renewed_once_by_a_form_sent_twice_and_can_be_stopped(club):
    old = press(club, "start")
    assert press(club, "start") == old
    shown = CalendarFeed.objects.get().token
    new = press(club, "renew", shown=shown)
    assert press(club, "renew", shown=shown) == new != old
    assert [Client().get(path).status_code for path in (old, new)] == [404, 200]
    assert press(club, "stop") is None and Client().get(new).status_code == 404


@pytest.mark.parametrize("fate", ["left", "removed", "suspended", "banned", "club suspended"])
def test_it_stops_for_somebody_who_is_shut_out(club, time, fate):
    path, ben = press(club, "start"), User.objects.filter(name="Ben")
    {
        "left": lambda: Member.objects.filter(user__name="Ben").delete(),
        "removed": lambda: Member.objects.filter(user__name="Ben").update(state="removed"),
        "suspended": lambda: ben.update(suspended_until=time.now + timedelta(days=1)),
        "banned": lambda: ben.update(is_banned=True, is_active=False),
        "club suspended": lambda: Club.objects.update(suspended_at=time.now),
    }[fate]()
    assert Client().get(path).status_code == 404


def test_somebody_who_is_let_back_in_has_no_feed_mail_or_answer_even_if_the_process_died_at_their_removal(
    club,
):
    path = press(club, "start")
    subscribe(club, "Ben", wants_plans=True)
    answer(plan(club), "Ben", "yes")
    step(club, "remove", "Ben")
    joining.join(club_id=club.pk, user=known("Ben"))
    step(club, "admit", "Ben")
    assert Client().get(path).status_code == 404
    assert not (Subscription.objects.exists() or Answer.objects.exists())


def test_a_feed_with_no_evening_still_has_the_component_that_the_standard_asks_for(club):
    Club.objects.update(name="Aces, Kings; \\ é")
    feed = Client().get(press(club, "start")).text
    assert Calendar.from_ical(feed).subcomponents
    for name in ("NAME", "X-WR-CALNAME"):
        assert f"\r\n{name}:Aces\\, Kings\\; \\\\ é\r\n" in feed


@pytest.mark.parametrize("path", ["/calendar/%s.ics", "/club-mail/stop/%s/", "/club-mail/confirm/%s/"])
def test_a_secret_address_is_masked_in_the_log(path):
    record = logging.makeLogRecord({"msg": f"Internal Server Error: {path % CalendarFeed().token}"})
    assert Formatter().format(record) == f"Internal Server Error: {path % '…'}"


def test_a_series_shows_its_coming_dates_at_their_local_time_and_keeps_their_uids(club, time):
    path, start = press(club, "start"), datetime(2027, 3, 6, 1, tzinfo=UTC)
    zone = {"time_zone": club.time_zone, "local_time": start.astimezone(club.zone).time()}
    event = club_event(club, time, repeats="weekly", starts_at=start, **zone)
    before = entries(path)
    assert [each["status"] for each in before] == ["CONFIRMED"] + ["TENTATIVE"] * 8
    assert [f"{each.start:%d %H}" for each in before[:4]] == ["06 01", "13 01", "20 00", "27 00"]
    event.direct(directing.cancel, by=known("Ada"))
    after = entries(path)
    assert [each["status"] for each in after[:3]] == ["CANCELLED", "CONFIRMED", "TENTATIVE"]
    assert [each.start for each in after[:9]] == [each.start for each in before]
    assert [each["uid"] for each in after[2:9]] == [each["uid"] for each in before[2:]]
    assert len({each["uid"] for each in after}) == 10


def test_a_cash_night_that_was_moved_alone_leaves_its_series_where_it_was(club):
    path, evening = press(club, "start"), plan(club)
    series = {"time_zone": "UTC", "local_time": evening.starts_at.time(), "series_start": evening.starts_at}
    CashNight.objects.create(evening=evening, terms={}, repeats="weekly", **series)
    move(evening, days=1)
    assert [each.start.day for each in entries(path)[:3]] == [8, 14, 21]
