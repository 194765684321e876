"""A person's hands as the lines of a list."""

from dataclasses import dataclass
from datetime import datetime

from engine.commentary import board_name
from engine.events import Ranked, Won
from engine.view import View
from tables.catalogue import flavour_names
from tables.display.faces import Faces, by_rank, faces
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
    boards: list[tuple[str, Faces]]
    """Each that has cards, with its name."""
    outcome: str
    net: int
    is_cash: bool


def listed(hands: list[PlayedHand]) -> list[Listed]:
    rows = StoredHand.objects.select_related("late_moves").in_bulk([hand.hand_id for hand in hands])
    titles = dict(Table.objects.filter(pk__in={hand.table_id for hand in hands}).values_list("pk", "title"))
    names = flavour_names(hand.game_key for hand in hands)
    lines = []
    for hand in hands:
        past = PastHand(rows[hand.hand_id], hand.index)
        seen = past.seen
        lines.append(
            Listed(
                id=hand.hand_id,
                ended_at=hand.ended_at,
                table=titles[hand.table_id],
                game=names.get(hand.game_key, seen.game.name),
                stakes=past.stakes_in_words,
                cards=faces(by_rank(seen.cards, seen.game) if seen.game.has_draw else seen.cards, seen.wild),
                boards=named_boards(seen),
                outcome=_outcome(seen, hand.index),
                net=hand.net,
                is_cash=hand.is_cash,
            )
        )
    return lines


def named_boards(seen: View) -> list[tuple[str, Faces]]:
    names = ["the board"] if len(seen.boards) == 1 else [board_name(seen, 0), board_name(seen, 1)]
    return [
        (name.capitalize(), faces(cards, seen.wild))
        for name, cards in zip(names, seen.boards, strict=True)
        if cards
    ]


def _outcome(seen: View, seat: int) -> str:
    if seen.players[seat].has_folded:
        return "Folded"
    shown = [event.hand.name for event in seen.events if isinstance(event, Ranked) and event.seat == seat]
    if not shown or len(seen.boards) == 1:
        return "; ".join(shown) or "Uncontested"
    # Up to four hands would not fit a line.
    won = {event.board or 0 for event in seen.events if isinstance(event, Won) and event.seat == seat}
    if len(won) == 1:
        return f"Won on {board_name(seen, won.pop())}"
    return f"{'Won' if won else 'Lost'} on both {'boards' if seen.opening.boards == 2 else 'runs'}"
