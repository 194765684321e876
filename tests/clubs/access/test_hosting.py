"""A club's managers host its tables and direct its tournaments, and nobody else does."""

import pytest

from accounts.refusal import Refused
from tables.play import seat_actions
from tables.pushing.whole import whole_tables
from tests.clubs.access.games import club_table, step
from tests.clubs.club import club_event, club_of
from tests.support.vocabulary import known
from tournaments.running import directing

STAKES = {"step": "stakes", "min_bet": 40, "buy_in": 4000, "turn_seconds": 30, "bank_seconds": 0}


@pytest.fixture
def club(db, time):
    time.move_to(time.now)
    return club_of("Ola", "Ada", "Ben", managers=["Mo"])


def test_a_member_does_not_become_the_host_by_sitting_longest(club, time):
    felt = club_table(club, "Ola", "Ada", "Ben", time=time)
    seat_actions.leave(**felt.by("Ola"))
    with pytest.raises(Refused, match="Only the table's host"):
        felt.send("Ada", "host", step="close")
    assert felt.table.host.name == "Ola"


def test_only_managers_are_drawn_the_hosts_panel_seated_or_not(club, time):
    felt = club_table(club, "Mo", "Ada", time=time)
    names = {known(name).pk: name for name in ("Ola", "Mo", "Ada", "Ben")}
    panels = {names[pk]: whole.html for pk, whole in whole_tables(felt.id, names).items()}
    assert {name for name, html in panels.items() if "host-pause" in html} == {"Ola", "Mo"}
    assert (
        "Remove Mo" in panels["Ola"] and "Remove Mo" not in panels["Mo"] and "Make host" not in panels["Mo"]
    )


def test_one_manager_does_not_accept_higher_stakes_for_another(club, time):
    felt = club_table(club, "Ola", "Mo", "Ada", time=time)
    felt.send("Mo", "host", **STAKES)
    assert {seat.name for seat in felt.live.seats if seat.must_accept} == {"Ola", "Ada"}


def test_a_manager_needs_no_approval_to_sit(club, time):
    felt = club_table(club, time=time)
    felt.send("Ola", "host", step="approval on")
    felt.join("Mo")
    felt.join("Ada")
    assert list(felt.stacks) == ["Mo"]


def test_a_former_manager_runs_nothing_even_of_their_own_making(club, time):
    felt, event = club_table(club, "Mo", time=time), club_event(club, time)
    type(felt.table).objects.filter(pk=felt.id).update(host=known("Mo"))
    type(event.row).objects.filter(pk=event.id).update(creator=known("Mo"))
    step(club, "demote", "Mo")
    with pytest.raises(Refused, match="Only the table's host"):
        felt.send("Mo", "host", step="pause on")
    with pytest.raises(Refused, match="Only the tournament's director"):
        event.direct(directing.cancel, by=known("Mo"))


def test_a_manager_who_plays_for_credits_leaves_cancelling_to_one_who_does_not(club, time):
    event = club_event(club, time, is_for_chips=False)
    for name in ("Ola", "Ada"):
        event.register(name)
    event.start()
    with pytest.raises(Refused, match="You are playing"):
        event.direct(directing.cancel, by=known("Ola"))
    event.direct(directing.cancel, by=known("Mo"))
    assert event.row.status == "cancelled"


def test_an_action_at_a_clubs_table_costs_no_more_queries_than_at_another(
    club, time, felt, django_capture_on_commit_callbacks, django_assert_max_num_queries
):
    def queries_of_a_call(table):
        table.deal()
        name, decision = table.to_act, table.live.current.decision
        with django_assert_max_num_queries(20) as made, django_capture_on_commit_callbacks(execute=True):
            table.act(name, "call", decision=decision)
        return len(made)

    assert queries_of_a_call(club_table(club, "Mo", "Ada", time=time)) == queries_of_a_call(felt("Cy", "Di"))
