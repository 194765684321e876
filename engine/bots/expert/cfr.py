"""Discounted counterfactual regret minimisation (Brown and Sandholm, 2019), a whole round of betting at a time.

A *sequence* is a path that ends in one player's choice. A player's arrays have a row for each of their sequences,
after one for the empty path, and a column for each bucket in each of the pots in which the round may start.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from engine.bots.expert.betting_round import Path
from engine.bots.expert.standings import Singles

_TINY = np.float32(1e-12)


class Sequences:
    """One player's choices in a round, as matrices."""

    def __init__(self, leaves: Sequence[Path], *, is_first: bool) -> None:
        def last_own(path: Path) -> Path:
            return path if len(path) % 2 == is_first else path[:-1]

        own = [path[:end] for path in leaves for end in range(2 - is_first, len(path) + 1, 2)]
        self.rows = {path: row for row, path in enumerate(dict.fromkeys([(), *own]))}
        self.parents = np.array([self.rows[path[:-2]] for path in self.rows])
        self.at_leaves = np.array([self.rows[last_own(path)] for path in leaves])
        self.depth = max([(len(path) + 1) // 2 for path in self.rows])
        rows, nodes = np.arange(len(self.rows)), {path[:-1]: row for path, row in self.rows.items() if path}
        node = np.array([nodes[path[:-1]] if path else 0 for path in self.rows])
        self.siblings = (node[:, None] == node).astype(np.float32)
        self.children = ((rows[:, None] == self.parents) & (rows > 0)).astype(np.float32)
        self.leaves = (rows[:, None] == self.at_leaves).astype(np.float32)

    def chances(self, weights: Singles) -> Singles:
        """Each choice's share of the weight of those beside it."""
        weights = weights + _TINY
        weights /= self.siblings @ weights
        return weights

    def plan(self, chances: Singles) -> Singles:
        """The chance of making every choice of each sequence."""
        plan = chances
        for _ in range(self.depth - 1):
            plan = plan.take(self.parents, axis=0) * chances
        return plan


class Payoffs(NamedTuple):
    """What one player gets at the leaves that end the hand, by leaf and pot: `sure + swing × their edge`."""

    sure: Singles
    swing: Singles
    edge: Singles
    """By the rival's bucket and their own."""


class Stage:
    """A betting round. The leaves that end the hand come first, and each other one starts a pot of `following`."""

    def __init__(
        self,
        sequences: Sequence[Sequences],
        payoffs: Sequence[Payoffs],
        following: "Stage | None" = None,
        moves: Sequence[Singles] = (),
    ) -> None:
        self.sequences, self._following, self._moves = sequences, following, moves
        self._ends, self._pots = payoffs[0].sure.shape
        self._edges = [np.ascontiguousarray(each.edge) for each in payoffs]
        self._ones = [np.ones_like(each) for each in self._edges]
        self._sure, self._swing = [
            [np.repeat(each[part], each.edge.shape[1]).reshape(-1, each.edge.shape[1]) for each in payoffs]
            for part in (0, 1)
        ]
        self._regrets = [
            np.zeros((len(own.rows), self._pots * each.edge.shape[1]), np.float32)
            for own, each in zip(sequences, payoffs, strict=True)
        ]
        self._chances = [own.chances(each) for own, each in zip(sequences, self._regrets, strict=True)]
        self.plans = [own.plan(each) for own, each in zip(sequences, self._chances, strict=True)]
        self.extra: list[tuple[Singles, Singles]] = []
        """For each player, a further swing and edge at the leaves that go on."""

    def improve(self, player: int, reach: Singles, keep: np.float32) -> Singles:
        """Update the player's regrets against the rival's `reach` of each sequence, and give each bucket's value."""
        own, rival, edge = self.sequences[player], 1 - player, self._edges[player]
        at_leaves = reach.take(self.sequences[rival].at_leaves, axis=0).reshape(-1, len(edge))
        ending, going_on = at_leaves[: self._ends * self._pots], at_leaves[self._ends * self._pots :]
        values = (ending @ self._ones[player]) * self._sure[player]
        values += (ending @ edge) * self._swing[player]
        if following := self._following:
            arriving = (going_on @ self._moves[rival]).reshape(-1)
            later = following.improve(player, following.plans[rival] * arriving, keep)
            later = later.reshape(len(going_on), -1) @ self._moves[player].T
            if self.extra:
                swing, unexplained = self.extra[player]
                later += (going_on @ unexplained) * swing
            values = np.concatenate([values, later])
        worth = direct = own.leaves @ values.reshape(len(own.at_leaves), -1)
        weighted = worth
        for _ in range(own.depth):
            weighted = worth * self._chances[player]
            worth = own.children @ weighted
            worth += direct
        regrets = self._regrets[player]
        regrets += worth
        regrets -= own.siblings @ weighted
        regrets = self._regrets[player] = np.maximum(regrets * keep, regrets * np.float32(0.5))
        self._chances[player] = own.chances(np.maximum(regrets, np.float32(0)))
        self.plans[player] = own.plan(self._chances[player])
        root: Singles = worth[0]
        return root


def solve(
    stage: Stage, ranges: Sequence[Singles], iterations: int, fixed: Sequence[tuple[float, Singles | None]]
) -> list[Singles]:
    """Each player's average plan for the first round. For each, `fixed` has a share of the time and a plan for it."""

    def played(player: int, plan: Singles) -> Singles:
        share, habit = fixed[player]
        return plan if habit is None else np.float32(1 - share) * plan + np.float32(share) * habit

    totals = [np.zeros_like(each) for each in stage.plans]
    for count in range(1, iterations + 1):
        keep = np.float32(count**1.5 / (count**1.5 + 1))
        for player in (0, 1):
            stage.improve(player, played(1 - player, stage.plans[1 - player]) * ranges[1 - player], keep)
            totals[player] += stage.plans[player] * np.float32(count**3)
    return [played(player, total / total[0]) for player, total in enumerate(totals)]
