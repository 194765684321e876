"""Who opens a round of stud, by the up cards. They count at their printed rank, wild or not."""

from engine.cards import Card, Cards
from engine.events import BringInDue, HighShowing, LowShowing, Opens
from engine.games import UP, Opener
from engine.hand import Hand
from engine.lows import ace_to_five, low_rank
from engine.ranking import strength


def opener(hand: Hand) -> Opens:
    """Whose cards open the round. Of equal ones, those nearest the button's left do."""
    game = hand.game
    showing = {seat: _up_cards(hand, seat) for seat in hand.live_seats}
    if game.has_bring_in and hand.street == 0:
        firsts = {cards[0]: seat for seat, cards in showing.items()}
        card = _worst(list(firsts), is_low_game=game.is_low)
        return BringInDue(firsts[card], card, firsts[card])
    is_low = game.opener is Opener.LOWEST_SHOWING
    strengths = {seat: (ace_to_five if is_low else strength)(cards) for seat, cards in showing.items()}
    seat = max(strengths, key=strengths.__getitem__)
    return (LowShowing if is_low else HighShowing)(seat, strengths[seat], seat)


def _up_cards(hand: Hand, seat: int) -> Cards:
    dealt = zip(hand.players[seat].cards, hand.game.faces, strict=False)
    return tuple([card for card, face in dealt if face == UP])


def _worst(cards: list[Card], *, is_low_game: bool) -> Card:
    """The card that brings it in. The suits' letters are in their rising order."""
    return max(cards, key=lambda card: (low_rank(card), card.suit)) if is_low_game else min(cards)
