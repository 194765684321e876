"""All the luck that can be measured in heads-up Hold'em when one side's strategy is known for every hand.

This is AIVAT (Burch and others, 2018). Picture an onlooker who sees the rival's cards and
the board, but of the known side only its range. Whenever chance moves, by a card or by that side's choice among its
moves, luck is the worth of what happened less the mean worth of what could have. At the end it is what the side's
cards won less what its whole range would have. Every term has a mean of zero, however rough the worths are.
"""

from random import Random

import numpy as np

from engine.actions import Deal, Fold, Raise
from engine.dealing import start
from engine.step import step
from tests.bench.expert.ranges import only, shares_against, without

WITH_BETS_TO_COME = 1.75
"""How many times the pot a card is worth while the players can still bet. It was fitted once, on another seed."""


def range_luck(record, seat, chances, seed):
    """The chips that `seat` owes to luck. `chances` has an entry for each of its moves, as from `experts_chances`."""
    generator, chances = np.random.default_rng(Random(f"range luck {seed}").getrandbits(128)), iter(chances)
    hand = step(start(record.opening, record.deck), Deal())
    held, rivals = only(hand.players[seat].cards), hand.players[1 - seat].cards
    weights, shares = without(rivals) * 1.0, shares_against(rivals, (), generator)
    luck = 0
    for action in record.actions[1:-1]:
        before, hand = hand, step(hand, action)
        if isinstance(action, Deal):
            old = np.average(shares, weights=weights)
            weights, shares = weights * without(hand.board), shares_against(rivals, hand.board, generator)
            at_stake = before.pot * (1 if before.is_turned_up else WITH_BETS_TO_COME)
            luck += at_stake * (np.average(shares, weights=weights) - old)
        elif action.seat == seat:
            if (by_move := next(chances)) is None:
                # Its range cannot be followed past an unknown choice, so the onlooker is shown its cards.
                weights = weights * held
                continue
            if action not in by_move or not by_move[action] @ held:
                raise ValueError(f"The side played {action}, which its strategy never does with these cards.")
            ranges = {move: weights * each for move, each in by_move.items() if weights @ each}
            worths = {move: _worth(before, move, np.average(shares, weights=ranges[move])) for move in ranges}
            luck += worths[action] - sum(worths[move] * ranges[move].sum() for move in ranges) / weights.sum()
            weights = ranges[action]
    if hand.is_turned_up:
        luck += hand.pot * (shares @ held - np.average(shares, weights=weights))
    return float(luck)


def _worth(hand, move, share):
    """What the mover wins if the hand is checked down, with a rival who calls a raise only at the right price."""
    own, rival = hand.players[move.seat], hand.players[1 - move.seat]
    if isinstance(move, Fold):
        return -own.put_in
    if isinstance(move, Raise):
        return min(rival.put_in, (2 * share - 1) * (own.put_in - own.bet + move.to))
    return (2 * share - 1) * rival.put_in
