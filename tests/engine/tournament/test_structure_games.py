"""Sheets for limit and mixed games."""

from dataclasses import replace

import pytest

from engine.errors import Malformed
from engine.games import HOLDEM, STANDARD
from engine.notation.blind_structures.spreadsheet import read_structure, write_structure
from engine.tournament.levels import Break, Level
from engine.tournament.rotation import Rotation
from engine.tournament.structures import PRESETS

LIMIT = (Level(50, 100, 0, 20), Break(5), Level(100, 200, 0, 20))
STUD = (Level(50, 100, 10, 20, bring_in=25), Break(5), Level(100, 200, 50, 20, bring_in=75))
MIXED = (
    Level(50, 100, 0, 20, game="limit-holdem"),
    Level(50, 100, 10, 20, bring_in=25, game="razz"),
    Level(25, 50, 0, 20, game="omaha"),
)


@pytest.mark.parametrize(
    ("sheet", "structure"),
    [
        ("Level,Limits,Minutes\n1,100/200,20\nBreak,,5\n2,200-400,20", LIMIT),
        ("Level,Blinds,Limits,Minutes\n1,50/100,100/200,20\nBreak,,,5\n2,100/200,200/400,20", LIMIT),
        ("Blinds,Stakes,Minutes\n50/100,100/200,20\nBreak,,5\n100/200,200/400,20", LIMIT),
        ("Small Bet;Big Bet;Minutes\n100;200;20\nBreak;;5\n200;400;20", LIMIT),
        ("Level,Limits,,Minutes\n1,100,200,20\nBreak,,,5\n2,200,400,20", LIMIT),
        ("Game,Limit,Blinds,Minutes\nNLH,No limit,50/100,20\nBreak,,,5\nNLH,No limit,100/200,20", LIMIT),
        ("Game,Stakes,Minutes\nFriday,50/100,20\nBreak,,5\nFriday,100/200,20", LIMIT),
        ("Ante,Bring-in,Completion,Limits,Min\n10,25,100,100-200,20\nBreak,,,,5\n50,75,200,200-400,20", STUD),
        ("Ante,Bring In,Stakes,Min\n10,25,100/200,20\nBreak,,,5\n50,75,200/400,20", STUD),
        (
            "20-minute levels\nFlop blinds,Stud ante,Stud bring-in,Betting limits\n"
            "50/100,10,25,100/200\n5 min break\n100/200,50,75,200/400",
            STUD,
        ),
        (
            "Level,Game,Ante,Bring-in,Blinds,Limits,Minutes\n1,Flop games,-,-,50/100,100/200,20\n"
            ",Stud games,10,25,-,100/200,\nBreak,,,,,,5\n2,Flop games,,,100/200,200/400,20\n"
            "2,Stud games,50,75,,200/400,20",
            STUD,
        ),
        (
            "Level,Game,Ante,Bring-in,Blinds,Limits,Minutes\n1,Hold'em,10,25,50/100,100/200,20\n"
            "2,Razz,10,25,,100/200,20\n3,PLO,,,25/50,,20",
            MIXED,
        ),
        (
            "Game,Stakes,Ante,Bring-in,Minutes\nLHE,100/200,,,20\nR,100/200,10,25,20\nPot Limit Omaha,25/50,,,20",
            MIXED,
        ),
    ],
)
def test_ordinary_limit_and_mixed_sheets(sheet, structure):
    assert read_structure(sheet) == structure


def test_an_ante_without_blinds_is_kept_for_stud_with_the_usual_bring_in():
    assert read_structure("Ante,Limits,Minutes\n10,100/200,20") == (Level(50, 100, 10, 20, bring_in=30),)


@pytest.mark.parametrize(
    ("key", "names"),
    [
        ("limit-holdem", "H|Hold’em|Texas Hold'em|Limit Holdem|FLHE"),
        ("omaha-hi-lo", "O|Omaha|O8|Omaha/8|Omaha Hi-Lo 8 or Better|Omaha H/L"),
        ("limit-stud", "S|Stud|7-Card Stud|Seven Card Stud|Stud Hi"),
        ("stud-hi-lo", "E|Stud/8|Stud 8 or better|Seven Card Stud Hi-Lo Split|Eights or Better"),
        ("holdem", "NLH|No-Limit Hold'em|NL Holdem"),
        ("pot-limit-omaha-hi-lo", "PLO8|PLO Hi/Lo|Pot-Limit Omaha Hi-Lo"),
        ("2-7-single-draw", "NL 2-7|No-Limit 2-7 Lowball Draw|2-7 SD|Deuce to Seven Single Draw"),
        ("five-card-draw", "5 Card Draw|NL Five-card draw"),
    ],
)
def test_games_are_known_by_their_usual_names(key, names):
    stakes = ",100/200" if STANDARD[key].is_fixed_limit else "50/100,"
    for name in names.split("|"):
        sheet = f"Game,Blinds,Limits,Minutes\nRazz,,100/200,20\n{name},{stakes},20"
        assert read_structure(sheet)[1].game == key, name


@pytest.mark.parametrize(
    ("sheet", "cause"),
    [
        ("Limits,Minutes\n100/300,20", r"Row 2: The big bet \(300\) must be twice"),
        ("Blinds,Limits,Minutes\n25/50,100/200,20", r"Row 2: The big blind \(50\) and the small bet \(100\)"),
        ("Limits,Minutes\n10-May,20", "Row 2: .* looks like a date"),
        (
            "Game,Limits,Minutes\nRazz,10/20,20\n2-7 Triple Draw,10/20,20",
            "Row 3: “2-7 Triple Draw” is not a game",
        ),
        ("Game,Limits,Minutes\nRazz,10/20,20\n,10/20,20", "Row 3: The game is missing"),
        (
            "Game,Limits,Minutes\nRazz,10/20,20\nNLH,10/20,20",
            "Row 3: This has limits, but Texas Hold'em is no limit",
        ),
        ("Game,Blinds,Minutes\nRazz,10/20,20\nHoldem,10/20,20", "Row 3: “Holdem” could be two games"),
        ("Limits,NL Blinds,Minutes\n100/200,25/50,20", "Row 1: If “NL Blinds” are the blinds"),
        (
            "Level,Game,Limits,Minutes\n1,Razz,10/20,60\n,Stud,10/20,",
            "Row 3: This is a second game in one level",
        ),
    ],
)
def test_a_sheet_that_could_be_misread_is_refused_with_its_row_and_cause(sheet, cause):
    with pytest.raises(Malformed, match=cause):
        read_structure(sheet)


def test_a_written_mix_is_read_back_as_the_same_play():
    games = STANDARD | {"own": replace(HOLDEM, name='=Tea break, "wild"')}
    rotation = Rotation.of(list(games), games)
    text = write_structure(rotation.spelled_out(PRESETS["turbo"]), games)
    assert "'=Tea break" in text
    read = read_structure(text, games=games)
    for index, step in enumerate(PRESETS["turbo"]):
        if isinstance(step, Level):
            assert rotation.at(read, index) == rotation.at(PRESETS["turbo"], index)
    assert read_structure(write_structure(STUD)) == STUD
