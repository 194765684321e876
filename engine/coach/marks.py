"""Deciding whether a loss is sure enough, and large enough, for a mistake or a blunder."""

from math import inf, sqrt

from engine.actions import Fold, Move, Raise
from engine.bots.batch_ranking import Floats
from engine.bots.starts import has_holdem_starts
from engine.coach import later
from engine.coach.options import Options
from engine.coach.prospects import Prospect, pot_in_play
from engine.coach.rivals import BELIEF
from engine.coach.verdict import Mark
from engine.view import View

_MISTAKE_POTS, _MISTAKE_BETS = 0.1, 0.4
_BLUNDER_POTS, _BLUNDER_BETS = 0.45, 3.0
"""A sure loss must pass both a share of the pot and a number of minimum bets."""
_MAX_POT_BETS = 50
"""A larger pot does not excuse a larger loss."""
_FIXED_POT_BETS = 1.8
"""At fixed limit a move can lose little beside the pot, so the pot counts as no more than this many bets."""
_FIXED_MISTAKE_BETS, _FIXED_BLUNDER_BETS = 0.3, 1.5
_FIRST_ROUND_POT_CALLS = 0.8
"""In the first round, where ranges are known best, the pot counts as no more than this many calls."""
_RAISE_DOUBT = 0.1
"""The share of an advised raise that comes off its gain, since the gain rests on how rivals would answer."""
_BLUFF_DOUBT = 0.25
"""The share of the pot that a bet is forgiven. Good players pick bluffs for reasons that the coach cannot see."""
_NEAR_NUTS = {False: 0.9, True: 0.55}
"""The equity from which not betting is plainly wrong: for a whole pot, and for one that is split."""
_TOKEN_BET = 0.15
"""Pots, below which a bet is hardly more than a check."""
_CHART_DOUBT, _DECENT = 1.8, 1.4
_FOLDED_START_DOUBT = 0.22
"""The share of the pot that a first-round fold is forgiven outside No-Limit Hold'em, whose rates the coach borrows."""
_STUD_START_DOUBT = 0.25
"""The share of the call that playing a start is forgiven in stud, which has no chart."""
_PRIZE_PREMIUM = 0.35
"""The share of a stack that prizes can make it right to give up rather than risk all of it."""


def mark_bet(
    seen: View, options: Options, move: Move, made: Prospect, *, is_tournament: bool = False
) -> Mark | None:
    """The mark for `move`, whose prospect is `made`."""
    assert seen.legal and seen.seat is not None
    if _is_in_the_chart(seen, options, move):
        return None
    marks = set()
    for other, better in options.prospects.items():
        if other == move or is_a_matter_of_style(seen, options, move, other):
            continue
        loss, at_issue = _sure_loss(seen, options, better, made), inf
        if isinstance(other, Raise):
            more = abs(better.cost - made.cost)
            loss -= _RAISE_DOUBT * min(more, seen.pot)
            at_issue = inf if isinstance(move, Fold) else 2 * more
        elif isinstance(move, Raise) and not options.chart:
            loss -= _BLUFF_DOUBT * min(seen.pot + seen.legal.call, 2 * made.cost)
        # The chart's lift is an average over starts, and says nothing sure of this one.
        loss -= _doubt_of_a_start(seen, move) + options.lift * isinstance(move, Fold)
        if is_tournament and isinstance(move, Fold):
            loss -= _PRIZE_PREMIUM * better.cost**2 * (1 - better.folds) / seen.players[seen.seat].stack
        marks.add(mark_for(seen, loss, at_issue))
    return next((mark for mark in (Mark.BLUNDER, Mark.MISTAKE) if mark in marks), None)


