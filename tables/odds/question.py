"""Reading the odds page's address: the game, the cards as they were typed, and what is wrong with them."""

from contextlib import suppress
from dataclasses import dataclass
from typing import Any, Self

from django.http import QueryDict
from django.utils.functional import cached_property

from accounts.languages.words import in_words
from accounts.models import User
from engine.cards import DECK, UNKNOWN, Card, Cards
from engine.equity import Spot
from engine.equity.typed import read_cards, typed_spot
from engine.errors import Malformed
from engine.games import MAX_SEATS, Game
from tables import catalogue
from tables.models import OwnGame
from tables.odds import addresses

USUAL_GAME = "holdem"
SHARED_PREFIX = "shared-"
"""With its link's token, this is the key of somebody's own game for anybody who has that link."""
MAX_TYPED = 300


def games_for(user: User | None, key: str) -> dict[str, Game]:
    games = catalogue.on_offer() | catalogue.own_games(user)
    token = key.removeprefix(SHARED_PREFIX)
    if token != key and token.isprintable() and (row := OwnGame.objects.filter(token=token).first()):
        games[key] = row.game
    return games


@dataclass(frozen=True)
class Laid:
    """As much of what was typed as has a place on the felt, so that the picker can mend the rest."""

    hands: list[Cards]
    board: Cards
    dead: Cards


@dataclass(frozen=True)
class Question:
    key: str
    game: Game
    hands: list[str]
    board: str
    dead: str
    wild: str

    @classmethod
    def of(cls, query: QueryDict, key: str, game: Game) -> Self:
        """A blank hand is a spare field of the form, unless it is needed to make two."""
        hands = [text.strip()[:MAX_TYPED] for text in query.getlist("hand") if text.strip()][: 2 * MAX_SEATS]
        board, dead, wild = (query.get(name, "").strip()[:MAX_TYPED] for name in ("board", "dead", "wild"))
        return cls(key, game, hands + [""] * (2 - len(hands)), board, dead, wild if game.follow else "")

    @cached_property
    def spot(self) -> Spot | None:
        """None if the cards are wrong."""
        return self._reading if isinstance(self._reading, Spot) else None

    @property
    def fault(self) -> str:
        return "" if self.spot else in_words(self._reading)

    @cached_property
    def _reading(self) -> Spot | Malformed:
        try:
            hands = [read_cards(text) for text in self.hands]
            return typed_spot(self.game, hands, read_cards(self.board), read_cards(self.dead), self.wild)
        except Malformed as error:
            return error

    @cached_property
    def laid(self) -> Laid:
        game, used = self.game, set[Card]()

        def lay(text: str, most: int) -> Cards:
            cards: list[Card] = []
            with suppress(Malformed):
                for card in read_cards(text)[:most]:
                    cards.append(UNKNOWN if card in used else card)
                    used.add(card)
            return tuple(cards)

        hands = [lay(text, len(game.faces)) for text in self.hands[: game.seats]]
        board = lay(self.board, game.board_size or game.follow is not None)
        return Laid(hands, board, tuple(card for card in lay(self.dead, len(DECK)) if card != UNKNOWN))

    @property
    def fields(self) -> dict[str, Any]:
        """For the typed form, with a spare hand: wrong cards as they were typed, and right ones tidied."""
        game, laid = self.game, self.laid
        hands, board = self.hands, self.board
        if self.spot:
            hands = ["" if self.is_empty else addresses.typed_hand(game, cards) for cards in laid.hands]
            board = addresses.typed_board(game, laid.board)
        return {"hands": hands + [""] * (len(hands) < game.seats), "board": board, "dead": self.dead}

    @property
    def is_empty(self) -> bool:
        return all(card == UNKNOWN for cards in self.laid.hands for card in cards)

    @property
    def address(self) -> str:
        laid = self.laid
        return addresses.address(self.key, self.game, laid.hands, laid.board, laid.dead, self.wild)
