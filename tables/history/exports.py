"""Exporting a person's hands as PHH or PokerStars text, with only the cards that they saw."""

from collections.abc import Iterator
from enum import Enum

from accounts import site
from accounts.languages.words import listed
from engine.notation.phh_write import write_seen
from engine.notation.pokerstars import write_pokerstars
from engine.notation.pokerstars_games import pokerstars_name
from engine.notation.setting import Setting
from engine.notation.stored import load_game
from tables import catalogue
from tables.history.paging import Hands
from tables.history.past_hand import PastHand, past_hands
from tables.history.tournaments import tournaments_of
from tables.models import SiteNumber
from tables.wording.games import game_name

BATCH = 100

_NOT_IN_TEXT = {key: game.name for key, game in catalogue.STANDARD.items() if not pokerstars_name(game)}
_IN_TEXT = catalogue.STANDARD.keys() - _NOT_IN_TEXT.keys()


class Format(Enum):
    PHH = "phh"
    POKERSTARS = "txt"

    def covers(self, past: PastHand) -> bool:
        return self is Format.PHH or (bool(pokerstars_name(past.game)) and not past.hides_names)


def left_out_of_text() -> str:
    """The standard games that PokerStars text cannot express, as part of a sentence."""
    return listed(map(game_name, _NOT_IN_TEXT.values()))


def has_any_text(hands: Hands) -> bool:
    """Whether PokerStars text can express any of the hands. Only a hand itself has a flavour's rules at the time."""
    found = hands.oldest_first().order_by()
    if found.filter(game_key__in=_IN_TEXT).exists():
        return True
    flavours = found.exclude(game_key__in=_NOT_IN_TEXT).values_list("hand__record__game", flat=True)
    return any(pokerstars_name(load_game(game)) for game in flavours.distinct())


def one_hand(past: PastHand, form: Format) -> str:
    return texts_of([past], form)[0]


def many_hands(hands: Hands, form: Format) -> Iterator[str]:
    """Yield the export in pieces, oldest first. No cursor or transaction stays open between two."""
    rest = hands.oldest_first()
    while batch := list(rest.values_list("hand", "index", "ended_at", "game_key")[:BATCH]):
        wanted = {pk: index for pk, index, _, game in batch if form is Format.PHH or game not in _NOT_IN_TEXT}
        covered = list(filter(form.covers, past_hands(wanted)))
        yield "".join(
            f"[{past.row.pk}]\n{text}\n" if form is Format.PHH else f"{text}\n\n\n"
            for past, text in zip(covered, texts_of(covered, form), strict=True)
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
