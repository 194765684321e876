"""The expert's strategy: it goes through the hand so far, narrowing both ranges, and solves the present round."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from engine.actions import BringIn, Call, Check, Fold, PokerMove, Raise
from engine.bots.batch_ranking import Floats, Ints, card_bits, card_numbers
from engine.bots.betting_history import Turn, faces_dealt_by
from engine.bots.draw_ranges import draw_range
from engine.bots.expert.abstraction import Abstraction, abstraction
from engine.bots.expert.betting_round import CALL, FOLD, Path, Round
from engine.bots.expert.chips import Chips
from engine.bots.expert.clear_calls import clear_calls
from engine.bots.expert.first_round import first_round
from engine.bots.expert.holdings import Sight, possible_hands
from engine.bots.expert.rival import rival_at
from engine.bots.expert.solution import Problem, Solution, solution
from engine.bots.expert.standings import Singles
from engine.bots.expert.subgame import Later
from engine.bots.habits import STRANGER, Habits
from engine.bots.prizes import Prizes, chip_worth
from engine.bots.ranges import boards_at, peeked_card
from engine.bots.reading import Reading
from engine.decisions import BringInDecision
from engine.events import Acted, StreetDealt, Verb
from engine.game_parts import DOWN, UP
from engine.view import View

_MAX_RAISES = 5
"""A longer raising war is not solved, as each raise in it would be another game."""
_SURPRISE = 0.02
"""How often any hand is thought to take an action, beside how often the whole range does."""
_LATER_BET, _LUMPED_BET = 0.7, 1.0
"""In pots: a later round's bet, and one that stands for several rounds."""


class Strategy(NamedTuple):
    moves: list[PokerMove]
    chances: Floats
    """By hand and move."""

    def pick(self, roll: float) -> PokerMove:
        """The first hand's move for a `roll` from 0 to 1. The higher the roll, the more it puts in."""
        running = self.chances[0].cumsum()
        return self.moves[int(running.searchsorted(roll * running[-1], "right"))]


def strategy(
    seen: View, habits: Sequence[Habits] = (), prizes: Prizes | None = None, *, hands: Ints | None = None
) -> Strategy | None:
    """How the expert plays the viewer's down cards, or else each of `hands`. None where it does not solve.

    It solves a bet between two players, unless it has peeked at a card: the smaller game has no such knowledge.
    """
    reading = Reading(seen, habits)
    if not seen.legal or len(reading.rivals) > 1 or peeked_card(seen):
        return None
    if reading.spot.raises > _MAX_RAISES or DOWN not in seen.game.streets[0].faces:
        return None
    if hands is None:
        hands = card_numbers(
            [card for card, face in zip(seen.cards, seen.game.faces, strict=False) if face == DOWN]
        )
        hands = hands[:, None]
    if isinstance(seen.decision, BringInDecision):
        # Posting with every hand tells the rival nothing, and the good ones can still raise a completion.
        return Strategy([BringIn(reading.seat)], np.ones((hands.shape[1], 1)))
    duel = _Duel(reading, habits[reading.rivals[0]] if habits else STRANGER, prizes)
    now = duel.chips.round_for(reading.seat, duel.seats)
    choices = duel.choices(now, len(seen.events), None)
    buckets = duel.cards.bucket_of(now.turn, hands)
    chances = {choice: each[buckets].astype(float) for choice, each in choices.items()}
    if FOLD in chances and chances[FOLD].any():
        sight, theirs = duel.sight(seen.street), duel.ranges[1 - now.turn]
        mistaken = chances[FOLD] * clear_calls(now, sight, hands, theirs, is_for_chips=not prizes)
        chances[FOLD], chances[CALL] = chances[FOLD] - mistaken, chances[CALL] + mistaken
    return Strategy([_move(seen, now, choice) for choice in chances], np.stack([*chances.values()], axis=1))


