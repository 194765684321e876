"""The blind structure inside an event's form. Its rows travel with the form, so no tool saves or loses anything."""

import json
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from itertools import cycle
from typing import Any, TypeVar

from django.utils.functional import cached_property
from django.utils.translation import gettext as _
from django.utils.translation import ngettext, pgettext_lazy

from accounts.languages.words import fill, in_words
from engine.errors import Malformed
from engine.notation.blind_structures.spreadsheet import MissingLength
from engine.tournament.levels import MAX_ROWS, Break, FaultyStep, Level, Structure, levels_of, step_at
from engine.tournament.rotation import Rotation
from engine.tournament.structures import BREAK_MINUTES, PRESETS, likely_minutes, with_big_blind_antes
from tables.wording.games import game_name
from tournaments.display.levels import Bets, Rung, ladder, length_in_words
from tournaments.forms.draft_values import typed_value
from tournaments.forms.games import GamePicker
from tournaments.forms.structure_cells import Cell, cells_of
from tournaments.forms.structure_rows import (
    Row,
    name_of,
    packed,
    read_rows,
    rows_in,
    unpacked,
)
from tournaments.forms.structure_tools import BreaksForm, GeneratorForm, ImportForm, LengthForm, Tool
from tournaments.models import SavedStructure, Tournament, mixes

AnyTool = TypeVar("AnyTool", bound=Tool)


_SPEEDS = {
    "turbo": pgettext_lazy("speed of the levels", "turbo"),
    "regular": pgettext_lazy("speed of the levels", "regular"),
    "deep": pgettext_lazy("speed of the levels", "deep"),
}


@dataclass(frozen=True)
class Line:
    name: str
    row: Row
    fault: str
    cells: list[Cell]
    game_in_turn: str
    """In a mix, the name of the game that falls to a level which names none."""


@dataclass(frozen=True)
class Preset:
    name: str
    structure: Structure


