"""The verdict on a fold, check, call, bet, raise or bring-in."""

from engine.actions import Fold, Move, Raise
from engine.coach.explaining import Choice, explain
from engine.coach.losses import loss_of
from engine.coach.marks import mark_bet
from engine.coach.options import weigh
from engine.coach.prospects import FOLDING, Prospect, pot_in_play
from engine.coach.ranges import has_unknown_peek
from engine.coach.reasons import Reason
from engine.coach.verdict import Mark, Verdict
from engine.view import View

_CAUTION = {False: 0.02, True: 0.09}
"""The share of its cost that a bet must gain to be advised, and a raise that leaves more to guess about."""
_SAME_SIZE = 0.03
"""The share of the pot within which two sizes of bet are equally good."""
_MIN_LOSS = 0.01


def judge_bet(seen: View, move: Move | None, *, is_tournament: bool) -> Verdict:
    """The verdict on `move`, or with None on the best move."""
    assert seen.legal
    options, call, min_bet = weigh(seen, move), seen.legal.call, seen.opening.stakes.min_bet
    usual = weigh(seen, None).prospects
    best = max(usual, key=lambda each: _appeal(seen, each, usual[each]))
    move = move or best
    made = FOLDING if isinstance(move, Fold) else options.prospects[move]
    is_free_fold = isinstance(move, Fold) and not call
    gap, likely, if_marked = loss_of(seen, options, move, made, best)
    is_same = isinstance(move, Raise) and isinstance(best, Raise) and gap < _SAME_SIZE * (seen.pot + call)
    if is_free_fold:
        gap = max(gap, _MIN_LOSS * min_bet)
    elif is_same or gap < _MIN_LOSS * min_bet:
        best, gap = move, 0.0
    mark = for_chips = mark_bet(seen, options, move, made) if gap and not has_unknown_peek(seen) else None
    if mark and is_tournament:
        mark = mark_bet(seen, options, move, made, is_tournament=True)
    if is_free_fold:
        mark = mark or Mark.MISTAKE
    loss = max(if_marked if for_chips else likely, _MIN_LOSS * min_bet) if gap else 0.0
    price = call / (pot_in_play(seen) + call)
    equity = options.staying.equity
    choice = Choice(move, made, best, options.prospects[best], gap, equity, price, options.staying.shift)
    reason, leak = (Reason.PRIZES, None) if for_chips and not mark else explain(seen, choice, mark)
    return Verdict(
        move=move,
        equity=round(equity, 3),
        price=round(price, 5),
        best=best,
        loss=round(loss / min_bet, 2),
        mark=mark,
        leak=leak,
        reason=reason,
        folds=round((made if isinstance(move, Raise) else options.prospects[best]).folds, 3),
        after=round(made.equity, 3),
    )


def _appeal(seen: View, move: Move, prospect: Prospect) -> float:
    if not isinstance(move, Raise):
        return prospect.worth
    assert seen.seat is not None
    stakes, behind = seen.opening.stakes, seen.players[seen.seat].stack - prospect.cost
    has_been_bet = seen.bet > (0 if seen.street else max(stakes.big_blind, stakes.bring_in))
    is_open = has_been_bet and behind > 0
    return prospect.worth - _CAUTION[is_open] * min(prospect.cost, 2 * seen.pot)
