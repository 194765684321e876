"""What a club's people type stays text on each of its pages, and in its files."""

import csv
import io

import pytest

from accounts.models import Club, User
from tables.models import Table
from tests.safety.clubs.table import PARTS, rows_of
from tests.safety.clubs.world import ClubWorld
from tests.safety.test_text import ESCAPED, MARKUP
from tests.safety.world import undone
from tournaments.models import ClubPlayer, Correction, Evening, Preset, Season, Tournament

TYPED = {
    Club: ("name", "notice"),
    ClubPlayer: ("typed_name",),
    Correction: ("reason",),
    Evening: ("title",),
    Preset: ("name",),
    Season: ("name",),
    Table: ("title",),
    Tournament: ("name",),
    User: ("name",),
}


@pytest.mark.once
@pytest.mark.exhaustive
@pytest.mark.parametrize("part", PARTS, ids=lambda part: part.__name__.rpartition(".")[2])
def test_in_every_page_header_and_spreadsheet(committed_db, time, part):
    world, showing = ClubWorld(time, part), 0
    for model, columns in TYPED.items():
        for column in columns:
            for pk in model.objects.exclude(**{column: ""}).values_list("pk", flat=True):
                model.objects.filter(pk=pk).update(**{column: f"{MARKUP}{pk}"})
    for row in (row for row in rows_of(part) if row.verb == "GET" and row.expected[-1] == "y"):
        with undone():
            response = world.browser("owner").get(row.path(world.places), row.fields(world.places))
            text = response.getvalue().decode(errors="replace")
        assert "<q" not in str(response.headers), row
        if "html" in response["Content-Type"]:
            assert "<q x" not in text and "x='\"" not in text, row
            showing += ESCAPED in text
        elif "csv" in response["Content-Type"]:
            assert not [cell for line in csv.reader(io.StringIO(text)) for cell in line if cell[:1] == "="], (
                row
            )
    assert showing
