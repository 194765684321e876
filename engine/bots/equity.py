"""A seat's share of the pot against unknown hands, by dealing the rest out at random."""

from random import Random

from engine.cards import DECK, Card, Cards
from engine.events import StreetDealt
from engine.ranking import holding_strength
from engine.view import View

_RANKINGS = 900
"""Hands ranked for one estimate, which keeps a decision near 5 ms."""


def equity(seen: View, generator: Random, *, rivals: int) -> float:
    """Against at most `rivals` of the players still in."""
    game = seen.game
    live = [player for seat, player in enumerate(seen.players) if seat != seen.seat and not player.has_folded]
    holdings = [seen.cards] + [tuple(c for c in player.cards if c) for player in live[:rivals]]
    board = seen.board + peeked_card(seen)
    gone = {*seen.cards, *board, seen.discarded, seen.extra_card}
    gone.update(card for event in seen.events if isinstance(event, StreetDealt) for _, card in event.up_cards)
    unseen = [card for card in DECK if card not in gone]
    needed = game.board_size - len(board) + sum(len(game.faces) - len(cards) for cards in holdings)
    # Under a rule of exactly N private cards, one ranking tries many selections.
    deals = max(24, _RANKINGS // len(holdings) // (12 if game.exactly else 1))
    won = 0.0
    for _ in range(deals):
        drawn = generator.sample(unseen, needed)
        whole_board = _filled(board, game.board_size, drawn)
        values = [
            holding_strength(_filled(cards, len(game.faces), drawn), whole_board, seen.wild, game.exactly)
            for cards in holdings
        ]
        if values[0] == (best := max(values)):
            won += 1 / values.count(best)
    return won / deals


def peeked_card(seen: View) -> Cards:
    peeked = seen.peeked
    return (peeked.card,) if peeked and peeked.street == seen.street and not peeked.is_stale else ()


def _filled(cards: Cards, size: int, drawn: list[Card]) -> Cards:
    return (*cards, *[drawn.pop() for _ in range(size - len(cards))])
