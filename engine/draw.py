"""The draw: each player discards in turn, and then each is dealt as many new cards."""

from engine.actions import Discard
from engine.errors import Illegal
from engine.errors import gettext_noop as _
from engine.events import Discarded, StreetDealt
from engine.evolve import evolve
from engine.game_parts import max_discards
from engine.hand import Hand, Phase


def discard(hand: Hand, move: Discard) -> Hand:
    """Take a player's discards, and pass the turn on. Raises `Illegal`."""
    if hand.phase is not Phase.DRAW:
        raise Illegal(_("There is no draw at the moment."))
    if move.seat != hand.turn:
        raise Illegal(_("It is not your turn."))
    if len(move.cards) > (most := max_discards(len(hand.players))):
        raise Illegal(_("You can discard at most {most} cards."), most=most)
    player = hand.players[move.seat]
    kept = list(player.cards)
    for card in move.cards:
        if card not in kept:
            raise Illegal(_("You can only discard your own cards, and each of them once."))
        kept.remove(card)
    hand = evolve(
        hand,
        players=hand.players_with(move.seat, evolve(player, cards=tuple(kept), discards=move.cards)),
        events=(*hand.events, Discarded(move.seat, len(move.cards))),
    )
    later = [seat for seat in hand.live_seats if seat > move.seat]
    return evolve(hand, turn=later[0]) if later else evolve(hand, phase=Phase.DEAL)


def deal_draws(hand: Hand) -> Hand:
    """Give each player all of their new cards in turn, with no burn."""
    deck, players, street = hand.deck, [], hand.street + 1
    for player in hand.players:
        count = len(player.discards)
        players.append(evolve(player, cards=player.cards + deck[:count]))
        deck = deck[count:]
    events = (*hand.events, StreetDealt(street, (), ()))
    return evolve(hand, street=street, deck=deck, players=tuple(players), events=events)