def mark_for(seen: View, sure: float, at_issue: float = inf) -> Mark | None:
    """The mark for a move that surely loses `sure` chips, where no more than `at_issue` turn on it."""
    pot, min_bet, is_fixed = float(pot_in_play(seen)), seen.opening.stakes.min_bet, seen.game.is_fixed_limit
    if sure >= max(_BLUNDER_POTS * pot, (_FIXED_BLUNDER_BETS if is_fixed else _BLUNDER_BETS) * min_bet):
        return Mark.BLUNDER
    if is_fixed:
        at_issue = min(at_issue, _FIXED_POT_BETS * seen.opening.bet_size(seen.street))
    if not seen.street and seen.legal and seen.legal.call:
        at_issue = min(at_issue, _FIRST_ROUND_POT_CALLS * seen.legal.call)
    least = (_FIXED_MISTAKE_BETS if is_fixed else _MISTAKE_BETS) * min_bet
    return (
        Mark.MISTAKE
        if sure >= max(_MISTAKE_POTS * min(pot, at_issue, _MAX_POT_BETS * min_bet), least)
        else None
    )


def agreed(gains: Floats, error: float) -> float:
    """The sure part of a gain, given by kind of rival: nothing unless all agree, and then between least and mean."""
    least = float(gains.min()) - error
    return least if least <= 0 else min(3 * least, (least + float(BELIEF @ gains) - error) / 2)


def _doubt_of_a_start(seen: View, move: Move) -> float:
    """The chips that come off a first-round loss in the games where the coach knows least what a start is worth."""
    assert seen.legal
    game = seen.game
    if seen.street or (has_holdem_starts(game) and not game.is_fixed_limit):
        return 0
    if isinstance(move, Fold):
        return _FOLDED_START_DOUBT * pot_in_play(seen)
    return _STUD_START_DOUBT * seen.legal.call * game.has_up_cards


def _is_in_the_chart(seen: View, options: Options, move: Move) -> bool:
    """Whether a chart that is a little tighter or looser than the bots' would play the hand so."""
    if not options.chart:
        return False
    if isinstance(move, Fold):
        return options.chart.playing > 1 / _CHART_DOUBT
    is_ordinary = not isinstance(move, Raise) or move.to - seen.bet <= 3 * seen.pot
    # Good players take some decent hands, such as small pairs and suited runs, from well beyond the chart.
    return is_ordinary and options.chart.playing < max(_CHART_DOUBT, _DECENT / options.chart.place)


def is_a_matter_of_style(seen: View, options: Options, move: Move, other: Move) -> bool:
    """Whether good players choose `move` over `other` to keep rivals guessing, which no one hand's worth can show."""
    assert seen.legal
    if not isinstance(other, Raise):
        # To raise a hand that is worth a call is bold, not wrong, unless the raise itself loses chips.
        return (
            isinstance(move, Raise)
            and options.prospects[move].worth > 0.5 * options.prospects[other].worth > 0
        )
    if isinstance(move, Fold):
        # Nobody has to bluff.
        return bool(seen.street) and options.prospects[other].equity < 0.5
    if isinstance(move, Raise) and move.to - seen.bet > _TOKEN_BET * (seen.pot + seen.legal.call):
        return other.to > move.to or options.prospects[move].worth > 0.3 * options.prospects[other].worth
    is_last = not later.rounds_to_come(seen) if isinstance(move, Raise) else options.is_last_word
    is_split = seen.game.is_hi_lo or len(seen.boards) > 1
    return not is_last or options.staying.equity < _NEAR_NUTS[is_split]


def _sure_loss(seen: View, options: Options, better: Prospect, made: Prospect) -> float:
    """The chips by which `better` beats `made` for sure, with one standard error taken off."""
    gains = better.worths - made.worths
    by_deals = 0 if options.is_exact else gains[0].var() / gains.shape[1]
    dearer = max(better, made, key=lambda each: each.cost)
    # Between two ways of staying in, only the further chips depend on which hands were sampled.
    swing = 2 * abs(better.cost - made.cost) + seen.pot * (not better.equity or not made.equity)
    spread = dearer.equity * (1 - dearer.equity) * (1 - dearer.folds) * (1 if options.is_exact else 0.4)
    return agreed(gains.mean(axis=1), sqrt(by_deals + swing * swing * spread / options.sampled))
