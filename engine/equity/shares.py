"""`equities`, which settles a spot's showdown for every run-out, or for a sample, and takes the mean."""

from collections.abc import Callable
from dataclasses import dataclass
from math import comb
from random import Random
from typing import NamedTuple

import numpy as np

from engine.bots.batch_lows import NO_LOW
from engine.bots.batch_ranking import Floats, Ints, card_numbers, rank_bits, values
from engine.bots.followed_rank import final_wilds
from engine.bots.sampling import deck_without, with_known
from engine.cards import DECK, UNKNOWN, Card, Cards
from engine.equity import run_outs as deals
from engine.equity.spot import Spot
from engine.errors import Malformed
from engine.pots import Pot
from engine.ranking import Ranking

RUN_OUTS = 20_000
"""Of these, no share's standard error is over 0.0036."""
_MIN_RUN_OUTS, _MAX_RUN_OUTS = 1_200, 50_000
"""The first is enough to count any two cards to come."""
_FLOP = 3
_AT_ONCE = 400_000
"""How many five-card choices are ranked together, which bounds the memory."""
_ALIKE = 8
"""About how many times quicker it is to count unlike boards than all of them."""
_FIGURES = 6

Progress = Callable[[float], None]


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
    highs: tuple[float, ...] = ()
    """In hi-lo, the chance of the best high hand in the main pot, alone or tied. Empty in other games."""
    lows: tuple[float, ...] = ()
    """The same for the best low that qualifies."""

    @property
    def margin(self) -> float:
        """What each share is within 19 times in 20. A sample in which one hand always won still has some."""
        return 0 if self.is_exact else max(1.96 * self.error, 3 / self.run_outs)


class _OnABoard(NamedTuple):
    figures: Floats
    """The share, its square, the win, the split, the high, the low and then the share of each pot, by live hand."""
    is_exact: bool
    run_outs: int


def equities(
    spot: Spot,
    generator: Random,
    *,
    run_outs: int = RUN_OUTS,
    counts_from_flop: bool = True,
    progress: Progress | None = None,
) -> Equities:
    """Count every run-out if there are no more than `run_outs`, and otherwise sample that many.

    With `counts_from_flop`, known hands are always counted once the board has three cards. `generator` is used only
    for a sample. `progress` is told now and then what part of a board's work is done.
    """
    if run_outs < 1:
        raise Malformed("There must be at least one run-out.")
    # Each board has half of every pot, so the two can be averaged apart, with the other's cards out of the deck.
    boards = [
        _on_a_board(spot, board, generator, run_outs, counts_from_flop, progress) for board in spot.boards
    ]
    means, variances = np.zeros((len(boards[0].figures), len(spot.hands))), np.zeros(len(spot.live))
    for board in boards:
        means[:, list(spot.live)] += board.figures / len(boards)
        if not board.is_exact:
            variances += np.maximum(0, board.figures[1] - board.figures[0] ** 2) / board.run_outs
    shares, _, wins, splits, highs, lows, *by_pot = map(tuple, means.tolist())
    return Equities(
        shares,
        wins,
        splits,
        is_exact=all(board.is_exact for board in boards),
        run_outs=max(board.run_outs for board in boards),
        error=float(np.sqrt(variances.max())) / len(boards),
        by_pot=tuple(by_pot),
        highs=highs if spot.game.is_hi_lo else (),
        lows=lows if spot.game.is_hi_lo else (),
    )


