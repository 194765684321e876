"""How one card is drawn."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from functools import lru_cache

from django.utils.html import format_html
from django.utils.safestring import SafeString

from engine.cards import Card
from engine.events import Ranked, Won
from engine.games import DOWN
from engine.hand import Phase
from engine.view import View


@dataclass(frozen=True)
class Face:
    card: Card | None
    """None shows the back."""
    is_wild: bool = False
    is_private: bool = False
    """One of the viewer's own stud cards that the others cannot see."""
    is_marked: bool = False
    is_dim: bool = False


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
    drawn = faces(seen.cards, seen.wild, winning_cards(seen))
    if not seen.game.has_up_cards or seen.is_turned_up:
        return drawn
    dealt = zip(drawn, seen.game.faces, strict=False)
    return tuple(Face(face.card, face.is_wild, is_private=side == DOWN) for face, side in dealt)


def winning_cards(seen: View) -> set[Card]:
    """The cards that made the hand of each winner of the main pot."""
    if seen.phase not in (Phase.AWARD, Phase.OVER):
        return set()
    winners = {event.seat for event in seen.events if isinstance(event, Won) and event.pot == 0}
    ranked = [event for event in seen.events if isinstance(event, Ranked) and event.seat in winners]
    return {card for event in ranked for card in event.hand.cards}


@lru_cache(maxsize=1024)
def draw(face: Face) -> SafeString:
    if (card := face.card) is None:
        return SafeString('<b class="card back" role="img" aria-label="face down"></b>')
    flags = {"wild": face.is_wild, "private": face.is_private, "marked": face.is_marked, "dim": face.is_dim}
    spoken = card.name + ", wild" * face.is_wild + ", hidden from the others" * face.is_private
    classes = " ".join(["card", card.suit, *(name for name, is_set in flags.items() if is_set)])
    return format_html('<b class="{}" role="img" aria-label="{}">{}</b>', classes, spoken, card.index_mark)


def drawn(cards: Face | Faces) -> SafeString:
    return draw(cards) if isinstance(cards, Face) else SafeString("".join(map(draw, cards)))
