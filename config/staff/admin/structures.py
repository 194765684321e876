"""The admin's pages for saved blind structures."""

from typing import Any

from django import forms
from django.contrib import admin
from django.http import HttpRequest

from accounts.plumbing.form_fields import TitleField
from config.staff.admin.base import StaffAdmin
from engine.errors import Malformed
from engine.notation.blind_structures.spreadsheet import read_structure, write_structure
from engine.tournament.levels import Level, Structure, dump_structure
from engine.tournament.structures import PRESETS
from tournaments.display.levels import length_in_words
from tournaments.models import SavedStructure


class StructureForm(forms.ModelForm):
    name = TitleField(max_length=30)
    cells = forms.CharField(
        label="Levels",
        strip=False,
        widget=forms.Textarea({"rows": 22, "spellcheck": "false", "class": "vLargeTextField cells"}),
        help_text="Edit these, or paste cells from a spreadsheet. "
        "Columns can come in any order, under their usual headings.",
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.initial["cells"] = write_structure(
            self.instance.structure if self.instance.pk else PRESETS["regular"]
        )

    def clean_name(self) -> str:
        name: str = self.cleaned_data["name"]
        others = SavedStructure.objects.exclude(pk=self.instance.pk).values_list("name", flat=True)
        if name.casefold() in {other.casefold() for other in (*PRESETS, *others)}:
            raise forms.ValidationError("A structure has that name already.")
        return name

    def clean_cells(self) -> Structure:
        try:
            structure = read_structure(self.cleaned_data["cells"])
        except Malformed as error:
            raise forms.ValidationError(str(error)) from None
        self.instance.levels = dump_structure(structure)
        return structure


@admin.register(SavedStructure)
class StructureAdmin(StaffAdmin):
    form = StructureForm
    list_display = ["name", "in_brief", "is_enabled"]

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return request.user.has_perm("tournaments.delete_savedstructure")

    def get_fields(self, request: HttpRequest, obj: Any = None) -> Any:
        can_edit = obj is None or self.has_change_permission(request, obj)
        return ["name", "is_enabled", "cells" if can_edit else "in_brief"]

    def in_brief(self, saved: SavedStructure) -> str:
        levels = [step for step in saved.structure if isinstance(step, Level)]
        length = length_in_words(sum(step.minutes for step in saved.structure))
        start = f"{levels[0].small_blind:,}/{levels[0].big_blind:,}"
        return f"{len(levels)} level{'s' * (len(levels) > 1)} from {start}, {length} in all"
