"""The blind structure inside an event's form. Its rows travel with the form, so no tool saves or loses anything."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, TypeVar

from engine.errors import Malformed
from engine.notation.blind_structures.spreadsheet import MissingLength
from engine.tournament.levels import MAX_ROWS, Break, FaultyStep, Level, Structure, step_at
from engine.tournament.structures import BREAK_MINUTES, PRESETS, likely_minutes, with_big_blind_antes
from tournaments.display.levels import Rung, ladder, length_in_words
from tournaments.forms.draft_values import typed_value
from tournaments.forms.structure_rows import (
    Row,
    name_of,
    packed,
    read_rows,
    rows_in,
    unpacked,
)
from tournaments.forms.structure_tools import BreaksForm, GeneratorForm, ImportForm, LengthForm, Tool
from tournaments.models import SavedStructure, Tournament

AnyTool = TypeVar("AnyTool", bound=Tool)


@dataclass(frozen=True)
class Line:
    name: str
    row: Row
    fault: str


@dataclass(frozen=True)
class Preset:
    name: str
    structure: Structure


class StructureEditor:
    """The blind structure editor. `draft` has the rest of the form's game, antes, stack and late registration."""

    def __init__(self, data: Any, files: Mapping[str, Any], first: Structure, draft: Tournament) -> None:
        self.data, self.files, self.draft = data or {}, files, draft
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
                self._replace(self._with_its_antes(preset.structure), f"This is the {preset.name} preset.")
            case "generate", _:
                self.generator = self._run(
                    GeneratorForm,
                    lambda form: self._with_its_antes(form.structure(stack=self.draft.stack)),
                    "These levels are made to measure.",
                )
            case "import", _:
                self.importer = self._run(
                    ImportForm, ImportForm.structure, "Imported. Look the levels over before you save."
                )
                if self.news:
                    self.importer = ImportForm()
            case "length", _ if self.lacks_lengths:
                self._set_length()
            case "breaks", _:
                self.breaks = self._run(
                    BreaksForm,
                    lambda form: form.structure(without=read_rows(self.rows)),
                    "The breaks are set.",
                )
            case "big-blind-antes", _ if self.structure:
                self._replace(with_big_blind_antes(self.structure), "Each ante is now one big blind.")
            case "follow", _ if self.preset:
                self.rows = list(map(Row.of, self._with_its_antes(self.presets[self.preset].structure)))
            case "undo", _:
                self.rows, self.news = unpacked(self.data.get("replaced", "")) or self.rows, "Undone."
            case "edit", _:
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
    def lacks_lengths(self) -> bool:
        return any(row.lacks_length for row in self.rows)

    @property
    def structure(self) -> Structure | None:
        return None if self.fault else read_rows(self.rows)

    @property
    def fault(self) -> Malformed | None:
        try:
            read_rows(self.rows)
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
        return {name: Preset(name, structure) for name, structure in PRESETS.items()} | {
            f"saved-{each.pk}": Preset(each.name, each.structure) for each in saved
        }

    @property
    def lines(self) -> list[Line]:
        fault = self.fault
        causes = {fault.index: fault.cause} if isinstance(fault, FaultyStep) else {}
        return [Line(name_of(self.rows, at), row, causes.get(at, "")) for at, row in enumerate(self.rows)]

    @property
    def ladder(self) -> list[Rung]:
        self.draft.structure = read_rows(self.rows)
        return ladder(self.draft)

    @property
    def summary(self) -> str:
        structure = read_rows(self.rows)
        levels, breaks = len(self._levels), len(structure) - len(self._levels)
        return (
            f"{levels} level{'s' * (levels != 1)} and {breaks or 'no'} break{'s' * (breaks != 1)}, "
            f"{length_in_words(sum(step.minutes for step in structure))} in all."
        )

    @property
    def forecast(self) -> str:
        """How long the event is likely to last with the generator's field. The levels' total says little of that."""
        entrants = typed_value(self.generator, "entrants")
        if not (entrants and self.draft.stack and (structure := self.structure)):
            return ""
        minutes = likely_minutes(structure, entrants * self.draft.stack)
        return f"With {entrants:,} entrants, expect a winner after about {length_in_words(minutes)}."

    @property
    def has_small_antes_for_the_table(self) -> bool:
        return self._is_ante_for_table and any(0 < 2 * level.ante < level.big_blind for level in self._levels)

    @property
    def has_big_antes_for_each(self) -> bool:
        is_each = not self._is_ante_for_table and self.draft.game.has_blinds
        return is_each and any(level.ante >= level.big_blind for level in self._levels)

    @property
    def _levels(self) -> list[Level]:
        return [step for step in self.structure or () if isinstance(step, Level)]

    @property
    def _is_ante_for_table(self) -> bool:
        return self.draft.antes == Tournament.Antes.BIG_BLIND and self.draft.game.has_blinds

    def _with_its_antes(self, structure: Structure) -> Structure:
        return with_big_blind_antes(structure) if self._is_ante_for_table else structure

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
                self._replace(error.structure, f"The blinds are imported. {error}")
                # The page's script moves the focus to what has this mark.
                self.length.fields["minutes"].widget.attrs["data-added"] = True
            except Malformed as error:
                form.add_error(None, str(error))
        return form

    def _set_length(self) -> None:
        self.length = LengthForm(self.data)
        if self.length.is_valid():
            minutes = str(self.length.cleaned_data["minutes"])
            self.replaced, self.news = (
                packed(self.rows),
                "The lengths are set. Look them over before you save.",
            )
            self.rows = [replace(row, minutes=minutes) if row.lacks_length else row for row in self.rows]

    def _replace(self, structure: Structure, news: str) -> None:
        self.replaced, self.rows, self.news = packed(self.rows), list(map(Row.of, structure)), news

    def _change_row(self, verb: str, at: int) -> None:
        if verb == "remove" and len(self.rows) > 1:
            self.replaced, self.news = packed(self.rows), f"{name_of(self.rows, at)} is removed."
            del self.rows[at]
        elif verb == "remove":
            self.news = "A structure needs at least one level."
        elif len(self.rows) >= MAX_ROWS:
            self.news = f"A structure has at most {MAX_ROWS} levels and breaks."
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
