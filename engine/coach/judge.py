"""`judge` and `advise`, the entry points of the coach."""

from dataclasses import replace
from random import Random

import numpy as np

from engine.actions import Call, Fold, Move, Raise
from engine.bots.player import decide
from engine.bots.reading import Reading
from engine.bots.simulation import Simulation
from engine.bots.styles import Style
from engine.coach.verdict import Leak, Mark, Verdict
from engine.view import View


def judge(seen: View, move: Move, *, is_tournament: bool = False) -> Verdict:
    """The verdict on a legal `move` by the seat that `seen` belongs to."""
    if not seen.legal:
        return Verdict(move, 0.5, 0.0, move, 0.0)
    call = seen.legal.call
    prospect = Simulation(Reading(seen, ()), np.random.default_rng(0), may_fold=set()).after(call, {})
    best, gain = _best(seen), (prospect.won - call) / seen.opening.stakes.min_bet
    loss = 0.0
    if isinstance(move, Fold) != isinstance(best, Fold):
        loss = round(max(0.0, gain if isinstance(move, Fold) else -gain), 2)
    mark = Mark.BLUNDER if loss > 6 else Mark.MISTAKE if loss > 1 else None
    leak = Leak.LOOSE_CALL if isinstance(move, (Call, Raise)) else Leak.TIGHT_FOLD
    price = call / (seen.pot + call) if call else 0.0
    return Verdict(move, round(prospect.equity, 3), price, best if loss else move, loss, mark, mark and leak)


def advise(seen: View, *, is_tournament: bool = False) -> Verdict:
    """The verdict on the best move found."""
    return judge(seen, _best(seen), is_tournament=is_tournament)


def _best(seen: View) -> Move:
    return decide(replace(seen, offers=()), Style.SOLID, Random(0))
