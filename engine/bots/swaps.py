"""Sleeve Swap. A bot pays for it only if it means to play the hand, whatever card comes."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from engine.actions import Swap
from engine.bots.batch_ranking import Floats, card_numbers
from engine.bots.plan import Plan
from engine.bots.powers import has_full_glimmers
from engine.bots.preflop import chart_shares
from engine.bots.reading import Reading
from engine.bots.sampling import deck_without, with_known
from engine.bots.sizing import MEDIAN_ROLL, raise_size
from engine.bots.starts import places
from engine.bots.styles import Temperament
from engine.cards import DECK, Card
from engine.view import View

_MIN_GAIN = {True: 0.06, False: 0.16}
"""The least that a swap must add, in minimum bets: less with full Glimmers, as the next would be lost."""
_LOSS = 1.2
"""What the very worst start would lose where the chart plays none, in first bets. Fitted to the bots' own play."""
_SMALL_CALL = 4.5
"""In minimum bets."""
_POOR_DRAWS = (0.97, 0.8)
"""Places among the cards that could come, from the best at 0."""


def cheap_swap(reading: Reading, temperament: Temperament) -> Swap | None:
    """The best swap while bets are small. It must pay for the poor hands too, which `after_swap` then plays."""
    seen = reading.seen
    assert seen.legal
    cost = seen.legal.call
    if cost and seen.legal.raise_to and after_swap(reading, temperament) is Plan.RAISE:
        cost = raise_size(reading, temperament, MEDIAN_ROLL) - seen.players[reading.seat].bet
    playing, _ = chart_shares(reading, temperament)
    bets = cost / seen.opening.stakes.min_bet
    return _best(reading, lambda place: _LOSS * bets * np.maximum(0, place - playing))


def costly_swap(reading: Reading, would_fold: Callable[[View], bool]) -> Swap | None:
    """The best swap when no hand can be played regardless, unless the bot would fold after a poor draw."""
    seen, swap = reading.seen, _best(reading, np.zeros_like)
    if swap is None:
        return None
    unseen = deck_without(card_numbers(seen.cards))
    best_first = unseen[np.argsort(_places_without(seen, swap.card), kind="stable")]
    drawn = (DECK[best_first[int(place * len(unseen))]] for place in _POOR_DRAWS)
    return None if any(would_fold(_swapped(seen, swap, card)) for card in drawn) else swap


def is_committed(reading: Reading) -> bool:
    """Whether the bot has swapped, and is yet to act or can stay for a small call."""
    seen = reading.seen
    if not (seen.discarded and seen.legal):
        return False
    is_small = seen.legal.call <= _SMALL_CALL * seen.opening.stakes.min_bet
    return is_small or all(turn.seat != reading.seat for turn in reading.history.turns)


def after_swap(reading: Reading, temperament: Temperament) -> Plan:
    """How a hand that the swap did not mend is played: as the chart's worst hands are."""
    playing, raising = chart_shares(reading, temperament)
    return Plan.STAY if reading.spot.raises or playing > raising else Plan.RAISE


def _best(reading: Reading, loss: Callable[[Floats], Floats]) -> Swap | None:
    """The swap that gains most, if that is worth its Glimmers. `loss` is what it costs to play each place."""
    seen = reading.seen
    held = _start_worth(reading, places(seen.game, card_numbers(seen.cards)[:, None]))[0]
    draws = {card: _places_without(seen, card) for card in seen.cards}
    gains = {card: (_start_worth(reading, each) - loss(each)).mean() - held for card, each in draws.items()}
    card = max(gains, key=gains.__getitem__)
    return Swap(reading.seat, card) if gains[card] > _MIN_GAIN[has_full_glimmers(reading)] else None


def _places_without(seen: View, card: Card) -> Floats:
    """The hand's place among all starts, with each unseen card instead of `card`."""
    kept = card_numbers([each for each in seen.cards if each != card])
    return places(seen.game, with_known(kept, deck_without(card_numbers(seen.cards))[None]))


def _swapped(seen: View, swap: Swap, drawn: Card) -> View:
    players = list(seen.players)
    cards = tuple([drawn if card == swap.card else card for card in seen.cards])
    players[swap.seat] = replace(players[swap.seat], cards=cards)
    return replace(seen, players=tuple(players), discarded=swap.card, offers=())


def _start_worth(reading: Reading, place: Floats) -> Floats:
    """A starting hand's rough worth in minimum bets: steep among the best hands, and 0 for those that fold."""
    spot = reading.spot
    playable = 1 / (1 + 0.6 * (spot.rivals - 1)) / (1 + 4 * spot.price * spot.raises)
    worth: Floats = np.maximum(0, (place / playable + 0.01) ** -0.5 - 1)
    return worth
