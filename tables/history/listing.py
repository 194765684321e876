"""A person's hands as the lines of a list."""

from dataclasses import dataclass
from datetime import datetime

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from accounts.languages.words import in_words, parted
from engine.events import Ranked, Won
from engine.view import View
from tables.catalogue import flavour_names
from tables.display.faces import Faces, by_rank, faces
from tables.history.past_hand import PastHand
from tables.models import PlayedHand, StoredHand
from tables.models.table import with_titles
from tables.wording.games import game_name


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
    titles = {table.pk: table.shown_title for table in with_titles({hand.table_id for hand in hands})}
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
                game=game_name(names.get(hand.game_key, seen.game.name)),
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
    if len(seen.boards) == 1:
        names = [_("The board")]
    elif seen.opening.boards == 2:
        names = [_("The first board"), _("The second board")]
    else:
        names = [_("The first run"), _("The second run")]
    return [(name, faces(cards, seen.wild)) for name, cards in zip(names, seen.boards, strict=True) if cards]


def _outcome(seen: View, seat: int) -> str:
    if seen.players[seat].has_folded:
        return pgettext("how one's hand ended", "Folded")
    shown = [event.hand.name for event in seen.events if isinstance(event, Ranked) and event.seat == seat]
    if not shown or len(seen.boards) == 1:
        return parted(map(in_words, shown)) or _("Uncontested")
    # Up to four hands would not fit a line.
    won = {event.board or 0 for event in seen.events if isinstance(event, Won) and event.seat == seat}
    if seen.opening.boards == 2:
        one = _("Won on the first board"), _("Won on the second board")
        both = _("Won on both boards") if won else _("Lost on both boards")
    else:
        one = _("Won on the first run"), _("Won on the second run")
        both = _("Won on both runs") if won else _("Lost on both runs")
    return one[won.pop()] if len(won) == 1 else both