class _Duel:
    """The two players' ranges, as each would work out the other's from what is public."""

    def __init__(self, reading: Reading, habits: Habits, prizes: Prizes | None) -> None:
        self._reading, self._seen, self._habits = reading, reading.seen, habits
        seen = self._seen
        self.seats = tuple(sorted((reading.seat, *reading.rivals)))
        pairs = (self.seats, self.seats[::-1])
        self._worths = tuple([chip_worth(seen, prizes, *pair) for pair in pairs]) if prizes else None
        self.chips, turns = Chips(seen.opening), iter(reading.history.turns)
        self.ranges = np.ones((2, possible_hands(self.sight(0), 0).shape[1]))
        self._solved: Solution = {}
        self._path: Path = ()
        self._cards: Abstraction | None = None
        self._opener: int | None = None
        for count, event in enumerate(seen.events):
            if isinstance(event, Acted):
                turn = next(turns)
                if event.seat in self.seats:
                    self._read(event, turn, count)
            elif isinstance(event, StreetDealt) and not event.is_second_board:
                self._begin(event.street)
            self.chips.take(event)

    @property
    def cards(self) -> Abstraction:
        """This street's buckets."""
        if self._cards is None:
            game, street = self._seen.game, self.chips.street
            is_first = not street and not game.has_up_cards
            self._cards = first_round(game) if is_first else abstraction(self.sight(street), self.ranges)
        return self._cards

    def choices(self, now: Round, count: int, made: int | None) -> dict[int, Singles]:
        """The chances at `now`, after `count` events. It is solved afresh unless the choice `made` was foreseen."""
        if self._opener is None:
            self._opener = now.turn
        choices = self._solved.get(self._path, {})
        if not set(now.choices() if made is None else [made]) <= set(choices):
            problem = Problem(
                now,
                None if made in now.choices() else made,
                self.cards.chances,
                tuple(
                    [tuple(self.cards.by_bucket(at, each).tolist()) for at, each in enumerate(self.ranges)]
                ),
                self._later(),
                rival_at(self._seen, count, self.seats, self._habits, self.chips.street),
                self._worths,
            )
            self._solved, self._path = solution(problem), ()
        return self._solved[self._path]

    def _begin(self, street: int) -> None:
        sight, self._cards, self._solved, self._opener = self.sight(street), None, {}, None
        for player, seat in enumerate(self.seats):
            self.ranges[player] *= card_bits(possible_hands(sight, player)) & card_bits(sight.showing) == 0
            if sight.drew:
                snowing = self._reading.snowing(seat)
                self.ranges[player] *= draw_range(self._seen, sight.drew[player], snowing).fits_draw
        self.ranges /= self.ranges.sum(axis=1, keepdims=True)

    def _read(self, event: Acted, turn: Turn, count: int) -> None:
        """Narrow the player's range by their action: as solved, or with more players in, as the other bots do."""
        player, chips = self.seats.index(event.seat), self.chips
        if len(chips.live) == 2 and not chips.is_bring_in_due and chips.raises <= _MAX_RAISES:
            now = chips.round_for(event.seat, self.seats)
            to = min(event.amount, now.terms.most) if event.verb in (Verb.BET, Verb.RAISE) else 0
            made = to if to > now.bet else CALL
            chances = self.choices(now, count, made)[made].astype(float)
            self._path = (*self._path, made)
        elif tell := self._reading.tell(turn):
            weights = self.cards.by_bucket(player, self.ranges[player])
            chances = np.interp(weights.cumsum() - weights / 2, *tell)
        else:
            return
        weights = self.ranges[player]
        narrowed = weights * chances.take(self.cards.buckets[player])
        narrowed += weights * (_SURPRISE * narrowed.sum() + 1e-9)
        self.ranges[player] = np.maximum(narrowed / narrowed.sum(), 1e-12) * (weights > 0)

    def sight(self, street: int) -> Sight:
        seen, history = self._seen, self._reading.history
        game, faces = seen.game, faces_dealt_by(seen.game, street)
        up = [
            tuple([card for card, face in zip(each.cards, faces, strict=False) if card and face == UP])
            for each in seen.players
        ]
        turned = [
            card.rank
            for event in seen.events
            if isinstance(event, StreetDealt) and event.street <= street
            for _, card in event.up_cards
        ]
        return Sight(
            game,
            street,
            history.wilds[street],
            boards_at(seen, street),
            tuple([up[seat] for seat in self.seats]),
            tuple([card for seat, cards in enumerate(up) if seat not in self.seats for card in cards]),
            tuple([history.discards[seat] for seat in self.seats]) if game.has_draw and street else (),
            awaits_follower=turned[-1:] == [game.follow],
        )

    def _later(self) -> Later:
        """The later rounds as at most two. In stud, whoever opened this round is taken to open those."""
        sight, game = self.sight(self.chips.street), self._seen.game
        groups = [range(sight.street + 1, sight.midway + 1), range(sight.midway + 1, len(game.streets))]
        if game.is_fixed_limit:
            bets = [
                float(sum([self._seen.opening.bet_size(each) for each in group])) for group in groups if group
            ]
        else:
            bets = [_LATER_BET if len(group) == 1 else _LUMPED_BET for group in groups if group]
        return Later((self._opener or 0) if game.opens_by_showing else 0, tuple(bets))


def _move(seen: View, now: Round, choice: int) -> PokerMove:
    """The legal move that comes nearest to `choice`."""
    seat, options = seen.seat, seen.legal
    assert seat is not None and options
    if choice > 0 and options.raise_to:
        least, most = options.raise_to
        return Raise(seat, most if choice == now.terms.most else max(least, min(most, choice)))
    if not options.call:
        return Check(seat)
    return Fold(seat) if choice == FOLD else Call(seat)
