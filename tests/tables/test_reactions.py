from unittest.mock import patch

import pytest

from accounts.friends import muting
from accounts.models import User
from accounts.plumbing import broadcast
from accounts.refusal import Refused
from tables.chat import pace, reactions, sending
from tables.models import Reaction, Table
from tests.support.racing import race
from tests.support.vocabulary import Felt, known


@pytest.fixture
def game(felt):
    return felt("Ada", "Ben", "Cy")


@pytest.fixture
def pushed(game, django_capture_on_commit_callbacks):
    def pushed(name):
        with patch.object(broadcast, "send") as send, django_capture_on_commit_callbacks(execute=True):
            react(game, name)
        return send.call_args.args[1]

    return pushed


def react(game, name, kind="wow"):
    reactions.react(table=game.table, user=known(name) if name else None, kind=kind)


def test_a_reaction_is_pushed_in_words_and_leaves_a_decision_good(game, pushed):
    game.deal()
    decision, version = game.live.current.decision, game.table.version
    push = pushed("Ada")
    assert f'data-for="{game.seat("Ada").pk}"' in push["html"]["en"]
    assert "Ada reacts: Wow" in push["html"]["en"] and "Wow" not in push["html"]["el"]
    assert (push["audience"], push["hidden_from"], game.table.version) == (None, [], version)
    game.act(game.to_act, "call", decision=decision)


def test_it_is_kept_from_those_who_mute_or_block_and_from_spectators_who_are_shut_out(game, pushed):
    muting.mute(user=known("Ben"), other=known("Ada"))
    muting.block(user=known("Watcher"), other=known("Ada"))
    Table.objects.update(allows_spectators=False)
    push = pushed("Ada")
    assert set(push["hidden_from"]) == {known("Ben").pk, known("Watcher").pk}
    assert set(push["audience"]) == {known(name).pk for name in ("Ada", "Ben", "Cy")}


def test_only_a_seated_person_whom_staff_have_not_muted_sends_one_of_the_set(game, time):
    User.objects.filter(name="Ben").update(muted_until=time.now.replace(year=2099))
    for name, kind, why in (
        (None, "wow", "Take a seat"),
        ("Watcher", "wow", "Take a seat"),
        ("Ben", "wow", "Staff have muted you"),
        ("Ada", "<b>", "Choose one"),
    ):
        with pytest.raises(Refused, match=why):
            react(game, name, kind)
    assert not Reaction.objects.exists()


def test_messages_and_reactions_share_one_limit_and_old_reactions_are_not_kept(game, time):
    time.move_to(time.now)
    for _ in range(pace.MAX_BURST - 1):
        react(game, "Ada")
    sending.say(table=game.table, user=known("Ada"), text="Hello")
    with pytest.raises(Refused, match="Try again in 15 seconds"):
        react(game, "Ada")
    with pytest.raises(Refused, match="Try again in 15 seconds"):
        sending.say(table=game.table, user=known("Ada"), text="Hello")
    time.jump(15)
    react(game, "Ada")
    assert Reaction.objects.count() == 1


def test_reactions_sent_together_count_each_other(committed_db):
    game = Felt.opened("Ada", "Ben")
    race(*[lambda: react(game, "Ada")] * 8)
    assert Reaction.objects.count() == pace.MAX_BURST
