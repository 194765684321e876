"""Real threads and real commits. `committed_db` ends each test with an audit."""

from functools import partial

import pytest

from accounts.credits.grants import top_up
from engine.events import Acted, Verb
from tables.models import Table
from tables.play import seat_actions, timers
from tests.support.racing import race
from tests.support.vocabulary import Felt, credits, person

ROUNDS = 8

pytestmark = pytest.mark.usefixtures("committed_db")


def refusals(outcomes):
    return [outcome for outcome in outcomes if outcome]


def test_two_people_take_one_seat():
    for lap in range(ROUNDS):
        felt, rivals = Felt.opened(f"Host {lap}"), [person(f"Ada {lap}"), person(f"Ben {lap}")]
        outcomes = race(
            *(partial(seat_actions.sit, table_id=felt.id, user=user, position=3) for user in rivals)
        )
        assert refusals(outcomes) == ["That seat is taken. Choose another."]
        assert [credits(user) for user in rivals] == [10_000 if outcome else 8_000 for outcome in outcomes]


def test_one_wallet_buys_in_at_two_tables():
    for lap in range(ROUNDS):
        felts, ada = [Felt.opened(f"{host} {lap}", buy_in=6000) for host in "AB"], person(f"Ada {lap}")
        outcomes = race(*(partial(seat_actions.sit, table_id=felt.id, user=ada) for felt in felts))
        assert refusals(outcomes) == ["That takes 6,000 credits, and you have 4,000."]
        assert (credits(ada), ada.seats.count()) == (4_000, 1)


def test_an_action_is_sent_twice(time):
    for lap in range(ROUNDS):
        felt = Felt.opened(f"Ada {lap}", f"Ben {lap}", time=time)
        felt.deal()
        felt.act(felt.to_act, "call")
        # The big blind acts last before the flop and first after it, so a second check would be legal.
        check = partial(felt.act, felt.to_act, "check", decision=felt.live.current.decision)
        assert refusals(race(check, check)) == ["That came too late: the hand has moved on."]
        assert sum(isinstance(event, Acted) for event in felt.hand.events) == 2


def test_an_action_meets_its_timeout(time):
    for lap in range(ROUNDS):
        felt = Felt.opened(f"Ada {lap}", f"Ben {lap}", f"Cy {lap}", time=time)
        felt.deal()
        name, call = felt.to_act, partial(felt.act, felt.to_act, "call", decision=felt.live.current.decision)
        time.move_to(felt.table.due_at)
        wake = partial(timers.wake, felt.id)
        too_late, *_ = race(call, wake, wake)
        verbs = [event.verb for event in felt.hand.events if isinstance(event, Acted)]
        assert (verbs, felt.seat(name).timeouts) == (([Verb.FOLD], 1) if too_late else ([Verb.CALL], 0))


def test_a_top_up_is_asked_for_twice_while_its_owner_cashes_out(settings):
    settings.TOP_UP_CREDITS = 12_000
    for lap in range(ROUNDS):
        felt = Felt.opened(name := f"Ada {lap}")
        ada = felt.seat(name).user
        asking = partial(top_up, user=ada)
        assert len(refusals(race(asking, asking, partial(seat_actions.leave, **felt.by(name))))) == 1
        assert credits(ada) == 12_000


def test_two_people_swap_tables_without_a_deadlock():
    for lap in range(ROUNDS):
        one, two = Felt.opened(a := f"Ada {lap}"), Felt.opened(b := f"Ben {lap}")
        runners = [
            partial(one.join, b),
            partial(two.join, a),
            partial(seat_actions.leave, **one.by(a)),
            partial(seat_actions.leave, **two.by(b)),
        ]
        assert refusals(race(*runners)) == []
    assert not Table.objects.filter(status="faulty").exists()
