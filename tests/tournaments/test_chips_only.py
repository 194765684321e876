"""Private tournaments in which no credits move."""

from dataclasses import replace
from datetime import timedelta
from functools import partial

import pytest

from accounts.models import Transfer
from accounts.refusal import Refused
from config.checks.audit import audit
from config.privacy import erasure
from config.sanctions.out_of_play import take_out_of_play
from tests.tournaments.event import conditions, director, gain, user
from tests.tournaments.forms import NEW_SIT_AND_GO, Filling
from tournaments import history, tasks
from tournaments.display.notices import seat_notices
from tournaments.running import change, directing, registration, scheduling
from tournaments.running.terms import Terms
from tournaments.templatetags.tournament_results import tournament_results

BEYOND_ANYBODY = 50_000


@pytest.fixture
def for_chips(event):
    return partial(event, by=user("P1"), is_private=True, is_for_chips=True, entry=BEYOND_ANYBODY)


def test_entries_re_entries_and_prizes_count_only_in_its_own_results(for_chips, client):
    friday = for_chips(players=2, late_levels=1, re_entries=1).start()
    assert registration.credits_in_entries(user("P2").pk) == 0
    friday.showdown("P1", "P2")
    registration.re_enter(tournament_id=friday.id, user=user("P2"))
    friday.showdown("P1", "P2")
    assert friday.results == {"P1": (1, 3 * BEYOND_ANYBODY), "P2": (2, 0)}
    assert not Transfer.objects.filter(reason__in=["entry", "prize", "pool"]).exists()
    assert (gain("P1"), gain("P2")) == (0, 0)
    assert history.ranked_finishes([friday.id]) == {friday.id: []}
    profile = tournament_results(user("P1"))
    assert (profile["plot"], profile["wins"], len(profile["latest"])) == (None, 0, 1)
    client.force_login(user("P2"))
    assert "P1 knocked you out." in client.get(friday.row.get_absolute_url()).text


def test_a_director_who_plays_may_remove_even_a_bot_and_cancel(for_chips):
    friday = for_chips(players=2).add_bots(1).start()
    friday.direct(directing.remove_player, by=user("P1"), entry_id=friday.row.entries.get(user=None).pk)
    friday.direct(directing.cancel, by=user("P1"))
    assert (friday.row.status, gain("P2")) == ("cancelled", 0)


def test_it_is_private_and_never_changes_but_a_registration_locks_nothing(for_chips):
    with pytest.raises(Refused, match="Only a private"):
        scheduling.schedule(by=director(), conditions=conditions(is_for_chips=True))
    friday = for_chips(players=2)
    with pytest.raises(Refused, match="cannot be changed"):
        friday.direct(
            scheduling.edit, by=user("P1"), conditions=replace(Terms.of(friday.row), is_for_chips=False)
        )
    friday.direct(scheduling.edit, by=user("P1"), conditions=replace(Terms.of(friday.row), entry=5))
    assert friday.entry("P2").notices.get().terms == ["entry"]


def test_the_form_makes_one_with_any_entry_and_an_edit_keeps_it(client, db, time):
    client.force_login(user("Host"))
    form = Filling(client, NEW_SIT_AND_GO, is_for_chips="on", entry=BEYOND_ANYBODY, bots_fill="on")
    assert "Only a private" in form.errors(access="public")["is_for_chips"]
    made = form.save()
    assert "nobody pays or wins credits" in client.get(made.get_absolute_url()).text
    edited = Filling(client, f"{made.get_absolute_url()}edit/").save(entry=7)
    assert (edited.is_for_chips, edited.entry, edited.entries.count(), gain("Host")) == (True, 7, 1, 0)


def test_each_adjournment_can_last_a_month(for_chips, time, monkeypatch):
    friday = for_chips(players=2).start()
    friday.direct(directing.pause, by=user("P1"))
    friday.fold_round(friday.felts[0])
    time.move_to(time.now + timedelta(days=30))
    woken = []
    monkeypatch.setattr(tasks.advance, "delay", woken.append)
    tasks.sweep()
    assert (woken, seat_notices(user("P2"))) == ([], [])
    change.advance(friday.id)
    friday.direct(directing.resume, by=user("P1"))
    assert friday.felts[0].to_act
    assert seat_notices(user("P2"))
    friday.direct(directing.pause, by=user("P1"))
    assert friday.row.due_at == time.now + timedelta(days=31)
    friday.fire()
    assert friday.log[-1] == "Cancelled: it stood adjourned for over a month."


@pytest.mark.parametrize("is_in_the_prizes", [False, True])
def test_no_way_out_of_it_moves_a_credit(for_chips, is_in_the_prizes):
    friday = for_chips(players=7, shares=(60, 40))
    before = Transfer.objects.count()
    registration.unregister(tournament_id=friday.id, user=user("P7"))
    take_out_of_play(user("P6").pk)
    friday.direct(directing.remove_player, by=user("P1"), entry_id=friday.entry("P5").pk)
    friday.direct(scheduling.edit, by=user("P1"), conditions=replace(Terms.of(friday.row), entry=70_000))
    friday.start()
    for name in ("P4", "P3")[: 1 + is_in_the_prizes]:
        friday.direct(directing.remove_player, by=user("P1"), entry_id=friday.entry(name).pk, void_hand=True)
    erasure.erase(user("P2"))
    friday.direct(directing.cancel, by=user("P1"))
    assert sum(prize or 0 for _, prize in friday.results.values()) == 280_000 * is_in_the_prizes
    assert (Transfer.objects.count(), list(audit())) == (before, [])
