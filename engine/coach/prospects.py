"""What a check, call, bet or raise is worth, with the rivals' answers and the later betting allowed for."""

from typing import NamedTuple

import numpy as np

from engine.bots.batch_ranking import Floats
from engine.bots.betting_history import BettingHistory
from engine.bots.frequencies import usual
from engine.coach import catching, later
from engine.coach.ranges import read_ranges, rivals_of
from engine.coach.rivals import (
    BELIEF,
    HEEDLESS_RAISES,
    HEEDLESS_STAYS,
    PAYING,
    USUAL_SIZE,
    Rates,
    answers,
    places_of,
    rates_in,
)
from engine.coach.showdowns import Showdowns
from engine.events import Acted, Verb
from engine.view import View

_STAYS = Rates(fold=0, raise_=0, bluffs=0, slow=0)
_COMMITTED = 0.6
"""A raise of more than this share of a stack goes all the way."""
_OVERCALLS = {False: 0.35, True: 0.7}
"""How often a third player stays for another raise: at other limits, and at fixed limit."""
_SEES_IT_THROUGH = {False: 0.45, True: 0.9}
"""The share of a raiser's hands that stay when they are raised again, likewise."""


class Prospect(NamedTuple):
    """What a move leads to."""

    worths: Floats
    """The chips gained over folding, by kind of rival and deal."""
    cost: int = 0
    equity: float = 0
    """The share of the pot that is won against the rivals who do not fold."""
    folds: float = 0
    """The chance that they all do."""
    shift: float = 0
    """What `catching` has added to a call's share of the pot, in `worths` alone."""

    @property
    def worth(self) -> float:
        return float((BELIEF * self.worths.mean(axis=1)).sum())

    def less(self, chips: float) -> "Prospect":
        return self._replace(worths=self.worths - chips)


FOLDING = Prospect(np.zeros((len(BELIEF), 1)))


class _Group(NamedTuple):
    """The part of each rival's range that answers in one way."""

    chance: Floats
    """By kind and rival."""
    shares: Floats
    """The player's, by kind, rival, part of the pot and deal."""


