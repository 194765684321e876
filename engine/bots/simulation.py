"""Monte Carlo equity: the rest of the hand is dealt out many times against the rivals' ranges."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from engine.bots.batch_lows import NO_LOW
from engine.bots.batch_ranking import Floats, Ints, card_numbers, rank_bits, values
from engine.bots.discards import usual_discards
from engine.bots.endings import Ending, settle
from engine.bots.followed_rank import final_wilds
from engine.bots.frequencies import Frequencies
from engine.bots.ranges import Ranges
from engine.bots.reading import Reading
from engine.bots.sampling import MAX_DEALS, deal_around, deal_evenly, sample_size, with_known
from engine.game_parts import max_discards
from engine.games import UP

_HANDS = 800
"""How many hands are ranked for an ordinary decision."""
_MIN_DEALS = 60


class Prospect(NamedTuple):
    """The expected result of putting `cost` chips in, if there is no more betting."""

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
    premium: float = 0
    """By how many chips the prizes make it better than that, or worse."""


class _Showdown(NamedTuple):
    """One board under one ranking: for each rival and deal, how they compare with the bot."""

    beats: NDArray[np.bool_]
    ties: NDArray[np.bool_]
    ranked: Ints
    """The values, the bot's first."""

    def share(self, contest: NDArray[np.bool_]) -> Floats:
        """The bot's share in each deal, against the rivals in `contest`."""
        share: Floats = ~(self.beats & contest).any(axis=0) / (1 + (self.ties & contest).sum(axis=0))
        return share


class Simulation:
    """A set of simulated deals, and in each of them the rivals that the bot beats or ties."""

    def __init__(
        self, reading: Reading, generator: Generator, *, may_fold: set[int], effort: float = 1
    ) -> None:
        """`may_fold` are the rivals whose weaker hands matter apart. `effort` multiplies the work."""
        self._reading, seen = reading, reading.seen
        self._seats = [reading.seat, *reading.rivals]
        count = int(sample_size(seen.game, _HANDS) * effort) // (len(reading.rivals) + 1)
        count = min(MAX_DEALS, max(_MIN_DEALS, count))
        ranges = Ranges(reading, generator)
        # Each rival's range is covered evenly, in an order of its own.
        evenly = (np.arange(count) + 0.5) / count
        self._places = np.array([evenly, *[generator.permutation(evenly) for _ in reading.rivals[1:]]])
        hidden = np.empty(
            (seen.players[reading.rivals[0]].cards.count(None), len(reading.rivals), count), np.int64
        )
        for at, rival in enumerate(reading.rivals):
            hidden[:, at] = ranges.of(rival, is_ordered=rival in may_fold).at(self._places[at])
        deal = _community if seen.game.has_board else _draw if seen.game.has_draw else _stud
        hands, boards, wild = deal(reading, ranges, hidden, generator)
        self._boards = [
            [_showdown(values(hands, board, wild, seen.game.exactly, each)) for each in seen.game.rankings]
            for board in boards
        ]

    def after(self, cost: int, answers: Mapping[int, Frequencies]) -> Prospect:
        """The prospect of adding `cost` chips. A rival in `answers` folds that share of their range, worst first."""
        reading = self._reading
        seen, rivals = reading.seen, reading.rivals
        total = seen.players[reading.seat].put_in + cost
        stays = self._stays(answers)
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
            shares.append(self._share(stays & is_in[:, None]))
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

    def ending(self, cost: int, answers: Mapping[int, Frequencies]) -> Ending:
        """How each deal of `after` leaves the table."""
        players, stays = self._reading.seen.players, self._stays(answers)
        total = players[self._reading.seat].put_in + cost
        live = [players[seat] for seat in self._seats]
        already = np.array([[player.put_in] for player in live])
        called = np.clip(total, already, [[player.put_in + player.stack] for player in live])
        is_in = np.vstack([np.ones_like(stays[0]), stays])
        return self._settle(np.where(is_in, called, already), is_in)

    def ending_by_a_fold(self) -> Ending:
        """The same if the bot folds, and those who have paid in full or are all in show down."""
        me, *rivals = [self._reading.seen.players[seat] for seat in self._seats]
        bet, deals = max([rival.bet for rival in rivals]), self._places.shape[1]
        is_in = np.array([[False], *[[rival.bet == bet or not rival.stack] for rival in rivals]])
        totals = np.array([[player.put_in] for player in (me, *rivals)])
        return self._settle(totals.repeat(deals, axis=1), is_in.repeat(deals, axis=1))

    def _settle(self, totals: Ints, is_in: NDArray[np.bool_]) -> Ending:
        boards = [[showdown.ranked for showdown in board] for board in self._boards]
        return settle(self._reading.seen, self._seats, totals, is_in, boards)

    def _stays(self, answers: Mapping[int, Frequencies]) -> NDArray[np.bool_]:
        """For each rival and deal, whether they stay."""
        staying = [1 - answers[rival].fold if rival in answers else 1.0 for rival in self._reading.rivals]
        return self._places < np.array(staying)[:, None]

    def _share(self, contest: NDArray[np.bool_]) -> Floats:
        """The bot's share of one pot in each deal. Each board has an equal part of it."""
        first, *others = [_board_share(contest, *board) for board in self._boards]
        return (first + others[0]) / 2 if others else first


