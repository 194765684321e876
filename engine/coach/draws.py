"""The verdict on a discard."""

from math import sqrt

import numpy as np

from engine.actions import Discard
from engine.bots.batch_ranking import Floats, card_numbers
from engine.bots.betting_history import BettingHistory
from engine.bots.discards import best_discards, pat_worths, worth_against
from engine.bots.sampling import deal_evenly, deck_without, with_known
from engine.cards import Cards
from engine.coach import later
from engine.coach.leaks import Leak
from engine.coach.marks import agreed, mark_for
from engine.coach.prospects import pot_in_play
from engine.coach.ranges import known_cards, read_ranges, rivals_of, seeded_by, spread_over
from engine.coach.reasons import Reason
from engine.coach.rivals import BELIEF
from engine.coach.verdict import Verdict
from engine.decisions import DrawDecision
from engine.view import View

_HANDS, _DRAWS = 600, 2000
_SAME = 0.005
"""The share of the pot within which two draws are equally good."""
_SLIGHT = 0.03


def judge_draw(seen: View, move: Discard | None) -> Verdict:
    """The verdict on `move`, or with None on the best discard."""
    decision, game = seen.decision, seen.game
    assert isinstance(decision, DrawDecision)
    ranges, known = read_ranges(seen, BettingHistory(seen)), known_cards(seen)
    worths = [
        worth_against(
            game, [each.hands[:, spread_over(each.weights[kind], _HANDS)] for each in ranges], each=1
        )
        for kind in range(len(BELIEF))
    ]
    pot = pot_in_play(seen)
    left = min(
        seen.players[decision.seat].stack, max([seen.players[rival].stack for rival in rivals_of(seen)])
    )
    stake = float(later.at_stake_later(seen, np.array(float(pot)), np.array(float(left))))

    def chips(shares: Floats) -> Floats:
        return pot * shares + stake * later.edge(shares)

    def shares_after(discards: Cards) -> Floats:
        """By kind of rival and draw."""
        deck, kept = deck_without(known), card_numbers([card for card in seen.cards if card not in discards])
        drawn = (
            deck[None] if len(discards) == 1 else deal_evenly(deck, len(discards), _DRAWS, seeded_by(known))
        )
        return np.array([pat_worths(game, with_known(kept, drawn), worth) for worth in worths])

    # In hi-lo a worth is of half the pot, and the two halves cannot be weighed apart.
    by_chips = worths[0] if game.is_hi_lo else lambda ranking, values: chips(worths[0](ranking, values))
    best = Discard(decision.seat, best_discards(game, seen.cards, decision.most, by_chips))
    move = move or best
    better = shares_after(best.cards)
    made = better if set(move.cards) == set(best.cards) else shares_after(move.cards)
    equity, after = float(BELIEF @ better.mean(axis=1)), float(BELIEF @ made.mean(axis=1))
    gains = chips(better).mean(axis=1) - chips(made).mean(axis=1)
    loss = round(float(BELIEF @ gains) / seen.opening.stakes.min_bet, 2)
    if loss <= 0 or BELIEF @ gains < _SAME * pot:
        best, loss = move, 0.0
    error = sqrt((chips(better[0]).var() + chips(made[0]).var()) / _DRAWS)
    mark = mark_for(seen, agreed(gains, error)) if loss and after < equity else None
    if mark or equity - after > _SLIGHT:
        reason = Reason.BAD_DRAW if best.cards else Reason.BROKEN_HAND
    else:
        reason = Reason.CLOSE if loss else Reason.GOOD_DRAW if move.cards else Reason.GOOD_PAT
    leak = Leak.BAD_DRAW if mark else None
    return Verdict(move, round(equity, 3), 0.0, best, loss, mark, leak, reason, after=round(after, 3))
