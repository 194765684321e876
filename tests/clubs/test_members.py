"""Founding a club, joining and leaving it, and what its managers do."""

import pytest
from django.test import Client

from accounts import club_codes, names
from accounts.clubs import founding, joining, roster
from accounts.clubs.signals import member_left
from accounts.models import Club, Member, User
from accounts.refusal import Refused
from tests.clubs.club import browser_of, club_of
from tests.support.vocabulary import known

pytestmark = pytest.mark.usefixtures("db", "time")


def standing(club, name):
    row = club.members.filter(user__name=name).first()
    return row and (row.role if row.is_admitted else row.state)


def step(club, by, name, what):
    member_id = club.members.get(user__name=name).pk
    return roster.take_step(club_id=club.pk, by=known(by), member_id=member_id, step=what)


def join(club, name):
    joining.join(club_id=club.pk, user=known(name))
    return standing(club, name)


def test_a_visitor_founds_a_club_with_two_names_and_sending_it_twice_makes_one():
    client = Client()
    form = {"club_name": "  Les   Trois As ", "name": "Zoë", "time_zone": "Europe/Paris", "form_id": "a1"}
    first, second = (client.post("/clubs/new/", form) for _ in range(2))

    club = Club.objects.get()
    assert first.url == second.url == f"/c/{club.code}/#invite"
    assert (club.name, club.time_zone, standing(club, "Zoë")) == ("Les Trois As", "Europe/Paris", "owner")
    assert "Keep my account" in client.get(first.url).text


def test_joining_takes_a_name_and_leads_to_the_page_that_was_asked_for():
    club, client = club_of("Ada"), Client()
    invitation = client.get(f"/c/{club.code}/members/", follow=True)
    assert "Thursday Club" in invitation.text and "Ada" not in invitation.text

    refused = client.post(f"/c/{club.code}/join/", {"name": "ada"})
    assert "Somebody already has that name" in refused.text
    joined = client.post(f"/c/{club.code}/join/?next=/c/{club.code}/members/", {"name": "Ben"})
    assert (joined.url, standing(club, "Ben")) == (f"/c/{club.code}/members/", "member")


@pytest.mark.parametrize("away", ["//else.example/", "https://else.example/", "/account/delete/", "{home}\n"])
def test_the_invitation_leads_only_into_the_club(away):
    club = club_of("Ada")
    asked = {"next": away.format(home=club.get_absolute_url())}
    assert browser_of("Ben").post(f"/c/{club.code}/join/", query_params=asked).url == club.get_absolute_url()


def test_an_applicant_waits_and_their_page_hears_the_answer_even_after_the_link_is_renewed():
    club = club_of("Ada", needs_approval=True)
    assert join(club, "Ben") == "applied"
    ben, path = browser_of("Ben"), f"/clubs/memberships/{club.members.get(user__name='Ben').pk}/"
    renewed = founding.renew_link(club_id=club.pk, by=known("Ada"), code_shown=club.code)
    assert ben.get(path).status_code == 204
    assert renewed.code not in ben.get("/clubs/").text

    assert step(club, "Ada", "Ben", "admit") == "Ben is a member."
    assert ben.get(path)["HX-Redirect"] == renewed.get_absolute_url()


def test_admitting_all_takes_only_those_who_were_shown():
    club = club_of("Ada", needs_approval=True)
    for name in ("Ben", "Cy"):
        join(club, name)
    shown = list(club.members.values_list("pk", flat=True))
    join(club, "Dee")
    assert roster.admit_all(club_id=club.pk, by=known("Ada"), member_ids=shown) == 2
    assert [standing(club, name) for name in ("Ada", "Ben", "Cy", "Dee")] == [
        "owner",
        "member",
        "member",
        "applied",
    ]


def test_a_removed_member_needs_approval_even_in_an_open_club_and_withdrawing_does_not_undo_that():
    club = club_of("Ada", "Ben")
    step(club, "Ada", "Ben", "remove")
    assert join(club, "Ben") == "applied"
    joining.leave(club_id=club.pk, user=known("Ben"))
    assert join(club, "Ben") == "applied"

    step(club, "Ada", "Ben", "admit")
    joining.leave(club_id=club.pk, user=known("Ben"))
    assert standing(club, "Ben") is None
    assert join(club, "Ben") == "member"


def test_a_banned_manager_loses_the_role_and_cannot_ask_or_leave_the_ban_behind():
    club = club_of("Ada", managers=["Ben"])
    step(club, "Ada", "Ben", "ban")
    joining.leave(club_id=club.pk, user=known("Ben"))
    with pytest.raises(Refused, match="closed it to you"):
        join(club, "Ben")
    step(club, "Ada", "Ben", "unban")
    join(club, "Ben")
    step(club, "Ada", "Ben", "admit")
    assert standing(club, "Ben") == "member"


