"""The rest of the hand, dealt out many times against the rivals' ranges, and what staying in is then worth."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from engine.games import UP
from engine.view import View
from tests.bench.release_1.batch_ranking import Floats, Ints, numbered, rank_bits, values
from tests.bench.release_1.norms import Usual
from tests.bench.release_1.ranges import Ranges
from tests.bench.release_1.reading import Reading
from tests.bench.release_1.sampling import MOST_DEALS, affordable, around, joined

_HANDS = 800
"""Ranked for an ordinary decision."""
_LEAST_DEALS = 60


class Prospect(NamedTuple):
    """What follows from putting chips in, if there is no more betting."""

    cost: int
    uncontested: float
    """The chance that everybody folds."""
    equity: float
    """The share of the pot that is won when somebody stays."""
    callers: float
    """How many stay, when somebody does."""
    taken: float
    """The chips expected from everybody folding."""
    won: float
    """The chips expected from showdowns."""


class Outlook:
    def __init__(
        self, reading: Reading, generator: Generator, *, may_fold: set[int], care: float = 1
    ) -> None:
        """`may_fold` are the rivals whose weaker hands matter apart. `care` multiplies the work."""
        self._reading, seen = reading, reading.seen
        count = int(affordable(seen.game, _HANDS) * care) // (len(reading.rivals) + 1)
        count = min(MOST_DEALS, max(_LEAST_DEALS, count))
        ranges = Ranges(reading, generator)
        # Each rival's range is covered evenly, in an order of its own.
        evenly = (np.arange(count) + 0.5) / count
        self._places = np.array([evenly, *[generator.permutation(evenly) for _ in reading.rivals[1:]]])
        hidden = np.empty(
            (seen.players[reading.rivals[0]].cards.count(None), len(reading.rivals), count), np.int64
        )
        for at, rival in enumerate(reading.rivals):
            hands, weights = ranges.of(rival, is_ordered=rival in may_fold)
            running = weights.cumsum()
            hidden[:, at] = hands.take(running.searchsorted(self._places[at] * running[-1]), axis=1)
        ranked = (_stud if seen.game.is_stud else _community)(reading, ranges, hidden, generator)
        self._beats, self._ties = ranked[1:] > ranked[0], ranked[1:] == ranked[0]

    def after(self, cost: int, answers: Mapping[int, Usual]) -> Prospect:
        """A rival in `answers` folds that share of their range, from the bottom. The others stay."""
        reading = self._reading
        seen, rivals = reading.seen, reading.rivals
        total = seen.players[reading.seat].put_in + cost
        staying = [1 - answers[rival].fold if rival in answers else 1.0 for rival in rivals]
        stays = self._places < np.array(staying)[:, None]
        most = [min(total, seen.players[rival].put_in + seen.players[rival].stack) for rival in rivals]
        dead = seen.pot - sum([player.put_in for player in seen.players])
        callers = stays.sum(axis=0)
        is_contested = callers > 0
        won, low = np.zeros(len(callers)), 0
        shares: list[Floats] = []
        for high in sorted({total, *most}):
            # One pot for each all-in amount, as at the award.
            already = [max(0, min(player.put_in, high) - low) for player in seen.players]
            is_in = np.array([chips >= high for chips in most])
            adds = np.array([float(high - low - already[rival]) for rival in rivals]) * is_in
            chips = (stays * adds[:, None]).sum(axis=0) + float(
                sum(already) - already[reading.seat] + high - low + (0 if shares else dead)
            )
            contest = stays & is_in[:, None]
            shares.append(~(self._beats & contest).any(axis=0) / (1 + (self._ties & contest).sum(axis=0)))
            won += chips * shares[-1]
            low = high
        contested, count = int(is_contested.sum()), len(callers)
        at_showdown = float(won[is_contested].sum())
        return Prospect(
            cost=cost,
            uncontested=1 - contested / count,
            equity=float(shares[0][is_contested].sum()) / max(1, contested),
            callers=max(1.0, int(callers.sum()) / max(1, contested)),
            taken=(float(won.sum()) - at_showdown) / count,
            won=at_showdown / count,
        )


def _community(reading: Reading, ranges: Ranges, hidden: Ints, generator: Generator) -> Ints:
    """The final value of each live hand in each deal, the bot's first. `hidden` is by card, rival and deal."""
    game, count = reading.seen.game, hidden.shape[2]
    to_come = around(ranges.unseen, game.board_size - len(ranges.board), hidden.reshape(-1, count), generator)
    hands = np.concatenate([joined(numbered(reading.seen.cards), to_come[:0])[:, None], hidden], axis=1)
    return values(hands, joined(numbered(ranges.board), to_come)[:, None], rank_bits(game.wild), game.exactly)


def _stud(reading: Reading, ranges: Ranges, hidden: Ints, generator: Generator) -> Ints:
    seen, (down, rivals, count) = reading.seen, hidden.shape
    faces = seen.game.faces[len(seen.cards) :]
    extra = int(seen.game.follow is not None and UP in faces)
    dealt = around(ranges.unseen, len(faces) * (rivals + 1) + extra, hidden.reshape(-1, count), generator)
    to_come = dealt[extra:].reshape(len(faces), rivals + 1, count)
    hands = np.empty((len(seen.cards), rivals + 1, count), np.int64)
    hands[:, 0], hands[:down, 1:] = numbered(seen.cards)[:, None], hidden
    hands[down:, 1:] = np.array([numbered(seen.players[rival].cards) for rival in reading.rivals]).T[
        ..., None
    ]
    wild: int | Ints = rank_bits(seen.wild)
    if extra:
        in_turn = to_come[:, np.argsort([reading.seat, *reading.rivals])]
        wild = _followed(seen, np.concatenate([*in_turn[[face == UP for face in faces]], dealt[:1]]) // 4)
    return values(hands, to_come, wild, None)


def _followed(seen: View, ranks: Ints) -> Ints:
    """The wild ranks at the end of each deal, given the ranks still to be turned up and then the extra card."""
    assert seen.game.follow
    leads = np.vstack([np.full(ranks.shape[1], seen.awaits_follower), ranks[:-1] == seen.game.follow - 2])
    follower = ranks[len(ranks) - 1 - leads[::-1].argmax(axis=0), np.arange(ranks.shape[1])]
    return np.where(leads.any(axis=0), rank_bits(seen.game.wild) | 1 << follower, rank_bits(seen.wild))
