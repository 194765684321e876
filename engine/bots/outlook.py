"""The rest of the hand, dealt out many times against the rivals' ranges, and what staying in is then worth."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from engine.bots.batch_ranking import Floats, Ints, card_bits, numbered, rank_bits, values
from engine.bots.norms import Usual
from engine.bots.ranges import Ranges
from engine.bots.reading import Reading
from engine.bots.sampling import MOST_DEALS, affordable, around, joined
from engine.games import UP
from engine.view import View

_HANDS = 1100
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
        self._places = np.stack([generator.permutation(evenly) for _ in reading.rivals])
        hidden = []
        for rival, places in zip(reading.rivals, self._places, strict=True):
            hands, weights = ranges.of(rival, is_ordered=rival in may_fold)
            running = weights.cumsum()
            hidden.append(hands[:, running.searchsorted(places * running[-1])])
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


def _community(reading: Reading, ranges: Ranges, hidden: list[Ints], generator: Generator) -> Ints:
    """The final value of each live hand in each deal, the bot's first."""
    game, held = reading.seen.game, np.concatenate(hidden)
    to_come = around(
        ranges.unseen, game.board_size - len(ranges.board), card_bits(held), len(held), generator
    )
    hands = np.stack([joined(numbered(reading.seen.cards), held[:0]), *hidden], axis=1)
    return values(hands, joined(numbered(ranges.board), to_come)[:, None], rank_bits(game.wild), game.exactly)


def _stud(reading: Reading, ranges: Ranges, hidden: list[Ints], generator: Generator) -> Ints:
    seen, held = reading.seen, np.concatenate(hidden)
    faces, live = seen.game.faces[len(seen.cards) :], len(hidden) + 1
    extra = int(seen.game.follow is not None and UP in faces)
    dealt = around(ranges.unseen, len(faces) * live + extra, card_bits(held), len(held), generator)
    to_come = dealt[extra:].reshape(len(faces), live, held.shape[1])
    hands = [
        joined(numbered(seen.players[seat].cards), cards)
        for seat, cards in zip([reading.seat, *reading.rivals], [held[:0], *hidden], strict=True)
    ]
    wild: int | Ints = rank_bits(seen.wild)
    if extra:
        wild = _followed(seen, np.concatenate([*to_come[[face == UP for face in faces]], dealt[:1]]) // 4)
    return values(np.stack(hands, axis=1), to_come, wild, None)


def _followed(seen: View, ranks: Ints) -> Ints:
    """The wild ranks at the end of each deal, given the ranks still to be turned up and then the extra card."""
    assert seen.game.follow
    leads = np.vstack([np.full(ranks.shape[1], seen.awaits_follower), ranks[:-1] == seen.game.follow - 2])
    follower = ranks[len(ranks) - 1 - leads[::-1].argmax(axis=0), np.arange(ranks.shape[1])]
    return np.where(leads.any(axis=0), rank_bits(seen.game.wild) | 1 << follower, rank_bits(seen.wild))
