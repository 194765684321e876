"""Steps that reach a whole field, in bulk."""

from datetime import timedelta
from unittest.mock import patch

import pytest

from accounts.models import User
from accounts.plumbing import broadcast
from tables import signals
from tables.models import Seat
from tables.play import flow
from tests.tournaments.field import Field, counting_queries, steps
from tournaments.running import dealing, directing, player_requests

pytestmark = pytest.mark.usefixtures("committed_db")


def versions(event):
    return dict(event.tables.values_list("pk", "version"))


@pytest.mark.both
def test_no_step_takes_more_queries_in_a_larger_field(time):
    def counts(players):
        counted = {}
        for name, step in steps(players, time=time):
            with counting_queries() as queries:
                step()
            # Only if two who never picked an avatar have drawn the same one at a table.
            counted[name] = len(
                [query for query in queries if not query.startswith('UPDATE "accounts_user"')]
            )
        return counted

    # Rows share a statement if the same columns changed, so the draw of seats can add one.
    large, small = counts(90), counts(27)
    assert {name: (count, small[name]) for name, count in large.items() if count > small[name] + 1} == {}


def test_news_raises_each_tables_version_once_and_is_pushed_to_each(time):
    event, pushed = Field.of(27, time=time).start(), {}
    event.open_pages("en")
    before = versions(event)

    def note(live, **kwargs):
        pushed[live.table.pk] = (live.table.version, [line.kind for line in live.events], live.as_loaded())

    signals.table_changed.connect(note)
    event.direct(directing.announce, text="Pizza is here.")
    signals.table_changed.disconnect(note)
    assert versions(event) == {pk: version + 1 for pk, version in before.items()}
    assert {pk: push[:2] for pk, push in pushed.items()} == {
        pk: (n + 1, ["announcement"]) for pk, n in before.items()
    }
    assert {push[2].table.banner["announcement"] for push in pushed.values()} == {""}
    assert {felt.banner.announcement for felt in event.felts} == {"Pizza is here."}


def test_an_error_at_one_of_many_tables_pauses_it_alone(time):
    event, deal = Field.of(27, time=time), flow.deal
    event.fire()
    first, second, third = event.felts

    def fail_at_the_second(live):
        deal(live)
        assert live.table.pk != second.id

    with patch.object(flow, "deal", fail_at_the_second):
        event.fire()
    assert [(felt.table.status, felt.table.hand_number) for felt in (first, second, third)] == [
        ("open", 1),
        ("faulty", 0),
        ("open", 1),
    ]


def test_nobody_at_a_table_shares_an_avatar_that_they_did_not_pick(time):
    event = Field.of(90, time=time).start()
    assert [len({seat.avatar for seat in felt.live.seats}) for felt in event.felts] == [9] * 10
    assert User.objects.exclude(avatar="").exists()


def test_a_whole_field_hears_of_its_seats_in_one_message(time):
    event = Field.of(27, time=time)
    with patch.object(broadcast, "send") as send:
        event.fire()
    told = [message["users"] for _, message in (call.args for call in send.mock_calls) if "users" in message]
    assert list(map(sorted, told)) == [sorted(Seat.objects.values_list("user", flat=True))]
    assert send.call_count < 10


def test_add_ons_reach_the_other_waiting_tables_together(time):
    event = Field.of(63, time=time, rebuy_levels=1, add_on_chips=6300, add_on_price=50).start()
    event.void_every_hand()
    event.fire()
    own, *others = event.felts
    before = versions(event)
    for seat in own.live.seats[:3]:
        player_requests.add_on(tournament_id=event.id, user=seat.user)
    assert own.table.banner["average_stack"] == 10_300
    assert [felt.table.version for felt in others] == [before[felt.id] for felt in others]
    assert event.row.due_at == time.now + dealing.FIGURES_EVERY
    event.fire()
    assert [felt.table.version for felt in others] == [before[felt.id] + 1 for felt in others]
    assert {felt.table.banner["average_stack"] for felt in others} == {10_300}
    assert {rank for felt in others for rank in felt.table.banner["ranks"].values()} == {4}
    assert event.row.due_at == event.row.hold_ends_at > time.now + timedelta(minutes=2)


def test_late_entries_open_only_the_tables_that_they_need(time):
    event = Field.of(16, time=time, late_levels=1, most_players=40).start()
    event.add_bots(12)
    assert sum(map(len, (felt.stacks for felt in event.felts))) == 28
    assert event.row.tables.count() == len(event.felts) == 4
