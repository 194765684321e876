"""Whatever players, the director and the site do, and in whatever order, the money balances and the event ends."""

from random import Random

import pytest

from config.checks.audit import audit
from tables.models import Seat, Table
from tests.support.vocabulary import credits, known
from tests.tournaments.money import assert_settled
from tests.tournaments.random_walk import Walk
from tournaments import signals
from tournaments.models import Purchase
from tournaments.rehearsal.checks import chip_faults
from tournaments.rehearsal.seeding import drawing_from
from tournaments.running.re_entry_wait import TIME_TO_DECIDE

STEPS = 150


@pytest.fixture
def wrong_deals():
    """A table's error only pauses it, so what is wrong at a deal is collected, and not raised."""
    found = []

    def check(tournament, table_id, leaving, **kwargs):
        found.extend(chip_faults(tournament))
        seats = Seat.objects.filter(table=table_id, left_at=None).exclude(pk__in=leaving)
        if seats.filter(stack=0).exists() or seats.exclude(entry__state="in").exists():
            found.append("A hand is dealt to somebody who is out.")
        if tournament.deals.filter(state__in=["proposed", "open"]).exists():
            found.append("A hand is dealt while a deal waits for answers.")
        if tournament.is_paused or tournament.is_add_on_open:
            found.append("A hand is dealt in a pause or in the add-on's break.")

    signals.dealing.connect(check)
    yield found
    signals.dealing.disconnect(check)


@pytest.mark.once
@pytest.mark.exhaustive(but=["0", "1"])
@pytest.mark.parametrize("seed", range(30))
def test_a_random_walk(seed, committed_db, time, wrong_deals):
    random, fixed = Random(seed), None
    with drawing_from(Random(seed)):
        walk = Walk(random, time)
        cancels_at = random.randrange(STEPS * 2)
        for number in range(STEPS):
            walk.cancel() if number == cancels_at else walk.step()
            row = walk.event.row
            if row.prizes is not None:
                now = (
                    row.prizes,
                    Purchase.objects.count(),
                    list(row.entries.order_by("pk").values_list("times_entered")),
                )
                assert now == (fixed := fixed or now), "The pool has changed since the prizes were fixed."
                assert not row.entries.filter(is_deciding=True).exists()
            if row.is_over:
                break
            assert [*wrong_deals, *chip_faults(row)] == []
            assert not Table.objects.exclude(fault="").exists(), "A real error has paused a table."
            assert not row.entries.filter(decides_by__gt=time.now + TIME_TO_DECIDE).exists()
            assert number % 10 or audit() == []
        walk.play_to_the_end()
    for _ in range(10):
        walk.step()
    assert wrong_deals == []
    assert_settled(walk.event.row, {name: credits(known(name)) - had for name, had in walk.purses.items()})
