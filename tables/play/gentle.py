"""What the bots hold back at a gentle practice table. It goes by the bets alone, and looks at no card."""

from fractions import Fraction
from itertools import takewhile

from engine.actions import BringIn, Call, Check, Fold, Move, Raise
from engine.decisions import BringInDecision
from engine.events import Acted, StreetDealt, Verb
from engine.view import View, view
from tables.play.live import LiveTable
from tables.practice_levels import PracticeLevel

FIRST_HAND_SHARE, LATER_SHARE = Fraction(1, 5), Fraction(1, 3)
"""Of the learner's chips, the most that bots' bets can make a hand cost."""
SHORT_STACK_BETS = 4
"""A hand can always cost this many minimum bets, so that a game can be lost."""


def at_level(live: LiveTable, move: Move) -> Move:
    """A bot's move as the table's level lets it be played."""
    current = live.current
    if live.table.practice_level != PracticeLevel.GENTLE or current is None:
        return move
    learner = next(index for index, player in enumerate(current.players) if player.user_id)
    seen = view(current.hand, current.hand.to_act)
    return softened(seen, move, learner=learner, is_first_hand=current.number == 1)


def softened(seen: View, move: Move, *, learner: int, is_first_hand: bool) -> Move:
    """`move`, or a smaller legal one. In the first hand no all-in is called, so the learner cannot lose everything."""
    if seen.legal is None or not isinstance(move, (Raise, Call)):
        return move
    seat, call = move.seat, seen.legal.call
    if isinstance(move, Raise) and seen.legal.raise_to and not _is_raised(seen):
        to = min(move.to, _most(seen, seat, learner, is_first_hand))
        if to >= seen.legal.raise_to[0]:
            return Raise(seat, to)
    if isinstance(seen.decision, BringInDecision):
        return BringIn(seat)
    if not call:
        return Check(seat)
    return Fold(seat) if is_first_hand and not seen.players[learner].stack else Call(seat)


def _most(seen: View, seat: int, learner: int, is_first_hand: bool) -> int:
    """Half the pot, or the minimum if that is more, within what the hand may cost."""
    assert seen.legal and seen.legal.raise_to
    me, min_bet = seen.players[seat], seen.opening.stakes.min_bet
    share = FIRST_HAND_SHARE if is_first_hand else LATER_SHARE
    cost = max(int(share * seen.opening.stacks[learner]), SHORT_STACK_BETS * min_bet)
    half_pot = seen.bet + (seen.pot + seen.legal.call) // 2
    most = min(max(half_pot, seen.legal.raise_to[0]), cost - (me.put_in - me.bet))
    round_sum = most - most % 5
    return round_sum if round_sum >= seen.legal.raise_to[0] else most


def _is_raised(seen: View) -> bool:
    """Whether this round has had a raise."""
    this_round = takewhile(lambda event: not isinstance(event, StreetDealt), reversed(seen.events))
    return any(isinstance(event, Acted) and event.verb is Verb.RAISE for event in this_round)
