"""The imagined deals, against the rules' own dealing and award."""

from dataclasses import replace
from random import Random
from statistics import mean

import numpy as np
import pytest

from engine.bots.batch_ranking import card_numbers
from engine.bots.reading import Reading
from engine.bots.simulation import Simulation
from engine.bots.starts import holdem_order, places
from engine.cards import parse_cards
from engine.games import (
    BIG_O,
    FIVE_CARD_DRAW,
    FOLLOW_THE_QUEEN,
    HOLDEM,
    OMAHA,
    OMAHA_HI_LO,
    RAZZ,
    SEVEN_CARD_STUD,
    SINGLE_DRAW,
    STUD_HI_LO,
)
from engine.step import dealers_action, step
from engine.view import view
from tests.engine.flavours import DEUCES_WILD, SEVEN_CARD_QUEEN
from tests.engine.random_play import check_or_call
from tests.engine.table import Table
from tests.engine.test_bots import with_other_hidden_cards
from tests.support.sizes import sized


class Unread(Reading):
    def tells(self, rival):
        return []


def called_down(hand):
    while not hand.is_over:
        hand = step(hand, dealers_action(hand) or check_or_call(view(hand, hand.to_act)))
    return hand


SPOTS = {
    "flush draw": Table(holding=["Ah5h", "2c2d", "3c3d"], board="Kh9h7c").check_round(),
    "omaha": Table(OMAHA, holding=["AhAsKd5h", "2c2d2h2s", "3c3d3h3s"], board="Kh9h7c").check_round(),
    "wild": Table(DEUCES_WILD, holding=["3c3d", "4c4d", "2h9s"]),
    "stud": Table(SEVEN_CARD_STUD, holding=["2c3d9h", "4c4d9s", "KhKsAd"]),
    "follower to come": Table(FOLLOW_THE_QUEEN, holding=["2c 5h", "Ks Kh", "4c Qd"]),
    "wild may change": Table(SEVEN_CARD_QUEEN, holding=["2c3cQd", "4c5c7h", "7s7dAd"]),
    "low draw": Table(
        OMAHA_HI_LO, holding=["Ah2s9dKc", "3c3d3h3s", "4c4d4h4s"], board="8h5cQd"
    ).check_round(),
    "stud hi-lo": Table(STUD_HI_LO, holding=["3c3d2h", "As4d5s", "KhKsQd"]).play("p1 brings in"),
    "razz": Table(RAZZ, holding=["3c3dKh", "As4d5s", "2h2s8d"]).play("p1 brings in"),
    "two boards": Table(holding=["Ah5h", "2c2d", "3c3d"], board="Kh9h7c AsAd8c", bomb_pot=50, boards=2),
    "side pots": Table(stacks=[300, 900, 2000, 2000], holding=["2c3d", "4c5d", "6c7d", "JsJh"]).play(
        "p3 raises 2000"
    ),
}


@pytest.mark.parametrize("name", SPOTS)
def test_the_chips_expected_are_those_that_real_deals_pay(name):
    hand, generator = SPOTS[name].hand, Random(0)
    seat = hand.to_act
    seen = view(hand, seat)
    cost = seen.legal.call
    paid = [
        called_down(with_other_hidden_cards(hand, seat, generator)).stacks[seat]
        - seen.players[seat].stack
        + cost
        for _ in range(sized(600, brief=250))
    ]
    prospect = Simulation(Unread(seen, ()), np.random.default_rng(0), may_fold=set(), effort=8).after(
        cost, {}
    )
    assert prospect.won == pytest.approx(mean(paid), abs=0.06 * max(paid))


def test_raises_make_a_range_stronger():
    def equity(moves):
        seen = Table(stacks=[5000] * 2, holding=["KcJd", "2c2d"]).play(moves).seen_by("p1")
        return (
            Simulation(Reading(seen, ()), np.random.default_rng(0), may_fold=set(), effort=5)
            .after(0, {})
            .equity
        )

    assert equity("p2 raises 125") > 0.55
    assert equity("p2 raises 125, p1 raises 400, p2 raises 1000") < 0.45


@pytest.mark.parametrize(
    ("game", "best_first"),
    [
        (HOLDEM, "AsAh AsKs 7s7h 7s6s Kd4c 7d2c"),
        (OMAHA, "AsAhKsKh JsTh9s8h Kc9d5h2s 2c2d2h7s"),
        (OMAHA_HI_LO, "AsAh2s3h As2dKs7c KsKdQsJd 9s9d8c3h"),
        (BIG_O, "AsAh2s3hKd As3dKs7c9h Qs9d9c7h4c"),
        (FIVE_CARD_DRAW, "9s9h9dAc2s AsAhKd7c2s 4s4h5s9sKd Js9h5d3c2s"),
        (SINGLE_DRAW, "7s5h4d3c2s Ks7h4d3c2s KsQh7d3c2s AsAhKdKcQs"),
        (DEUCES_WILD, "2s2h 2sKh AsKs 8d3c"),
        (replace(HOLDEM, wild=frozenset({7})), "7d2c AsKs 8d2c"),
    ],
)
def test_starting_hands_are_rated_by_the_rules_of_their_game(game, best_first):
    standing = list(
        places(game, np.array([card_numbers(parse_cards(each)) for each in best_first.split()]).T)
    )
    assert standing == sorted(set(standing))


def test_the_table_of_starts_is_near_what_a_short_run_of_its_command_gives():
    names = holdem_order(300)
    hands = [f"{name[0]}s{name[1]}{'s' if name.endswith('s') else 'h'}" for name in names]
    shipped = places(HOLDEM, np.array([card_numbers(parse_cards(hand)) for hand in hands]).T)
    assert len(set(names)) == 169
    assert np.corrcoef(shipped, range(169))[0, 1] > 0.9
