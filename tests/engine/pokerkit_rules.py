"""Where PokerKit, replaying our exports of its limit and draw games, parts from us, and by which rule.

`python -m tests.engine.pokerkit_rules N` counts the differences in N deep and N short-stacked hands of each game.
"""

import sys
import warnings
from collections import Counter
from contextlib import suppress
from enum import Enum
from itertools import groupby, pairwise
from random import Random

import pokerkit

from engine import actions as a
from engine.events import Acted, Forced, Posted, Ranked, StreetDealt, Verb, Won
from engine.games import GAMES
from engine.hand import Opening
from engine.legal import legal
from engine.notation.phh_write import write_hand
from engine.pots import pots
from engine.stakes import stakes_for
from tests.engine.random_play import moments

CODES = ("FT", "FO/8", "F7S", "F7S/8", "FR", "N2L1D")
MIN_BET = 10
_WAGERS = (pokerkit.CheckingOrCalling, pokerkit.CompletionBettingOrRaisingTo, pokerkit.BringInPosting)


class Difference(Enum):
    NONE = "none"
    SHORT_FORCED_BET = "a short blind or bring-in"
    UNDER_HALF = "a raise over an all-in of less than half a bet"
    HALF_OR_MORE = "a raise after an all-in of half a bet or more"
    ODD_CHIPS = "odd chips"
    SIDE_POT_WITHOUT_LOW = "a side pot without a low"
    UNEXPLAINED = "unexplained"


def played(code, seed, *, is_deep):
    """Deep stacks are equal and never run out at fixed limit. Of the others, some are short of a forced bet."""
    game, generator = GAMES[code], Random(seed)
    players = range(generator.randint(2, game.seats))
    stacks = tuple(40 * MIN_BET if is_deep else generator.randint(1, 12 * MIN_BET) for _ in players)
    return list(moments(Opening(game, stakes_for(game, MIN_BET), stacks), generator))


def difference(history) -> Difference:
    """The first thing that PokerKit does otherwise: every move and its chips are compared, and then the stacks."""
    record, hand = history[-1]
    state, theirs = _replayed(write_hand(record))
    for (_, before), (so_far, _) in pairwise(history):
        move = so_far.actions[-1]
        if isinstance(move, a.PokerMove) and next(theirs, None) != _ours(move, before):
            return _in_betting(before, move)
    if state.status or next(theirs, None):
        return Difference.UNEXPLAINED
    return Difference.NONE if tuple(state.stacks) == hand.stacks else _in_settling(hand, state.stacks)


def _ours(move, before):
    if isinstance(move, a.Fold):
        return move.seat, None
    return move.seat, move.to if isinstance(move, a.Raise) else legal(before).call


def _replayed(text):
    """Its last state, and each move as `_ours` has it. PokerKit makes up checks and folds to get past a refusal."""
    moves = []
    with warnings.catch_warnings(action="ignore"), suppress(ValueError, KeyError):
        seen = 0
        for state, written in pokerkit.HandHistory.loads(text).state_actions:
            for each in state.operations[seen:]:
                if isinstance(each, pokerkit.Folding):
                    moves.append((each.player_index, None if written else "made up"))
                elif isinstance(each, _WAGERS) and (written or not _is_alone(state, each.player_index)):
                    moves.append((each.player_index, each.amount if written else "made up"))
            seen = len(state.operations)
    return state, iter(moves)


def _is_alone(state, seat):
    """PokerKit has a lone player with chips check. We do not, and no chip depends on it."""
    return not any(
        state.statuses[other] and state.stacks[other] for other in state.player_indices if other != seat
    )


def _in_betting(before, move):
    if before.street == 0 and _was_posted_short(before):
        return Difference.SHORT_FORCED_BET
    short = [added for added in _added_this_round(before) if added < before.full_raise]
    if not (short and before.game.is_fixed_limit and isinstance(move, a.Raise)):
        return Difference.UNEXPLAINED
    return Difference.UNDER_HALF if 2 * min(short) < before.full_raise else Difference.HALF_OR_MORE


def _was_posted_short(hand):
    stakes = hand.opening.stakes
    posted = {event.forced: event.amount for event in hand.events if isinstance(event, Posted)}
    return (
        posted.get(Forced.BIG_BLIND, 0) < stakes.big_blind
        or posted.get(Forced.BRING_IN, stakes.bring_in) < stakes.bring_in
    )


def _added_this_round(hand):
    """What each all-in bet or raise added to the bet before it."""
    bet, added = 0, []
    for event in hand.events:
        if isinstance(event, StreetDealt):
            bet, added = hand.opening.stakes.big_blind * (event.street == 0), []
        elif isinstance(event, Acted) and event.verb in (Verb.BET, Verb.RAISE):
            added += [event.amount - bet] * event.all_in
            bet = event.amount
    return added


def _in_settling(hand, their_stacks):
    """Pay the pots again by PokerKit's rules, which must give its stacks to the chip."""
    wins = [event for event in hand.events if isinstance(event, Won)]
    ranked = {
        (each.seat, each.hand.ranking): each.hand.strength for each in hand.events if isinstance(each, Ranked)
    }
    rankings = [ranking for ranking in hand.game.rankings if any(ranking in key for key in ranked)]
    stacks, winners, kind = list(hand.stacks), {won.seat for won in wins}, Difference.ODD_CHIPS
    for won in wins:
        stacks[won.seat] -= won.amount
    # It mucks the hands that win nothing, and then joins the pots that the same players are left in.
    for seats, joined in groupby(pots(hand), lambda pot: sorted(winners.intersection(pot.seats))):
        amount = sum(pot.amount for pot in joined)
        for ranking, half in zip(rankings, _shares(amount, len(rankings)), strict=True):
            if not (best := max(ranked.get((seat, ranking), 0) for seat in seats)) and len(seats) > 1:
                kind = Difference.SIDE_POT_WITHOUT_LOW
            takers = [seat for seat in seats if ranked.get((seat, ranking), 0) == best]
            for seat, share in zip(takers, _shares(half, len(takers)), strict=True):
                stacks[seat] += share
    return kind if stacks == their_stacks else Difference.UNEXPLAINED


def _shares(chips, takers):
    return [chips // takers + chips % takers, *[chips // takers] * (takers - 1)]


if __name__ == "__main__":
    for code in CODES:
        for is_deep in (True, False):
            found = Counter(
                difference(played(code, seed, is_deep=is_deep)) for seed in range(int(sys.argv[1]))
            )
            print(
                code,
                "deep" if is_deep else "short",
                {kind.value: found[kind] for kind in Difference if found[kind]},
            )
