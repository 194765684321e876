"""The small forms that each make or complete a whole blind structure."""

from collections.abc import Mapping

from django import forms

from engine.errors import Malformed
from engine.games import Game
from engine.notation.blind_structures.spreadsheet import MAX_BYTES, read_structure, read_structure_file
from engine.tournament import structures
from engine.tournament.levels import MAX_MINUTES, Structure


class Tool(forms.Form):
    use_required_attribute = False


class GeneratorForm(Tool):
    prefix = "generate"
    entrants = forms.IntegerField(label="Entrants expected", initial=30, min_value=2, max_value=10_000)
    minutes = forms.IntegerField(
        label="Length in minutes",
        initial=120,
        min_value=structures.MIN_EVENT_MINUTES,
        max_value=structures.MAX_EVENT_MINUTES,
    )
    break_every = forms.IntegerField(
        label="Break every",
        initial=60,
        required=False,
        min_value=0,
        max_value=MAX_MINUTES,
        help_text="Minutes. 0 for none.",
    )
    antes = forms.BooleanField(label="With antes", initial=True, required=False)

    def structure(self, *, stack: int) -> Structure:
        return structures.generate(stack=stack, **self.cleaned_data)


class ImportForm(Tool):
    prefix = "import"
    file = forms.FileField(
        label="A CSV file",
        required=False,
        widget=forms.FileInput({"accept": ".csv,.tsv,.txt,text/csv,text/plain"}),
    )
    cells = forms.CharField(
        label="Or cells pasted from a spreadsheet",
        required=False,
        strip=False,
        widget=forms.Textarea(
            {
                "rows": 5,
                "spellcheck": "false",
                "placeholder": "Blinds, Ante, Minutes\n25/50, -, 15\nBreak, , 5",
            }
        ),
        help_text="Columns can come in any order, under their usual headings. Game, Limits and Bring-in are read too.",
    )

    def structure(self, games: Mapping[str, Game]) -> Structure:
        if file := self.cleaned_data["file"]:
            return read_structure_file(file.read(MAX_BYTES + 1), games=games)
        if not self.cleaned_data["cells"].strip():
            raise Malformed("Choose a file, or paste some cells.")
        return read_structure(self.cleaned_data["cells"], games=games)


class LengthForm(Tool):
    prefix = "length"
    minutes = forms.IntegerField(label="Minutes a level", min_value=1, max_value=MAX_MINUTES)


class BreaksForm(Tool):
    prefix = "breaks"
    every_minutes = forms.IntegerField(
        label="Minutes of play between",
        initial=60,
        min_value=0,
        max_value=MAX_MINUTES,
        help_text="0 takes the breaks out.",
    )
    minutes = forms.IntegerField(
        label="Minutes a break", initial=structures.BREAK_MINUTES, min_value=1, max_value=MAX_MINUTES
    )

    def structure(self, *, without: Structure) -> Structure:
        return structures.with_breaks(without, **self.cleaned_data)
