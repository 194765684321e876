"""Finding the lengths that a blind structure gives in words: in a title, a setting, or a line between levels."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice

from engine.errors import Malformed
from engine.notation.blind_structures.cells import LENGTH_IN_WORDS, TimeStyle, read_minutes
from engine.notation.delimited import CELL_GAP
from engine.tournament.levels import MAX_ROWS

_MAX_LIKELY_MINUTES = 180
_MAX_NOTES_A_ROW = 5
_NUMBER = r"#?([0-9]{1,3})(?![0-9]|[ -]?(?:min|h))"
_LEVELS = r"(?:levels?|rounds?)"
_ONWARDS = r"(?: ?\+| (?:and (?:up|above|after|later|beyond)|onwards?|on)\b)"
_LINK = r"[ :=|(–—-]+"
_LENGTH = rf"(?:{LENGTH_IN_WORDS})"
_BARE = r"[0-9]{1,3}(?::[0-9]{2}){0,2}(?:\.0+)?(?![\w/:%–-]|[.,][0-9]| [a-z])"
_UNIT = r"(?: \(?(?:in )?min\w*\.?\)?)?"
_NOT_OF_A_BREAK = r"(?! (?:\w+ )?(?:breaks?\b(?! ?[:=])|colou?r))"
_WHICH = rf"(?: #?[0-9]{{1,3}}(?: ?(?:[–—-]|to|through|thru) ?[0-9]{{1,3}}|{_ONWARDS})?)?"
_VERB = r"(?:(?:will )?(?:is|are|be|lasts?|of)(?: now)?|(?:go up|increase|rise|double|change)s? every)"
_LEVEL_NOTE = re.compile(
    "|".join(
        [
            # 20-minute levels; 20 minutes per level; 20 minutes for levels 1-4
            rf"(?P<before>{_LENGTH}) (?:(?:blind )?(?:{_LEVELS}|blinds)|(?:per|each|a|for) {_LEVELS})\b"
            rf"(?![:=] ?{_LENGTH}{_NOT_OF_A_BREAK})",
            # Round length, 20; Minutes per level: 20
            rf"\b(?:(?:{_LEVELS}|blinds?) (?:length|duration|time|timer|interval|minutes)s?{_UNIT}"
            rf"|(?:minutes|mins?|time|length|duration) (?:per|of(?: each)?) {_LEVELS}{_UNIT})"
            rf"(?: {_VERB})?{_LINK}(?P<setting>{_LENGTH}|{_BARE})",
            # Levels are 20 minutes; Levels 1-4: 20 min
            rf"\b(?:{_LEVELS}|blinds){_WHICH}(?P<verb> {_VERB})?{_LINK}(?P<after>{_LENGTH}){_NOT_OF_A_BREAK}",
        ]
    ),
    re.I,
)
_BREAK_NOTE = re.compile(
    rf"(?P<before>{_LENGTH}) breaks\b(?! ?[:=])"
    rf"|\bbreaks? (?:length|duration){_UNIT}{_LINK}(?P<setting>{_LENGTH}|{_BARE})"
    rf"|\bbreaks(?: {_VERB})?{_LINK}(?P<after>{_LENGTH})",
    re.I,
)
_CLAUSE_END = re.compile(r"[,;|•·]|\.(?= )| / | and (?!up|above|after|later|beyond)", re.I)
_OTHER_SUBJECT = re.compile(
    r"\b(?:break|pause|dinner|lunch|reg|re-?buy|re-?entr|add-?on|late\b|total|colou?r|chip)", re.I
)
_ABOUT_LEVELS = re.compile(rf"\b(?:{_LEVELS}|day [0-9]|then|thereafter)", re.I)
_CONDITION = re.compile(
    r"\b(?:final (?:table|[0-9]+)|heads[- ]?up|in the money|players (?:left|remain))", re.I
)
_SOME_TIME = re.compile(
    r"\b(?:after|thereafter|then|until|before|later|remaining|(?:first|last) \w+ (?:levels|rounds|hours))\b",
    re.I,
)
_A_CHOICE = re.compile(r"(?<![\w/-])[0-9]{2}(?:[/–-]| or | to )$")
_DAY = re.compile(r"\bday ?([0-9]{1,2})", re.I)


@dataclass(frozen=True)
class Note:
    """A phrase that gives the length of some or all of the levels."""

    words: str
    minutes: int | None
    """None where the words are about the levels' length but cannot be read."""
    levels: range | None = None
    """The numbers of the levels that it names."""
    day: int | None = None
    is_conditional: bool = False
    """It holds from a moment of the play, such as the final table."""
    is_for_later: bool = False
    """It says "then" or "after", and no level."""


