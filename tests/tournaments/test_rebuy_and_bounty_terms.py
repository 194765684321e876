"""The terms of rebuys, the add-on and bounties: which agree, when they are locked, and that a series keeps them."""

import pytest

from accounts.refusal import Refused
from tests.tournaments.event import conditions
from tournaments.running import scheduling, term_checks
from tournaments.running.terms import Terms

TERMS = {
    **{"rebuy_levels": 2, "rebuys": 3, "rebuy_price": 80, "add_on_chips": 1500, "add_on_price": 60},
    **{"bounty": 20, "is_progressive": True},
}


@pytest.mark.parametrize(
    ("changes", "faulty"),
    [
        ({}, []),
        ({"bounty": 100, "rebuys": 0, "rebuy_price": 0}, []),
        ({"bounty": 101}, ["bounty"]),
        ({"bounty": 0}, ["bounty"]),
        ({"kind": "spin"}, ["bounty"]),
        ({"rebuy_levels": 0}, ["rebuy_levels"]),
        ({"rebuys": 0}, ["rebuys"]),
        ({"rebuys": 101}, ["rebuys"]),
        ({"add_on_chips": 0}, ["add_on_chips"]),
        ({"add_on_price": -1}, ["add_on_price"]),
        ({"rebuy_price": 10_001, "add_on_price": 10_001}, []),
        ({"entry": 10_000, "bounty": 1, "rebuy_price": 9_999, "add_on_price": 10_000, "bots_fill": True}, []),
        (
            {"entry": 10_000, "bounty": 1, "rebuy_price": 9_999, "add_on_price": 10_001, "bots_fill": True},
            ["add_on_price"],
        ),
        ({"add_on_price": 120, "bots_fill": True}, []),
        ({"rebuy_price": 81, "add_on_price": 121, "bots_fill": True}, ["rebuy_price", "add_on_price"]),
        ({"rebuy_price": 79, "add_on_price": 0, "bots_fill": True}, ["rebuy_price"]),
        ({"rebuy_price": 10_001, "add_on_price": 10_001, "bots_fill": True}, ["rebuy_price", "add_on_price"]),
        ({"rebuy_price": 10_001, "bots_fill": True, "is_for_chips": True}, []),
    ],
)
def test_terms_that_disagree_are_named(changes, faulty):
    assert [name for name, _ in term_checks.faults(conditions(**TERMS | changes))] == faulty


@pytest.mark.light
def test_no_tournament_is_made_on_such_terms(event):
    with pytest.raises(Refused, match="With bots, a rebuy can cost at most 10,000"):
        event(**TERMS | {"rebuy_price": 10_001}, bots_fill=True)


@pytest.mark.light
def test_the_first_registration_locks_each_of_them(event):
    friday = event(**TERMS, players=1)
    for name, value in TERMS.items():
        with pytest.raises(Refused, match="Somebody has registered"):
            friday.direct(scheduling.edit, conditions=conditions(**TERMS | {name: value - 1}))


@pytest.mark.light
def test_the_next_date_of_a_series_has_them(event):
    starts_at = conditions().starts_at
    friday = event(**TERMS, players=2, repeats="weekly", local_time=starts_at.time()).start()
    following = Terms.of(friday.row.next_date)
    assert {name: getattr(following, name) for name in TERMS} == TERMS
