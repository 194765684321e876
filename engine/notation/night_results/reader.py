"""`read_nights`: from typed or pasted text to checked nights, with all that was assumed or left out."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import date
from itertools import pairwise

from engine.errors import Malformed
from engine.notation.delimited import Row, refuse_workbook
from engine.notation.encoding import decode
from engine.notation.night_results import dates
from engine.notation.night_results.cells import missing_place
from engine.notation.night_results.draft import Draft, Entry, backwards
from engine.notation.night_results.grid import read_grid
from engine.notation.night_results.headed import read_headed
from engine.notation.night_results.headings import Label
from engine.notation.night_results.names import tidy_names
from engine.notation.night_results.questions import Answers
from engine.notation.night_results.sheet import MAX_BYTES, TOO_LARGE, rows_of
from engine.notation.night_results.unheaded import read_unheaded
from engine.phrases import phrase

MAX_NIGHTS = 200
MAX_NAMES = 700

_DAY, _TIME = r"[0-9]{1,4}[-/.][0-9]{1,2}(?:[-/.][0-9]{1,4})?", r"[0-9]{1,2}:[0-9:]{2,5}(?:\s?[ap]\.?m\.?)?"
_CHAT_STAMP = re.compile(
    rf"^\u200e?(?:\[(?:{_DAY},? {_TIME}|{_TIME},? {_DAY})\]|{_DAY},? {_TIME} -) [^:\n]{{1,40}}: ?",
    re.I | re.M,
)
"""What a chat puts before each message that is copied from it: when it was sent, and by whom."""
_ORDER_OF_GOING_OUT = re.compile(
    r"order of (?:elim|bust|knock|exit)|(?:elimination|knock.?out|\bko|bust(?:.?out)?|reverse) order"
    r"|(?:out|eliminated|busted) in order|first out|last to first"
    r"|orden de (?:eliminaci|salida)|σειρ[άα] αποκλεισμο",
    re.I,
)
_ALSO_PLAYED = re.compile(r"(?:bubble|last(?: place)?|first out|wooden spoon|also \w+|others|rest) ?:", re.I)


@dataclass(frozen=True)
class Night:
    title: str
    day: date | None
    number: int | None
    """The 3 of Week 3."""
    entries: tuple[Entry, ...]
    """From the winner down, with places as 1, 2, 2, 4."""


@dataclass(frozen=True)
class Reading:
    nights: tuple[Night, ...]
    left_out: tuple[Row, ...]
    """Titles, totals and other rows that gave no result."""
    notes: tuple[str, ...]


def text_of(file: bytes) -> str:
    refuse_workbook(file)
    if len(file) > MAX_BYTES:
        raise Malformed(TOO_LARGE)
    return decode(file)


def read_nights(
    text: str,
    *,
    today: date,
    answers: Answers | None = None,
    is_known: Callable[[str], bool] = lambda name: False,
) -> Reading:
    """Raises `Malformed`, naming the row, or `Unclear` with a question whose answer belongs in `answers`."""
    text, stamps = _CHAT_STAMP.subn("", text)
    rows, draft = rows_of(text), Draft(answers or {}, is_known)
    if stamps:
        draft.note(phrase("The times and senders of the messages were left out. Check the night’s date."))
    if not (read_grid(rows, draft) or read_headed(rows, draft)):
        read_unheaded(rows, draft)
    if not draft.nights:
        raise Malformed(phrase("No results were found. Give each player a row, such as “1. Ann”."))
    if len(draft.nights) > MAX_NIGHTS:
        raise Malformed(
            phrase("There are over {most} nights. Bring them in a part at a time.", most=MAX_NIGHTS)
        )
    tidy_names(draft)
    if len({entry.name for _, entries in draft.nights for entry in entries}) > MAX_NAMES:
        raise Malformed(
            phrase("There are over {most} names. Bring in fewer nights at a time.", most=MAX_NAMES)
        )
    checked = [_checked(label, entries) for label, entries in draft.nights]
    _refuse_order_of_going_out(draft)
    _note_doubts(draft)
    written = [(_row_of(rows, label.date), label.date) for label, _ in draft.nights if label.date]
    latest = dates.last_day_in(" ".join(row.words for row in draft.left_out), today)
    days = dates.settle(written, draft.answers, latest)
    if any(each.year is None for each in days):
        draft.note(phrase("Some dates have no year. Check the years that they were given."))
    return Reading(
        tuple(
            Night(label.title, days[label.date] if label.date else None, label.number, entries)
            for (label, _), entries in zip(draft.nights, checked, strict=True)
        ),
        tuple(sorted(draft.left_out, key=lambda row: row.number)),
        tuple(draft.notes),
    )


def _refuse_order_of_going_out(draft: Draft) -> None:
    """Under such a title, the first in the list came last."""
    top = min(draft.nights[0][1])
    for row in draft.left_out:
        if row.number < top.row and top.place == 1 and _ORDER_OF_GOING_OUT.search(row.words):
            raise backwards(
                row.number, row.words[:60], phrase("List the winner first, and take that row out.")
            )


def _note_doubts(draft: Draft) -> None:
    for row in draft.left_out:
        name = ", ".join(row.filled).rpartition(":")[2].strip(", ")
        if name and (_ALSO_PLAYED.match(row.words) or draft.is_known(name)):
            draft.note(
                phrase(
                    "Row {row} names {name}, and gave no result. If they played, give them a place.",
                    row=row.number,
                    name=name,
                )
            )
    for _, entries in draft.nights:
        if sum(entry.knock_outs for entry in entries) >= len(entries):
            draft.note(
                phrase(
                    "There are more knock-outs than players to knock out. Check that they are not amounts."
                )
            )


def _row_of(rows: Sequence[Row], written: dates.Written) -> int:
    return next((row.number for row in rows for cell in row.cells if written.text in cell), rows[0].number)


def _checked(label: Label, entries: Sequence[Entry]) -> tuple[Entry, ...]:
    named = label.title or (label.date.text if label.date else "")
    # Translators: it follows a row or a player, so it begins with a space.
    where = phrase(" in “{night}”", night=named) if named else ""
    rows: dict[str, int] = {}
    for row, name, _, _ in entries:
        if (key := name.casefold()) in rows:
            raise Malformed(
                phrase(
                    "Row {row}: {name} is also in row {other_row}{where}. Keep only a player’s last finish. "
                    "If these are two nights, give each its date or its number.",
                    row=row,
                    name=name,
                    other_row=rows[key],
                    where=where,
                )
            )
        rows[key] = row
    if len(entries) < 2:
        raise Malformed(
            phrase(
                "Row {row}: {name} is the only player{where}. A night needs two.",
                row=entries[0].row,
                name=entries[0].name,
                where=where,
            )
        )
    starts = [one for one, following in pairwise(entries) if (one.place, following.place) == (1, 2)]
    if len(starts) > 1 and sum(one.place > following.place for one, following in pairwise(entries)) < len(
        starts
    ):
        raise Malformed(
            phrase(
                "Row {row}: The places begin again. Give each night its date or its number.",
                row=starts[1].row,
            )
        )
    ordered = sorted(entries, key=lambda entry: entry.place)
    if missing := missing_place([entry.place for entry in entries]):
        places = [entry.place for entry in ordered]
        beyond = next(
            entry for at, entry in enumerate(ordered, 1) if places.index(entry.place) + 1 == at != entry.place
        )
        raise Malformed(
            phrase(
                "Row {row}: {name} has place {place}{where}, where place {missing} comes next. Points "
                "depend on the field, so list everybody who played, with no gaps in the places.",
                row=beyond.row,
                name=beyond.name,
                place=beyond.place,
                where=where,
                missing=missing,
            )
        )
    renumbered: dict[int, int] = {}
    return tuple(
        entry._replace(place=renumbered.setdefault(entry.place, at)) for at, entry in enumerate(ordered, 1)
    )
