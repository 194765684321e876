"""Playing the push-or-fold equilibrium, when only the blinds are left in Hold'em and one of them is short."""

from math import asin, log, sqrt
from random import Random

import numpy as np

from engine.bots.batch_ranking import Floats, card_numbers
from engine.bots.frequencies import SHORT, shift_odds
from engine.bots.matchups import start_of
from engine.bots.plan import Plan
from engine.bots.prizes import Payoffs, Prizes, between_two, extremes
from engine.bots.push_fold import Outcomes, PushOrFold, equilibrium
from engine.bots.reading import Reading
from engine.bots.sizing import all_in
from engine.bots.starts import has_holdem_starts
from engine.events import Posted, Verb
from engine.view import View

_AS_GOOD_AS_ALL_IN = 0.75
"""A raise of this share of what can be lost is answered as a push."""
_PLAINLY = 0.24
"""How far a rival's rate must be from a stranger's for the chart to be left, as the arcsine of its square root.

On that scale luck moves every rate alike, by about 0.05 once the counts are full. 58% must pass 80%, or fall to 34%.
"""


def by_equilibrium(reading: Reading, prizes: Prizes | None, generator: Random) -> Plan | None:
    """The plan of a small blind who is first in, or of a big blind who faces their push. Otherwise None."""
    if not _is_push_or_fold(reading):
        return None
    seen = reading.seen
    outcomes = _outcomes(seen, prizes)
    chart, start = equilibrium(*outcomes), int(start_of(card_numbers(seen.cards)))
    is_pusher = reading.seat == seen.opening.blind_seats[0]
    if lean := _lean(reading, is_pusher):
        game = PushOrFold(*outcomes)
        if is_pusher:
            gains = game.push_gains(_leaning(game, chart.call, game.call_gains(chart.push), lean))
        else:
            gains = game.call_gains(_leaning(game, chart.push, game.push_gains(chart.call), lean))
        return Plan.ALL_IN if gains[start] > 0 else Plan.GIVE_UP
    chances = chart.push if is_pusher else chart.call
    return Plan.ALL_IN if generator.random() < chances[start] else Plan.GIVE_UP


def _is_push_or_fold(reading: Reading) -> bool:
    seen, spot = reading.seen, reading.spot
    small, big = seen.opening.blind_seats
    if not (has_holdem_starts(seen.game) and spot.has_blinds and seen.legal) or seen.opening.straddle:
        return False
    if {reading.seat, *reading.rivals} != {small, big} or spot.depth > SHORT:
        return False
    at_stake = round(spot.depth * seen.opening.stakes.min_bet)
    played = [(turn.seat, turn.verb) for turn in reading.history.turns if turn.verb is not Verb.FOLD]
    if reading.seat == small:
        return not played and spot.can_raise and bool(seen.legal.raise_to) and all_in(reading) >= at_stake
    return played == [(small, Verb.RAISE)] and seen.bet >= _AS_GOOD_AS_ALL_IN * at_stake


def _outcomes(seen: View, prizes: Prizes | None) -> tuple[Outcomes, Outcomes]:
    """The small blind's and the big blind's, in chips or in what those are worth."""
    small, big = seen.opening.blind_seats
    posts = [event for event in seen.events if isinstance(event, Posted)]
    own = sum([post.amount for post in posts if post.seat == small])
    least, most = extremes(seen, small, big)
    nets = np.array([-own, sum([post.amount for post in posts]) - own, most, (least + most) / 2, least])
    stacks = between_two(seen, small, big, nets)
    pusher, caller = [
        Outcomes(
            *(
                Payoffs(seen, prizes, seat).of(stacks) if prizes else stacks[seat] - seen.opening.stacks[seat]
            ).tolist()
        )
        for seat in (small, big)
    ]
    return pusher, caller._replace(won=caller.lost, lost=caller.won)


def _lean(reading: Reading, is_pusher: bool) -> float:
    """The log-odds by which the rival goes all in more often than a stranger. 0 unless that is plain."""

    def rate(read: Reading) -> float:
        often = 1 - read.answers(all_in(read))[read.rivals[0]].fold if is_pusher else read.raisers_width()
        return min(0.999, max(0.001, often))

    theirs, usual = rate(reading), rate(Reading(reading.seen, ()))
    if abs(asin(sqrt(theirs)) - asin(sqrt(usual))) < _PLAINLY:
        return 0
    return log(theirs / (1 - theirs) * (1 - usual) / usual)


def _leaning(game: PushOrFold, chances: Floats, gains: Floats, lean: float) -> Floats:
    """A range that is wider or narrower than `chances` by `lean`. The starts that gain most are in it first."""
    share = shift_odds(min(0.98, max(0.02, float(game.ways @ chances))), lean)
    order = np.argsort(-gains, kind="stable")
    before = np.empty(len(order))
    before[order] = game.ways[order].cumsum() - game.ways[order]
    return np.clip((share - before) / game.ways, 0, 1)
