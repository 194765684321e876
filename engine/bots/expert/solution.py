"""Solving a round, and keeping the answer for the decisions that follow in it."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from engine.bots.expert.abstraction import Chances
from engine.bots.expert.betting_round import Path, Round, leaves
from engine.bots.expert.cfr import solve
from engine.bots.expert.rival import Rival
from engine.bots.expert.standings import Singles
from engine.bots.expert.subgame import Later, Worth, subgame

_ITERATIONS_BY_LATER_ROUNDS = (90, 60, 50)
_FIRST_ROUND_ITERATIONS = 100
_RARE = 0.08
"""The expert drops a choice that it would make less often than this, which is mostly the solver's noise."""


class Problem(NamedTuple):
    """Everything that a solution depends on. It is all public."""

    now: Round
    raised_to: int | None
    """The raise that was really made here, if it is none of the usual sizes."""
    chances: Chances
    ranges: tuple[tuple[float, ...], ...]
    """Each player's, by bucket."""
    later: Later
    rival: Rival
    worths: tuple[Worth, ...] | None


Solution = dict[Path, dict[int, Singles]]
"""After each path, each choice's chance for each bucket of the player whose turn it is."""


def solution(problem: Problem) -> Solution:
    return (_of_first_round if problem.now.terms.has_blinds else _of_other_round)(problem)


def _solved(problem: Problem) -> Solution:
    now, rival = problem.now, problem.rival
    ways = list(leaves(now, problem.raised_to))
    stage = subgame(now, ways, problem.chances, problem.later, problem.worths)
    paths, theirs = [way.path for way in ways], np.array(problem.ranges[rival.player])
    habit = rival.plan(now, paths, stage.sequences[rival.player], theirs)
    fixed = [(rival.trust, habit if player == rival.player else None) for player in (0, 1)]
    count = (
        _FIRST_ROUND_ITERATIONS
        if now.terms.has_blinds
        else _ITERATIONS_BY_LATER_ROUNDS[len(problem.chances.moves)]
    )
    plans = solve(stage, [np.array(each, np.float32) for each in problem.ranges], count, fixed)
    solved: Solution = {}
    for player, (own, plan) in enumerate(zip(stage.sequences, plans, strict=True)):
        chances = own.chances(plan)
        if player != rival.player:
            chances *= chances > _RARE
            chances /= own.siblings @ chances
        for path, row in sorted(own.rows.items()):
            if path:
                solved.setdefault(path[:-1], {})[path[-1]] = chances[row]
    return solved


# First rounds come again in later hands, so the others must not push them out.
_of_first_round, _of_other_round = lru_cache(maxsize=256)(_solved), lru_cache(maxsize=256)(_solved)
