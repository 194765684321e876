"""`Spot`, the cards that are known at one moment of a hand, and how to read one from a `View`."""

from collections import Counter
from dataclasses import KW_ONLY, dataclass
from itertools import accumulate

from engine.cards import DECK, UNKNOWN, Card, Cards
from engine.errors import Malformed
from engine.games import UP, Game
from engine.phrases import phrase
from engine.pots import Pot
from engine.view import View


@dataclass(frozen=True)
class Spot:
    """Hands that will all see the showdown. Raises `Malformed`, with the reason, for cards that no deal gives."""

    game: Game
    hands: tuple[Cards | None, ...]
    """Each seat's cards so far, or None for a seat that has folded. Any that are missing or `UNKNOWN` are dealt.

    In a draw game these are the cards that are kept.
    """
    boards: tuple[Cards, ...] = ((),)
    """One or two. A second run starts with the cards that both runs share."""
    dead: Cards = ()
    """Known to be out of the deck, such as a folded hand's up cards."""
    _: KW_ONLY
    pots: tuple[Pot, ...] = ()
    """The main pot and side pots. With none, all the hands play for one pot."""
    wild: frozenset[int] | None = None
    """The ranks that are wild now, where following a rank has changed the game's own."""
    awaits_follower: bool = False
    """The last up card was of the followed rank."""
    followed_to: int | None = None
    """How many of each hand's cards `wild` and `awaits_follower` take account of. None means all that are given.

    Later up cards are followed in the order of the deal, whether they are given or not.
    """

    def __post_init__(self) -> None:
        if reason := _why_impossible(self):
            raise Malformed(reason)

    @property
    def live(self) -> dict[int, Cards]:
        """The hands that have not folded, by seat."""
        return {seat: cards for seat, cards in enumerate(self.hands) if cards is not None}

    @property
    def known(self) -> list[Card]:
        """Every card that is out."""
        first, *others = self.boards
        second = [card for board in others for at, card in enumerate(board) if card not in first[at : at + 1]]
        held = [card for cards in self.live.values() for card in cards]
        return [card for card in (*held, *first, *second, *self.dead) if card != UNKNOWN]

    @property
    def faces_to_come(self) -> str:
        """How each player's remaining cards will be dealt."""
        return self.game.faces[min(map(len, self.live.values())) :]

    @property
    def laps_to_follow(self) -> list[int]:
        """The places in a hand of the up cards that may still change the wilds."""
        faces = self.game.faces
        if self.game.follow is None:
            return []
        start = len(faces) - len(self.faces_to_come) if self.followed_to is None else self.followed_to
        return [at for at in range(start, len(faces)) if faces[at] == UP]

    @property
    def may_change_wilds(self) -> bool:
        return self.game.follow is not None and (self.awaits_follower or bool(self.laps_to_follow))


def spot_of(seen: View) -> Spot:
    """The spot as the viewer knows it. A hand that they cannot see counts as any cards at all.

    A player who has yet to discard counts as standing pat.
    """
    folded = [card for player in seen.players if player.has_folded for card in player.cards]
    dead = [card for card in (*folded, seen.extra_card, seen.discarded, *seen.discards) if card]
    boards = seen.boards
    if seen.peeked and not seen.peeked.is_stale and seen.peeked.street == seen.street:
        boards = ((*seen.board, seen.peeked.card),)
    return Spot(
        seen.game,
        tuple(
            None if player.has_folded else tuple(card or UNKNOWN for card in player.cards)
            for player in seen.players
        ),
        boards,
        tuple(dead),
        pots=seen.pots,
        wild=seen.wild,
        awaits_follower=seen.awaits_follower,
    )


def _why_impossible(spot: Spot) -> str | None:
    game, hands = spot.game, list(spot.live.values())
    if not hands:
        return "There must be a hand that has not folded."
    if max(map(len, hands)) > len(game.faces):
        return f"A hand of {game.name} has at most {len(game.faces)} cards."
    if not 1 <= len(spot.boards) <= 1 + game.has_board:
        return "There must be one board, or in a community game two."
    if max(map(len, spot.boards)) > game.board_size:
        return f"The board of {game.name} has {game.board_size or 'no'} cards."
    if twice := [card for card, count in Counter(spot.known).items() if count > 1]:
        return phrase("The {card} is there twice.", card=twice[0].name)
    if any(not pot.seats or pot.amount < 1 or set(pot.seats) - set(spot.live) for pot in spot.pots):
        return "Each pot needs chips, and only hands that have not folded can play for it."
    if game.follow is not None and spot.followed_to is None:
        street_ends = accumulate((len(street.faces) for street in game.streets), initial=0)
        if len({len(cards) for cards in hands}) > 1 or len(hands[0]) not in street_ends:
            return "Where a rank is followed, every hand must be given to the end of the same street."
    held = sum(len(game.faces) - len(cards) + cards.count(UNKNOWN) for cards in hands)
    shared = sum(game.board_size - len(board) + board.count(UNKNOWN) for board in spot.boards)
    if len(spot.known) + held + shared + spot.may_change_wilds > len(DECK):
        return phrase("The deck has too few cards left to finish that hand.")
    return None
