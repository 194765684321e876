"""A tournament's forms, sent twice or from a page that is out of date."""

import re
from datetime import timedelta

import pytest

from tests.support.racing import race
from tests.support.vocabulary import client_of
from tests.tournaments.event import director, gain, user
from tests.tournaments.forms import NEW_SIT_AND_GO, Fields, Filling
from tournaments.models import StandingEvent, Tournament
from tournaments.running import directing, registration

pytestmark = [pytest.mark.light, pytest.mark.usefixtures("committed_db", "time")]


def edit_form(event):
    return Filling(client_of(director()), f"{event.row.get_absolute_url()}edit/")


def step_form(event, step):
    """The step's dialog, on the console as it is now."""
    path = f"{event.row.get_absolute_url()}console/"
    form = Filling(client_of(director()), path)
    form.path = f"{path}{step}/"
    form.values = Fields(re.search(f'<dialog id="step-{step}".*?</dialog>', form.page.text, re.S)[0]).values
    return form


def test_an_edit_form_opened_earlier_does_not_undo_a_newer_edit_unasked(event):
    friday = event()
    older = edit_form(friday)
    edit_form(friday).save(stack="5,000")
    answer = older.send(title="Saturday")
    assert (friday.row.name, friday.row.stack) == ("Friday", 5000)
    assert "changed after you opened the form. Stack: 5,000." in answer.text
    older.values = Fields(answer.text).values
    older.save()
    assert (friday.row.name, friday.row.stack) == ("Saturday", 1000)


def test_an_edit_sent_twice_is_saved_and_logged_once(event):
    form = edit_form(friday := event())
    form.save(stack="5,000"), form.save(stack="5,000")
    assert friday.log == ["Changed. Stack: 5,000."]


def test_a_form_that_was_locked_keeps_those_terms_although_everybody_has_left(event):
    friday = event(players=1, guarantee=500, shares=(7000, 3000))
    form = edit_form(friday)
    registration.unregister(tournament_id=friday.id, user=user("P1"))
    saved = form.save(title="Saturday")
    assert (saved.name, saved.entry, saved.guarantee, saved.shares) == ("Saturday", 100, 500, [7000, 3000])


def test_a_new_tournament_sent_twice_is_made_and_paid_for_once():
    form = Filling(client_of(user("Ada")), NEW_SIT_AND_GO)
    assert form.save() == form.save() and gain("Ada") == -200
    form.save(entry="50")
    assert Tournament.objects.count() == 2


@pytest.mark.parametrize(
    ("change", "news"),
    [({"game": "omaha"}, "Game: Pot-Limit Omaha"), ({"shares": "60/40"}, "Prize table: 2 places paid.")],
)
def test_nobody_registers_on_terms_that_their_page_did_not_show(event, change, news):
    friday = event()
    page = Filling(client_of(user("Ada")), friday.row.get_absolute_url())
    edit_form(friday).save(**change)
    answer = page.send()
    assert gain("Ada") == 0 and news in answer.text
    page.values = Fields(answer.text).values
    edit_form(friday).save(title="Saturday")
    page.send()
    assert gain("Ada") == -100


@pytest.mark.exhaustive
def test_nor_for_a_standing_event_whose_game_has_changed_but_a_fresh_copy_will_do():
    standing = StandingEvent.objects.get(name="Spin 100")
    path = f"/tournaments/join/{standing.pk}/"
    ada, ben = (Filling(client_of(user(name)), path) for name in ("Ada", "Ben"))
    for name in ("P1", "P2", "P3"):
        registration.join_standing(standing=standing, user=user(name))
    ada.send()
    StandingEvent.objects.update(game_key="omaha")
    for name in ("P4", "P5"):
        registration.join_standing(standing=standing, user=user(name))
    assert "Game: Pot-Limit Omaha" in ben.send().text and (gain("Ada"), gain("Ben")) == (-100, 0)


def test_a_double_tap_on_add_time_adds_it_once_and_shows_no_refusal(event):
    friday = event(players=2).start()
    ends_at, form = friday.row.level_ends_at, step_form(friday, "time")
    race(form.send, form.send)
    assert friday.row.level_ends_at == ends_at + timedelta(minutes=5)
    assert "message error" not in form.client.get(form.send().url).text
    step_form(friday, "time").send()
    assert friday.row.level_ends_at == ends_at + timedelta(minutes=10)


@pytest.mark.exhaustive
def test_a_double_tap_on_resume_does_not_end_the_break_too(event):
    friday = event(players=2).start()
    friday.direct(directing.call_break, minutes=5)
    friday.direct(directing.pause)
    form = step_form(friday, "resume")
    form.send(), form.send()
    assert (friday.row.is_paused, friday.row.is_on_break) == (False, True)


def test_a_removal_that_promised_a_refund_is_not_made_after_the_start(event):
    friday = event(players=3)
    form = step_form(friday, "remove")
    friday.start()
    answer = form.send(entry_id=friday.entry("P1").pk)
    assert not friday.entry("P1").was_removed and "has moved on" in form.client.get(answer.url).text


@pytest.mark.exhaustive
def test_a_cancellation_that_promised_refunds_is_not_made_in_the_prizes(event):
    friday = event(players=3, shares=(7000, 3000)).start()
    form = step_form(friday, "cancel")
    friday.showdown("P1", "P2")
    form.send()
    assert friday.row.status == "running"
