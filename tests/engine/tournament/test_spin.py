from collections import Counter
from random import Random

import pytest

from engine.errors import Malformed
from engine.tournament.spin import DEFAULT_ODDS, OUT_OF, Odds, check_odds, draw


class Ticket(Random):
    def randrange(self, stop):
        assert stop == OUT_OF
        return self.number


def test_the_default_odds_average_exactly_three():
    check_odds(DEFAULT_ODDS)
    assert sum(row.multiplier * row.chances for row in DEFAULT_ODDS) == 3 * OUT_OF


def test_each_multiplier_has_exactly_its_chances():
    ticket, first = Ticket(), 0
    for row in DEFAULT_ODDS:
        for ticket.number in (first, first + row.chances - 1):
            assert draw(DEFAULT_ODDS, ticket) == row
        first += row.chances


def test_a_seed_repeats_its_draws():
    first, second = (Counter(draw(DEFAULT_ODDS, Random(seed)) for seed in range(50)) for _ in range(2))
    assert first == second and len(first) > 1


@pytest.mark.parametrize(
    ("odds", "cause"),
    [
        ([], "add up to 0"),
        ([Odds(3, 99_999, (100,))], "add up to 99,999"),
        ([Odds(3, 50_000, (100,))] * 2, "listed twice"),
        ([Odds(0, OUT_OF, (100,))], "at least 1"),
        ([Odds(2, OUT_OF + 1, (100,)), Odds(3, -1, (100,))], "Multiplier 3: It needs at least 1 chance"),
        ([Odds(3, OUT_OF, (80, 30))], "100%"),
        ([Odds(3, OUT_OF, (20, 80))], "Place 2"),
        ([Odds(3, OUT_OF, (25, 25, 25, 25))], "only 3 places"),
    ],
)
def test_wrong_odds_are_refused(odds, cause):
    with pytest.raises(Malformed, match=cause):
        check_odds(odds)
