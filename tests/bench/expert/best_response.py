"""Local best response in heads-up Hold'em (Lisý and Bowling, 2017).

It tracks a bot's range by asking the bot's own policy, and takes the move that wins most if the hand is then checked
down. It sees no hidden card, so what it wins is a lower bound on what the best counter-strategy would.
"""

import numpy as np

from engine.actions import Call, Check, Fold, Raise
from engine.cards import DECK
from engine.dealing import start
from engine.events import Acted, Verb
from engine.step import dealers_action, step
from engine.view import view
from tests.bench.expert.ranges import shares_against, without

FIRST_STREET = 2
"""Until the turn it only checks and calls. A greedy move any earlier gives up more later than it gains."""
POTS = (0.5, 1, 2)
"""The bets and raises that it tries, beside all in."""


class BestResponse:
    """A side for the arena. It must be given the same habits as the bot whose `policy` it knows."""

    def __init__(self, policy):
        self._policy, self._read, self._weights = policy, None, None

    def __call__(self, seen, generator, habits):
        options = seen.legal
        stay = Call(seen.seat) if options.call else Check(seen.seat)
        if seen.street < FIRST_STREET:
            return stay
        hand = self._track(seen, generator, habits)
        sampler = np.random.default_rng(generator.getrandbits(64))
        wins = 1 - shares_against(seen.cards, seen.board, sampler)
        weights = self._weights / self._weights.sum()
        worths = {stay: weights @ wins * (seen.pot + options.call) - options.call, Fold(seen.seat): 0}
        for move in _raises(seen):
            raised, bot = step(hand, move), 1 - seen.seat
            folds = self._policy.of(Fold(bot), view(raised, bot), habits, weights, generator, was_made=False)
            cost = move.to - seen.players[seen.seat].bet
            if_called = wins * (seen.pot + cost + move.to - seen.bet) - cost
            worths[move] = weights @ (folds * seen.pot + (1 - folds) * if_called)
        return max(worths, key=worths.get)

    def _track(self, seen, generator, habits):
        """Narrow the bot's range by its moves that are not read yet. Returns the hand, with any cards for the bot."""
        actions = [event for event in seen.events if isinstance(event, Acted)]
        cards, events = self._read or ((), ())
        if cards != seen.cards or events != seen.events[: len(events)]:
            events, self._weights = (), 1.0
        self._weights = self._weights * without([*seen.cards, *seen.board])
        hand = start(seen.opening, _deck_for(seen))
        for action in actions:
            hand, move = _dealt(hand), _move(action)
            if action.seat != seen.seat and len(hand.events) >= len(events):
                asked = view(hand, action.seat)
                self._weights *= self._policy.of(move, asked, habits, self._weights, generator, was_made=True)
            hand = step(hand, move)
        self._read = seen.cards, seen.events
        return _dealt(hand)


def _raises(seen):
    if not seen.legal.raise_to:
        return []
    least, most = seen.legal.raise_to
    amounts = [seen.bet + round((seen.pot + seen.legal.call) * pots) for pots in POTS] + [most]
    return [Raise(seen.seat, to) for to in sorted({max(least, min(most, amount)) for amount in amounts})]


def _deck_for(seen):
    """A deck that deals what the viewer has seen."""
    spare = iter([card for card in DECK if card not in seen.cards + seen.board])
    held = [player.cards[lap] for lap in range(2) for player in seen.players]
    board = [None, *seen.board[:3], None, *seen.board[3:4], None, *seen.board[4:]]
    return (*[card or next(spare) for card in (*held, *board)], *spare)


def _dealt(hand):
    return step(hand, deal) if (deal := dealers_action(hand)) else hand


def _move(action):
    if action.verb in (Verb.BET, Verb.RAISE):
        return Raise(action.seat, action.amount)
    return Call(action.seat) if action.verb is Verb.CALL else Check(action.seat)