def run_outs_within(spot: Spot, rankings: int) -> int:
    """The most run-outs that take no more than that many rankings of five cards, within sensible bounds."""
    return min(max(rankings // run_out_cost(spot), _MIN_RUN_OUTS), _MAX_RUN_OUTS)


def counting_cost(spot: Spot) -> tuple[int, int]:
    """How many run-outs a board has at most, and about how many rankings of five cards it takes to count them all."""
    ways = max(
        deals.count(len(DECK) - len(spot.known), _ToCome.of(spot, each).groups) for each in spot.boards
    )
    return ways, ways * run_out_cost(spot) // (_ALIKE if _has_alike_boards(spot) else 1)


def run_out_cost(spot: Spot) -> int:
    """About how many rankings of five cards one run-out takes."""
    return _choices(spot) * len(spot.live) * len(spot.boards) * len(spot.game.rankings)


class _ToCome(NamedTuple):
    """The cards that one board's run-out needs."""

    followed: list[Card]
    """The up cards that can change the wilds, in the order of the deal, and then the extra card. Most are `UNKNOWN`."""
    takers: list[int]
    """Which live hand gets each of the unknown ones, but for the extra card."""
    missing: list[int]
    """How many other cards each live hand gets."""
    shared: int

    @classmethod
    def of(cls, spot: Spot, board: Cards) -> "_ToCome":
        size = len(spot.game.faces)
        hands = [(*cards, *[UNKNOWN] * (size - len(cards))) for cards in spot.live.values()]
        followed = [cards[lap] for lap in spot.laps_to_follow for cards in hands]
        takers = [at % len(hands) for at, card in enumerate(followed) if card == UNKNOWN]
        return cls(
            followed + [UNKNOWN] * spot.may_change_wilds,
            takers,
            [cards.count(UNKNOWN) - takers.count(at) for at, cards in enumerate(hands)],
            spot.game.board_size - len(card_numbers(board)),
        )

    @property
    def in_order(self) -> int:
        return self.followed.count(UNKNOWN)

    @property
    def groups(self) -> list[int]:
        """Followed cards come first, one to a group, since their order matters."""
        return [*[1] * self.in_order, *self.missing, self.shared]


def _on_a_board(
    spot: Spot, board: Cards, generator: Random, most: int, counts_from_flop: bool, progress: Progress | None
) -> _OnABoard:
    deck, to_come = deck_without(card_numbers(spot.known)).astype(np.uint8), _ToCome.of(spot, board)
    shared, groups = card_numbers(board), to_come.groups
    ways = deals.count(len(deck), groups)
    is_exact = ways <= most or (counts_from_flop and len(shared) >= _FLOP and not any(to_come.missing))
    weights = None
    if not is_exact:
        dealt = deals.sample(deck, sum(groups), most, np.random.default_rng(generator.getrandbits(128)))
    elif _has_alike_boards(spot):
        dealt, weights = deals.unlike_boards(deck, to_come.shared)
    else:
        dealt = deals.every(deck, groups)
    totals = np.zeros((_FIGURES + max(1, len(spot.pots)), len(spot.live)))
    size = max(1, _AT_ONCE // _choices(spot) // len(spot.live))
    for start in range(0, dealt.shape[1], size):
        batch = slice(start, start + size)
        figures = _settle(spot, _ranked(spot, shared, to_come, dealt[:, batch].astype(np.int64)))
        totals += (figures if weights is None else figures * weights[batch]).sum(axis=2)
        if progress:
            progress(min(1, batch.stop / dealt.shape[1]))
    run_outs = ways if is_exact else most
    return _OnABoard(totals / run_outs, is_exact, run_outs)


def _has_alike_boards(spot: Spot) -> bool:
    """Whether only a whole board is to come, in a game for which `run_outs.unlike_boards` holds."""
    game = spot.game
    return (
        game.board_size == 5
        and (game.exactly or len(game.faces)) <= 2
        and not (game.wild or spot.wild)
        and all(card == UNKNOWN for board in spot.boards for card in board)
        and all(len(card_numbers(cards)) == len(game.faces) for cards in spot.live.values())
    )


def _ranked(spot: Spot, shared: Ints, to_come: _ToCome, dealt: Ints) -> list[Ints]:
    """The values at the showdown, by ranking, live hand and run-out."""
    turned, *drawn, rest = np.split(dealt, np.cumsum([to_come.in_order, *to_come.missing]))
    up_cards, takers = turned[: len(to_come.takers)], np.array(to_come.takers)
    # A hand that is complete is the same in every run-out, and its choices of cards are worked out once.
    width = None if to_come.takers or any(to_come.missing) else 1
    hands = [
        with_known(card_numbers(cards), np.vstack([drawn[at], up_cards[takers == at]])[:, :width])
        for at, cards in enumerate(spot.live.values())
    ]
    private, board = np.stack(hands, axis=1), with_known(shared, rest)[:, None]
    wild = _wilds(spot, to_come.followed, turned)
    return [values(private, board, wild, spot.game.exactly, each) for each in spot.game.rankings]


def _choices(spot: Spot) -> int:
    """About how many rankings of five cards one hand costs."""
    game, choices = spot.game, 20
    if game.exactly:
        choices += comb(len(game.faces), game.exactly) * comb(game.board_size, 5 - game.exactly)
    elif game.has_board and Ranking.DEUCE_TO_SEVEN in game.rankings:
        # Where the lowest five make a flush, which a suited board can bring about every time, all others are tried.
        choices += 180
    return choices


def _wilds(spot: Spot, followed: list[Card], turned: Ints) -> int | Ints:
    """The wild ranks at the end of each run-out. `turned` has a row for each unknown card of `followed`."""
    now, rows = spot.game.wild if spot.wild is None else spot.wild, iter(turned)
    if not len(turned):
        return rank_bits(now)
    cards = [next(rows) if card == UNKNOWN else card_numbers([card]) for card in followed]
    return final_wilds(spot.game, now, cards, awaits_follower=spot.awaits_follower)


def _settle(spot: Spot, ranked: list[Ints]) -> Floats:
    """`_OnABoard.figures` for each run-out. `ranked` has values by ranking, live hand and run-out."""
    seats = list(spot.live)
    pots = spot.pots or (Pot(1, tuple(seats)),)
    parts = [_parts(np.isin(seats, pot.seats)[:, None], *ranked) for pot in pots]
    share = np.average(parts, axis=0, weights=[pot.amount for pot in pots])
    main = parts[0]
    high = low = np.zeros(main.shape, bool)
    if spot.game.is_hi_lo:
        highs, lows = (np.where(np.isin(seats, pots[0].seats)[:, None], each, -1) for each in ranked)
        high, low = highs == highs.max(axis=0), (lows == lows.max(axis=0)) & (lows > NO_LOW)
    return np.array([share, share**2, main == 1, (main > 0) & (main < 1), high, low, *parts])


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
