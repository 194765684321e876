"""`equities`, which settles a spot's showdown for every run-out, or for a sample, and takes the mean."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import comb
from random import Random
from typing import NamedTuple

import numpy as np

from engine.bots.batch_lows import NO_LOW
from engine.bots.batch_ranking import Floats, Ints, card_numbers, rank_bits, values
from engine.bots.sampling import deck_without, with_known
from engine.cards import Cards
from engine.equity import run_outs as deals
from engine.equity.spot import Spot
from engine.errors import Malformed
from engine.games import UP
from engine.pots import Pot

RUN_OUTS = 20_000
"""Of these, no share's standard error is over 0.0036."""
_MIN_RUN_OUTS, _MAX_RUN_OUTS = 1_200, 50_000
"""The first is enough to count any two cards to come."""
_FLOP = 3
_AT_ONCE = 400_000
"""How many five-card choices are ranked together, which bounds the memory."""


@dataclass(frozen=True)
class Equities:
    """Each tuple has a figure for each of the spot's hands, and 0 for one that has folded."""

    shares: tuple[float, ...]
    """Of all the chips, on average. They add up to 1."""
    wins: tuple[float, ...]
    """The chance of taking the whole main pot. With two boards, it is the mean of the chances on each."""
    splits: tuple[float, ...]
    """The same for taking only a part of it: in a tie, or with a half in hi-lo."""
    is_exact: bool
    run_outs: int
    """How many were counted or sampled, for each board."""
    error: float
    """The largest standard error of a share, or 0 where they are exact."""
    by_pot: tuple[tuple[float, ...], ...] = ()
    """The shares of each of the spot's pots alone, main pot first."""


class _OnABoard(NamedTuple):
    figures: Floats
    """The share, its square, the win, the split and then the share of each pot, by live hand."""
    is_exact: bool
    run_outs: int


def equities(
    spot: Spot, generator: Random, *, run_outs: int = RUN_OUTS, counts_from_flop: bool = True
) -> Equities:
    """Count every run-out if there are no more than `run_outs`, and otherwise sample that many.

    With `counts_from_flop`, known hands are always counted once the board has three cards. `generator` is used only
    for a sample.
    """
    if run_outs < 1:
        raise Malformed("There must be at least one run-out.")
    # Each board has half of every pot, so the two can be averaged apart, with the other's cards out of the deck.
    boards = [_on_a_board(spot, board, generator, run_outs, counts_from_flop) for board in spot.boards]
    means, variances = np.zeros((len(boards[0].figures), len(spot.hands))), np.zeros(len(spot.live))
    for board in boards:
        means[:, list(spot.live)] += board.figures / len(boards)
        if not board.is_exact:
            variances += np.maximum(0, board.figures[1] - board.figures[0] ** 2) / board.run_outs
    shares, _, wins, splits, *by_pot = map(tuple, means.tolist())
    return Equities(
        shares,
        wins,
        splits,
        is_exact=all(board.is_exact for board in boards),
        run_outs=max(board.run_outs for board in boards),
        error=float(np.sqrt(variances.max())) / len(boards),
        by_pot=tuple(by_pot),
    )


