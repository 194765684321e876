"""All-in luck: what each seat took from the pots, less what its equity was worth when the betting ended.

It uses only what a spectator saw, so it may be shown to anybody.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import lru_cache
from math import floor
from random import Random

from engine.dealing import start
from engine.equity import Equities, Spot, equities, run_outs_within, spot_of
from engine.events import Won
from engine.hand import Hand, Phase
from engine.record import Record
from engine.step import step
from engine.view import view

MAX_RANKINGS = 12_000_000
"""Of five cards, for one street. It holds the largest game at its most seats to about a tenth of a second."""


@dataclass(frozen=True)
class AllIn:
    """Each tuple but `seats` has a figure for every seat of the hand, and 0 for one that had folded."""

    street: int
    """The last that had been dealt."""
    seats: tuple[int, ...]
    """Those who were still in."""
    expected: tuple[int, ...]
    """Each seat's equity in the pots that it could win, in whole chips that add up to those pots."""
    won: tuple[int, ...]

    @property
    def luck(self) -> tuple[int, ...]:
        """In chips. They add up to 0."""
        return tuple(won - expected for won, expected in zip(self.won, self.expected, strict=True))


def all_in_of(record: Record, shares_of: Callable[[Spot], tuple[float, ...]] | None = None) -> AllIn | None:
    """None unless the hand is over, and its betting ended with two players or more in and cards still to come.

    A draw is judged once all have discarded, by the cards that they kept and later showed. The discards stay
    secret, so they count as still in the deck, as folded cards do in every game.
    `shares_of` is for a caller who may have the shares of `public_equities` already.
    """
    moment, end = _play(record)
    if moment is None:
        return None
    seen = view(moment, None)
    if not seen.is_turned_up:
        # A hand is shown in the order dealt, and drawn cards follow the kept ones.
        players = tuple(
            player
            if player.has_folded
            else replace(player, cards=end.public_cards(seat)[: len(player.cards)])
            for seat, player in enumerate(seen.players)
        )
        seen = replace(seen, players=players)
    spot, won = spot_of(seen), [0] * len(seen.players)
    for event in end.events:
        if isinstance(event, Won):
            won[event.seat] += event.amount
    expected = _in_whole_chips(shares_of(spot) if shares_of else public_equities(spot).shares, sum(won))
    return AllIn(seen.street, tuple(spot.live), expected, tuple(won))


def replay(record: Record) -> tuple[Hand, bool]:
    """What `record.replay()` gives, and whether `all_in_of` would find an all-in. It works out no equity."""
    moment, end = _play(record)
    return end, moment is not None


@lru_cache(maxsize=512)
def public_equities(spot: Spot) -> Equities:
    """The equities that a table shows during an all-in."""
    # A fixed seed gives every process the same figures, and owes nothing to the deck.
    return equities(spot, Random(0), run_outs=run_outs_within(spot, MAX_RANKINGS), counts_from_flop=False)


def _play(record: Record) -> tuple[Hand | None, Hand]:
    """The first moment that left a finished hand to the cards alone, if there was one, and the last moment."""
    moment, hand = None, start(record.opening, record.deck)
    for action in record.actions:
        if moment is None and _is_left_to_the_cards(hand):
            moment = hand
        hand = step(hand, action)
    return moment if hand.is_over else None, hand


def _is_left_to_the_cards(hand: Hand) -> bool:
    if hand.phase is not Phase.DEAL and hand.phase is not Phase.VOTE:
        return False
    if hand.is_turned_up:
        return True
    is_drawing = any(player.discards for player in hand.players)
    return is_drawing and sum(player.can_act for player in hand.players) < 2


def _in_whole_chips(shares: tuple[float, ...], chips: int) -> tuple[int, ...]:
    """The odd chips go to the largest fractions, and among equals to the first seats, as at a showdown."""
    exact = [round(share * chips, 6) for share in shares]
    whole = [floor(amount) for amount in exact]
    by_fraction = sorted(range(len(whole)), key=lambda seat: round(whole[seat] - exact[seat], 6))
    for seat in by_fraction[: chips - sum(whole)]:
        whole[seat] += 1
    return tuple(whole)
