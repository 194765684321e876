"""The luck of the cards after the first deal: a control variate, to be taken from a side's winnings.

Each time cards come, a player's luck is the pot at that moment times the change in their share of it, with all hands
face up and no more betting. A share before the cards is the mean of the shares after them, and the pot is fixed
before they come. So luck has a mean of exactly zero, however anybody plays. That holds for sampled shares too, since
no player sees the samples. The first deal needs no term, as in duplicate everybody gets each seat's cards.
"""

from dataclasses import replace
from random import Random

import numpy as np

from engine.actions import Deal, Peek, Swap
from engine.dealing import start
from engine.equity.shares import equities
from engine.equity.spot import Spot
from engine.pots import Pot, pots
from engine.step import step

RUN_OUTS = 1000
"""Enough to count every turn and river heads-up."""


class Luck:
    """Measures the hands of one deck. Its rotations share their samples, so that most sampling error cancels."""

    def __init__(self, seed):
        self._generator, self._shares = Random(f"luck {seed}"), {}

    def of(self, record):
        """The chips that each seat owes to luck in a hand with one board."""
        hand, luck = start(record.opening, record.deck), np.zeros(len(record.opening.stacks))
        for action in record.actions:
            before, hand = hand, step(hand, action)
            if before.street >= 0 and isinstance(action, (Deal, Peek, Swap)):
                luck += self._change(before, action, hand)
        return luck

    def _change(self, before, action, after):
        at_stake = pots(before) if isinstance(action, Deal) else [Pot(before.pot, tuple(before.live_seats))]
        contests = tuple(Pot(1, pot.seats) for pot in at_stake)
        old, new = _spot(before, contests), _spot(after, contests)
        if isinstance(action, Swap):
            # Giving a card up is a choice. Only the one that comes for it is luck.
            kept = tuple(card for card in old.hands[action.seat] if card != action.card)
            old = replace(new, hands=(*new.hands[: action.seat], kept, *new.hands[action.seat + 1 :]))
        return np.array([pot.amount for pot in at_stake]) @ (self._shares_in(new) - self._shares_in(old))

    def _shares_in(self, spot):
        if spot not in self._shares:
            self._shares[spot] = np.array(equities(spot, self._generator, run_outs=RUN_OUTS).by_pot)
        return self._shares[spot]


def _spot(hand, contests):
    """Every card that anybody has seen. One that was peeked counts as on the board, as bets may depend on it."""
    peeked = [player.peeked.card for player in hand.players if player.peeked]
    board = hand.board + tuple(card for card in hand.deck[1:2] if card in peeked)
    dead = {hand.extra_card, *peeked}
    for player in hand.players:
        dead |= {player.discarded, *player.discards, *(player.cards if player.has_folded else ())}
    return Spot(
        hand.game,
        tuple(None if player.has_folded else player.cards for player in hand.players),
        (board,),
        tuple(sorted(dead - {None, *board})),
        pots=contests,
        wild=hand.wild,
        awaits_follower=hand.awaits_follower and not hand.extra_card,
    )