class StructureEditor:
    """The blind structure editor. `draft` has the rest of the form's antes, stack and late registration."""

    def __init__(
        self, data: Any, files: Mapping[str, Any], first: Structure, draft: Tournament, picker: GamePicker
    ) -> None:
        self.data, self.files, self.draft = data or {}, files, draft
        self.picker, self.games = picker, picker.games
        self.rows = rows_in(data) if data else list(map(Row.of, first))
        self.is_editing = bool(self.data.get("editing"))
        self.news = ""
        self.replaced = ""
        """The rows before the last tool, packed for undoing it."""
        self.added: int | None = None
        self.generator = self._as_typed(GeneratorForm)
        self.importer = self._as_typed(ImportForm)
        self.breaks = self._as_typed(BreaksForm)
        self.length = self._as_typed(LengthForm)

    def use(self, tool: str) -> None:
        """Run a tool, such as `import`, `preset:turbo` or `remove:3`. One that makes no sense does nothing."""
        match tool.partition(":")[::2]:
            case "preset", key if key in self.presets:
                preset = self.presets[key]
                self._replace(
                    self._with_its_antes(preset.structure),
                    fill(_("This is the {name} preset."), name=preset.name),
                )
            case "generate", _rest:
                self.generator = self._run(
                    GeneratorForm,
                    lambda form: self._with_its_antes(form.structure(stack=self.draft.stack)),
                    _("These levels are made to measure."),
                )
            case "import", _rest:
                self.importer = self._run(
                    ImportForm,
                    lambda form: form.structure(self.games),
                    _("Imported. Look the levels over before you save."),
                )
                if self.news:
                    self.importer = ImportForm()
            case "length", _rest if self.lacks_lengths:
                self._set_length()
            case "breaks", _rest:
                self.breaks = self._run(
                    BreaksForm,
                    lambda form: form.structure(without=read_rows(self.rows, self.games)),
                    _("The breaks are set."),
                )
            case "big-blind-antes", _rest if self.structure:
                self._replace(
                    self._with_big_blind_antes(self.structure), _("Each ante is now one big blind.")
                )
            case "spell-out", _rest if self.structure:
                self._replace(
                    self.rotation.spelled_out(self.structure),
                    _("Each level now has its own game and stakes."),
                )
                self.is_editing = True
            case "follow", _rest if self.names_games:
                self._follow_picker()
            case "follow", _rest if self.preset:
                self.rows = list(map(Row.of, self._with_its_antes(self.presets[self.preset].structure)))
            case "undo", _rest:
                self.rows, self.news = unpacked(self.data.get("replaced", "")) or self.rows, _("Undone.")
            case "edit", _rest:
                self.is_editing = not self.is_editing
            case (("remove" | "level" | "break") as verb, at) if at in map(str, range(len(self.rows))):
                self._change_row(verb, int(at))

    def import_what_waits(self) -> bool:
        """Apply cells or a length that were typed but never applied. They must not be dropped, nor saved unseen."""
        if is_waiting := bool(self.data.get("import-cells", "").strip() or self.files.get("import-file")):
            self.use("import")
        elif is_waiting := self.lacks_lengths and bool(self.data.get("length-minutes", "").strip()):
            self.use("length")
        return is_waiting

    @property
    def names_games(self) -> bool:
        return any(row.game for row in self.rows)

    @property
    def has_bring_ins(self) -> bool:
        return any(row.bring_in for row in self.rows)

    @property
    def named_rotation(self) -> Rotation | None:
        """The games that the levels name, which count instead of those chosen above them."""
        keys = list(dict.fromkeys(row.game for row in self.rows if row.game in self.games))
        return mixes.rotation_of(keys, self.games) if keys else None

    @property
    def rotation(self) -> Rotation:
        return self.named_rotation or self.picker.chosen_or_usual

    @property
    def picker_values(self) -> str:
        """As JSON, what the page's script sets the choice of games to, so that it agrees with the levels."""
        return json.dumps(self.picker.values_for(self.named_rotation)) if self.named_rotation else ""

    @property
    def lacks_lengths(self) -> bool:
        return any(row.lacks_length for row in self.rows)

    @property
    def structure(self) -> Structure | None:
        return None if self._error else read_rows(self.rows, self.games)

    @property
    def fault(self) -> str:
        return in_words(error) if (error := self._error) else ""

    @property
    def _error(self) -> Malformed | None:
        try:
            read_rows(self.rows, self.games)
        except Malformed as error:
            return error
        return None

    @property
    def preset(self) -> str:
        structure = self.structure
        for key, preset in self.presets.items():
            if structure in (preset.structure, with_big_blind_antes(preset.structure)):
                return key
        return ""

    @cached_property
    def presets(self) -> dict[str, Preset]:
        """The engine's presets, and then the structures that staff have saved."""
        saved = SavedStructure.objects.filter(is_enabled=True)
        return {name: Preset(str(_SPEEDS[name]), structure) for name, structure in PRESETS.items()} | {
            f"saved-{each.pk}": Preset(each.name, each.structure) for each in saved
        }

    @property
    def lines(self) -> list[Line]:
        fault = self._error
        causes = {fault.index: in_words(fault.cause)} if isinstance(fault, FaultyStep) else {}
        sends_bring_ins = self.names_games or self.has_bring_ins
        in_turn = cycle(game_name(game.name) for _key, game in self.rotation.games)
        is_in_turn = self.rotation.is_mixed and not self.names_games
        return [
            Line(
                name_of(self.rows, at),
                row,
                causes.get(at, ""),
                cells_of(row, self.games.get(row.game), has_bring_ins=sends_bring_ins),
                next(in_turn) if is_in_turn and not row.is_break else "",
            )
            for at, row in enumerate(self.rows)
        ]

    @property
    def ladder(self) -> list[Rung]:
        self.draft.structure = read_rows(self.rows, self.games)
        self.draft.mix = self.rotation
        return ladder(self.draft)

    @property
    def summary(self) -> str:
        structure = read_rows(self.rows, self.games)
        levels, breaks = len(self._levels), len(structure) - len(self._levels)
        counted = fill(ngettext("{count} level", "{count} levels", levels), count=levels)
        length = length_in_words(sum(step.minutes for step in structure))
        if not breaks:
            return fill(_("{levels} and no breaks, {length} in all."), levels=counted, length=length)
        # Translators: {levels} is such as "12 levels".
        return fill(
            ngettext(
                "{levels} and {count} break, {length} in all.",
                "{levels} and {count} breaks, {length} in all.",
                breaks,
            ),
            levels=counted,
            count=breaks,
            length=length,
        )

    @property
    def first_bets(self) -> Bets | None:
        return None if self._error else self.ladder[0].bets

    @property
    def needs_showing(self) -> bool:
        """Whether it holds anything but a preset, or has something to say."""
        tools = (self.generator, self.importer, self.breaks, self.length)
        has_warning = self.has_small_antes_for_the_table or self.has_big_antes_for_each
        return (
            not self.preset
            or self.is_editing
            or has_warning
            or bool(self.news)
            or any(tool.errors for tool in tools)
        )

    @property
    def forecast(self) -> str:
        """How long the event is likely to last with the generator's field. The levels' total says little of that."""
        entrants = typed_value(self.generator, "entrants")
        if not (entrants and self.draft.stack and (structure := self.structure)):
            return ""
        minutes = likely_minutes(structure, entrants * self.draft.stack)
        return fill(
            _("With {entrants:,} entrants, expect a winner after about {length}."),
            entrants=entrants,
            length=length_in_words(minutes),
        )

    @property
    def has_small_antes_for_the_table(self) -> bool:
        return self._is_ante_for_table and any(
            0 < 2 * level.ante < level.big_blind for level in self._with_blinds
        )

    @property
    def has_big_antes_for_each(self) -> bool:
        return not self._is_ante_for_table and any(
            level.ante >= level.big_blind for level in self._with_blinds
        )

    @property
    def _levels(self) -> list[Level]:
        return levels_of(self.structure or ())

    @property
    def _with_blinds(self) -> list[Level]:
        """The levels that are played with blinds, each with the ante that it really takes."""
        rotation = self.rotation
        spelled = levels_of(rotation.spelled_out(self.structure or ()))
        return [level for level in spelled if rotation.by_key[level.game].has_blinds]

    @property
    def _is_ante_for_table(self) -> bool:
        return self.draft.antes == Tournament.Antes.BIG_BLIND and self.rotation.has_blinds

    def _with_its_antes(self, structure: Structure) -> Structure:
        return self._with_big_blind_antes(structure) if self._is_ante_for_table else structure

    def _with_big_blind_antes(self, structure: Structure) -> Structure:
        """A level that names a stud game keeps its ante, which each player pays."""
        stud = {key for key, game in self.games.items() if not game.has_blinds}
        pairs = zip(structure, with_big_blind_antes(structure), strict=True)
        return tuple(old if isinstance(old, Level) and old.game in stud else new for old, new in pairs)

    def _as_typed(self, tool: type[AnyTool]) -> AnyTool:
        """A tool's form with what was typed, unbound, so that a tool which was not used shows no errors."""
        is_sent = any(key.startswith(f"{tool.prefix}-") for key in self.data)
        typed = {name: self.data.get(f"{tool.prefix}-{name}", "") for name in tool.base_fields}
        return tool(initial=typed if is_sent else None)

    def _run(self, tool: type[AnyTool], make: Callable[[AnyTool], Structure], news: str) -> AnyTool:
        form = tool(self.data, self.files)  # type: ignore[arg-type]
        if form.is_valid():
            try:
                self._replace(make(form), news)
            except MissingLength as error:
                self._replace(error.structure, fill(_("The blinds are imported. {fault}"), fault=error))
                # The page's script moves the focus to what has this mark.
                self.length.fields["minutes"].widget.attrs["data-added"] = True
            except Malformed as error:
                form.add_error(None, in_words(error))
        return form

    def _follow_picker(self) -> None:
        """Take the games out of the levels, if others have just been chosen above them."""
        if self.picker.chosen_or_usual.by_key.keys() != self.rotation.by_key.keys():
            self.replaced, self.news = packed(self.rows), _("The levels now follow the games chosen above.")
            self.rows = [row.without_game(self.games) for row in self.rows]

    def _set_length(self) -> None:
        self.length = LengthForm(self.data)
        if self.length.is_valid():
            minutes = str(self.length.cleaned_data["minutes"])
            self.replaced, self.news = (
                packed(self.rows),
                _("The lengths are set. Look them over before you save."),
            )
            self.rows = [replace(row, minutes=minutes) if row.lacks_length else row for row in self.rows]

    def _replace(self, structure: Structure, news: str) -> None:
        self.replaced, self.rows, self.news = packed(self.rows), list(map(Row.of, structure)), news

    def _change_row(self, verb: str, at: int) -> None:
        if verb == "remove" and len(self.rows) > 1:
            self.replaced, self.news = (
                packed(self.rows),
                fill(_("{step} is removed."), step=name_of(self.rows, at)),
            )
            del self.rows[at]
        elif verb == "remove":
            self.news = _("A structure needs at least one level.")
        elif len(self.rows) >= MAX_ROWS:
            self.news = fill(_("A structure has at most {most} levels and breaks."), most=MAX_ROWS)
        else:
            self.added = at + 1
            self.rows.insert(
                at + 1, Row.of(Break(BREAK_MINUTES)) if verb == "break" else self._level_after(at)
            )

    def _level_after(self, at: int) -> Row:
        """A level to insert: half as much again at the end, and elsewhere the same as the one before."""
        structure = self.structure
        if structure and at == len(structure) - 1:
            return Row.of(step_at(structure, at + 1))
        return next((row for row in reversed(self.rows[: at + 1]) if not row.is_break), Row())
