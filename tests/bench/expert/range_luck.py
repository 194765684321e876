"""All the luck that can be measured heads-up when one side's strategy is known for every hand.

This is AIVAT (Burch and others, 2018). Picture an onlooker who sees the rival's cards and the board, but is told of
the known side only that it holds one of a few hundred hands, all dealt in the same way. Whenever chance moves, by a
card or by that side's choice among its moves, luck is the worth of what happened less the mean worth of what could
have. At the end it is what the side's cards won less what its whole range would have. Every term has a mean of zero,
however rough the worths are.
"""

from random import Random

import numpy as np

from engine.actions import Deal, Fold, Raise
from engine.bots.batch_lows import NO_LOW
from engine.bots.batch_ranking import card_bits, card_numbers, rank_bits, values
from engine.bots.sampling import deal_around, deck_without, with_known
from engine.dealing import start
from engine.game_parts import DOWN, UP
from engine.step import step

HANDS, RUN_OUTS_EACH = 400, 10
WITH_BETS_TO_COME = 1.75
"""How many times the pot a card is worth while the players can still bet. It was fitted once, on another seed."""


def can_follow(game):
    """Draws and powers are no part of the expert's strategy, and a followed rank would bias the shares."""
    return not (game.has_draw or game.has_powers or game.follow)


def range_luck(record, seat, policies, seed):
    """The chips that `seat` owes to luck.

    `policies` has a function for each of its moves. Given some down cards, that gives each move's chance with each
    of them, or None if the choice is not known.
    """
    generator, policies = np.random.default_rng(Random(f"range luck {seed}").getrandbits(128)), iter(policies)
    hand = step(start(record.opening, record.deck), Deal())
    held = np.arange(HANDS) == 0
    hands = _with_new_cards(np.zeros((0, HANDS), np.int64), hand, seat, generator)
    weights, shares, luck = np.ones(HANDS), _shares(hands, hand, seat, generator), 0
    for action in record.actions[1:-1]:
        before, hand = hand, step(hand, action)
        if isinstance(action, Deal):
            old = np.average(shares, weights=weights)
            weights = weights * (card_bits(hands) & card_bits(_known(hand, seat)) == 0)
            hands = _with_new_cards(hands, hand, seat, generator)
            shares = _shares(hands, hand, seat, generator)
            at_stake = before.pot * (1 if before.is_turned_up else WITH_BETS_TO_COME)
            luck += at_stake * (np.average(shares, weights=weights) - old)
        elif action.seat == seat:
            if (by_move := next(policies)(hands)) is None:
                # Its range cannot be followed past an unknown choice, so the onlooker is shown its cards.
                weights = weights * held
                continue
            if action not in by_move or not by_move[action][0]:
                raise ValueError(f"The side played {action}, which its strategy never does with these cards.")
            ranges = {move: weights * each for move, each in by_move.items() if weights @ each}
            worths = {move: _worth(before, move, np.average(shares, weights=ranges[move])) for move in ranges}
            luck += worths[action] - sum(worths[move] * ranges[move].sum() for move in ranges) / weights.sum()
            weights = ranges[action]
    if hand.is_turned_up:
        luck += hand.pot * (shares[0] - np.average(shares, weights=weights))
    return float(luck)


def _own(hand, seat, face):
    dealt = zip(hand.players[seat].cards, hand.game.faces, strict=False)
    return card_numbers([card for card, each in dealt if each == face])


def _known(hand, seat):
    return np.concatenate([_own(hand, seat, UP), card_numbers(hand.players[1 - seat].cards + hand.board)])


def _with_new_cards(hands, hand, seat, generator):
    """`hands`, each with as many down cards as the side now has. The first is the real one."""
    real, known = _own(hand, seat, DOWN), _known(hand, seat)
    order = generator.random((52, HANDS))
    order[known] = order[hands, np.arange(HANDS)] = 1
    hands = np.vstack([hands, order.argsort(axis=0)[: len(real) - len(hands)]])
    hands[:, 0] = real
    return hands


def _shares(hands, hand, seat, generator):
    """Each hand's share of the pot against the rival's real cards. Before the end it is sampled, without bias."""
    game, theirs = hand.game, card_numbers(hand.players[1 - seat].cards)
    to_board, to_each = game.board_size - len(hand.board), len(game.faces) - len(theirs)
    each = RUN_OUTS_EACH if to_board + to_each else 1
    mine = np.tile(hands, each)
    to_come = deal_around(deck_without(_known(hand, seat)), to_board + 2 * to_each, mine, generator)
    board, own, other = np.split(to_come, [to_board, to_board + to_each])
    board = with_known(card_numbers(hand.board), board)
    pair = with_known(_own(hand, seat, UP), np.vstack([mine, own])), with_known(theirs, other)
    ranked = [
        [values(cards, board, rank_bits(game.wild), game.exactly, by) for cards in pair]
        for by in game.rankings
    ]
    lead = np.sign(np.subtract(*ranked[0]))
    if game.is_hi_lo:
        lead = np.where(np.maximum(*ranked[1]) == NO_LOW, lead, (lead + np.sign(np.subtract(*ranked[1]))) / 2)
    return (1 + lead.reshape(each, HANDS).mean(axis=0)) / 2


def _worth(hand, move, share):
    """What the mover wins if the hand is checked down, with a rival who calls a raise only at the right price."""
    own, rival = hand.players[move.seat], hand.players[1 - move.seat]
    if isinstance(move, Fold):
        return -own.put_in
    if isinstance(move, Raise):
        return min(rival.put_in, (2 * share - 1) * (own.put_in - own.bet + move.to))
    return (2 * share - 1) * rival.put_in
