"""What staff do to clubs, and what becomes of a club when an account goes."""

import json
from datetime import timedelta

import pytest
from django.urls import reverse

from accounts.clubs import joining, roster
from accounts.models import Club, Member, User
from config.privacy import erasure, idle_guests
from config.sanctions import penalties
from tests.clubs.club import browser_of, club_of, finished_night
from tests.staff.desk import path_of
from tests.staff.test_privacy import tables_that_hold
from tests.support.racing import race
from tests.support.vocabulary import known, person
from tournaments.models import ClubPlayer, Evening

pytestmark = [pytest.mark.light, pytest.mark.usefixtures("felt")]


def owner_of(club):
    return club.members.get(role="owner").user.name


def test_staff_find_a_club_by_its_name_its_owner_or_its_link_and_are_not_shown_its_code(desk):
    club = club_of("Zoë", name="Café Royal")
    club_of("Ben", name="Other")
    for sought in ("cafe r", "ZOE", f"https://poker.example/c/{club.code}/"):
        page = desk.read(reverse("admin:accounts_club_changelist"), q=sought)
        assert "Café Royal" in page and ">Other<" not in page
    assert club.code not in desk.read(path_of(club))


def test_a_suspended_club_tells_only_its_members_why_and_comes_back_whole(desk):
    club = club_of("Ada", "Ben")
    finished_night(club, "Ada", "Ben")
    desk.take(club, "suspend", reason="Sells seats")

    told, outside = (browser_of(name).get(club.get_absolute_url()) for name in ("Ben", "Cy"))
    assert (told.status_code, outside.status_code) == (403, 403)
    assert "Sells seats" in told.text and "Sells seats" not in outside.text
    assert browser_of("Cy").post(f"/c/{club.code}/join/").status_code == 403
    assert not Evening.objects.visible_to(known("Ada")).exists()

    desk.take(club, "restore")
    assert browser_of("Ben").get(club.get_absolute_url()).status_code == 200
    assert Evening.objects.visible_to(known("Ada")).count() == 1


def test_a_deleted_club_leaves_its_name_only_in_the_staff_log(desk):
    club = club_of("Ada", "Ben", name="Quillons", notice="Quillons meet at eight")
    finished_night(club, "Ada", "Quillon Junior", title="Quillons night")
    desk.take(club, "erase")

    assert tables_that_hold("quillon") == ["LogEntry"]
    assert not (Member.objects.exists() or ClubPlayer.objects.exists())
    assert browser_of("Ada").get(club.get_absolute_url()).status_code == 404


def test_staff_can_give_a_club_to_one_of_its_members(desk):
    club = club_of("Ada", "Ben")
    known("Cy")
    assert "Cy is not a member" in desk.send(club, "appoint", heir="cy").text
    desk.take(club, "appoint", heir=" ben")
    assert owner_of(club) == "Ben"


def test_a_club_passes_to_a_manager_then_to_an_account_then_to_a_guest_and_goes_with_its_last_member(time):
    person("Guest First", is_guest=True)
    club = club_of("Ada", "Guest First", "Early")
    time.jump(60)
    for name in ("Late", "Boss"):
        joining.join(club_id=club.pk, user=known(name))
    Member.objects.filter(user__name="Boss").update(role="manager")
    assert "Boss becomes the owner of Thursday Club" in browser_of("Ada").get(reverse("delete_account")).text

    owners = []
    while club.members.exists():
        owners.append(owner_of(club))
        erasure.erase(known(owners[-1]))
    assert owners == ["Ada", "Boss", "Early", "Late", "Guest First"]
    assert Club.objects.get().deleted_at == time.now


def test_a_banned_owners_club_passes_on_and_one_with_nobody_else_is_kept():
    shared, lone = club_of("Ada", "Ben"), club_of("Ada")
    penalties.ban(user=known("Ada"), reason="Cheating")
    assert (owner_of(shared), owner_of(lone)) == ("Ben", "Ada")


def test_a_download_has_ones_clubs_and_a_deletion_leaves_the_results_whole_without_the_name():
    club = club_of("Ada", "Quillon", "Cy")
    night = finished_night(club, "Cy", "Quillon", "Ada")
    text = browser_of("Quillon").get(reverse("own_data")).getvalue().decode()
    data = json.loads(text)
    assert [(row["club_name"], row["role"]) for row in data["clubs"]] == [("Thursday Club", "member")]
    assert [row["place"] for row in data["club_results"]] == [2]
    assert club.code not in text and '"Cy"' not in text

    erasure.erase(gone := known("Quillon"))
    assert [each.player.name for each in night.results.order_by("place")] == [
        "Cy",
        f"Deleted #{gone.pk}",
        "Ada",
    ]
    assert tables_that_hold("quillon") == [] and club.members.count() == 2


def test_a_guest_who_is_a_member_is_never_cleared_away(time):
    for name in ("Member", "Removed", "Stranger"):
        person(name, is_guest=True)
    Member.objects.create(club=club_of("Ada", "Member"), user=known("Removed"), state="removed")
    time.jump(timedelta(days=2000).total_seconds())
    idle_guests.clear_away()
    assert set(User.objects.filter(deleted_at=None).values_list("name", flat=True)) == {"Ada", "Member"}


@pytest.mark.postgresql
def test_a_club_keeps_one_owner_when_it_is_handed_to_two_people_one_of_whom_leaves():
    club = club_of("Ada", "Ben", "Cy")
    ada, ben = known("Ada"), known("Ben")

    def hand_to(name):
        member_id = club.members.get(user__name=name).pk
        return lambda: roster.take_step(club_id=club.pk, by=ada, member_id=member_id, step="hand-over")

    refusals = race(hand_to("Ben"), hand_to("Cy"), lambda: joining.leave(club_id=club.pk, user=ben))
    assert refusals[:2].count(None) == 1
    assert owner_of(club) == ("Cy" if refusals[0] else "Ben")


@pytest.mark.postgresql
def test_the_last_place_in_a_club_goes_to_one_of_those_who_come_together(monkeypatch):
    monkeypatch.setattr(joining, "MAX_MEMBERS", 2)
    club, people = club_of("Ada"), [known(name) for name in ("Ben", "Cy", "Dee")]
    refusals = race(*(lambda each=each: joining.join(club_id=club.pk, user=each) for each in people))
    assert (refusals.count(None), club.members.count()) == (1, 2)
