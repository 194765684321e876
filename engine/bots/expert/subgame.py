"""The smaller game as a whole: this round in full, and the later ones with one size of bet and one raise."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from engine.bots.batch_ranking import Floats
from engine.bots.expert.abstraction import Chances
from engine.bots.expert.betting_round import CALL, FOLD, Leaf, Path, Round, Terms
from engine.bots.expert.cfr import Payoffs, Sequences, Stage
from engine.bots.expert.standings import Singles
from engine.games import Limit

Worth = tuple[tuple[float, ...], tuple[float, ...]]
"""Points on the line from the chips that a hand wins to what they are worth."""

_BET, _RAISE = 1, 2
_LATER_FOLDS = [(_BET, FOLD), (_BET, _RAISE, FOLD), (CALL, _BET, FOLD), (CALL, _BET, _RAISE, FOLD)]
_LATER_CALLS = [
    (CALL, CALL),
    (_BET, CALL),
    (_BET, _RAISE, CALL),
    (CALL, _BET, CALL),
    (CALL, _BET, _RAISE, CALL),
]
_LATER = _LATER_FOLDS + _LATER_CALLS
_COMMITTED = 0.65


class Later(NamedTuple):
    """The betting after this round."""

    opener: int
    bets: tuple[float, ...]
    """For each round: in chips at fixed limit, and otherwise in pots."""


def subgame(
    now: Round, ways: Sequence[Leaf], chances: Chances, later: Later, worths: Sequence[Worth] | None
) -> Stage:
    """The first of the game's stages, which leads to the others."""
    terms = now.terms
    going_on = [way for way in ways if way.path[-1] != FOLD and chances.moves and way.bets[0] < terms.most]
    ending = [way for way in ways if way not in going_on]
    paths = [way.path for way in ending + going_on]
    sequences = [Sequences(paths, is_first=player == now.turn) for player in (0, 1)]
    bets = np.array([way.bets for way in ending], float).reshape(-1, 2).T[:, :, None]
    payoffs = _payoffs(terms, worths, paths[: len(ending)], now.turn, bets, chances.edge)
    if not going_on:
        return Stage(sequences, payoffs)
    matched = np.array([way.bets[0] for way in going_on], float)
    stage = Stage(
        sequences,
        payoffs,
        _later(terms, worths, matched.repeat(chances.outcomes), chances, later, 0),
        chances.moves[0],
    )
    # Later buckets change apart from each other, which loses how one hand dominates another. This puts it back.
    explained = np.kron(np.eye(chances.outcomes, dtype=np.float32), chances.final_edge)
    for first, second in reversed(chances.moves):
        explained = first @ explained @ second.T
    called = np.stack([matched, matched])[:, :, None]
    checked_down = _payoffs(terms, worths, paths[len(ending) :], now.turn, called, chances.edge - explained)
    stage.extra = [(each.swing, np.ascontiguousarray(each.edge)) for each in checked_down]
    return stage


def _later(
    terms: Terms, worths: Sequence[Worth] | None, matched: Floats, chances: Chances, later: Later, index: int
) -> Stage:
    """A later round, in each of the pots where both players have bet `matched` since this round began."""
    size, is_last = later.bets[index], index == len(later.bets) - 1
    amounts = [matched]
    for _ in (_BET, _RAISE):
        if terms.limit is Limit.FIXED_LIMIT:
            amounts.append(np.minimum(amounts[-1] + size, terms.most))
        else:
            to = amounts[-1] + size * (terms.dead + 2 * amounts[-1])
            amounts.append(np.where(to > _COMMITTED * terms.most, terms.most, to))
    paths = _LATER if is_last else _LATER_FOLDS
    bets = np.array(
        [[amounts[_put_in(path, (player + later.opener) % 2)] for path in paths] for player in (0, 1)]
    )
    sequences = [_later_sequences(is_first=player == later.opener) for player in (0, 1)]
    if is_last:
        return Stage(sequences, _payoffs(terms, worths, paths, later.opener, bets, chances.final_edge))
    no_showdown = np.zeros([len(each) for each in chances.moves[index + 1]], np.float32)
    called = np.concatenate([amounts[max(path)] for path in _LATER_CALLS])
    return Stage(
        sequences,
        _payoffs(terms, worths, paths, later.opener, bets, no_showdown),
        _later(terms, worths, called, chances, later, index + 1),
        chances.moves[index + 1],
    )


@cache
def _later_sequences(*, is_first: bool) -> Sequences:
    return Sequences(_LATER, is_first=is_first)


def _put_in(path: Path, place: int) -> int:
    """How many bets the first or second to act has made in a later round."""
    return max(path) if path[-1] == CALL else max(0, *path[place::2])


def _payoffs(
    terms: Terms,
    worths: Sequence[Worth] | None,
    paths: Sequence[Path],
    first: int,
    bets: Floats,
    edge: Singles,
) -> list[Payoffs]:
    """`bets` are by player, leaf and pot. Amounts become shares of the stakes, which suit single precision."""
    folders = np.array([(first + len(path) - 1) % 2 if path[-1] == FOLD else -1 for path in paths])[:, None]
    payoffs, unit = [], terms.dead + 2 * terms.min_bet
    for player in (0, 1):
        won, lost = terms.dead - terms.sunk[player] + bets[1 - player], -terms.sunk[player] - bets[player]
        if worths:
            won, lost = np.interp(won, *worths[player]), np.interp(lost, *worths[player])
        sure = np.where(folders < 0, (won + lost) / 2, np.where(folders == player, lost, won))
        swing = np.where(folders < 0, (won - lost) / 2, 0)
        amounts = [(each / unit).astype(np.float32) for each in (sure, swing)]
        payoffs.append(Payoffs(amounts[0], amounts[1], -edge if player else edge.T))
    return payoffs
