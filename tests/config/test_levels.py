import json

import pytest
from django.core.management import CommandError, call_command

pytestmark = pytest.mark.once


@pytest.fixture
def file(tmp_path):
    path = tmp_path / "friday.csv"
    path.write_text("Blinds;Ante;Duration\n25/50;-;15 min\nBreak;;5\n1k/2k;200;15 min\n", "utf-8-sig")
    return path


def test_json_lists_levels_and_breaks(file, capsys):
    call_command("levels", "--json", file)
    assert json.loads(capsys.readouterr().out) == {
        "levels": [
            {"small_blind": 25, "big_blind": 50, "ante": 0, "minutes": 15},
            {"break": True, "minutes": 5},
            {"small_blind": 1_000, "big_blind": 2_000, "ante": 200, "minutes": 15},
        ]
    }


def test_without_json_it_prints_a_table(file, capsys):
    call_command("levels", file)
    assert capsys.readouterr().out.splitlines() == [
        "Level       Blinds  Ante  Minutes",
        "    1        25/50     -       15",
        "Break                           5",
        "    2  1,000/2,000   200       15",
    ]


def test_a_wrong_file_fails_with_the_row_and_cause(file):
    file.write_text("Blinds,Minutes\n50/25,15\n")
    with pytest.raises(CommandError, match=r"friday\.csv: Row 2: The small blind"):
        call_command("levels", file)


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(CommandError, match=r"absent\.csv: No such file"):
        call_command("levels", tmp_path / "absent.csv")
