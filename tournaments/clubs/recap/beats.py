"""Judging a bad beat from what a spectator saw of the hand."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from random import Random

from engine.actions import Deal
from engine.dealing import start
from engine.equity import Spot, equities, spot_of
from engine.events import Ranked, Won
from engine.hand import Phase
from engine.record import Record
from engine.step import step
from engine.view import View, view

MIN_SHARE = 0.6
"""A hand that was worth less of the pot lost little more than a coin toss."""
MIN_BETS = 8
"""In the pot, unless the loser was all in. A hand that was checked down is no beat."""


@dataclass(frozen=True)
class Beat:
    seat: int
    street: int
    share: float
    """Of the main pot, against the hands that were shown down, on that street."""
    is_exact: bool


def shown_down(end: View) -> list[int]:
    """The seats whose hands were compared. One that was shown afterwards, by choice, is not among them."""
    return sorted({event.seat for event in end.events if isinstance(event, Ranked)})


def beat_in(record: Record, end: View, *, seats: Collection[int], generator: Random) -> Beat | None:
    """The favourite among `seats`, if they won none of the main pot. `end` is the spectator's last view.

    It is judged on the last street that added to the main pot with cards still to come.
    """
    shown = shown_down(end)
    winners = {won.seat for won in end.events if isinstance(won, Won) and won.pot == 0 and won.amount}
    if not (losers := [seat for seat in shown if seat in seats and seat not in winners]):
        return None
    moment = max(_before_deals(record), key=lambda seen: _matched(seen, shown), default=None)
    if moment is None:
        return None
    matched = _matched(moment, shown)
    if sum(min(matched, each.put_in) for each in moment.players) < MIN_BETS * end.opening.stakes.min_bet:
        losers = [seat for seat in losers if not moment.players[seat].stack]
    if not losers:
        return None
    found = equities(_spot(moment, end, shown), generator)
    seat = max(losers, key=found.shares.__getitem__)
    beat = Beat(seat, moment.street, found.shares[seat], found.is_exact)
    return beat if beat.share >= MIN_SHARE else None


def _before_deals(record: Record) -> Iterator[View]:
    """The spectator's view at the end of each street that another follows."""
    hand = start(record.opening, record.deck)
    for action in record.actions:
        is_between_streets = hand.phase is Phase.DEAL and len(hand.board) == len(hand.boards[-1])
        if isinstance(action, Deal) and is_between_streets and hand.street >= 0:
            yield view(hand, None)
        hand = step(hand, action)


def _matched(seen: View, shown: list[int]) -> int:
    """What each of the shown hands has in the main pot."""
    return min(seen.players[seat].put_in for seat in shown)


def _spot(moment: View, end: View, shown: list[int]) -> Spot:
    """The moment, with the cards that the showdown revealed. Those who folded later count as folded already."""
    players = tuple(
        # A hand is shown in the order dealt, and drawn cards follow the kept ones.
        replace(player, cards=end.players[seat].cards[: len(player.cards)])
        if seat in shown
        else replace(player, has_folded=True)
        for seat, player in enumerate(moment.players)
    )
    return spot_of(replace(moment, players=players, pots=()))
