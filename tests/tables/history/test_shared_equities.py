from unittest.mock import patch

import pytest

from engine import luck
from engine.cards import parse_cards
from engine.equity import Spot
from engine.games import HOLDEM
from tables import shared_equities

pytestmark = pytest.mark.once


def test_luck_takes_the_shares_that_a_table_showed_and_otherwise_works_them_out(settings, redis_url):
    settings.REDIS_URL = redis_url
    shown, other = (Spot(HOLDEM, (parse_cards("As Kd"), parse_cards(pair))) for pair in ("2c 2h", "9c 9h"))
    shared_equities.public_equities.cache_clear()
    expected = shared_equities.public_equities(shown).shares
    with patch.object(luck, "public_equities", side_effect=AssertionError):
        assert shared_equities.shares(shown) == expected
    assert shared_equities.shares(other) == luck.public_equities(other).shares != expected
