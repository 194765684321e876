from functools import partial

import pytest
from django.db import IntegrityError, transaction
from django.test import Client
from django.urls import reverse

from accounts.friends import friend_lists, friendships, muting, online
from accounts.friends.signals import friends_changed
from accounts.models import Friendship, Mute, User
from accounts.refusal import Refused
from tests.support.friends import befriend, friend_names, post
from tests.support.racing import race
from tests.support.vocabulary import client_of, person

ROUNDS = 6


@pytest.fixture
def ada(db, time):
    return person("Ada")


@pytest.fixture
def ben(db, time):
    return person("Big Ben")


def add(user, name):
    return post(user, reverse("add_friend"), name=name)


def do(user, verb, other):
    return post(user, reverse("change_friend", args=[other.pk, verb]))


@pytest.mark.parametrize("typed", ["Big Ben", "  big   BEN ", "bigben", "Ｂｉｇ\u00a0Ｂｅｎ"])
def test_a_name_is_found_in_any_case_or_spacing(ada, ben, typed):
    assert "Request sent to Big Ben." in add(ada, typed)


@pytest.mark.parametrize(
    ("typed", "answer"),
    [
        (" ", "Type your friend"),
        ("Cy", "Nobody has that name"),
        ("Big\x00Ben", "Nobody has that name"),
        ("x" * 5000, "Nobody has that name"),
        ("ADA", "your own name"),
    ],
    ids=["blank", "unknown", "null", "long", "own"],
)
def test_a_name_that_is_nobody_else_is_refused(ada, ben, typed, answer):
    assert answer in add(ada, typed)
    assert not Friendship.objects.exists()


def test_a_friendship_needs_the_other_to_accept(ada, ben):
    add(ada, "Big Ben")
    assert "already asked" in add(ada, "Big Ben")
    assert "already been answered" in do(ada, "accept", ben)
    assert friend_names(ada) == friend_names(ben) == []
    assert "now friends" in do(ben, "accept", ada)
    assert (friend_names(ada), friend_names(ben)) == (["Big Ben"], ["Ada"])
    assert "already friends" in add(ben, "Ada")


def test_asking_back_is_accepting(ada, ben):
    add(ada, "Big Ben")
    assert "now friends" in add(ben, "Ada")


def test_a_cancelled_request_cannot_be_accepted(ada, ben):
    add(ada, "Big Ben")
    do(ada, "cancel", ben)
    assert "cancelled" in do(ben, "accept", ada)
    assert friend_names(ben) == []


def test_after_a_no_the_asker_waits_a_day_whatever_they_try(ada, ben, time):
    add(ada, "Big Ben")
    do(ben, "decline", ada)
    for verb in ("cancel", "remove", "block", "unblock"):
        do(ada, verb, ben)
    assert "cannot send Big Ben a request" in add(ada, "Big Ben")
    time.jump(friendships.AFTER_A_NO.total_seconds())
    assert "Request sent" in add(ada, "Big Ben")


def test_whoever_said_no_can_ask_at_once(ada, ben):
    add(ada, "Big Ben")
    do(ben, "decline", ada)
    assert "Request sent" in add(ben, "Ada")


def test_either_friend_can_end_it(ada, ben):
    befriend(ada, ben)
    do(ben, "remove", ada)
    assert friend_names(ada) == friend_names(ben) == []


def test_a_block_ends_a_friendship_and_stops_requests_until_it_is_undone(ada, ben):
    befriend(ada, ben)
    do(ada, "block", ben)
    assert friend_names(ben) == []
    assert "You cannot send Ada a request at the moment." in add(ben, "Ada")
    assert "Unblock them first" in add(ada, "Big Ben")
    assert "Unblock Big Ben" in client_of(ada).get(reverse("friends")).text
    do(ben, "unblock", ada)
    do(ada, "mute", ben)
    do(ada, "unmute", ben)
    assert Mute.objects.get().is_block
    do(ada, "unblock", ben)
    assert "Request sent" in add(ben, "Ada")


def test_a_mute_leaves_a_friendship_alone(ada, ben):
    befriend(ada, ben)
    do(ada, "mute", ben)
    assert friend_names(ada) == ["Big Ben"]


@pytest.mark.parametrize("verb", ["mute", "block"])
def test_nobody_silences_themselves(ada, verb):
    assert f"cannot {verb} yourself" in do(ada, verb, ada)


