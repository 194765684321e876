"""The vote on running it twice. One refusal ends it."""

from engine.actions import RunTwice, Vote
from engine.errors import Illegal
from engine.errors import gettext_noop as _
from engine.events import Voted
from engine.evolve import evolve
from engine.hand import Hand, Phase


def vote(hand: Hand, move: Vote) -> Hand:
    """Take one player's answer. Raises `Illegal`."""
    if move.seat not in hand.voters:
        raise Illegal(_("You are not being asked whether to run it twice."))
    agrees = isinstance(move, RunTwice)
    voters = tuple(seat for seat in hand.voters if seat != move.seat and agrees)
    hand = evolve(hand, voters=voters, events=(*hand.events, Voted(move.seat, agrees)))
    return hand if voters else evolve(hand, phase=Phase.DEAL, second_board=hand.board if agrees else None)
