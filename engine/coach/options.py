"""The moves that the coach weighs at a decision, each with its prospect."""

from functools import lru_cache
from typing import NamedTuple

from engine.actions import BringIn, Call, Check, Fold, Move, Raise
from engine.bots.frequencies import Spot
from engine.bots.starts import has_holdem_starts
from engine.coach.chart import Standing, cost_of_looseness, least_worth, standing
from engine.coach.prospects import FOLDING, Prospect, Prospects
from engine.coach.ranges import rivals_of
from engine.coach.rivals import SHORT_STACK
from engine.decisions import BringInDecision
from engine.view import View

_BETS, _RAISES = (0.35, 0.7, 1.0), (0.55, 1.0)
"""The sizes that are tried, in pots."""
_FIRST_ROUND_RAISES = (0.6, 0.9, 0.55)
"""With blinds there is one size, by the raises so far, since a size that went by the cards would give them away."""
_MAX_SHOVE = 2.0
"""The most pots that the coach would advise going all in for, but for a short stack in the first round."""
_LIMP_COST = 0.15
"""In minimum bets."""
_BORROWED = 0.5
"""How much of a start's measured worth in No-Limit Hold'em is counted on in other games."""


class Options(NamedTuple):
    """The prospects of the usual moves, the quietest first, and of the move that was made."""

    prospects: dict[Move, Prospect]
    staying: Prospect
    """That of the check, call or bring-in."""
    chart: Standing | None
    is_last_word: bool
    """Whether a check or call would end the hand's betting."""
    is_exact: bool
    sampled: float
    """Both as in `Showdowns`."""
    spot: Spot
    most: int
    """The largest bet that the player can make and a rival can call."""
    lift: float
    """The chips that the chart has added to the worth of every way of playing on."""


def weigh(seen: View, move: Move | None) -> Options:
    """The options at a bet or a bring-in, with `move` among them if it is a raise."""
    options = _usual(seen)
    if not isinstance(move, Raise) or move in options.prospects:
        return options
    prospect = _raising(seen, move.to, options.chart).less(-options.lift)
    return options._replace(prospects={**options.prospects, move: prospect})


@lru_cache(maxsize=2)
def _prospects(seen: View) -> Prospects:
    return Prospects(seen)


@lru_cache(maxsize=256)
def _usual(seen: View) -> Options:
    assert seen.legal and seen.seat is not None
    seat, prospects = seen.seat, _prospects(seen)
    spot, chart = prospects.spot, standing(seen, prospects.spot)
    raises: dict[Move, Prospect] = {Raise(seat, to): _raising(seen, to, chart) for to in _sizes(seen, spot)}
    staying = prospects.of_staying()
    staying = staying.less(cost_of_looseness(chart.playing, staying.cost) if chart else 0)
    if raises and spot.has_blinds and not (spot.raises or spot.callers or seen.players[seat].bet):
        # Rivals would soon learn what a first limp means, so it is never worth as much as the raise.
        excess = staying.worth - max([each.worth for each in raises.values()])
        staying = staying.less(max(0, excess + _LIMP_COST * seen.opening.stakes.min_bet))
    lift = _lift(seen, chart, max([each.worth for each in (staying, *raises.values())])) if chart else 0
    staying, raises = staying.less(-lift), {move: each.less(-lift) for move, each in raises.items()}
    quiet: dict[Move, Prospect] = {Check(seat): staying}
    if isinstance(seen.decision, BringInDecision):
        quiet = {BringIn(seat): staying}
    elif seen.legal.call:
        quiet = {Fold(seat): FOLDING, Call(seat): staying}
    showdowns = prospects.showdowns
    return Options(
        prospects={**quiet, **raises},
        staying=staying,
        chart=chart,
        is_last_word=prospects.is_last_word(),
        is_exact=showdowns.is_exact,
        sampled=showdowns.sampled,
        spot=spot,
        most=min(_callable(seen), seen.players[seat].bet + seen.players[seat].stack),
        lift=lift,
    )


def _lift(seen: View, chart: Standing, worth: float) -> float:
    """What to add to `worth`, the most that playing on is estimated to win, to bring it up to the chart's."""
    is_measured = has_holdem_starts(seen.game) and not seen.game.is_fixed_limit
    unit = seen.opening.stakes.min_bet * (1 if is_measured else _BORROWED)
    least = unit * least_worth(chart.playing)
    return min(unit, max(0, least - worth)) if least else 0


def _callable(seen: View) -> int:
    return max([seen.players[rival].bet + seen.players[rival].stack for rival in rivals_of(seen)])


def _raising(seen: View, to: int, chart: Standing | None) -> Prospect:
    prospect = _prospects(seen).of_raising(to)
    return prospect.less(cost_of_looseness(chart.raising, min(prospect.cost, 2 * seen.pot)) if chart else 0)


def _sizes(seen: View, spot: Spot) -> list[int]:
    """A few legal amounts to raise to, rounded as a player would."""
    assert seen.legal and seen.seat is not None
    me = seen.players[seen.seat]
    if not seen.legal.raise_to:
        return []
    (least, most), min_bet = seen.legal.raise_to, seen.opening.stakes.min_bet
    callable_ = _callable(seen)
    all_in, pot = max(least, min(most, callable_)), seen.pot + seen.legal.call
    unit = max(1, min_bet // (2 if min_bet % 2 == 0 else 1))
    tried: tuple[float, ...] = _RAISES if seen.bet else _BETS
    if spot.has_blinds:
        tried = (_FIRST_ROUND_RAISES[min(2, spot.raises or spot.callers > 0)],)
    wanted = [round((seen.bet + pots * pot) / unit) * unit for pots in tried]
    sizes = {max(least, size) if size < 0.6 * all_in else all_in for size in wanted}
    if all_in - seen.bet <= _MAX_SHOVE * pot or (
        spot.has_blinds and all_in == min(callable_, me.bet + me.stack) <= SHORT_STACK * min_bet
    ):
        sizes.add(all_in)
    return sorted(sizes)