def run_outs_within(spot: Spot, rankings: int) -> int:
    """The most run-outs that take no more than that many rankings of five cards, within sensible bounds."""
    each = _choices(spot) * len(spot.live) * len(spot.boards) * len(spot.game.rankings)
    return min(max(rankings // each, _MIN_RUN_OUTS), _MAX_RUN_OUTS)


def _on_a_board(spot: Spot, board: Cards, generator: Random, most: int, counts_from_flop: bool) -> _OnABoard:
    game, deck = spot.game, deck_without(card_numbers(spot.known)).astype(np.uint8)
    held, shared = [card_numbers(cards) for cards in spot.live.values()], card_numbers(board)
    # Up cards that can change the wilds come first, one to a group, since their order matters. So does the extra card.
    laps = spot.faces_to_come.count(UP) if spot.may_change_wilds else 0
    in_order = laps * len(held) + spot.may_change_wilds
    missing = [len(game.faces) - len(cards) - laps for cards in held]
    groups = [*[1] * in_order, *missing, game.board_size - len(shared)]
    ways = deals.count(len(deck), groups)
    is_exact = ways <= most or (counts_from_flop and len(shared) >= _FLOP and not any(missing))
    if is_exact:
        dealt = deals.every(deck, groups)
    else:
        dealt = deals.sample(deck, sum(groups), most, np.random.default_rng(generator.getrandbits(128)))
    totals = np.zeros((4 + max(1, len(spot.pots)), len(held)))
    for batch in _batches(spot, dealt):
        turned, *drawn, rest = np.split(batch, np.cumsum([in_order, *missing]))
        up_cards = turned[: laps * len(held)].reshape(laps, len(held), batch.shape[1])
        hands = [np.vstack([with_known(cards, drawn[at]), up_cards[:, at]]) for at, cards in enumerate(held)]
        # A hand that is complete is the same in every run-out, and its choices of cards are worked out once.
        private = np.stack(hands, axis=1)[..., : None if laps or any(missing) else 1]
        wild = _wilds(spot, turned)
        ranked = [
            values(private, with_known(shared, rest)[:, None], wild, game.exactly, each)
            for each in game.rankings
        ]
        totals += _settle(spot, ranked)
    return _OnABoard(totals / dealt.shape[1], is_exact, dealt.shape[1])


def _choices(spot: Spot) -> int:
    """About how many rankings of five cards one hand costs."""
    game, choices = spot.game, 20
    if game.exactly:
        choices += comb(len(game.faces), game.exactly) * comb(game.board_size, 5 - game.exactly)
    return choices


def _batches(spot: Spot, dealt: deals.Small) -> Iterator[Ints]:
    size = max(1, _AT_ONCE // _choices(spot) // len(spot.live))
    for start in range(0, dealt.shape[1], size):
        yield dealt[:, start : start + size].astype(np.int64)


def _wilds(spot: Spot, turned: Ints) -> int | Ints:
    """The wild ranks at the end of each run-out. `turned` are the up cards in order, and then the extra card."""
    game = spot.game
    now = rank_bits(game.wild if spot.wild is None else spot.wild)
    if not len(turned):
        return now
    assert game.follow
    wild, awaits = np.full(turned.shape[1], now), np.full(turned.shape[1], spot.awaits_follower)
    for ranks in 1 << turned // 4:
        wild = np.where(awaits, rank_bits(game.wild) | ranks, wild)
        awaits = ranks == rank_bits([game.follow])
    return wild


def _settle(spot: Spot, ranked: list[Ints]) -> Floats:
    """The sums of `_OnABoard.figures` over run-outs. `ranked` has values by ranking, live hand and run-out."""
    seats = list(spot.live)
    pots = spot.pots or (Pot(1, tuple(seats)),)
    parts = [_parts(np.isin(seats, pot.seats)[:, None], *ranked) for pot in pots]
    share = np.average(parts, axis=0, weights=[pot.amount for pot in pots])
    main = parts[0]
    sums: Floats = np.sum([share, share**2, main == 1, (main > 0) & (main < 1), *parts], axis=2)
    return sums


def _parts(is_in: np.ndarray, first: Ints, low: Ints | None = None) -> Floats:
    """Each hand's part of one pot, as in `pots.showdown`: the high hand scoops unless one in that pot has a low."""
    whole = _among_the_best(np.where(is_in, first, -1))
    if low is None:
        return whole
    low = np.where(is_in, low, -1)
    return np.where(low.max(axis=0) > NO_LOW, (whole + _among_the_best(low)) / 2, whole)


def _among_the_best(ranked: Ints) -> Floats:
    is_best = ranked == ranked.max(axis=0)
    parts: Floats = is_best / is_best.sum(axis=0)
    return parts
