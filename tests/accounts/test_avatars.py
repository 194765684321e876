import re
from dataclasses import replace
from unittest.mock import patch
from uuid import uuid4
from xml.etree import ElementTree

import pytest

from accounts.avatars import BOT_KEYS, NAMES, avatar_key
from accounts.models import User
from accounts.plumbing import broadcast
from accounts.reserved_names import BOT_NAMES
from accounts.views import avatar
from tables.seat_cards.bots import CHARACTERS
from tests.support.friends import befriend, post
from tests.support.site import ROOT
from tests.support.vocabulary import Felt, client_of, known, person


def pick(name, key):
    return post(known(name), "/account/avatar/", avatar=key)


def test_every_avatar_has_a_small_picture_of_its_own_and_a_style():
    keys = sorted([*NAMES, *BOT_KEYS])
    pictures = {file.stem: file.read_text() for file in (ROOT / "static/img/avatars").iterdir()}
    styles = (ROOT / "static/css/shared/avatars.css").read_text()
    assert sorted(pictures) == sorted(re.findall(r"\.is-(\S+) .*/\1\.svg", styles)) == keys
    assert len(set(pictures.values())) == len(keys)
    for picture in pictures.values():
        assert len(ElementTree.fromstring(picture)) > 3 and len(picture) < 1500


def test_each_bot_has_a_steady_character_that_no_person_gets():
    assert [avatar_key(name, is_bot=True) for name in BOT_NAMES] == BOT_KEYS == list(CHARACTERS)
    assert avatar_key("Moss 2", is_bot=True) == "bot-moss"
    assert avatar_key("Somebody else", is_bot=True) in BOT_KEYS
    assert avatar_key("Ada", "bot-moss") == avatar_key("Ada") in NAMES


def test_nobody_is_a_donkey_or_a_fish_unless_they_choose_to_be():
    defaults = {avatar_key(f"Player {number}") for number in range(1000)}
    assert set(NAMES) - defaults == {"donkey", "fish", "whale", "monkey", "pig"}


def test_those_who_never_picked_differ_at_a_table_and_keep_what_they_got(committed_db, time):
    twins = [name for n in range(400) if avatar_key(name := f"Player {n}") == "fox"][:6]
    felt = Felt.opened(*twins, time=time)
    shown = [seat.avatar for seat in felt.live.seats]
    assert shown[0] == "fox" and len(set(shown)) == 6
    assert [seat.avatar for seat in Felt.opened(twins[3], time=time).live.seats] == [shown[3]]
    person("Chooser", avatar="fox")
    assert Felt.opened(twins[0], "Chooser", time=time).seat("Chooser").avatar == "fox"


def test_a_guest_picks_one_and_their_tables_are_told_without_being_changed(
    felt, django_capture_on_commit_callbacks
):
    person("Ada", is_guest=True)
    tables = [felt("Ada", "Ben"), felt("Ada", "Cy")]
    versions = [each.table.version for each in tables]
    with patch.object(broadcast, "send") as send, django_capture_on_commit_callbacks(execute=True):
        pick("Ada", "whale")
    assert {call.args[0] for call in send.call_args_list} == {f"table.{each.id}" for each in tables}
    assert 'data-avatar="whale"' in send.call_args.args[1]["html"]["en"]
    assert [each.seat("Ada").avatar for each in tables] == ["whale", "whale"]
    assert [each.table.version for each in tables] == versions


@pytest.mark.parametrize("key", ["", "bot-moss", "Fox", '"><b>', "\0"])
def test_only_the_peoples_set_can_be_picked(db, key):
    pick("Ada", key)
    assert User.objects.get(name="Ada").avatar == ""


def test_changes_are_limited(db, time, monkeypatch):
    time.move_to(time.now)
    monkeypatch.setattr(avatar, "CHANGES", replace(avatar.CHANGES, name=uuid4().hex, limit=1))
    pick("Ada", "owl")
    pick("Ada", "cat")
    assert known("Ada").avatar == "owl"


def test_the_account_page_has_the_picker_and_friends_see_the_choice(db):
    befriend(known("Ada"), known("Ben"))
    pick("Ada", "whale")
    assert 'value="whale" aria-label="Whale" checked' in client_of(known("Ada")).get("/account/").text
    assert "avatar is-whale" in client_of(known("Ben")).get("/account/friends/").text