def test_the_games_hear_of_each_member_who_goes_and_of_no_applicant(django_capture_on_commit_callbacks):
    club, heard = club_of("Ada", "Ben", "Cy", "Dee", needs_approval=True), []
    join(club, "Eve")

    def hear(user_id, **kwargs):
        heard.append(User.objects.get(pk=user_id).name)

    member_left.connect(hear)
    with django_capture_on_commit_callbacks(execute=True):
        step(club, "Ada", "Ben", "remove")
        step(club, "Ada", "Cy", "ban")
        joining.leave(club_id=club.pk, user=known("Dee"))
        step(club, "Ada", "Eve", "decline")
    member_left.disconnect(hear)
    assert heard == ["Ben", "Cy", "Dee"]


def test_the_owner_hands_over_before_leaving():
    club = club_of("Ada", "Ben")
    with pytest.raises(Refused, match="Hand the club over"):
        joining.leave(club_id=club.pk, user=known("Ada"))
    step(club, "Ada", "Ben", "hand-over")
    assert (standing(club, "Ada"), standing(club, "Ben")) == ("manager", "owner")
    with pytest.raises(Refused, match="Nobody can do that to the owner"):
        step(club, "Ada", "Ben", "hand-over")


def test_renewing_twice_from_one_page_renews_once_and_the_old_link_leads_only_members_on():
    club = club_of("Ada", "Ben")
    ada = browser_of("Ada")
    first, second = (ada.post(f"/c/{club.code}/renew/").url for _ in range(2))
    new = Club.objects.get().code
    assert first == second == f"/c/{new}/#invite" and new != club.code
    assert browser_of("Ben").get(f"/c/{club.code}/members/?page=1").url == f"/c/{new}/members/?page=1"
    assert browser_of("Cy").get(f"/c/{club.code}/").status_code == 404


def test_a_settings_form_that_was_open_does_not_undo_another_managers_notice():
    club = club_of("Ada", managers=["Ben"])
    path, ada = f"/c/{club.code}/settings/", browser_of("Ada")
    opened_with = ada.get(path).context["form"].opened_with
    founding.change_settings(club_id=club.pk, by=known("Ben"), notice="Bring snacks")
    ada.post(path, {"club_name": "Fridays", "time_zone": "UTC", "notice": "", "opened_with": opened_with})
    assert Club.objects.values_list("name", "notice").get() == ("Fridays", "Bring snacks")


def test_a_notice_that_fills_its_box_is_taken_with_its_line_breaks():
    club = club_of("Ada")
    notice = "\r\n".join(["x" * 49] * 10)
    browser_of("Ada").post(
        f"/c/{club.code}/settings/", {"club_name": "Ours", "time_zone": "UTC", "notice": notice}
    )
    assert Club.objects.get().notice == notice.replace("\r", "")


@pytest.mark.parametrize(
    ("sought", "name"),
    [
        ("jose", "José"),
        ("SOREN", "Søren"),
        ("lukasz", "Łukasz"),
        ("o brien", "O’Brien"),
        ("ÁDA", "ada b"),
        ("strauss", "Strauß"),
    ],
)
def test_names_are_found_regardless_of_case_and_accents(sought, name):
    club = club_of("Owner", name, "Zed")
    page = browser_of("Zed").get(f"/c/{club.code}/members/", {"name": sought}).context["page"]
    assert [each.user.name for each in page] == [name]


def test_a_vowel_sign_is_no_accent():
    assert names.search_key("राम") != names.search_key("रोम")


@pytest.mark.parametrize(
    "typed", ["k7m4q x2bcd", "K7M4Q-X2BCD", "Join us! https://poker.example/c/K7M4QX2BCD/?a=1"]
)
def test_a_clubs_code_or_link_can_be_typed_in_the_lobby(typed, client):
    assert club_codes.read_code(typed) == "K7M4QX2BCD"
    assert client.get("/join/", {"code": typed}).url == "/c/K7M4QX2BCD/"


def test_each_limit_refuses_in_words(monkeypatch):
    for module, name in ((joining, "MAX_APPLICANTS"), (founding, "MAX_OWNED")):
        monkeypatch.setattr(module, name, 1)
    for name in ("MAX_MEMBERS", "MAX_CLUBS"):
        monkeypatch.setattr(joining, name, 2)
    club = club_of("Ada", needs_approval=True)
    join(club, "Ben")
    with pytest.raises(Refused, match="people are waiting"):
        join(club, "Cy")
    Member.objects.create(club=club, user=known("Dee"))
    with pytest.raises(Refused, match="at most 2 members"):
        step(club, "Ada", "Ben", "admit")
    with pytest.raises(Refused, match="You own 1 clubs"):
        founding.found(by=known("Ada"), name="Another")
    join(club_of("Eve"), "Ben")
    with pytest.raises(Refused, match="You are in 2 clubs"):
        join(club_of("Fay"), "Ben")
