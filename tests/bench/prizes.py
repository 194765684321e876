"""Whether bots that weigh prizes win more of them, in Hold'em Sit & Gos against bots that do not.

Half of the players know the prizes, and each event is played again on the same decks with the halves exchanged.
The luck of the board after an all-in is taken out, which leaves the mean as it is and narrows the interval.
"""

import argparse
import sys
from dataclasses import replace
from random import Random
from statistics import mean, stdev

import numpy as np

from engine.bots import quick_icm
from engine.bots.batch_ranking import card_numbers, values
from engine.bots.endings import settle
from engine.bots.habits import STRANGER, learn
from engine.bots.player import decide
from engine.bots.prizes import Prizes
from engine.bots.sampling import deal_evenly, deck_without, with_known
from engine.bots.styles import Style
from engine.cards import shuffled
from engine.dealing import start
from engine.games import HOLDEM
from engine.hand import Opening
from engine.stakes import stakes_for
from engine.step import dealers_action, step
from engine.tournament.places import knocked_out_by
from engine.view import view

MIN_BET, HANDS_A_LEVEL, RUN_OUTS = 100, 8, 200


class SitAndGo:
    def __init__(self, options, seed, mindful):
        self.options, self.seed, self.mindful = options, seed, mindful
        self.stacks = dict.fromkeys(range(options.players), options.depth * MIN_BET)
        self.habits = dict.fromkeys(self.stacks, STRANGER)
        self.won = dict.fromkeys(self.stacks, 0.0)

    def play(self):
        """What the mindful half wins, as a multiple of its entries."""
        order, number = list(self.stacks), 0
        while len(order) > 1:
            self.play_hand(order, number)
            order, number = [player for player in order[1:] + order[:1] if self.stacks[player]], number + 1
        self.won[order[0]] += self.options.prizes[0] + self.options.bounty
        pool = sum(self.options.prizes) + self.options.players * self.options.bounty
        return 2 * sum(self.won[player] for player in self.mindful) / pool

    def play_hand(self, order, number):
        places, bounty = tuple(self.options.prizes), self.options.bounty
        stakes = stakes_for(HOLDEM, 2 * round(MIN_BET / 2 * 1.4 ** (number // HANDS_A_LEVEL)))
        opening = Opening(
            HOLDEM, replace(stakes, ante=stakes.min_bet // 10), tuple(map(self.stacks.get, order))
        )
        prizes = Prizes(places, (), (bounty,) * len(order), bounty * len(order))
        habits, generator = [self.habits[player] for player in order], Random(f"{self.seed} {number}")
        hand, board = start(opening, shuffled(generator)), ()
        generators = [Random(generator.random()) for _ in order]
        while not hand.is_over:
            if (action := dealers_action(hand)) is None:
                seat, board = hand.to_act, hand.board
                known = prizes if order[seat] in self.mindful else None
                style = Style(self.options.style)
                action = decide(
                    view(hand, seat), style, generators[seat], habits, is_tournament=True, prizes=known
                )
            before, hand = hand, step(hand, action)
        self.habits |= dict(zip(order, learn(habits, view(hand, None)), strict=True))
        self.stacks |= dict(zip(order, hand.stacks, strict=True))
        out = sorted(
            (seat for seat, stack in enumerate(hand.stacks) if not stack), key=opening.stacks.__getitem__
        )
        for count, seat in enumerate(out):
            self.won[order[seat]] += sum(places[len(order) - count - 1 : len(order) - count])
            for winner in (winners := knocked_out_by(hand, seat)):
                self.won[order[winner]] += bounty / len(winners)
        if len(hand.live_seats) > 1 and len(board) < HOLDEM.board_size:
            for player, luck in zip(order, luck_of(before, board, prizes, generator), strict=True):
                self.won[player] -= luck


def luck_of(hand, known, prizes, generator):
    """For each seat, what the board gave it in prizes over the mean of those that could have followed `known`."""
    seats = list(hand.live_seats)
    unseen = deck_without(card_numbers([*known, *(card for player in hand.players for card in player.cards)]))
    others = deal_evenly(unseen, 5 - len(known), RUN_OUTS, np.random.default_rng(generator.getrandbits(64)))
    boards = np.hstack([card_numbers(hand.board)[:, None], with_known(card_numbers(known), others)])
    cards = np.array([card_numbers(hand.players[seat].cards) for seat in seats]).T[:, :, None]
    totals = np.array([[hand.players[seat].put_in] * (RUN_OUTS + 1) for seat in seats])
    ranked = values(cards, boards[:, None], 0, None)
    stacks, _ = settle(view(hand, None), seats, totals, totals >= 0, [[ranked]])
    stacks, which = np.unique(stacks, axis=1, return_inverse=True)
    last = sum(prizes.places[len(stacks) - 1 : len(stacks)])
    for seat, own in enumerate(stacks):
        share = quick_icm.shares(own, np.delete(stacks, seat, axis=0), (), prizes.places)
        worth = (np.where(own > 0, share, last) + prizes.on_heads * own / stacks[:, 0].sum())[which]
        yield worth[0] - worth[1:].mean()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--events", type=int, default=1000, help="each is played twice")
    parser.add_argument("--players", type=int, default=4, choices=(4, 6, 8))
    parser.add_argument("--prizes", type=int, nargs="+", default=[50, 30, 20])
    parser.add_argument("--bounty", type=int, default=0)
    parser.add_argument("--depth", type=int, default=10, help="big blinds at the start")
    parser.add_argument("--style", default="solid", choices=[style.value for style in Style])
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    halves = range(0, options.players, 2), range(1, options.players, 2)
    gains = [
        100 * mean(SitAndGo(options, f"{options.seed} {event}", half).play() - 1 for half in halves)
        for event in range(options.events)
    ]
    error = 1.96 * stdev(gains) / len(gains) ** 0.5
    print(
        f"Weighing prizes returns {mean(gains):+.1f}% ± {error:.1f} on each entry, in {2 * len(gains):,} events."
    )
    if mean(gains) <= error:
        sys.exit("That is not beyond the interval.")


if __name__ == "__main__":
    main()
