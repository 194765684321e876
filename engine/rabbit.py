"""The rabbit hunt: showing the board that would have come."""

from engine.dealing import deal_board
from engine.errors import Illegal
from engine.errors import gettext_noop as _
from engine.events import RabbitHunted, StreetDealt
from engine.evolve import evolve
from engine.hand import Hand


def can_hunt(hand: Hand) -> bool:
    """Whether the hand is over, and has cards of the board that nobody has been shown."""
    is_short = hand.is_over and len(hand.board) < hand.game.board_size
    return is_short and not any(isinstance(event, RabbitHunted) for event in hand.events)


def hunt(hand: Hand, seat: int) -> Hand:
    """Show the rest of each board as it would have been dealt, burns and all. Raises `Illegal`."""
    if seat not in range(len(hand.players)):
        raise Illegal(_("Only a player who was dealt in can have the rest of the board shown."))
    if not can_hunt(hand):
        raise Illegal(_("The rest of the board can be shown once, after a hand that ended early."))
    dealt = evolve(hand, events=())
    for street in range(hand.street + 1, len(hand.game.streets)):
        for board in range(len(hand.boards)):
            dealt = deal_board(dealt, street, is_second_board=board == 1)
    deals = tuple(event for event in dealt.events if isinstance(event, StreetDealt))
    return evolve(hand, events=(*hand.events, RabbitHunted(seat, deals)))
