import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from engine.notation.blind_structures.spreadsheet import MAX_BYTES, read_structure_file
from engine.tournament.levels import MAX_ROWS, Break, Level
from engine.tournament.structures import PRESETS, generate, with_big_blind_antes
from tests.support.vocabulary import client_of
from tests.tournaments.event import director
from tests.tournaments.forms import friday_form
from tournaments.models import Tournament

pytestmark = pytest.mark.once

SHEET = "Friday levels;;\n\nDuration;Blinds;Ante\n15 min;25/50;-\n5;Break;\n15 min;1,000/2k;200\n"
LEVELS = (Level(25, 50, 0, 15), Break(5), Level(1000, 2000, 200, 15))


@pytest.fixture
def form(db, time):
    return friday_form(client_of(director()))


def upload(content):
    return {"import-file": SimpleUploadedFile("levels.csv", content)}


def pasted(text):
    return {"import-cells": text}


@pytest.mark.parametrize("how", ["file", "cells"])
def test_an_import_is_shown_before_anything_is_saved(form, how):
    sent = upload(SHEET.encode("utf-8-sig")) if how == "file" else pasted(SHEET.replace(";", "\t"))
    shown = form.use("import", **sent)
    assert "2 levels and 1 break, 35 min in all." in shown and "1,000/2,000" in shown
    assert "With 30 entrants, expect a winner after about 1 h 35 min." in shown
    assert not Tournament.objects.exists()
    assert form.save().structure == LEVELS


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"SB,BB,Minutes\n25,50,10\n200,100,10\n", "Row 3: The small blind (200) is more than the big blind"),
        (b"SB,BB,Minutes\n25,<b>,10\n", "&lt;b&gt;"),
        (b"PK\x03\x04workbook", "CSV"),
        (b"1," * MAX_BYTES, "256 KB"),
        (b"", "empty"),
    ],
    ids=["wrong", "markup", "workbook", "huge", "empty"],
)
def test_a_wrong_import_names_its_cause_and_keeps_the_levels(form, content, cause):
    tool = form.use("import", **upload(content)).partition('id="import-tool"')[2].partition("</details>")[0]
    assert cause in tool.partition("error")[2]
    assert form.save().structure == PRESETS["regular"]


def test_cells_that_were_pasted_but_not_imported_are_neither_dropped_nor_saved_unseen(form):
    answer = form.send(**pasted(SHEET))
    assert "Look over the levels" in answer.text and "2 levels and 1 break" in answer.text
    assert not Tournament.objects.exists()


@pytest.mark.parametrize("name", PRESETS)
def test_a_preset_follows_who_pays_the_ante(form, name):
    form.use(f"preset:{name}")
    assert form.save().structure == PRESETS[name]
    form.values["antes"] = "big blind"
    form.use("follow")
    assert form.save().structure == with_big_blind_antes(PRESETS[name])


def test_the_generator_takes_the_forms_stack_and_can_be_undone(form):
    form.values |= {"stack": "30k", "generate-entrants": "45", "generate-minutes": "180"}
    form.use("generate")
    assert form.save().structure == generate(
        entrants=45, stack=30_000, minutes=180, break_every=60, antes=True
    )
    form.use("undo")
    assert form.save().structure == PRESETS["regular"]


def test_the_generator_says_what_it_lacks(form):
    assert "stack" in form.use("generate", stack="").partition('class="message error')[2][:200]


def test_rows_are_added_changed_and_removed(form):
    form.use("import", **pasted(SHEET))
    for tool in ("edit", "remove:1", "level:1", "break:0"):
        form.use(tool)
    form.values["row_ante"][0] = "5"
    assert form.save().structure == (Level(25, 50, 5, 15), Break(5), LEVELS[2], Level(1500, 3000, 300, 15))


def test_a_faulty_row_is_named_and_what_was_typed_is_kept(form):
    form.values["row_big_blind"][1] = "lots"
    answer = form.send()
    assert "Level 2: The big blind must be a whole number" in answer.text and 'value="lots"' in answer.text
    assert "attachment" not in form.send(tool="export").get("Content-Disposition", "")


def test_regular_breaks_replace_the_old_ones(form):
    form.use("breaks", **{"breaks-every_minutes": "20", "breaks-minutes": "7"})
    assert form.save().structure[2:9:3] == (Break(7),) * 3


def test_the_longest_structure_fits_in_the_form(form):
    form.use("import", **pasted("SB,BB,Minutes\n" + "25,50,10\n" * MAX_ROWS))
    assert f"at most {MAX_ROWS}" in form.use("level:0")
    assert len(form.save().structure) == MAX_ROWS


@pytest.mark.parametrize("tool", ["remove:99", "level:-1", "preset:none", "undo", "?"])
def test_a_tool_that_makes_no_sense_changes_nothing(form, tool):
    form.use(tool)
    assert form.save().structure == PRESETS["regular"]


def test_exports_from_the_form_and_from_the_event_read_back_the_same(form):
    form.use("import", **pasted(SHEET))
    unsaved = form.send(tool="export")
    saved = form.client.get(f"{form.save().get_absolute_url()}levels.csv")
    for answer in (unsaved, saved):
        assert answer["Content-Disposition"] == 'attachment; filename="friday-levels.csv"'
        assert read_structure_file(answer.content) == LEVELS
