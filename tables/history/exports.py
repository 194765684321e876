"""A person's hands as text, a few at a time, each through their own eyes."""

from collections.abc import Iterator
from enum import Enum

from engine.notation.phh_write import write_seen
from engine.notation.pokerstars import GAME_NAMES, write_pokerstars
from tables import catalogue
from tables.history.paging import Hands
from tables.history.past import PastHand, with_players
from tables.history.tournaments import TournamentOfTable, tournaments_of

BATCH = 100

POKERSTARS_GAMES = [key for key, game in catalogue.STANDARD.items() if game.code in GAME_NAMES]


class Format(Enum):
    PHH = "phh"
    POKERSTARS = "txt"

    def covers(self, past: PastHand) -> bool:
        return self is Format.PHH or (past.record.opening.game.code in GAME_NAMES and not past.hides_names)


def one_hand(past: PastHand, form: Format) -> str:
    return _text(past, form, tournaments_of([past.row.table_id]).get(past.row.table_id))


def many_hands(hands: Hands, form: Format) -> Iterator[str]:
    """Oldest first. No cursor or transaction stays open from one piece to the next."""
    rest = hands.oldest_first()
    while batch := list(rest.values_list("hand", "index", "ended_at", "game_key")[:BATCH]):
        wanted = {pk: index for pk, index, _, game in batch if form is Format.PHH or game in POKERSTARS_GAMES}
        rows = with_players().in_bulk(list(wanted))
        events = tournaments_of({row.table_id for row in rows.values() if row.table.is_tournament})
        texts = {
            pk: _text(PastHand(rows[pk], index), form, events.get(rows[pk].table_id))
            for pk, index in wanted.items()
        }
        yield "".join(
            f"[{pk}]\n{text}\n" if form is Format.PHH else f"{text}\n\n\n" for pk, text in texts.items()
        )
        last, _, ended_at, _ = batch[-1]
        rest = hands.after(ended_at, last)


def _text(past: PastHand, form: Format, tournament: TournamentOfTable | None) -> str:
    if form is Format.PHH:
        return write_seen(past.record, past.seat, None if past.hides_names else past.setting(tournament))
    return write_pokerstars(past.seen, past.setting(tournament))
