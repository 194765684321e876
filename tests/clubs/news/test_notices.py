"""The notices of a club's evenings, on every page."""

from datetime import timedelta
from unittest.mock import patch

import pytest
from django.utils.html import strip_tags

from accounts.models import Club
from accounts.plumbing import broadcast
from tests.clubs.club import browser_of, club_event, finished_night
from tests.clubs.evenings import nights
from tests.clubs.news.words import answer, cancel, change, member_of, move, plan
from tests.support.vocabulary import known
from tournaments.clubs.news import clearing
from tournaments.clubs.news.notices import evening_notices
from tournaments.clubs.records import announce
from tournaments.clubs.signals import News
from tournaments.models import Dismissal, Headline
from tournaments.running import directing


def told(name):
    return [" ".join(strip_tags(each.words.text).split()) for each in evening_notices(known(name))]


@pytest.mark.light
def test_a_tournament_is_noticed_when_planned_and_when_it_opens_but_not_by_those_in_it(committed_club, time):
    event = club_event(committed_club, time)
    assert told("Cy") == ["Thursday Club: Friday is planned for Fri 5 Mar 2027, 19:10 UTC."]
    assert told("Ada") == told("Outsider") == []
    event.register("Ada")
    event.register("Ben")
    assert told("Ben") == []
    event.start()
    assert (told("Cy"), told("Ben")) == (["Thursday Club: Friday is open."], [])
    page = browser_of("Cy").get("/help/").text
    assert f'href="{event.row.get_absolute_url()}">Play</a>' in page
    assert "club-open" not in browser_of("Cy").get(event.row.get_absolute_url()).text
    event.showdown("Ada", "Ben")
    assert event.row.is_over and told("Cy") == []


def test_a_sit_and_go_is_open_at_once(club, time):
    event = club_event(club, time, kind="sit and go", starts_at=None, least_players=3, most_players=3)
    (notice,) = evening_notices(known("Cy"))
    assert (notice.kind, notice.path) == ("club open", event.row.get_absolute_url())


def test_a_cash_table_is_noticed_until_one_has_sat_there_or_it_closes(club, felt):
    table = felt("Ada", "Ben").table
    change(evening := plan(club), News.OPENED, status="on", table_id=table.pk)
    assert told("Ben") == []
    assert [each.path for each in evening_notices(known("Cy"))] == [table.get_absolute_url()]
    cancel(evening)
    assert told("Cy") == []


def test_the_next_date_of_a_series_does_not_nag(club, time):
    local_time = (time.now + timedelta(minutes=10)).time()
    event = club_event(club, time, repeats="weekly", local_time=local_time)
    event.register("Ben")
    event.direct(directing.cancel, by=known("Ada"))
    assert club.evenings.filter(status="planned").count() == 1
    assert told("Cy") == ["Thursday Club: Friday on Fri 5 Mar 2027, 19:10 UTC is cancelled."]
    assert told("Ben") == []


@pytest.mark.light
def test_a_weekly_cash_night_is_noticed_when_first_planned_and_then_only_as_it_opens(committed_club, time):
    nights.cash_night(committed_club, nights.start(repeats="weekly"), by="Ada")
    assert "Cash is planned" in told("Ben")[0] and told("Ada") == []
    nights.open_next(committed_club, time)
    assert nights.planned(committed_club) and told("Ben") == ["Thursday Club: Cash is open."]


def test_an_answer_ends_the_plan_and_only_those_who_said_no_are_spared_the_cancellation(club):
    evening = plan(club)
    answer(evening, "Ben", "no")
    answer(evening, "Cy", "maybe")
    assert told("Ben") == told("Cy") == []
    move(evening, hours=1)
    assert told("Ben") == told("Cy") == ["Thursday Club: Cash night has moved to Sun 7 Mar 2027, 20:00 UTC."]
    cancel(evening)
    assert told("Ben") == [] and "is cancelled" in told("Cy")[0]


def test_a_dismissal_is_one_members_and_lasts_until_there_is_more_news(club):
    evening = plan(club)
    (first,) = evening_notices(known("Ben"))
    for _ in range(2):
        assert browser_of("Ben").post(first.dismiss_path).status_code == 200
    change(evening, title="Renamed")
    assert told("Ben") == [] and "Renamed is planned" in told("Cy")[0]
    move(evening, hours=1)
    browser_of("Ben").post(first.dismiss_path)
    assert "has moved" in told("Ben")[0]


def test_notices_end_by_themselves_and_their_rows_are_cleared(club, time):
    evening = plan(club, days=10)
    browser_of("Ben").post(evening_notices(known("Ben"))[0].dismiss_path)
    time.jump(3 * 24 * 3600 - 1)
    clearing.clear_away()
    assert told("Cy") and not told("Ben")
    time.jump(2)
    clearing.clear_away()
    assert not told("Cy") and not Dismissal.objects.exists()
    cancel(evening)
    time.jump(100 * 24 * 3600)
    clearing.clear_away()
    assert not Headline.objects.exists()


def test_nothing_is_shown_of_a_night_elsewhere_to_a_removed_member_or_of_a_suspended_club(club, time):
    announce(finished_night(club, "Ada"), News.FINISHED)
    assert told("Ben") == []
    plan(club)
    club.members.filter(user__name="Ben").update(state="removed")
    assert told("Cy") and not told("Ben")
    Club.objects.update(suspended_at=time.now)
    assert not told("Cy")


def test_two_show_at_most_with_open_games_first_in_one_query_and_names_stay_text(
    club, time, django_assert_num_queries
):
    plan(club, "Later", days=2)
    plan(club, "<b>Sooner</b>", minutes=5)
    club_event(club, time)
    change(plan(club, "On"), News.OPENED, status="on")
    ben = known("Ben")
    with django_assert_num_queries(1):
        first, second = evening_notices(ben)
    assert "On is open" in first.words.text and "&lt;b&gt;Sooner" in second.words.text


def test_all_members_pages_are_told_by_one_message_after_the_commit(club, django_capture_on_commit_callbacks):
    club.members.create(user=known("Applicant"), state="applied")
    with patch.object(broadcast, "send") as send, django_capture_on_commit_callbacks(execute=True):
        plan(club)
        assert not send.called
    (users,) = (call.args[1]["users"] for call in send.call_args_list if "users" in call.args[1])
    assert sorted(users) == [member_of(club, name).user_id for name in ("Ada", "Ben", "Cy")]


@pytest.mark.light
def test_the_link_that_leaves_the_site_follows_the_evening(committed_club, time):
    event = club_event(committed_club, time)
    evening, ben = committed_club.evenings.get(), browser_of("Ben")
    link = f"/evenings/{evening.pk}/"
    assert ben.get(link)["Location"] == f"/c/{committed_club.code}/#evening-{evening.pk}"
    event.register("Ada")
    event.register("Ben")
    event.start()
    assert ben.get(link)["Location"] == event.row.get_absolute_url()
    event.showdown("Ada", "Ben")
    assert ben.get(link)["Location"] == f"/c/{committed_club.code}/evenings/{evening.pk}/"
    outside = browser_of("Outsider").get(link)
    assert (
        outside.status_code == 404
        and committed_club.name not in outside.text
        and committed_club.code not in outside.text
    )


def test_dismissing_a_number_too_large_for_the_database_does_nothing(club):
    assert browser_of("Ben").post(f"/notices/evenings/{10**25}/{10**25}/dismiss/").status_code == 200
