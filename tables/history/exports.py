"""Exporting a person's hands as PHH or PokerStars text, with only the cards that they saw."""

from collections.abc import Iterator
from enum import Enum

from accounts import site
from engine.notation.phh_write import write_seen
from engine.notation.pokerstars import GAME_NAMES, write_pokerstars
from engine.notation.setting import Setting
from tables import catalogue
from tables.history.paging import Hands
from tables.history.past_hand import PastHand, past_hands
from tables.history.tournaments import tournaments_of
from tables.models import SiteNumber

BATCH = 100

POKERSTARS_GAMES = [key for key, game in catalogue.STANDARD.items() if game.code in GAME_NAMES]


class Format(Enum):
    PHH = "phh"
    POKERSTARS = "txt"

    def covers(self, past: PastHand) -> bool:
        return self is Format.PHH or (past.record.opening.game.code in GAME_NAMES and not past.hides_names)


def one_hand(past: PastHand, form: Format) -> str:
    return texts_of([past], form)[0]


def many_hands(hands: Hands, form: Format) -> Iterator[str]:
    """Yield the export in pieces, oldest first. No cursor or transaction stays open between two."""
    rest = hands.oldest_first()
    while batch := list(rest.values_list("hand", "index", "ended_at", "game_key")[:BATCH]):
        wanted = {pk: index for pk, index, _, game in batch if form is Format.PHH or game in POKERSTARS_GAMES}
        yield "".join(
            f"[{pk}]\n{text}\n" if form is Format.PHH else f"{text}\n\n\n"
            for pk, text in zip(wanted, texts_of(past_hands(wanted), form), strict=True)
        )
        last, _, ended_at, _ = batch[-1]
        rest = hands.after(ended_at, last)


def texts_of(hands: list[PastHand], form: Format) -> list[str]:
    events = tournaments_of({past.row.table_id for past in hands if past.row.table.is_tournament})
    venue, number = site.name(), SiteNumber.objects.get()
    return [_text(past, form, past.setting(events.get(past.row.table_id), venue, number)) for past in hands]


def _text(past: PastHand, form: Format, setting: Setting) -> str:
    if form is Format.PHH:
        return write_seen(past.record, past.seat, None if past.hides_names else setting)
    return write_pokerstars(past.seen, setting)
