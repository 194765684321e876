"""Hands share the events that recur. One hand's odd values must not reach another."""

import json

import numpy as np

from engine.actions import Raise
from engine.betting import act
from engine.cards import DECK
from engine.dealing import deal, start
from engine.games import GAMES
from engine.hand import Opening
from engine.stakes import Stakes


def amounts_of_a_hand(number):
    hand = deal(start(Opening(GAMES["NT"], Stakes(*map(number, (7138, 3569, 7138))), (90_000,) * 3), DECK))
    hand = act(hand, Raise(2, number(21_417)))
    return [event.amount for event in hand.events if hasattr(event, "amount")]


def test_a_hand_played_with_numpys_integers_leaves_none_in_later_hands():
    amounts_of_a_hand(np.int64)
    assert json.dumps(amounts_of_a_hand(int)) == "[3569, 7138, 21417]"