class Prospects:
    """The prospects of each move at one decision. All are worked out over the same deals."""

    def __init__(self, seen: View) -> None:
        assert seen.seat is not None
        self._seen, self._seat, self._me = seen, seen.seat, seen.players[seen.seat]
        self._history, self._rivals = BettingHistory(seen), rivals_of(seen)
        self.spot = self._history.spot(self._seat)
        ranges = read_ranges(seen, self._history)
        self.showdowns = Showdowns(seen, ranges)
        self._heedless = np.stack([each.heedless for each in ranges], axis=1)[..., None]
        self._put_in = np.array([float(seen.players[rival].put_in) for rival in self._rivals])
        self._chips = self._put_in + [seen.players[rival].stack for rival in self._rivals]
        self._position = np.sign(self._seat - np.array(self._rivals)) * (not seen.game.opens_by_showing)

    def is_last_word(self) -> bool:
        """Whether a check or call would end the hand's betting."""
        return not later.rounds_to_come(self._seen) and self._history.waiting <= {self._seat}

    def equity(self) -> float:
        """The share of the pot that is won against all who are still in."""
        shares = self.showdowns.shares(self.showdowns.weights)
        return float((BELIEF * shares.prod(axis=1).mean(axis=(1, 2))).sum())

    def of_staying(self) -> Prospect:
        """The prospect of checking, calling or posting the bring-in."""
        assert self._seen.legal
        call = self._seen.legal.call
        prospect = self._after(Acted(self._seat, Verb.CALL if call else Verb.CHECK, call), call)
        pot = pot_in_play(self._seen) + call
        equities = ((prospect.worths.mean(axis=1) + call) / pot).clip(0, 1)
        # One who ignores their cards does not adapt.
        heeding = 1 - self._heedless.max(axis=(1, 2))
        shift = heeding * catching.shift(self._seen, self._history, equities)
        return prospect._replace(worths=prospect.worths + pot * shift[:, None], shift=float(BELIEF @ shift))

    def of_raising(self, to: int) -> Prospect:
        return self._after(Acted(self._seat, Verb.RAISE, to), to - self._me.bet)

    def _after(self, action: Acted, cost: int) -> Prospect:
        callers, raisers, firm = self._answers(action, cost)
        folding = np.maximum(1 - callers.chance - raisers.chance, 0)
        worths = self._unraised(cost, folding, callers)
        if raisers.chance.any():
            worths = worths + self._raised(cost, callers, raisers, firm)
        stays = _wide(callers.chance) * callers.shares + _wide(raisers.chance) * raisers.shares
        folds = float((BELIEF * folding.prod(axis=1)).sum())
        won = float((BELIEF * (_wide(folding) + stays).prod(axis=1).mean(axis=(1, 2))).sum())
        return Prospect(worths, cost, min(1, max(0, (won - folds) / max(1 - folds, 1e-6))), folds)

    def _answers(self, action: Acted, cost: int) -> list[_Group]:
        """Those who would call or check, those who would raise, and the raisers who would not then fold."""
        history, count = self._history.then(action), len(self._seen.players)
        in_turn = sorted(history.waiting, key=lambda rival: (self._seat - rival) % count)
        spots = {rival: history.spot(rival, behind=behind) for behind, rival in enumerate(in_turn)}
        rates = np.array(
            [rates_in(spots[at], usual(spots[at])) if at in spots else _STAYS for at in self._rivals]
        )
        if cost == self._me.stack:
            rates[:, 1] = 0
        stays, raises = answers(self.showdowns.places, rates, self.spot)
        raises += self._heedless * (HEEDLESS_RAISES * (rates[:, 1:2] > 0) - raises)
        stays += self._heedless * (HEEDLESS_STAYS + HEEDLESS_RAISES * (rates[:, 1:2] == 0) - stays)
        # One who cannot fold stays with every hand that does not raise.
        stays = np.where(rates[:, :1] == 0, 1 - raises, np.minimum(stays, 1 - raises))
        raises = raises * self.showdowns.weights
        is_firm = places_of(raises) < _SEES_IT_THROUGH[self._seen.game.is_fixed_limit]
        firm = raises * np.maximum(is_firm, self._heedless)
        weights = np.stack([stays * self.showdowns.weights, raises, firm])
        return list(map(_Group, weights.sum(axis=3), self.showdowns.shares(weights)))

    def _unraised(self, cost: int, folding: Floats, callers: _Group) -> Floats:
        """The worth of the cases in which nobody raises, times their chance."""
        seen, total = self._seen, self._me.put_in + cost
        most, quiet = np.minimum(total, self._chips), folding + callers.chance
        called = _wide(callers.chance) * callers.shares
        survives = np.maximum(_wide(folding) + called, np.float32(1e-12))
        by_calling = called / survives
        dead = seen.pot - sum([player.put_in for player in seen.players])
        worths: Floats = -cost * quiet.prod(axis=1)[:, None]
        low = 0.0
        for high in sorted({total, *most.tolist()}):
            # One pot for each all-in amount, as at the award.
            is_in = most >= high
            already = [max(0, min(player.put_in, high) - low) for player in seen.players]
            there = sum(already) - already[self._seat] + high - low + (0 if low else dead)
            adds = (high - low - np.array([already[rival] for rival in self._rivals])) * is_in
            share = survives[:, is_in].prod(axis=1) * _wide(quiet[:, ~is_in].prod(axis=1))
            chips = there + np.einsum("r,krpd->kpd", adds.astype(np.float32), by_calling)
            worths, low = worths + (share * chips).mean(axis=1), high
        if not later.rounds_to_come(seen) or cost == self._me.stack:
            return worths
        contested = np.maximum(quiet.prod(axis=1) - folding.prod(axis=1), 1e-6)
        shares = (survives.prod(axis=1) - _wide(folding.prod(axis=1))) / _wide(contested)
        calling = callers.chance / np.maximum(quiet, 1e-9) * (quiet.prod(axis=1) / contested)[:, None]
        pot = seen.pot + cost + (calling * (most - self._put_in)).sum(axis=1)
        who = calling / np.maximum(calling.sum(axis=1, keepdims=True), 1e-9)
        left = (who * np.minimum(self._chips - most, self._me.stack - cost)).sum(axis=1)
        stake = contested * PAYING * later.at_stake_later(seen, pot, left)
        gained = later.gain(seen, shares.clip(0, 1), (who * self._position).sum(axis=1), calling.sum(axis=1))
        with_later: Floats = worths + stake[:, None] * gained
        return with_later

    def _raised(self, cost: int, callers: _Group, raisers: _Group, firm: _Group) -> Floats:
        """The worth of the cases in which somebody raises, times their chance. The player then makes the best of it."""
        total = np.full(len(self._rivals), float(self._me.put_in + cost))
        raised = self._raise_over(total)
        calling = self._played_for(raised, raisers.shares, callers)
        best = np.where(calling.mean(axis=2, keepdims=True) > -cost, calling, -cost)
        if ((again := self._raise_over(raised)) > raised).any():
            staying = (firm.chance / np.maximum(raisers.chance, 1e-9))[..., None]
            taken = (self._seen.pot + raised - self._put_in)[:, None]
            raising = (1 - staying) * taken + staying * self._played_for(again, firm.shares, callers)
            is_better = (raising - best).mean(axis=2, keepdims=True) > 0
            # Only for value: a rival who is known to fold so often would make any hand a raise.
            is_ahead = firm.shares.mean(axis=(2, 3))[..., None] > 0.5
            best = np.where(is_better & is_ahead & (again > raised)[:, None], raising, best)
        anybody = 1 - (1 - raisers.chance).prod(axis=1, keepdims=True)
        who = anybody * raisers.chance / np.maximum(raisers.chance.sum(axis=1, keepdims=True), 1e-9)
        worths: Floats = np.einsum("kr,krd->kd", who, best)
        return worths

    def _raise_over(self, total: Floats) -> Floats:
        """What each rival and the player would have put in after one more raise between them, over `total` each."""
        seen = self._seen
        most: Floats = np.maximum(total, np.minimum(self._chips, self._me.put_in + self._me.stack))
        if seen.game.is_fixed_limit:
            raised: Floats = np.minimum(total + seen.opening.bet_size(seen.street), most)
            return raised
        pot = seen.pot + 2 * total - self._me.put_in - self._put_in
        raised = total + np.maximum((USUAL_SIZE if seen.street else 1) * pot, seen.opening.stakes.min_bet)
        rounded_up: Floats = np.where(raised > _COMMITTED * most, most, raised)
        return rounded_up

    def _played_for(self, total: Floats, shares: Floats, callers: _Group) -> Floats:
        """By kind, rival and deal: the worth of playing that rival for `total` each, with others tagging on."""
        seen, cost = self._seen, total - self._me.put_in
        pot = np.tile(seen.pot + cost + total - self._put_in, (len(BELIEF), 1))
        crowd = np.ones(1)
        if len(self._rivals) > 1:
            is_all_in = self._chips == self._put_in
            tagging = callers.chance * _OVERCALLS[seen.game.is_fixed_limit] * ~is_all_in
            added = np.maximum(np.minimum(total[:, None], self._chips) - self._put_in, 0) * (
                1 - np.eye(len(total))
            )
            pot += np.einsum("ko,ro->kr", tagging, added)
            # One who is all in contests only the main pot. One who chooses to stay has a better hand than most.
            contesting = np.where(is_all_in, np.minimum(1, 3 * self._put_in / pot.mean()), tagging)
            crowd = 1 + contesting.sum(axis=1, keepdims=True) - contesting
            beaten = callers.shares * np.where(is_all_in[:, None, None], np.float32(1), callers.shares)
            survives = np.maximum(1 - _wide(contesting) * (1 - beaten), np.float32(1e-4))
            shares = shares * (survives.prod(axis=1, keepdims=True) / survives)
        worths: Floats = shares.mean(axis=2) * pot[..., None] - cost[:, None]
        if later.rounds_to_come(seen):
            left = np.minimum(self._chips, self._me.put_in + self._me.stack) - total
            stake = PAYING[:, None] * later.at_stake_later(seen, pot, left)
            worths += stake[..., None] * later.gain(seen, shares, self._position, crowd)
        return worths


def pot_in_play(seen: View) -> int:
    """The chips now in the pot that the player has enough to win."""
    assert seen.seat is not None
    me = seen.players[seen.seat]
    return seen.pot - sum([max(0, player.put_in - me.put_in - me.stack) for player in seen.players])


def _wide(chances: Floats) -> Floats:
    """`chances` with axes for the part of the pot and the deal, and as narrow a type as the shares have."""
    return chances.astype(np.float32)[..., None, None]  # type: ignore[return-value]
