"""Two workers, two managers or two taps at once."""

import pytest

from tables.models import Table
from tests.clubs.club import club_event
from tests.clubs.evenings.nights import cash_night, replies, start
from tests.support.racing import race
from tests.support.vocabulary import known
from tournaments.clubs.evenings import answering, cash_nights
from tournaments.running import change

pytestmark = [pytest.mark.postgresql]


def test_two_workers_and_a_manager_open_one_table_and_plan_one_next_date(club, time):
    evening, ann = cash_night(club, start(repeats="weekly")), known("Ann")
    time.move_to(evening.starts_at)
    race(*[lambda: cash_nights.advance(evening)] * 2, lambda: cash_nights.open_early(evening=evening, by=ann))
    assert (Table.objects.count(), sorted(it.status for it in club.evenings.all())) == (1, ["on", "planned"])


def test_a_night_is_opened_or_called_off_but_not_both(club, time):
    evening, ann = cash_night(club, start(repeats="weekly")), known("Ann")
    time.move_to(evening.starts_at)
    _, refusal = race(
        lambda: cash_nights.advance(evening), lambda: cash_nights.call_off(evening=evening, by=ann)
    )
    assert (Table.objects.count(), club.evenings.count()) == (int(refusal is not None), 2)


def test_a_double_tap_on_yes_registers_once_and_one_at_the_start_is_seated_or_refused(club, time):
    event = club_event(club, time)
    evening = event.row.evening

    def yes(name):
        member = club.members.select_related("user").get(user__name=name)
        return lambda: answering.answer(evening=evening, member=member, reply="yes")

    assert race(yes("Ann"), yes("Ann"), yes("Ben")) == [None] * 3
    time.move_to(evening.starts_at)
    refusal, _ = race(yes("Cy"), lambda: change.advance(event.id))
    assert (
        event.row.entries.filter(seat__isnull=False).count() == len(replies(evening)) == (2 if refusal else 3)
    )
