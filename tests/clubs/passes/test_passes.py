"""Letting an outsider into one game."""

import pytest
from django.test import Client

from accounts.clubs import joining
from accounts.models import Member, User
from accounts.refusal import Refused
from config.privacy import erasure, idle_guests
from tests.clubs.access.games import club_table, let_in, open_night, step
from tests.clubs.club import browser_of, club_event, club_of
from tests.support.vocabulary import known
from tests.tournaments.event import gain
from tournaments.clubs import out_of_play
from tournaments.clubs.passes import letting_in
from tournaments.models import Evening, PassHolder
from tournaments.running import directing


@pytest.fixture
def club(db, time):
    time.move_to(time.now)
    return club_of("Ola", "Ada", "Ben")


def link_to(evening):
    return letting_in.make_link(evening=evening, by=known("Ola")).get_absolute_url()


def test_a_visitor_comes_in_with_a_name_and_waits_for_a_planned_nights_table(club, time):
    night = Evening.objects.create(club=club, kind="cash", title="Kitchen")
    link, browser = link_to(night), Client()
    assert link_to(night) == link
    invitation = browser.get(f"{link}).").text
    assert club.name in invitation and "Kitchen" not in invitation
    waiting = browser.post(link, {"name": "Zed"}, follow=True)
    assert "You are on the list" in waiting.text and club.code not in waiting.text + invitation
    asking = waiting.text.split('id="live" class="panel" hx-get="')[1].split('"')[0]
    assert browser.get(asking, headers={"HX-Request": "true"}).status_code == 204

    felt = open_night(night, time)
    assert browser.get(asking, headers={"HX-Request": "true"})["HX-Refresh"]
    assert browser.get(link, follow=True).redirect_chain[-1][0] == felt.table.get_absolute_url()
    assert felt.table.get_absolute_url() in browser.get("/").text
    browser.post(felt.table.get_absolute_url())
    out_of_play.sweep()
    assert list(felt.stacks) == ["Zed"] and not Member.objects.filter(user__name="Zed").exists()


def test_a_pass_does_not_carry_to_the_next_date(club, time):
    start = time.now.replace(hour=20)
    event = club_event(club, time, repeats="weekly", starts_at=start, local_time=start.time())
    let_in(event.row.evening, "Zed")
    for name in ("Zed", "Ada"):
        event.register(name)
    following, browser = event.start().row.next_date, browser_of("Zed")
    for path in ("/", "/tournaments/", event.row.get_absolute_url()):
        assert following.code not in browser.get(path).text
        assert following.code in browser_of("Ada").get(path).text
    assert browser.get(following.get_absolute_url()).status_code == 403
    assert browser.get(event.felts[0].table.get_absolute_url()).status_code == 200


def test_a_withdrawn_link_lets_nobody_else_in_and_a_new_one_differs(club, time):
    night = club_table(club, time=time).table.evening
    link = link_to(night)
    let_in(night, "Zed")
    letting_in.withdraw_link(evening=night, by=known("Ola"))
    assert Client().post(link, {"name": "Yan"}).status_code == 404 and link_to(night) != link
    assert browser_of("Zed").get(night.table.get_absolute_url()).status_code == 200


def test_a_link_ends_with_its_evening(club, time):
    event = club_event(club, time)
    link = link_to(event.row.evening)
    event.direct(directing.cancel, by=known("Ola"))
    assert Client().get(link).status_code == 404
    with pytest.raises(Refused, match="That evening is over"):
        link_to(event.row.evening)


def test_a_guest_who_is_shut_out_is_refunded_and_stays_out_until_let_back_in(
    club, time, django_capture_on_commit_callbacks
):
    event = club_event(club, time, is_for_chips=False)
    night = event.row.evening
    holder = let_in(night, "Zed")
    event.register("Zed")
    with django_capture_on_commit_callbacks(execute=True):
        letting_in.shut_out(evening=night, by=known("Ola"), holder_id=holder.pk)
    assert (gain("Zed"), event.results) == (0, {})
    assert "closed this game to you" in browser_of("Zed").post(link_to(night)).text
    letting_in.let_back_in(evening=night, by=known("Ola"), holder_id=holder.pk)
    event.register("Zed")
    assert gain("Zed") == -100


def test_a_ban_ends_a_pass_and_a_removal_only_an_earlier_one(club, time):
    felt = club_table(club, time=time)
    night = felt.table.evening
    for name in ("Yan", "Zed"):
        let_in(night, name)
        Member.objects.create(club=club, user=known(name))
    time.jump(1)
    step(club, "remove", "Yan")
    step(club, "ban", "Zed")
    assert not PassHolder.objects.in_force().exists()
    let_in(night, "Yan")
    felt.join("Yan")
    with pytest.raises(Refused, match="closed this game to you"):
        let_in(night, "Zed")


def test_a_guest_who_was_shut_out_and_is_then_banned_cannot_be_let_back_in(club, time):
    night = club_table(club, time=time).table.evening
    holder = {"evening": night, "by": known("Ola"), "holder_id": let_in(night, "Zed").pk}
    letting_in.shut_out(**holder)
    joining.join(club_id=club.pk, user=known("Zed"))
    step(club, "ban", "Zed")
    with pytest.raises(Refused, match="Lift the ban first"):
        letting_in.let_back_in(**holder)


@pytest.mark.parametrize("steps", [["remove"], ["ban", "unban"]])
def test_asking_to_join_again_does_not_bring_an_ended_pass_back(club, time, steps):
    table = club_table(club, time=time).table
    let_in(table.evening, "Zed")
    joining.join(club_id=club.pk, user=known("Zed"))
    time.jump(1)
    for word in steps:
        step(club, word, "Zed")
    joining.join(club_id=club.pk, user=known("Zed"))
    assert browser_of("Zed").get(table.get_absolute_url()).status_code == 403


def test_past_the_limit_no_guest_is_made(club, monkeypatch):
    monkeypatch.setattr(letting_in, "MAX_GUESTS", 1)
    night = Evening.objects.create(club=club, kind="cash", title="Kitchen")
    assert let_in(night, "Zed") == let_in(night, "Zed")
    page = Client().post(link_to(night), {"name": "Yan"}).text
    assert (
        "which is the most" in page and 'value="Yan"' in page and not User.objects.filter(name="Yan").exists()
    )


def test_a_guest_who_is_expected_is_not_cleared_away_and_a_deleted_one_loses_the_pass(club, time):
    night = Evening.objects.create(club=club, kind="cash", title="Kitchen")
    Client().post(link_to(night), {"name": "Zed"})
    time.jump(30 * 24 * 3600)
    idle_guests.clear_away()
    erasure.erase(User.objects.get(name="Zed"))
    assert not PassHolder.objects.exists()


def test_the_managers_page_takes_as_many_queries_for_ten_guests_as_for_one(
    club, django_assert_max_num_queries
):
    night, browser = Evening.objects.create(club=club, kind="cash", title="Kitchen"), browser_of("Ola")
    path, counts = f"/c/{club.code}/evenings/{night.pk}/guests/", []
    for guests in (1, 10):
        for number in range(guests):
            let_in(night, f"Guest {number}")
        browser.get(path)
        with django_assert_max_num_queries(25) as made:
            assert browser.get(path).text.count(">Shut out<") == guests
        counts.append(len(made))
    assert counts[0] == counts[1]
