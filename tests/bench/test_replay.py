import json

import pytest

from tests.bench import replay
from tests.bench.engine import own_hands


@pytest.mark.parametrize(
    ("words", "as_json", "differ", "failures"),
    [
        ((1, 1), (1, 1), 0, []),
        ((1.01, 1), (1, 1), 0, ["words is under 4 times as fast"]),
        ((1, 1), (1, 1.01), 0, ["json is under 4 times as fast"]),
        ((1, 1), (1, 1), 1, ["results differ"]),
    ],
)
def test_a_slow_or_wrong_replay_fails(capsys, words, as_json, differ, failures):
    times = {"pokerkit": (4, 4), "words": words, "json": as_json}
    rounds = [{name: {"wall": wall, "cpu": cpu} for name, (wall, cpu) in times.items()}]
    assert replay.judge({"source": "file", "hands": 1, "differ": differ}, rounds) == bool(failures)
    assert json.loads(capsys.readouterr().out.splitlines()[-1])["failures"] == failures


@pytest.mark.exhaustive
def test_both_processes_replay_the_file_alike(tmp_path, capsys):
    (file := tmp_path / "some.phhs").write_text(own_hands(20))
    replay.main([str(file), "--rounds", "1"])
    report = json.loads(capsys.readouterr().out.splitlines()[-1])
    assert (report["hands"], report["differ"]) == (20, 0)
