import json
import socket
import sys
from subprocess import PIPE, Popen

import pytest
from django.core.management import CommandError, call_command
from django.db.models import F

from accounts.models import Wallet
from tables.models import Seat, Table
from tests.support.programs import run
from tests.support.site import ROOT, manage
from tests.support.vocabulary import Felt

HAND = """variant = "NT"
antes = [0, 0]
blinds_or_straddles = [25, 50]
min_bet = 50
starting_stacks = [2000, 2000]
actions = ["d dh p1 AsAh", "d dh p2 KsKh", {}]
"""


def test_replay_names_a_damaged_hand_and_goes_on_without_a_database(tmp_path):
    hands = {"a": '"p2 f"', "broken": '"p2 f', "b": "", "c": '"p2 cbr 99"'}
    file = tmp_path / "night.phhs"
    file.write_text("".join(f"[{name}]\n{HAND.format(actions)}" for name, actions in hands.items()))
    done = manage(
        "replay", "--json", tmp_path / "missing.phh", file, FIFTHSTREET_DATA=str(file / "no-such-folder")
    )
    missing, a, broken, b, c = map(json.loads, done.stdout.splitlines())
    assert a == {"hand": "a", "stacks": [2025, 1975]}
    assert b == {"hand": "b", "stacks": [1950, 1975], "to_act": "p2", "call": 25, "raise_to": [100, 2000]}
    assert c == {"hand": "c", "refused": 3, "error": "The minimum raise is to 100."}
    assert "No such file" in missing["error"] and "line 14" in broken["error"]
    assert f"{file}: hand broken:" in done.stderr and done.returncode == 1


def test_replay_tells_a_hand_in_words(tmp_path, capsys):
    (file := tmp_path / "one.phh").write_text(HAND.format('"p2 cbr 150", "p1 f"'))
    call_command("replay", file)
    story = capsys.readouterr().out
    for line in (
        "p1 (2,000) A♠ A♥",
        "p2 raises to 150",
        "p2 wins the pot, 100",
        "Stacks: p1 1,950 (-50), p2 2,050 (+50)",
    ):
        assert line in story


def test_replay_tells_a_hand_as_another_program_wrote_it(tmp_path):
    text = """# Saved on Windows
variant = 'NT'
ante_trimming_status = true
antes = [0.0, 0.0]
blinds_or_straddles = [25.00, 50.00]
min_bet = 50
starting_stacks = [500, 500]
actions = [
  # Preflop
  'd dh p1 ????', 'd dh p2 ????',  # unseen
  'p2 cbr 500 # shoves', 'p1 cc', 'd db 2c7d9c', 'd db 3d', 'd db 8h', 'p2 sm 4s2h', 'p1 sm',
]
players = ['Zoë', "Ben\\u001b[2J"]
event = 'Friday game'
year = 2027
month = 3
day = 5
time = 19:00:00
finishing_stacks = [0, 990]
"""
    (file := tmp_path / "ONE.PHH").write_bytes(text.replace("\n", "\r\n").encode("utf-8-sig"))
    done = manage("replay", file, PYTHONIOENCODING="ascii")
    assert done.stdout.splitlines()[:5] == [
        "Hand ONE",
        "Friday game, 2027-03-05",
        "Texas Hold'em, 25/50",
        "  Zo? (500) ?? ??",
        "  Ben [2J (500) 4s 2h, button",
    ]
    assert "Zo? does not show" in done.stdout and "shows ??" not in done.stdout
    assert "Stacks: Zo? 0 (-500), Ben [2J 1,000 (+500)" in done.stdout
    assert "The file gives other stacks: 0, 990." in done.stdout


def test_replay_stops_quietly_when_its_reader_does(tmp_path):
    hand = HAND.format('"p2 f"')
    (file := tmp_path / "many.phhs").write_text("".join(f"[{number}]\n{hand}" for number in range(1000)))
    with Popen([sys.executable, "manage.py", "replay", file], cwd=ROOT, stdout=PIPE, stderr=PIPE) as process:
        assert process.stdout.readline() == b"Hand 0\n"
        process.stdout.close()
        assert process.stderr.read() == b""


def test_replay_names_pokerstars_text(tmp_path, capsys):
    (file := tmp_path / "hands.txt").write_text("PokerStars Hand #1:  Hold'em No Limit (10/20)\n[As Ks]\n")
    with pytest.raises(CommandError):
        call_command("replay", file)
    assert "This is PokerStars text" in capsys.readouterr().err


def move_a_chip_between_seats():
    for seat, chips in zip(Seat.objects.all(), (1, -1), strict=True):
        Seat.objects.filter(pk=seat.pk).update(stack=F("stack") + chips)


def damage_the_hand():
    Table.objects.update(hand={"players": [], "record": {}})


@pytest.mark.parametrize(
    ("damage", "fault"),
    [
        (
            lambda: Wallet.objects.filter(kind="player").update(balance=F("balance") + 1),
            "transfers add up to 8,000",
        ),
        (lambda: Seat.objects.update(added=5, bought_in=2005), "4,010 chips at its seats, and 4,000 credits"),
        (move_a_chip_between_seats, "buy-ins and hands come to 2,000"),
        (move_a_chip_between_seats, "did not begin with the stacks"),
        (damage_the_hand, "cannot be replayed"),
    ],
)
def test_audit_finds_a_credit_or_chip_out_of_place(db, time, capsys, damage, fault):
    Felt.opened("Ada", "Ben", time=time).deal()
    call_command("audit", "--json")
    assert json.loads(capsys.readouterr().out) == {"faults": []}
    damage()
    with pytest.raises(CommandError):
        call_command("audit")
    assert fault in capsys.readouterr().out


@pytest.mark.parametrize(
    ("command", "file", "content", "cause"),
    [
        ("audit", "fifthstreet.sqlite3", b"", "Run `serve` or `migrate` first"),
        ("serve --port 0", "fifthstreet.sqlite3", b"\xff" * 200, "cannot be used: file is not a database"),
        ("serve --port 0", "secret-key", b"", "is empty or damaged"),
    ],
)
def test_a_data_folder_that_cannot_be_used_is_named_with_the_cause(tmp_path, command, file, content, cause):
    (tmp_path / file).write_bytes(content)
    done = manage(*command.split(), FIFTHSTREET_DATA=str(tmp_path))
    assert done.returncode == 1 and str(tmp_path / file) in done.stderr and cause in done.stderr
    assert "Traceback" not in done.stderr


def test_a_command_runs_no_code_from_the_current_folder(tmp_path):
    (tmp_path / "environ.py").write_text("raise SystemExit('From the downloads folder')")
    (tmp_path / "one.phh").write_text(HAND.format('"p2 f"'))
    command = [sys.executable, ROOT / "manage.py", "replay", "--json", "one.phh"]
    assert json.loads(run(*command, cwd=tmp_path))["stacks"] == [2025, 1975]


def test_serve_says_when_its_port_is_taken():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        done = manage("serve", "--port", taken.getsockname()[1])
    assert done.returncode == 1 and "Try another port" in done.stderr


def test_the_migrations_match_the_models(db, capsys):
    call_command("makemigrations", "--check", "--dry-run")
    assert "No changes" in capsys.readouterr().out
