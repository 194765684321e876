"""The rows of the structure editor, which hold whatever was typed until it is read as a structure."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import astuple, dataclass, fields, replace
from itertools import repeat

from django.http import QueryDict
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from accounts.amounts import parse_chips
from accounts.languages.numbers import chips
from accounts.languages.words import fill
from accounts.refusal import Refused
from engine.errors import Malformed
from engine.games import Game
from engine.tournament.levels import MAX_ROWS, Break, FaultyStep, Level, Structure, check_structure

BREAK = "break"
"""Sent as a break's small blind. A field of its own in each of 200 rows would count against the limit on fields."""


@dataclass(frozen=True)
class Row:
    small_blind: str = ""
    big_blind: str = ""
    ante: str = ""
    minutes: str = ""
    bring_in: str = ""
    game: str = ""

    @classmethod
    def of(cls, step: Level | Break) -> "Row":
        if isinstance(step, Break):
            return cls(BREAK, minutes=str(step.minutes))
        ante, bring_in = (chips(amount) if amount else "" for amount in (step.ante, step.bring_in))
        return cls(
            chips(step.small_blind), chips(step.big_blind), ante, str(step.minutes or ""), bring_in, step.game
        )

    @property
    def is_break(self) -> bool:
        return self.small_blind == BREAK

    @property
    def lacks_length(self) -> bool:
        """Whether a level has blinds but no length. A row just added has neither, and is still being typed."""
        return bool(self.big_blind.strip()) and not self.is_break and not self.minutes.strip()

    def without_game(self, games: Mapping[str, Game]) -> "Row":
        """The row for whichever game falls to it. Stud's own ante and bring-in go with its name."""
        try:
            step = self.read(games)
        except Malformed:
            return replace(self, game="")
        if isinstance(step, Break) or not step.game:
            return self
        return Row.of(
            replace(step, game="", bring_in=0, ante=step.ante if games[step.game].has_blinds else 0)
        )

    def read(self, games: Mapping[str, Game]) -> Level | Break:
        minutes = _number(self.minutes, pgettext("amount in a level", "length in minutes"))
        if self.is_break:
            return Break(minutes)
        if (game := games.get(self.game)) is None and self.game:
            raise Malformed(_("That game is not on offer."))
        ante = _optional_number(self.ante, pgettext("amount in a level", "ante"))
        bring_in = (
            _optional_number(self.bring_in, pgettext("amount in a level", "bring-in"))
            if not game or game.has_bring_in
            else 0
        )
        if game and not (game.has_blinds and self.small_blind.strip()):
            # Stud's row has no small blind, so neither has one that was stud until just now.
            big = _number(
                self.big_blind,
                pgettext("amount in a level", "big blind")
                if game.has_blinds
                else pgettext("amount in a level", "bet"),
            )
            small = max(1, big // 2)
        else:
            small, big = (
                _number(self.small_blind, pgettext("amount in a level", "small blind")),
                _number(self.big_blind, pgettext("amount in a level", "big blind")),
            )
        return Level(small, big, ante, minutes, bring_in=bring_in, game=self.game)


def rows_in(data: QueryDict) -> list[Row]:
    """The rows as sent. Only a structure that has games or bring-ins sends those columns."""
    columns = (
        data.getlist(f"row_{field.name}") or (repeat("") if field.name in ("bring_in", "game") else ())
        for field in fields(Row)
    )
    return [Row(*cells) for cells in zip(*columns, strict=False)][: MAX_ROWS + 1]


def read_rows(rows: Sequence[Row], games: Mapping[str, Game]) -> Structure:
    steps = []
    for index, row in enumerate(rows):
        try:
            steps.append(row.read(games))
        except Malformed as error:
            raise FaultyStep(name_of(rows, index), index, str(error)) from None
    try:
        check_structure(tuple(steps))
    except FaultyStep as error:
        raise FaultyStep(name_of(rows, error.index), error.index, error.cause) from None
    return tuple(steps)


def name_of(rows: Sequence[Row], index: int) -> str:
    level = sum(not row.is_break for row in rows[: index + 1])
    if rows[index].is_break:
        return (
            fill(_("Break after level {level}"), level=level)
            if level
            else pgettext("pause in a tournament", "Break")
        )
    return fill(_("Level {level}"), level=level)


def packed(rows: Sequence[Row]) -> str:
    return ";".join("|".join(re.sub("[;|]", "", cell) for cell in astuple(row)) for row in rows)


def unpacked(text: str) -> list[Row]:
    return [Row(*line.split("|")[: len(fields(Row))]) for line in text.split(";")[:MAX_ROWS] if line]


def _optional_number(typed: str, what: str) -> int:
    return _number(typed, what) if typed.strip(" -–") else 0


def _number(typed: str, what: str) -> int:
    if not typed.strip():
        raise Malformed(fill(_("The {name} is missing."), name=what))
    try:
        return parse_chips(typed)
    except Refused:
        raise Malformed(
            fill(
                _("The {name} must be a whole number, up to a billion, not “{typed}”."),
                name=what,
                typed=typed[:20],
            )
        ) from None
