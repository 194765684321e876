"""Reading a `Spot` from cards as people type them. Wrong ones raise `Malformed`, with the cause as a phrase."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from itertools import accumulate

from engine.cards import UNKNOWN, Card, Cards, parse_cards, parse_ranks
from engine.equity.spot import Spot
from engine.errors import Malformed
from engine.games import UP, Game
from engine.phrases import phrase

NEXT = "next"
"""Given for the wild rank: a folded hand showed the followed rank last, so the next up card decides."""

# A phone's keyboard may be Greek, whose capitals look like ours, and may follow a suit with a mark for emoji.
_PLAIN = str.maketrans("♣♧♦♢♥♡♠♤ακτχ*", "ccddhhssaktxx", "\ufe0e\ufe0f")
_SEPARATORS = r"""\s,;:.|/+\-–_()\[\]{}"'"""
_PIECE = re.compile(
    rf"(?P<rank>10|[2-9tjqka])[\s-]*(?P<suit>[cdhs])|(?P<unknown>[?x]{{1,2}})|[{_SEPARATORS}]+"
    rf"|(?P<other>(?:10|.)[^{_SEPARATORS}]?)"
)
_ANY_HAND = ("any", "random")
_RANKS_ALONE = re.compile(r"(10|[2-9tjqka]){2}[so]?\+?")


def read_cards(text: str) -> Cards:
    """Read `AsKd`, `as, 10H` or `A♠ K♦`. `??`, `?`, `xx` and `x` are each one unknown card."""
    plain = unicodedata.normalize("NFKC", text).lower().translate(_PLAIN).strip()
    if plain in _ANY_HAND:
        return (UNKNOWN,)
    if _RANKS_ALONE.fullmatch(plain):
        raise Malformed(phrase("Give each card of “{text}” its suit, as in AsKs or AsKd.", text=text.strip()))
    cards: list[Card] = []
    for piece in _PIECE.finditer(plain):
        if piece["other"]:
            raise Malformed(
                phrase(
                    "“{text}” is not a card. Write a rank and then a suit (c, d, h or s), as in As or 10h.",
                    text=piece["other"].capitalize(),
                )
            )
        if piece["rank"]:
            cards += parse_cards(piece["rank"] + piece["suit"])
        elif piece["unknown"]:
            cards.append(UNKNOWN)
    return tuple(cards)


def fewest_cards(game: Game) -> int:
    """How many cards a typed hand must give: those of the first deal, or in a draw game any that are kept."""
    return 1 if game.has_draw else len(game.streets[0].faces)


def board_sizes(game: Game) -> list[int]:
    """The numbers of cards that the board has between deals, from 0 up."""
    return sorted(set(accumulate(street.board for street in game.streets)))


def typed_spot(
    game: Game, hands: Sequence[Cards], board: Cards = (), dead: Cards = (), wild: str = ""
) -> Spot:
    """The spot of these cards. A hand with no known card stands for any hand.

    Where a rank is followed, the hands are in the order of the deal and so are their cards, and the up cards say what
    is wild. A folded hand's card may have had the last word: `wild` is then the rank that follows, the followed rank
    itself for none, or `NEXT`. The extra card, once it is turned, is the `board`.
    """
    if not 2 <= len(hands) <= game.seats:
        raise Malformed(
            phrase(
                "Give from 2 to {most} hands in this game, not {hands}.", most=game.seats, hands=len(hands)
            )
        )
    for number, cards in enumerate(hands, 1):
        _check_hand(game, number, cards)
    if game.follow is not None:
        return _following(game, hands, board, dead, wild.strip().lower())
    if wild.strip():
        raise Malformed(phrase("This game follows no rank, so its wild cards cannot be set."))
    _check_board(game, board)
    return Spot(game, tuple(hands), (board,), dead)


def _check_hand(game: Game, number: int, cards: Cards) -> None:
    if len(cards) > len(game.faces):
        raise Malformed(
            phrase(
                "Hand {number} has too many cards: {cards}, where this game deals {most}.",
                number=number,
                cards=len(cards),
                most=len(game.faces),
            )
        )
    if len(cards) < fewest_cards(game) and set(cards) - {UNKNOWN}:
        raise Malformed(
            phrase(
                "Hand {number} has too few cards: {cards}, where this game starts with {least}. "
                "Write xx for a card that is not known.",
                number=number,
                cards=len(cards),
                least=fewest_cards(game),
            )
        )


def _check_board(game: Game, board: Cards) -> None:
    if board and not game.has_board:
        raise Malformed(phrase("This game has no board. Cards that are out of play go with the dead cards."))
    if len(board) > game.board_size:
        raise Malformed(
            phrase(
                "The board has too many cards: {cards}, where this game deals {most}.",
                cards=len(board),
                most=game.board_size,
            )
        )
    if len(board) not in (sizes := board_sizes(game)):
        raise Malformed(
            phrase(
                "The board has too few cards: {cards}, where that deal brings it to {least}. "
                "Write xx for a card that is not known.",
                cards=len(board),
                least=min(size for size in sizes if size > len(board)),
            )
        )


def _following(game: Game, hands: Sequence[Cards], board: Cards, dead: Cards, given: str) -> Spot:
    laps = [at for at, face in enumerate(game.faces) if face == UP]
    unfinished = [at for at in laps if any(cards[at : at + 1] in ((), (UNKNOWN,)) for cards in hands)]
    followed_to = min(unfinished, default=len(game.faces))
    wild, awaits = follow(game, [cards[at] for at in laps if at < followed_to for cards in hands])
    if given == NEXT:
        awaits = True
    elif given:
        wild, awaits = game.wild | _one_rank(given), False
    if extra := tuple(card for card in board if card != UNKNOWN):
        if unfinished or not awaits or len(extra) > 1:
            raise Malformed(
                phrase(
                    "This game has no board, only one extra card when the last up card is of the followed rank."
                )
            )
        wild, awaits = game.wild | {extra[0].rank}, False
    return Spot(
        game, tuple(hands), dead=dead + extra, wild=wild, awaits_follower=awaits, followed_to=followed_to
    )


def follow(game: Game, up_cards: Iterable[Card]) -> tuple[frozenset[int], bool]:
    """The wild ranks after these up cards, and whether the next one will change them."""
    wild, awaits = game.wild, False
    for card in up_cards:
        if awaits:
            wild = game.wild | {card.rank}
        awaits = card.rank == game.follow
    return wild, awaits


def _one_rank(text: str) -> frozenset[int]:
    if not re.fullmatch(r"10|[2-9tjqka]", text):
        raise Malformed(phrase("The wild rank is one rank, such as 7 or K, or “next”."))
    return parse_ranks(text)
