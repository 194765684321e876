"""What becomes of a club's games when somebody leaves the club, or the club stops."""

import json

import pytest

from accounts.clubs import closing
from accounts.models import Club
from accounts.refusal import Refused
from tables.history import tasks
from tables.models import Table
from tables.sockets.club_rights import ClubRights, rights_at
from tests.clubs.access.games import club_table, step
from tests.clubs.club import browser_of, club_event, club_of
from tests.support.vocabulary import known
from tests.tournaments.event import gain
from tournaments.clubs import out_of_play
from tournaments.models import Tournament
from tournaments.running import registration

pytestmark = pytest.mark.light


@pytest.fixture
def club(committed_db, time):
    time.move_to(time.now)
    return club_of("Ola", "Ada", "Ben", "Cy")


def opens(name, game):
    return browser_of(name).get(game.get_absolute_url()).status_code == 200


def entered(club, time, *names, **changes):
    event = club_event(club, time, **{"is_for_chips": False} | changes)
    for name in names:
        event.register(name)
    return event


def test_the_services_refuse_an_outsider(club, time):
    felt, event = club_table(club, time=time), entered(club, time)
    for attempt in (felt.join, event.register):
        with pytest.raises(Refused, match="for the members of a club"):
            attempt("Zed")
    assert gain("Zed") == 0


def test_a_removed_member_is_refunded_unseated_and_taken_off_the_waiting_list(club, time):
    felt, event = club_table(club, "Ada", time=time), entered(club, time, "Ada", "Ben")
    full = club_table(club, "Ben", "Cy", time=time, size=2)
    full.join("Ada", may_wait=True)
    step(club, "remove", "Ada")
    assert (gain("Ada"), felt.stacks, full.table.queue, list(event.results)) == (0, {}, [], ["Ben"])
    assert not opens("Ada", felt.table) and not opens("Ada", event.row)


def test_a_removed_member_plays_their_hand_out_and_can_win_it(club, time):
    felt = club_table(club, "Ada", "Ben", time=time)
    felt.deal(button="Ada")
    step(club, "ban", "Ada")
    assert opens("Ada", felt.table)
    with pytest.raises(Refused, match="for the members of a club"):
        felt.send("Ada", "add_chips", amount=10, bought_in=2000)
    chat = f"{felt.table.get_absolute_url()}chat/"
    browser_of("Ben").post(f"{chat}say/", {"text": "At last"})
    assert (
        "for the club’s members" in browser_of("Ada").post(f"{chat}say/", {"text": "Hey"}, follow=True).text
    )
    assert ["At last" in browser_of(name).get(chat).text for name in ("Ada", "Cy")] == [False, True]
    assert rights_at(felt.table, known("Ada").pk) == ClubRights(can_see=True, hears_chat=False)
    felt.act("Ada", "raise", 100)
    assert "no longer open to you" in browser_of("Ada").get(felt.table.get_absolute_url()).text
    felt.act("Ben", "fold")
    assert (gain("Ada"), list(felt.stacks)) == (20, ["Ben"])
    assert not opens("Ada", felt.table)


def test_one_whose_credits_are_in_a_running_event_plays_on_and_is_paid(club, time):
    event, other = entered(club, time, "Ada", "Ben").start(), entered(club, time)
    step(club, "remove", "Ada")
    out_of_play.sweep()
    assert opens("Ada", event.row) and opens("Ada", event.felts[0].table) and not opens("Ada", other.row)
    assert club.code not in browser_of("Ada").get(event.row.get_absolute_url()).text
    event.showdown("Ada", "Ben")
    assert (gain("Ada"), event.row.status) == (100, "finished")
    assert not opens("Ada", event.row)


def test_they_cannot_re_enter(club, time):
    event = entered(club, time, "Ada", "Ben", "Cy", late_levels=2, re_entries=1).start()
    step(club, "remove", "Ada")
    event.showdown("Ben", "Ada")
    with pytest.raises(Refused, match="for the members of a club"):
        registration.re_enter(tournament_id=event.id, user=known("Ada"))


def test_from_an_event_for_chips_they_are_removed_after_their_hand(club, time):
    event = entered(club, time, "Ada", "Ben", "Cy", is_for_chips=True).start()
    step(club, "remove", "Ada")
    event.fold_round(event.felts[0])
    assert event.entry("Ada").place == 3 and not opens("Ada", event.row)
    notices = browser_of("Ada").get("/notices/").text
    assert "no longer in a club’s tournament" in notices and "Friday" not in notices


def test_a_former_member_keeps_their_ledger_and_totals_and_has_the_hands_back_on_rejoining(club, time):
    felt = club_table(club, "Ada", "Ben", time=time)
    felt.deal(button="Ben")
    felt.fold_round()
    tasks.count()
    path, browser = f"/hands/{felt.table.hands.get().pk}/", browser_of("Ada")
    step(club, "remove", "Ada")
    assert browser.get(path).status_code == 404 and path not in browser.get("/hands/").text
    assert f"Club table #{felt.id}" in browser.get("/account/credits/").text
    assert "Cash games" in browser.get("/profile/").text
    kept = json.loads(browser.get("/account/data.json").getvalue())
    assert [(seat["table_title"], seat["stack"]) for seat in kept["seats"]] == [(None, 2010)]
    assert kept["hands"] == []
    club.members.filter(user__name="Ada").update(state="admitted")
    assert browser.get(path).status_code == 200 and path in browser.get("/hands/").text


@pytest.mark.parametrize("how", ["suspended", "deleted", "suspended just before a crash"])
def test_a_stopped_club_returns_every_credit_and_its_series_stop(club, time, how):
    running = entered(club, time, "Ada", "Ben", "Cy").start()
    start = time.now.replace(year=2028)
    entered(club, time, "Ada", repeats="weekly", starts_at=start, local_time=start.time())
    felt, faulty = club_table(club, "Ada", "Ben", time=time), club_table(club, "Cy", "Ola", time=time)
    felt.deal(button="Ada")
    faulty.deal()
    Table.objects.filter(pk=faulty.id).update(status="faulty")
    if how == "suspended":
        closing.suspend(club_id=club.pk, reason="")
    elif how == "deleted":
        closing.delete(club_id=club.pk)
    else:
        Club.objects.update(suspended_at=time.now)
        out_of_play.sweep()
    assert opens("Ada", felt.table) and not opens("Cy", felt.table) and not opens("Ada", running.row)
    felt.fold_round()
    time.passes(60)
    out_of_play.sweep()
    assert set(Table.objects.values_list("status", flat=True)) == {"closed"}
    assert list(Tournament.objects.filter(club=club).values_list("status", flat=True)) == ["cancelled"] * 2
    assert [gain(name) for name in ("Ada", "Ben", "Cy", "Ola")] == [-10, 10, 0, 0]
    assert "Whatever you were due is in your credits" in browser_of("Ben").get("/notices/").text


def test_the_sweep_finishes_a_removal_that_a_crash_cut_short(club, time, django_assert_num_queries):
    felt, event = club_table(club, "Ada", "Ben", time=time), entered(club, time, "Ada", "Ben")
    club.members.filter(user__name="Ada").delete()
    out_of_play.sweep()
    assert (gain("Ada"), list(felt.stacks), list(event.results)) == (0, ["Ben"], ["Ben"])
    with django_assert_num_queries(5):
        out_of_play.sweep()
