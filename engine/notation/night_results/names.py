"""Taking remarks and marks off the names that were read, and checking what is left."""

import re
from collections import Counter
from collections.abc import Sequence

from engine.errors import Malformed
from engine.notation.night_results.cells import KNOCK_OUTS, SEVERAL_NAMES, is_absent, is_name, is_number_name
from engine.notation.night_results.draft import Draft, Entry
from engine.phrases import joined, phrase

MAX_NAME_LENGTH = 40

# Poker Now puts “@” and an id after each name.
_REMARK = re.compile(r" (?:[(\[<]|[-–—@] ).*")
_SAME_PLAYER = re.compile(r"^@|entry|re-?buy|bullet", re.I)
_MARKS = re.compile(r"^[@~ ]+|[🏆🥇🥈🥉]|^_(?=.+_$)(.+)_$")
_SPREADSHEET_ERROR = re.compile(r"#[A-Z/0]+[!?]")
_MAX_QUOTED = 5


def tidy_names(draft: Draft) -> None:
    """A remark stays in a name that the club knows with it, and where it tells two in one night apart."""
    shared = {
        name
        for _, entries in draft.nights
        for name, count in Counter(_parts(entry.name)[0].casefold() for entry in entries).items()
        if count > 1
    }
    remarks: dict[str, None] = {}

    def tidied(entry: Entry) -> Entry:
        if draft.is_known(entry.name):
            return entry
        name, remark = _parts(entry.name)
        words = remark.strip("()[] -–—")
        if len(words) > 2 and is_absent(words):
            raise Malformed(
                phrase(
                    "Row {row}: {name} is marked “{words}”. List only those who played.",
                    row=entry.row,
                    name=name,
                    words=words,
                )
            )
        if counted := KNOCK_OUTS.fullmatch(words):
            return entry._replace(name=name, knock_outs=entry.knock_outs or int(counted[1] or counted[2]))
        if remark and name.casefold() in shared and not _SAME_PLAYER.search(remark):
            name = f"{name} {remark}"
            draft.note(phrase("“{name}” was read as a player of their own.", name=name))
        elif remark:
            remarks[phrase("“{heading}”", heading=remark)] = None
        if SEVERAL_NAMES.search(name) and not draft.is_known(name):
            draft.note(phrase("“{name}” was read as one player.", name=name))
        return entry._replace(name=name)

    for _, entries in draft.nights:
        entries[:] = map(tidied, entries)
        _check(entries, draft)
    if remarks:
        quoted = joined(", ", [*remarks][:_MAX_QUOTED])
        if len(remarks) > _MAX_QUOTED:
            quoted = phrase("{names} and others", names=quoted)
        draft.note(
            phrase(
                "Left out of the names: {quoted}. To keep something in a name, write it with no brackets "
                "or dash.",
                quoted=quoted,
            )
        )


def _parts(written: str) -> tuple[str, str]:
    """The name, and any remark after it."""
    remark = found[0] if (found := _REMARK.search(written)) else ""
    return _MARKS.sub(r"\1", written.removesuffix(remark).strip()).strip(), remark.strip()


def _check(entries: Sequence[Entry], draft: Draft) -> None:
    """A number can be a name, but a column of them is not the names."""
    has_words = any(is_name(entry.name) for entry in entries)
    for row, name, _, _ in entries:
        is_likely = is_name(name) or draft.is_known(name) or (has_words and is_number_name(name))
        is_unfit = len(name) > MAX_NAME_LENGTH or not name.isprintable() or _SPREADSHEET_ERROR.fullmatch(name)
        if is_unfit or not is_likely:
            raise Malformed(
                phrase(
                    "Row {row}: “{name}” is not a name of up to {most} letters.",
                    row=row,
                    name=name[:60],
                    most=MAX_NAME_LENGTH,
                )
            )
