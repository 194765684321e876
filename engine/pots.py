"""Main and side pots, and paying them out."""

from dataclasses import dataclass

from engine.cards import UNKNOWN
from engine.errors import Illegal
from engine.events import Event, Ranked, TurnedUp, Won
from engine.evolve import evolve
from engine.hand import Hand, Phase
from engine.made_hand import made_hand


@dataclass(frozen=True)
class Pot:
    amount: int
    seats: tuple[int, ...]
    """Who can win it."""


def pots(hand: Hand) -> tuple[Pot, ...]:
    """The chips gathered so far, main pot first. Bets of the round under way are not in them."""
    gathered = [player.put_in - player.bet for player in hand.players]
    live = hand.live_seats
    levels = sorted({gathered[seat] for seat in live})
    result, taken = [], 0
    for level in levels:
        cap = max(gathered) if level == levels[-1] else level
        total = hand.dead_chips + sum([min(chips, cap) for chips in gathered])
        if total > taken:
            result.append(Pot(total - taken, tuple([seat for seat in live if gathered[seat] >= level])))
        taken = total
    return tuple(result)


def award(hand: Hand) -> Hand:
    """Settle each pot. A hand with an unknown card, which only a written hand can hold, is mucked."""
    if hand.phase is not Phase.AWARD:
        raise Illegal("The hand is not ready to be paid out.")
    if not hand.is_turned_up:
        return _award_uncontested(hand)
    events: list[Event] = []
    strengths = {}
    for seat in hand.live_seats:
        if UNKNOWN not in (cards := hand.players[seat].cards):
            made = made_hand(cards, hand.board, hand.wild, hand.game.exactly)
            strengths[seat] = made.strength
            events.append(Ranked(seat, made))
    players = list(hand.players)
    for index, pot in enumerate(pots(hand)):
        best = max(strengths.get(seat, 0) for seat in pot.seats)
        winners = [seat for seat in pot.seats if strengths.get(seat, 0) == best]
        if not best and len(winners) > 1:
            raise Illegal("The showdown cannot be settled, because no hand in it is known.")
        share, odd_chips = divmod(pot.amount, len(winners))
        for place, seat in enumerate(winners):
            amount = share + (place < odd_chips)
            players[seat] = evolve(players[seat], stack=players[seat].stack + amount)
            events.append(Won(seat, amount, index))
    return evolve(hand, players=tuple(players), events=(*hand.events, *events), phase=Phase.OVER)


def _award_uncontested(hand: Hand) -> Hand:
    (seat,), amount = hand.live_seats, hand.pot
    winner = evolve(hand.players[seat], stack=hand.players[seat].stack + amount)
    events = (*hand.events, Won(seat, amount, 0)) if amount else hand.events
    return evolve(hand, players=hand.players_with(seat, winner), events=events, phase=Phase.OVER)


def can_show(hand: Hand, seat: int | None) -> bool:
    return hand.is_over and not hand.is_turned_up and hand.live_seats == [seat]


def show(hand: Hand, seat: int) -> Hand:
    if not can_show(hand, seat):
        raise Illegal("Only a player who has just won unseen can show their cards.")
    return evolve(hand, is_turned_up=True, events=(*hand.events, TurnedUp(seat, hand.players[seat].cards)))
