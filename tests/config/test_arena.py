import json
import tomllib

import pytest
from django.core.management import CommandError, call_command

pytestmark = pytest.mark.once

HAND = """
[{name}]
variant = "NT"
antes = [0, 0]
blinds_or_straddles = [50, 100]
min_bet = 100
starting_stacks = [10000, 10000]
actions = ["d dh p1 {cards}", "d dh p2 ????", "p2 cbr 10000", "{answer}"]
"""


@pytest.fixture
def arena(capsys):
    def run(*arguments):
        call_command("arena", "--json", *map(str, arguments))
        return json.loads(capsys.readouterr().out.splitlines()[-1])

    return run


@pytest.fixture
def hands(tmp_path):
    path = tmp_path / "real.phhs"
    played = [("AsAh", "p1 cc"), ("7s2h", "p1 f"), ("KsKh", "p1 cc"), ("7s2h", "p1 cc")]
    path.write_text("".join(HAND.format(name=at, cards=c, answer=a) for at, (c, a) in enumerate(played)))
    return path


def winnings(report):
    return {name: side["per_100"] for name, side in report["sides"].items()}


def test_by_default_the_styles_play_each_other_and_the_seed_fixes_the_result(arena):
    report = arena("--hands", 24)
    assert (report["game"], report["seats"], report["hands"]) == ("NT", 6, 24)
    assert set(report["sides"]) == {"tight", "solid", "aggressive", "loose", "wild", "expert"}
    assert sum(side["per_100"] * side["hands"] for side in report["sides"].values()) == pytest.approx(
        0, abs=8
    )
    assert winnings(arena("--hands", 24)) == winnings(report) != winnings(arena("--hands", 24, "--seed", 5))


def test_the_last_side_fills_the_table(arena):
    sides = arena("--hands", 4, "--sides", "Solid, call", "--seats", 4)["sides"]
    assert (sides["solid"]["hands"], sides["call"]["hands"]) == (4, 12)


@pytest.mark.parametrize(
    ("game", "code", "name"),
    [("fo/8", "FO/8", "Omaha Hi-Lo"), ("Big-O", "XFL", "Big O"), ("razz", "FR", "Razz")],
)
def test_a_game_is_named_by_its_code_or_its_key(arena, game, code, name):
    report = arena("--game", game, "--hands", 2, "--sides", "call,random")
    assert (report["game"], report["name"]) == (code, name)


def test_without_json_it_prints_a_table(capsys):
    call_command("arena", "--hands", "10", "--sides", "min-raise,fold")
    title, headings, raiser, *_ = capsys.readouterr().out.splitlines()
    assert title == "Texas Hold'em: 10 hands at 2 seats, seed 0"
    assert headings.split()[:5] == ["Side", "Per", "100", "95%", "interval"]
    assert raiser.split()[:6] == ["min-raise", "+75", "+75", "to", "+75", "50%"]


@pytest.mark.parametrize(
    "game",
    [
        *[[code] for code in ("NT", "po", "X5S", "X7S", "XFQ", "XNK", "XFL", "F7S/8", "five-card-draw")],
        ["XFL", "--flavour", '{ private = 9, board = [3, 2], exactly = 3, wild = "2" }'],
    ],
    ids=" ".join,
)
def test_exported_hands_replay_to_their_finishing_stacks(game, arena, tmp_path, capsys):
    file = tmp_path / "out.phhs"
    arena("--game", *game, "--hands", 13, "--export", file)
    written = tomllib.loads(file.read_text())
    call_command("replay", "--json", file)
    replayed = {
        line["hand"]: line["stacks"] for line in map(json.loads, capsys.readouterr().out.splitlines())
    }
    assert len(written) == 13
    assert replayed == {name: hand["finishing_stacks"] for name, hand in written.items()}


def test_agreement_counts_the_decisions_of_players_whose_cards_are_known(arena, hands):
    report = arena("--agree", hands)
    assert (report["preflop"], report["postflop"]) == (0.75, None)
    assert report["decisions"] == {"preflop": 4, "postflop": 0}
    assert [arena("--agree", hands, "--half", half)["preflop"] for half in ("first", "second")] == [1, 0.5]


@pytest.mark.exhaustive
def test_the_solid_bot_mostly_agrees_with_itself_and_not_with_a_maniac(arena, tmp_path):
    def agreement(side):
        arena("--sides", side, "--seats", 2, "--hands", 60, "--game", "PO", "--export", tmp_path / "out.phhs")
        report = arena("--agree", tmp_path / "out.phhs")
        return report["preflop"], report["postflop"]

    assert min(agreement("solid")) > 0.7
    assert agreement("max-bet")[0] < 0.5


def test_a_damaged_or_illegal_hand_is_named_and_passed_over(hands, capsys):
    with hands.open("a") as stream:
        stream.write(HAND.format(name="illegal", cards="AsAh", answer="p2 f") + "[torn]\nvariant = \n")
    call_command("arena", "--agree", hands)
    printed = capsys.readouterr()
    assert printed.out == "Preflop: the same kind of action in 75.0% of 4 decisions\n"
    assert "hand illegal: Action 4 is refused" in printed.err
    assert "hand torn: This is not valid TOML" in printed.err


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("--game F2L3D", "no game F2L3D. Use one of NT"),
        ("--hands 0", "--hands is from 1"),
        ("--depth 0", "--depth is from 1"),
        ("--sides solid,shark", "no side “shark”"),
        ("--sides solid", "2 to 9 players, not 1"),
        ("--game X7S --seats 8", "2 to 7 players, not 8"),
        ("--sides call,call,call --seats 2", "3 sides do not fit 2 seats"),
        ("--flavour private=2", "played as the game XFL"),
        ("--game XFL --flavour deuces", "written like this"),
        ("--game XFL --flavour private=2,board=[2]", "gives each player only 4"),
        ("--half first", "needs --agree"),
        ("--agree missing.phhs", "missing.phhs: No such file"),
        ("--agree empty.phhs", "holds no decision"),
        ("--agree empty.phhs --export empty.phhs", "would overwrite"),
        ("--export missing/out.phhs", "No such file"),
    ],
)
def test_bad_input_is_refused_with_its_cause(arguments, message, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "empty.phhs").touch()
    with pytest.raises(CommandError, match=message):
        call_command("arena", *arguments.split())
