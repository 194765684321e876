from unittest.mock import patch

import pytest
from django.test import Client
from django.urls import reverse

from accounts.friends import friendships, muting
from accounts.models import User
from accounts.plumbing import broadcast
from tables import signals
from tables.invites import inviting, tasks
from tables.models import Invite, Table
from tables.notices import notices_for
from tables.play import opening
from tests.support.friends import befriend, post
from tests.support.vocabulary import client_of, person


@pytest.fixture
def game(felt):
    return felt("Ada", title="Friday game")


@pytest.fixture
def ada(game):
    return User.objects.get(name="Ada")


@pytest.fixture
def ben(ada):
    befriend(ada, ben := person("Ben"))
    return ben


def invite(user, friend, code):
    return post(user, reverse("invite_friend", args=[friend.pk]), code=code)


def notices(user):
    return notices_for(user, here="/")


def told(user):
    return [notice.words.text for notice in notices(user)]


def test_an_invitation_leads_to_the_table(game, ada, ben):
    assert "You invited Ben to Friday game." in invite(ada, ben, game.table.spaced_code)
    [notice] = notices(ben)
    assert (notice.words.text, notice.path) == (
        "Ada invites you to Friday game.",
        game.table.get_absolute_url(),
    )
    assert told(ada) == []


def test_a_code_that_no_table_has_is_offered_to_the_other_apps(ada, ben):
    def know(code, **kwargs):
        return "/tournaments/K7M4QX/" if code == "K7M4QX" else None

    signals.finding_code.connect(know)
    try:
        post(ada, reverse("invite_friend", args=[ben.pk]), code="", typed="k7m 4qx")
        [notice] = notices(ben)
    finally:
        signals.finding_code.disconnect(know)
    assert (notice.words.text, notice.path) == (
        "Ada invites you to tournament K7M-4QX.",
        "/tournaments/K7M4QX/",
    )


def test_the_friends_pages_are_refreshed_now_and_when_it_expires(
    game, ada, ben, django_capture_on_commit_callbacks
):
    with (
        patch.object(broadcast, "changed") as changed,
        patch.object(tasks.refresh_notices, "apply_async") as queued,
    ):
        with django_capture_on_commit_callbacks(execute=True):
            invite(ada, ben, game.table.code)
        changed.assert_any_call(broadcast.user_group(ben.pk))
        assert queued.call_args.kwargs["countdown"] >= inviting.LIFETIME.total_seconds()
        changed.reset_mock()
        tasks.refresh_notices(*queued.call_args.args[0])
        changed.assert_called_once_with(broadcast.user_group(ben.pk))


def test_it_expires(game, ada, ben, time):
    invite(ada, ben, game.table.code)
    time.jump(inviting.LIFETIME.total_seconds() - 1)
    assert told(ben)
    time.jump(1)
    assert told(ben) == []


def test_once_dismissed_it_cannot_be_repeated_for_a_minute(game, ada, ben, time):
    invite(ada, ben, game.table.code)
    path = notices(ben)[0].dismiss_path
    assert client_of(ben).get(path).status_code == 405
    post(ada, path)
    assert told(ben)
    post(ben, path)
    time.jump(15)
    answer = invite(ada, ben, game.table.code)
    assert "invite them again in 45 seconds" in answer and "success" not in answer
    assert told(ben) == []
    time.jump(45)
    assert "You invited Ben" in invite(ada, ben, game.table.code)
    assert told(ben)


@pytest.mark.parametrize("ending", ["sits", "blocks", "unfriends", "closed", "new code"])
def test_it_goes_when_it_no_longer_holds(game, ada, ben, ending):
    invite(ada, ben, game.table.code)
    {
        "sits": lambda: game.join("Ben"),
        "blocks": lambda: muting.block(user=ben, other=ada),
        "unfriends": lambda: friendships.remove(user=ben, other=ada),
        "closed": lambda: Table.objects.update(status="closed"),
        "new code": lambda: Table.objects.update(code="K7M4QX"),
    }[ending]()
    assert told(ben) == []
    Table.objects.update(status="open")


def test_only_friends_are_invited(game, ada, ben):
    friendships.ask(user=ada, other=(cy := person("Cy")))
    muting.block(user=ben, other=ada)
    for other in (ada, ben, cy):
        assert "only invite your friends" in invite(ada, other, game.table.code)
    assert not Invite.objects.exists()


def test_it_must_lead_to_somewhere_to_sit(game, ada, ben):
    assert "Say where to" in invite(ada, ben, "")
    assert "No open table" in invite(ada, ben, "K7M4QX")
    assert "No open table" in invite(ada, ben, opening.open_practice(user=ada, bots=1).code)
    game.join("Ben")
    assert "already at that table" in invite(ada, ben, game.table.code)
    Table.objects.update(is_closing=True)
    assert "No open table" in invite(ada, ben, game.table.code)
    assert not Invite.objects.exists()


def test_invitations_to_one_table_share_a_notice(game, ada, ben, time):
    befriend(ben, cy := person("Cy"))
    invite(cy, ben, game.table.code)
    time.jump(1)
    invite(ada, ben, game.table.code)
    assert told(ben) == ["Ada and Cy invite you to Friday game."]


def test_the_dialog_says_who_is_seated_and_who_was_invited(game, ada, ben):
    befriend(ada, person("Cy"), person("Dee"))
    game.join("Cy")
    invite(ada, ben, game.table.code)
    path = reverse("invitable", args=[game.table.spaced_code])
    listed = client_of(ada).get(path).text
    assert all(words in listed for words in ("Invited Ben", "At the table", "Invite Dee"))
    assert "Invite Cy" not in listed
    assert Client().get(path).text == ""


def test_the_friends_page_offers_the_users_tables(game, ada, ben):
    assert game.table.spaced_code in client_of(ada).get(reverse("friends")).text
    assert game.table.spaced_code not in client_of(ben).get(reverse("friends")).text


def test_friend_requests_share_a_notice_whose_dismissal_answers_none(ada):
    ben, cy, dee, eve = map(person, ("Ben", "Cy", "Dee", "Eve"))
    friendships.ask(user=ben, other=ada)
    assert told(ada) == ["Ben wants to be friends."]
    friendships.ask(user=cy, other=ada)
    friendships.ask(user=dee, other=ada)
    [notice] = notices(ada)
    assert notice.words.text == "Dee and 2 others want to be friends."
    friendships.ask(user=eve, other=ada)
    post(ada, notice.dismiss_path)
    assert told(ada) == ["Eve wants to be friends."]
    friendships.accept(user=ada, other=ben)