def _showdown(ranked: Ints) -> _Showdown:
    return _Showdown(ranked[1:] > ranked[0], ranked[1:] == ranked[0], ranked)


def _board_share(contest: NDArray[np.bool_], best: _Showdown, low: _Showdown | None = None) -> Floats:
    """In hi-lo the best hand scoops unless somebody has a low, and those who tie for a half share it."""
    share = best.share(contest)
    if low is None:
        return share
    has_low = (low.ranked[0] != NO_LOW) | (low.beats & contest).any(axis=0)
    return np.where(has_low, (share + low.share(contest)) / 2, share)


class _Deals(NamedTuple):
    """The cards at each simulated showdown."""

    hands: Ints
    """By card, player and deal, the bot first."""
    boards: list[Ints]
    """The other cards that each player can use, for each board."""
    wild: int | Ints


def _community(reading: Reading, ranges: Ranges, hidden: Ints, generator: Generator) -> _Deals:
    """The deals finished. `hidden` has the rivals' cards, by card, rival and deal."""
    game, count = reading.seen.game, hidden.shape[2]
    each = game.board_size - len(ranges.boards[0])
    to_come = deal_around(ranges.unseen, each * len(ranges.boards), hidden.reshape(-1, count), generator)
    hands = np.concatenate(
        [with_known(card_numbers(reading.seen.cards), to_come[:0])[:, None], hidden], axis=1
    )
    boards = [
        with_known(card_numbers(board), to_come[at * each : (at + 1) * each])[:, None]
        for at, board in enumerate(ranges.boards)
    ]
    return _Deals(hands, boards, rank_bits(game.wild))


def _draw(reading: Reading, ranges: Ranges, hidden: Ints, generator: Generator) -> _Deals:
    """The same as `_community`, for a draw game, where `hidden` are the rivals' hands after the draw."""
    seen = reading.seen
    discards = () if seen.street else usual_discards(seen.game, seen.cards, max_discards(len(seen.players)))
    kept = card_numbers([card for card in seen.cards if card not in discards])
    own = with_known(kept, deal_evenly(ranges.unseen, len(discards), hidden.shape[2], generator))
    hands = np.concatenate([own[:, None], hidden], axis=1)
    return _Deals(hands, [hands[:0]], rank_bits(seen.wild))


def _stud(reading: Reading, ranges: Ranges, hidden: Ints, generator: Generator) -> _Deals:
    """The same as `_community`, for stud."""
    seen, (down, rivals, count) = reading.seen, hidden.shape
    faces = seen.game.faces[len(seen.cards) :]
    extra = int(seen.game.follow is not None and UP in faces)
    dealt = deal_around(
        ranges.unseen, len(faces) * (rivals + 1) + extra, hidden.reshape(-1, count), generator
    )
    to_come = dealt[extra:].reshape(len(faces), rivals + 1, count)
    hands = np.empty((len(seen.cards), rivals + 1, count), np.int64)
    hands[:, 0], hands[:down, 1:] = card_numbers(seen.cards)[:, None], hidden
    hands[down:, 1:] = np.array([card_numbers(seen.players[rival].cards) for rival in reading.rivals]).T[
        ..., None
    ]
    wild: int | Ints = rank_bits(seen.wild)
    if extra:
        in_turn = to_come[:, np.argsort([reading.seat, *reading.rivals])]
        turned = np.concatenate([*in_turn[[face == UP for face in faces]], dealt[:1]])
        wild = final_wilds(seen.game, seen.wild, turned, awaits_follower=seen.awaits_follower)
    return _Deals(hands, [to_come], wild)
