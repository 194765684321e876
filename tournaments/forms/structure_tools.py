"""The small forms that each make or complete a whole blind structure."""

from collections.abc import Mapping

from django import forms
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from accounts.plumbing.form_fields import WholeNumberField
from engine.errors import Malformed
from engine.games import Game
from engine.notation.blind_structures.spreadsheet import MAX_BYTES, read_structure, read_structure_file
from engine.tournament import structures
from engine.tournament.levels import MAX_MINUTES, Structure
from tables.wording.games import game_name
from tournaments.forms.widgets import LARGE_NUMBER


class Tool(forms.Form):
    use_required_attribute = False


class GeneratorForm(Tool):
    prefix = "generate"
    entrants = WholeNumberField(
        label=gettext_lazy("Entrants expected"),
        initial=30,
        min_value=2,
        max_value=10_000,
        widget=LARGE_NUMBER,
    )
    minutes = WholeNumberField(
        label=gettext_lazy("Length in minutes"),
        initial=120,
        min_value=structures.MIN_EVENT_MINUTES,
        max_value=structures.MAX_EVENT_MINUTES,
        widget=LARGE_NUMBER,
    )
    break_every = WholeNumberField(
        label=gettext_lazy("Break every"),
        initial=60,
        required=False,
        min_value=0,
        max_value=MAX_MINUTES,
        widget=LARGE_NUMBER,
        help_text=gettext_lazy("Minutes. 0 for none."),
    )
    antes = forms.BooleanField(label=gettext_lazy("With antes"), initial=True, required=False)

    def structure(self, *, stack: int) -> Structure:
        return structures.generate(stack=stack, **self.cleaned_data)


class ImportForm(Tool):
    prefix = "import"
    file = forms.FileField(
        label=gettext_lazy("A CSV file"),
        required=False,
        widget=forms.FileInput({"accept": ".csv,.tsv,.txt,text/csv,text/plain"}),
    )
    cells = forms.CharField(
        label=gettext_lazy("Or cells pasted from a spreadsheet"),
        required=False,
        strip=False,
        widget=forms.Textarea(
            {
                "rows": 5,
                "spellcheck": "false",
                "placeholder": gettext_lazy("Blinds, Ante, Minutes\n25/50, -, 15\nBreak, , 5"),
            }
        ),
        help_text=gettext_lazy(
            "Columns can come in any order, under their usual headings. Game, Limits and Bring-in are "
            "read too."
        ),
    )

    def structure(self, games: Mapping[str, Game]) -> Structure:
        aliases = {game_name(game.name): game.name for game in games.values()}
        if file := self.cleaned_data["file"]:
            return read_structure_file(file.read(MAX_BYTES + 1), games=games, aliases=aliases)
        if not self.cleaned_data["cells"].strip():
            raise Malformed(_("Choose a file, or paste some cells."))
        return read_structure(self.cleaned_data["cells"], games=games, aliases=aliases)


class LengthForm(Tool):
    prefix = "length"
    minutes = WholeNumberField(
        label=gettext_lazy("Minutes a level"), min_value=1, max_value=MAX_MINUTES, widget=LARGE_NUMBER
    )


class BreaksForm(Tool):
    prefix = "breaks"
    every_minutes = WholeNumberField(
        label=gettext_lazy("Minutes of play between"),
        initial=60,
        min_value=0,
        max_value=MAX_MINUTES,
        widget=LARGE_NUMBER,
        help_text=gettext_lazy("0 takes the breaks out."),
    )
    minutes = WholeNumberField(
        label=gettext_lazy("Minutes a break"),
        initial=structures.BREAK_MINUTES,
        min_value=1,
        max_value=MAX_MINUTES,
        widget=LARGE_NUMBER,
    )

    def structure(self, *, without: Structure) -> Structure:
        return structures.with_breaks(without, **self.cleaned_data)