def level_notes(text: str, *, is_between_levels: bool = False) -> list[Note]:
    """The notes in one row's text. Between two levels, any length is theirs unless its words say otherwise."""
    matches = _level_matches(text)
    notes = []
    for at, match in enumerate(matches):
        before = _clauses(text[matches[at - 1].end() if at else 0 : match.start()])
        after = _clauses(text[match.end() : matches[at + 1].start() if at + 1 < len(matches) else None])
        # "Day 2" or "Final table" may have a cell or a clause to itself.
        lead = " ".join(before[-2:]) if not before[-1].strip() and not at else before[-1]
        tail = after[0] if len(after) > 1 or at + 1 == len(matches) else ""
        notes.append(_note(lead, match, tail))
    return notes + list(_unread(text, is_between_levels))


def break_lengths(text: str) -> set[int]:
    """The lengths that `text` gives for breaks in general, as in `Break length, 10`."""
    return {minutes for match in _BREAK_NOTE.finditer(text) if (minutes := _minutes(match))}


def without_notes(text: str) -> str:
    for match in reversed(_level_matches(text)):
        text = text[: match.start()] + ";" + text[match.end() :]
    return text


def _level_matches(text: str) -> list[re.Match[str]]:
    def is_about_something_else(match: re.Match[str]) -> bool:
        """Whether the length is not a level's, as in `Late registration: 6 levels (120 min)`."""
        lead = _DAY.sub("", re.split(_LENGTH, _clauses(text[: match.start()])[-1], flags=re.I)[-1])
        is_bare = bool(match["after"] and not match["verb"])
        return is_bare and bool(
            _OTHER_SUBJECT.search(lead) or re.search(r"(?<!first )\b[0-9]+ $", lead, re.I)
        )

    matches = islice(_LEVEL_NOTE.finditer(text), _MAX_NOTES_A_ROW)
    return [match for match in matches if not is_about_something_else(match)]


def _note(lead: str, match: re.Match[str], tail: str) -> Note:
    words = " ".join(f"{lead}{match[0]}{tail}".replace(CELL_GAP, " ").split()).strip(".:–—- ")
    levels, day = _levels_named(words), _DAY.search(words)
    return Note(
        words,
        minutes=None if _A_CHOICE.search(lead) else _minutes(match),
        levels=levels,
        day=int(day[1]) if day else None,
        is_conditional=bool(_CONDITION.search(words)),
        is_for_later=levels is None and bool(_SOME_TIME.search(words)),
    )


def _levels_named(words: str) -> range | None:
    def found(pattern: str) -> list[int]:
        match = re.search(pattern, words, re.I)
        return [int(number) for number in match.groups()] if match else []

    end = 10 * MAX_ROWS
    if span := found(rf"{_LEVELS} {_NUMBER} ?(?:[–—-]|to|through|thru) ?(?:{_LEVELS} )?{_NUMBER}"):
        return range(span[0], span[1] + 1)
    if first := found(rf"(?:from|starting(?: at| with)?) {_LEVELS} {_NUMBER}") or found(
        rf"{_LEVELS} {_NUMBER}{_ONWARDS}"
    ):
        return range(first[0], end)
    if last := found(rf"after {_LEVELS} {_NUMBER}"):
        return range(last[0] + 1, end)
    if last := found(rf"first {_NUMBER} {_LEVELS}") or found(rf"(?:through|up to) {_LEVELS} {_NUMBER}"):
        return range(1, last[0] + 1)
    if only := found(rf"(?:^|for )(?:level|round) {_NUMBER}(?!.*(?:levels|rounds))"):
        return range(only[0], only[0] + 1)
    return None


def _unread(text: str, is_between_levels: bool) -> Iterator[Note]:
    """Notes for lengths that seem to be the levels' but cannot be placed, as in `20-minute levels, then 15 minutes`."""
    for clause in _clauses(without_notes(text)):
        if (length := re.search(_LENGTH, clause, re.I)) and (
            is_between_levels or _ABOUT_LEVELS.search(clause)
        ):
            is_other = _OTHER_SUBJECT.search(clause[: length.start()]) or re.match(
                r" (?:\w+ )?(?:break|colou?r)", clause[length.end() :], re.I
            )
            if not is_other and 0 < (_read(length[0]) or 0) <= _MAX_LIKELY_MINUTES:
                yield Note(text.replace(CELL_GAP, ", "), None)


def _clauses(text: str) -> list[str]:
    return _CLAUSE_END.split(text)


def _minutes(match: re.Match[str]) -> int | None:
    return _read(match["before"] or match["setting"] or match["after"])


def _read(length: str) -> int | None:
    with suppress(Malformed):
        return read_minutes(length, TimeStyle())
    return None
