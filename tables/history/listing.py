"""A person's hands as the lines of a list."""

from dataclasses import dataclass
from datetime import datetime

from engine.events import Ranked
from engine.view import View
from tables.catalogue import flavour_names
from tables.display.faces import Faces, faces
from tables.history.past_hand import PastHand
from tables.models import PlayedHand, StoredHand, Table


@dataclass(frozen=True)
class Listed:
    id: int
    ended_at: datetime
    table: str
    game: str
    stakes: str
    cards: Faces
    board: Faces
    outcome: str
    net: int
    is_cash: bool


def listed(hands: list[PlayedHand]) -> list[Listed]:
    rows = StoredHand.objects.in_bulk([hand.hand_id for hand in hands])
    titles = dict(Table.objects.filter(pk__in={hand.table_id for hand in hands}).values_list("pk", "title"))
    names = flavour_names(hand.game_key for hand in hands)
    lines = []
    for hand in hands:
        seen = PastHand(rows[hand.hand_id], hand.index).seen
        lines.append(
            Listed(
                id=hand.hand_id,
                ended_at=hand.ended_at,
                table=titles[hand.table_id],
                game=names.get(hand.game_key, seen.game.name),
                stakes=str(seen.opening.stakes),
                cards=faces(seen.cards, seen.wild),
                board=faces(seen.board, seen.wild),
                outcome=_outcome(seen, hand.index),
                net=hand.net,
                is_cash=hand.is_cash,
            )
        )
    return lines


def _outcome(seen: View, seat: int) -> str:
    if seen.players[seat].has_folded:
        return "Folded"
    shown = (event.hand.name for event in seen.events if isinstance(event, Ranked) and event.seat == seat)
    return next(shown, "Uncontested")
