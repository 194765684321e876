import json
from pathlib import Path

import pytest
from django.core.management import call_command

from engine.games import HOLDEM
from engine.notation import proof_file
from tests.engine.proofs import forgeries, proved_hand
from tests.support.site import manage

HAND, PROOFS = proved_hand(HOLDEM, 1)
HONEST = proof_file.dump(PROOFS[0])


def verify(file):
    done = manage("verify", file, FIFTHSTREET_DATA=str(file / "no-such-folder"))
    return done.returncode, done.stdout


def test_a_proof_saved_on_windows_is_verified_without_a_database(tmp_path):
    (file := tmp_path / "proof.json").write_text(json.dumps(HONEST, indent=1), "utf-16", newline="\r\n")
    code, said = verify(file)
    assert code == 0 and "Verified" in said and HONEST["root"] in said
    assert "p1: {} {}".format(*HAND.players[0].cards) in said


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (json.dumps(next(forgeries(HONEST))), "THE DEAL FAILS ITS PROOF"),
        (json.dumps(HONEST)[:-40], "It is not JSON"),
        (json.dumps(HONEST | {"proof": 3}), "needs a later version"),
        (" " * 200_000, "larger than a proof can be"),
    ],
    ids=["forged", "cut short", "later format", "huge"],
)
def test_a_bad_file_fails_with_its_cause(tmp_path, text, words):
    (file := tmp_path / "proof.json").write_text(text)
    code, said = verify(file)
    assert code == 1 and words in said


def test_a_proof_of_two_runs_names_each_board(tmp_path, capsys):
    frozen = Path(__file__).parents[1] / "engine" / "proof_2.jsonl"
    (file := tmp_path / "proof.json").write_text(frozen.read_text().splitlines()[-1])
    call_command("verify", file, "--json")
    said = json.loads(capsys.readouterr().out)
    assert said["result"] == "verified"
    assert {"board", "second"} <= {line.partition(":")[0] for line in said["lines"]}