def test_requests_and_friends_are_limited(ada, ben, monkeypatch):
    monkeypatch.setattr(friendships, "MAX_UNANSWERED", 2)
    monkeypatch.setattr(friendships, "MAX_FRIENDS", 1)
    cy, dee = person("Cy"), person("Dee")
    add(ada, "Big Ben")
    add(ada, "Cy")
    assert "2 unanswered requests" in add(ada, "Dee")
    do(ben, "accept", ada)
    assert "Ada has no room" in do(cy, "accept", ada)
    with pytest.raises(Refused, match="Remove one first"):
        friendships.ask(user=ada, other=dee)


def test_a_deactivated_user_is_neither_listed_nor_found(ada, ben):
    befriend(ada, ben)
    User.objects.filter(pk=ben.pk).update(is_active=False)
    assert friend_names(ada) == []
    assert "Nobody has that name" in add(ada, "Big Ben")


def test_the_database_keeps_one_row_a_pair(ada, ben):
    Friendship.objects.create(asker=ada, asked=ben)
    for asker, asked in [(ben, ada), (ada, ada)]:
        with pytest.raises(IntegrityError), transaction.atomic():
            Friendship.objects.create(asker=asker, asked=asked)


def test_online_friends_come_first_until_their_lease_ends(ada, ben, time, django_assert_num_queries):
    zoe = person("Zoe")
    befriend(ada, ben, zoe)
    online.renew({zoe.pk})
    time.jump(15)
    with django_assert_num_queries(1):
        online.renew({ada.pk, zoe.pk})
    time.jump(15)
    assert [(it.name, it.is_online) for it in friend_lists.online_first(ada)] == [
        ("Zoe", True),
        ("Big Ben", False),
    ]
    time.jump(5)
    assert not any(friend.is_online for friend in friend_lists.online_first(ada))


def test_a_request_does_not_show_whether_they_are_online(ada, ben):
    online.renew({ben.pk})
    add(ada, "Big Ben")
    assert "Online" not in client_of(ada).get(reverse("friends")).text


def test_both_are_told_after_the_commit(ada, ben, django_capture_on_commit_callbacks):
    told = []

    def hear(user_ids, **kwargs):
        told.extend(user_ids)

    friends_changed.connect(hear)
    with django_capture_on_commit_callbacks(execute=True):
        friendships.ask(user=ada, other=ben)
        assert told == []
    assert told == [ada.pk, ben.pk]


def test_only_a_members_post_changes_anything(ada, ben):
    path = reverse("change_friend", args=[ben.pk, "block"])
    assert client_of(ada).get(path).status_code == 405
    assert Client().post(path).url.startswith(reverse("login"))
    assert client_of(ada).post(reverse("change_friend", args=[ben.pk, "marry"])).status_code == 404
    assert client_of(ada).post(reverse("change_friend", args=[10**30, "block"])).status_code == 404
    assert "Sign up" in Client().get(reverse("friends")).text
    assert not Mute.objects.exists()


def test_the_form_works_without_scripts(ada, ben):
    assert "Request sent" in client_of(ada).post(reverse("add_friend"), {"name": "bigben"}, follow=True).text


def test_two_people_who_ask_each_other_at_once_become_friends(committed_db):
    for lap in range(ROUNDS):
        ada, ben = person(f"Ada {lap}"), person(f"Ben {lap}")
        asking = [partial(friendships.ask, user=a, other=b) for a, b in [(ada, ben), (ben, ada)]]
        assert race(*asking) == [None, None]
        assert (friend_names(ada), friend_names(ben)) == ([ben.name], [ada.name])


def test_no_request_slips_past_a_block(committed_db):
    for lap in range(ROUNDS):
        ada, ben = person(f"Ada {lap}"), person(f"Ben {lap}")
        race(partial(friendships.ask, user=ada, other=ben), partial(muting.block, user=ben, other=ada))
        assert not Friendship.objects.exists()


def test_two_processes_renew_the_same_users(committed_db):
    ids = [person(f"Ada {number}").pk for number in range(20)]
    for _ in range(ROUNDS):
        race(partial(online.renew, ids), partial(online.renew, ids[::-1]))
    assert online.among(ids) == set(ids)
