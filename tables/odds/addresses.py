"""The odds page's address for a spot, and for a finished hand's showdown."""

from collections.abc import Sequence
from urllib.parse import urlencode

from django.urls import reverse

from accounts.models import User
from engine.cards import UNKNOWN, Card, Cards, rank_mark
from engine.equity.typed import NEXT, board_sizes, fewest_cards, follow
from engine.events import Acted, StreetDealt
from engine.games import UP, Game
from engine.hand import Phase
from engine.view import View
from tables import catalogue


def address(key: str, game: Game, hands: Sequence[Cards], board: Cards, dead: Cards, wild: str = "") -> str:
    query = [("game", key), *(("hand", typed_hand(game, cards)) for cards in hands)]
    others = {"board": typed_board(game, board), "dead": typed(dead), "wild": wild}
    return (
        f"{reverse('odds')}?{urlencode([*query, *((name, text) for name, text in others.items() if text)])}"
    )


def typed(cards: Cards) -> str:
    """With `xx` for an unknown card, which an address need not escape."""
    return "".join("xx" if card == UNKNOWN else str(card) for card in cards)


def typed_hand(game: Game, cards: Cards) -> str:
    given = _up_to_last_known(cards)
    return typed(padded(given, fewest_cards(game) if given else 1))


def typed_board(game: Game, cards: Cards) -> str:
    given = _up_to_last_known(cards)
    return typed(padded(given, min((size for size in board_sizes(game) if size >= len(given)), default=0)))


def padded(cards: Cards, size: int) -> Cards:
    return cards + (UNKNOWN,) * (size - len(cards))


def _up_to_last_known(cards: Cards) -> Cards:
    return cards[: max((at + 1 for at, card in enumerate(cards) if card != UNKNOWN), default=0)]


def showdown_address(seen: View, key: str, user: User | None = None) -> str | None:
    """The hands of a showdown as they stood when the last chips went in, or failing that before the last deal.

    None if there was no showdown, or the page could not show it: a draw, whose kept cards stay private, two boards from
    the start, or a game that the user cannot choose there.
    """
    game = seen.game
    if seen.phase is not Phase.OVER or not seen.is_turned_up or game.has_draw or seen.opening.boards > 1:
        return None
    offered = catalogue.STANDARD.get(key) or (catalogue.on_offer() | catalogue.own_games(user)).get(key)
    if offered is None or _dealing(offered) != _dealing(game):
        return None
    street = _street_of_last_bet(seen)
    streets = game.streets[: street + 1]
    held, shared = sum(len(each.faces) for each in streets), sum(each.board for each in streets)
    hands = [
        tuple(card or UNKNOWN for card in player.cards[:held])
        for player in seen.players
        if not player.has_folded
    ]
    dead = tuple(card for player in seen.players if player.has_folded for card in player.cards[:held] if card)
    return address(key, game, hands, seen.board[:shared], dead, _wild(seen, street, hands))


def _dealing(game: Game) -> object:
    """What a flavour's odds depend on. It may have been edited since the hand."""
    return game.streets, game.exactly, game.wild, game.follow, game.rankings


def _street_of_last_bet(seen: View) -> int:
    street = last = 0
    for event in seen.events:
        if isinstance(event, StreetDealt):
            street = event.street
        elif isinstance(event, Acted):
            last = street
    return max(0, min(last, len(seen.game.streets) - 2))


def _wild(seen: View, street: int, hands: list[Cards]) -> str:
    """Empty unless the up cards of those who folded have made a difference."""
    game = seen.game
    if game.follow is None:
        return ""
    deals = [event for event in seen.events if isinstance(event, StreetDealt) and event.street <= street]
    wild, awaits = really = follow(game, [card for deal in deals for _seat, card in deal.up_cards])
    laps = zip(game.faces, zip(*hands, strict=True), strict=False)
    showing: list[Card] = [card for face, lap in laps if face == UP for card in lap]
    if follow(game, showing) == really:
        return ""
    return NEXT if awaits else rank_mark(min(wild - game.wild, default=game.follow))
