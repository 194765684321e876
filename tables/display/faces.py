"""How one card is drawn."""

from collections.abc import Collection, Iterable
from functools import lru_cache
from typing import NamedTuple

from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import get_language, pgettext
from django.utils.translation import gettext as _

from accounts.languages.words import in_words
from engine.cards import Card, Cards
from engine.events import Ranked, Won
from engine.games import DOWN, Game
from engine.hand import Phase
from engine.lows import low_rank
from engine.made_hand import MadeHand
from engine.ranking import Ranking
from engine.view import View


class Face(NamedTuple):
    card: Card | None
    """None shows the back."""
    is_wild: bool = False
    is_private: bool = False
    """One of the viewer's own stud cards that the others cannot see."""
    is_marked: bool = False
    is_dim: bool = False
    is_rabbit: bool = False
    """It would have come, had the hand gone on."""


Faces = tuple[Face, ...]


def faces(cards: Iterable[Card | None], wild: Collection[int] = (), marked: Collection[Card] = ()) -> Faces:
    """How to draw each of `cards`. Where some are `marked`, the rest are dimmed."""
    return _faces(tuple(cards), frozenset(wild), frozenset(marked))


@lru_cache(maxsize=2048)
def _faces(cards: tuple[Card | None, ...], wild: frozenset[int], marked: frozenset[Card]) -> Faces:
    return tuple(
        Face(card, card.rank in wild, is_marked=card in marked, is_dim=bool(marked) and card not in marked)
        if card
        else Face(None)
        for card in cards
    )


def own_faces(seen: View) -> Faces:
    cards = seen.cards
    if seen.game.has_draw:
        # The new cards stay apart, so that the player sees what they drew.
        kept = len(cards) - len(seen.discards) * (seen.street > 0 and not seen.is_turned_up)
        cards = (*by_rank(cards[:kept], seen.game), *cards[kept:])
    drawn = faces(cards, seen.wild, winning_cards(seen))
    if not seen.game.has_up_cards or seen.is_turned_up:
        return drawn
    dealt = zip(drawn, seen.game.faces, strict=False)
    return tuple(Face(face.card, face.is_wild, is_private=side == DOWN) for face, side in dealt)


def by_rank(cards: Iterable[Card], game: Game) -> Cards:
    """Cards in the order that a player holds them for a draw, the highest first."""
    are_aces_low = Ranking.ACE_TO_FIVE in game.rankings
    return tuple(
        sorted(cards, key=lambda card: (-(low_rank(card) if are_aces_low else card.rank), card.suit))
    )


def winning_hand(seen: View, won: Won) -> MadeHand | None:
    """The hand that took `won`; None if it was not shown."""
    ranking = won.half or seen.game.rankings[0]
    for event in seen.events:
        if isinstance(event, Ranked) and (event.seat, event.board, event.hand.ranking) == (
            won.seat,
            won.board or 0,
            ranking,
        ):
            return event.hand
    return None


def winning_cards(seen: View, board: int | None = None) -> set[Card]:
    """The cards of each hand that won a part of the main pot: on one `board`, or on either."""
    if seen.phase is not Phase.OVER or not seen.is_turned_up:
        return set()
    wins = [event for event in seen.events if isinstance(event, Won) and event.pot == 0]
    hands = [winning_hand(seen, won) for won in wins if board in (None, won.board or 0)]
    return {card for hand in hands if hand for card in hand.cards}


def draw(face: Face) -> SafeString:
    return _draw(face, get_language())


@lru_cache(maxsize=2048)
def _draw(face: Face, language: str) -> SafeString:
    if (card := face.card) is None:
        return format_html('<b class="card back" role="img" aria-label="{}"></b>', _("face down"))
    flags = {
        "wild": face.is_wild,
        "private": face.is_private,
        "marked": face.is_marked,
        "dim": face.is_dim,
        "rabbit": face.is_rabbit,
    }
    notes = {
        pgettext("said of a card", "wild"): face.is_wild,
        pgettext("said of a card", "hidden from the others"): face.is_private,
        pgettext("said of a card", "not dealt"): face.is_rabbit,
    }
    spoken = ", ".join([in_words(card.name), *(note for note, is_so in notes.items() if is_so)])
    classes = " ".join(["card", card.suit, *(name for name, is_set in flags.items() if is_set)])
    return format_html('<b class="{}" role="img" aria-label="{}">{}</b>', classes, spoken, card.index_mark)


def drawn(cards: Face | Faces) -> SafeString:
    if isinstance(cards, Face):
        return draw(cards)
    language = get_language()
    return SafeString("".join([_draw(face, language) for face in cards]))
