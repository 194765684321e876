"""Sheets that give the levels' lengths somewhere other than in a column of minutes."""

from contextlib import suppress
from random import Random

import pytest

from engine.errors import Malformed
from engine.notation.blind_structures.spreadsheet import read_structure
from engine.tournament.levels import Break, Level

HEAD, ONE, TWO, THREE = "Level,SB,BB", "1,25,50", "2,50,100", "3,100,200"
TABLE = f"{HEAD}\n{ONE}\n{TWO}\n{THREE}"


def timed(heading, *cells):
    """A column before the blinds. A cell with a comma is a whole row."""
    blinds = (f"{25 * 2**at},{50 * 2**at}" for at in range(9))
    return "\n".join(
        [f"{heading},SB,BB", *(cell if "," in cell else f"{cell},{next(blinds)}" for cell in cells)]
    )


def between(words, above="20-minute levels"):
    return f"{above}\n{HEAD}\n{ONE}\n{TWO}\n{words}\n{THREE}"


# A break's minutes are below 0.
READ = [
    *(
        (f"{words}\n{TABLE}", [20, 20, 20])
        for words in (
            "Round Length,20",
            "Level length (min):,20",
            "Level duration,0:20",
            "Minutes per level,20",
            "Level time: 20 mins",
            "20 min,Round Length",
            "20 minutes per level",
            "Blinds go up every 20 minutes",
            "20 minute rounds",
            "12 levels of 20 minutes",
            "Break length,10 min,Level length,20 min",
            "Breaks: 10 min Levels: 20 min",
            "Levels: 20 min Breaks: 10 min",
            "20 min levels - 10 min breaks",
            "20-minute levels\n10 minute break after every 4 levels",
            "20-minute levels\nBreak after every 4 levels: 10 min",
            "Late registration: 6 levels (120 min)\nLevels are 20 minutes",
            "20-minute levels\nFinal table: 30-minute levels",
            "Event 12 - 20-minute levels",
            "First Friday from 7pm: 20-minute levels",
            "Day 2: 20-minute levels",
            "Level length,Break length\n20,10\nAll levels are 20 minutes",
        )
    ),
    *(
        (between(words), [20, 20, 30])
        for words in (
            "Day 2: 30-minute levels",
            "Day 2,30-minute levels",
            "Final table: 30-minute levels",
            "Levels are now 30 minutes",
            "After the break: 30-minute levels",
            "Round length,30",
        )
    ),
    *(
        (f"{words}\n{TABLE}", [20, 20, 30])
        for words in (
            "Levels 1-2: 20 min\nLevels 3+: 30 min",
            "Levels 1 to 2 are 20 minutes; levels 3 and up are 30 minutes",
            "20 minutes for levels 1-2 and 30 minutes for levels 3-9",
            "20-minute levels\nFrom level 3: 30-minute levels",
            "20-minute levels (30-minute levels after level 2)",
            "20-minute levels\nLevel 3: 30 min",
            "30-minute levels\nFirst 2 levels: 20 minutes",
        )
    ),
    (between("Day 2", "Day 1: 20-minute levels\nDay 2: 30-minute levels"), [20, 20, 30]),
    (between("End of day 1", "Day 1: 20-minute levels / Day 2: 30-minute levels"), [20, 20, 30]),
    (between("Day 2", "20-minute levels\nDay 2: 30-minute levels"), [20, 20, 30]),
    (between("Day 2"), [20, 20, 20]),
    (between("10 min breaks"), [20, 20, -10, 20]),
    (between("All levels are 20 minutes", "Friday"), [20, 20, 20]),
    (between(f"Day 2: 30-minute levels\n{HEAD}"), [20, 20, 30]),
    (between("Dinner break (60 min) then 30-minute levels"), [20, 20, -60, 30]),
    (between("Break", "Round length,20\nBreak length,10"), [20, 20, -10, 20]),
    (f"{TABLE}\nLevels are 20 minutes\nBreaks are 10 minutes", [20, 20, 20]),
    (
        "Day 1: 20-minute levels\nDay 2: 30-minute levels\nDay,SB,BB\n1,25,50\n1,50,100\n2,75,150",
        [20, 20, 30],
    ),
    (f"{HEAD},Notes\n{ONE},20-minute levels\n{TWO},\n{THREE},30-minute levels", [20, 20, 30]),
    (f"20-minute levels\n{HEAD},Minutes\n{ONE},\n{TWO},\n{THREE},30", [20, 20, 30]),
    (f"20-minute levels\n{HEAD},Elapsed\n{ONE},20 min\n{TWO},40 min", [20, 20]),
    ("20-minute levels\n25,50\n50,100\n30-minute levels\n100,200", [20, 20, 30]),
    ("20-minute levels\nBlinds\n25/50\n50/100", [20, 20]),
    (timed("Level (20 min)", "1", "2"), [20, 20]),
    (timed("Level", "Level 1 - 20 minutes", "L2 [20m]", "Break (5 min),,", "3 (1 h)"), [20, 20, -5, 60]),
    ("20-minute levels\n" + timed("Level", "1", "2", "3 (30 mins)"), [20, 20, 30]),
    ("Level,Blinds\n1,25/50 (20 min)\n2,50/100 - 30 mins", [20, 30]),
    ("1 (20 mins),25,50\n2 (30 mins),50,100", [20, 30]),
    ("Level Small Blind Big Blind\n1 (20 mins) 25 50\n2 (30 mins) 50 100", [20, 30]),
    (timed("Time", "19:00", "19:20", "19:50"), [20, 30, 30]),
    (timed("Time", "7:00", "7:30", "8:00"), [30, 30, 30]),
    (timed("Time", "0:00", "0:20", "0:50"), [20, 30, 30]),
    (timed("Time", "7pm", "7:20 p.m.", "7:50:00 PM"), [20, 30, 30]),
    (timed("Time", "11:40 PM", "12:00 AM", "12:30 AM"), [20, 30, 30]),
    (timed("Start", "12:40", "1:00", "1:30"), [20, 30, 30]),
    (timed("Start", "23h40", "0h00", "0h30"), [20, 30, 30]),
    (timed("Start time", "19:00", "20:00", "21:00"), [60, 60, 60]),
    (timed("Starts", "2027-03-05 19:00:00", "2027-03-05 19:20:00"), [20, 20]),
    (timed("Time", "7:00 PM", "7:20 PM", "7:50 PM,Break,", "8:00 PM"), [20, 30, -10, 30]),
    (timed("Time", "7:00 PM", "7:20 PM", ",Break 10 min,", "8:00 PM"), [20, 30, -10, 30]),
    (timed("Time", "7:00 PM", "7:20 PM", "7:50 PM,End,"), [20, 30]),
    (timed("Time", "9:00 PM", "9:20 PM", "Day 2,,", "12:00 PM", "12:30 PM"), [20, 20, 30, 30]),
    (timed("Time", "7:00-7:20", "7:20 - 7:50 PM"), [20, 30]),
    ("20-minute levels\n" + timed("Time", "7:00 PM", "7:20 PM", "7:35 PM"), [20, 15, 15]),
    ("20-minute levels\n" + timed("Start", "7:00 PM", "", "7:40 PM"), [20, 20, 20]),
    ("Time,End,SB,BB\n7:00 PM,7:20 PM,25,50\n7:20 PM,7:50 PM,50,100", [20, 30]),
    ("Start,SB,BB,Break after\n19:00,25,50,10\n19:30,50,100,", [20, -10, 20]),
    (timed("Time", "**7:00 PM**", "<b>7:20 PM</b>", "7:50 PM sharp"), [20, 30, 30]),
    (timed("Time", "6:30 PM,Doors open,", "7:00 PM", "7:20 PM,Rebuys close,", "7:20 PM"), [20, 20]),
    ("20-minute levels\nSB,BB\n25,50\n50,100\nStarting stack,5000", [20, 20]),
    (",20-minute levels\n,25/50\n,50/100", [20, 20]),
    ("7:00 PM,25,50\n7:20 PM,50,100", [20, 20]),
    ("Time Small Big\n7:00 PM 25 50\n7:20 PM 50 100", [20, 20]),
]


@pytest.mark.parametrize(("text", "minutes"), READ)
def test_each_level_gets_its_own_length(text, minutes):
    structure = read_structure(text)
    assert [-step.minutes if isinstance(step, Break) else step.minutes for step in structure] == minutes
    assert structure[0] == Level(25, 50, 0, minutes[0])


REFUSED = [
    (f"Final table: 30-minute levels\n{TABLE}", "Row 1: “Final table: 30-minute levels” does not say which"),
    (f"20-minute levels\n30-minute levels after dinner\n{TABLE}", "Row 2: .* does not say which levels"),
    (f"20-minute levels\n{TABLE}\nLevels are 30 minutes", "Row 6: .* could be for the same levels"),
    (f"Day 1: 20-minute levels\nDay 2: 30-minute levels\n{TABLE}", "Row 2: .* where that day starts"),
    (f"20-minute levels\n{TABLE}\nDay 2: 30-minute levels", "Row 6: .* where that day starts"),
    (f"20-minute levels, then 15 minutes\n{TABLE}", "Row 1: It is not clear from"),
    (f"20/30-minute levels\n{TABLE}", "Row 1: It is not clear from"),
    (f"Levels 1-2: 20 min\n{TABLE}", "Row 5: The length in minutes is missing"),
    (f"Levels 1-2: 20 min\nLevels 2-3: 30 min\n{TABLE}", "Row 2: .* could be for the same levels"),
    (between("Day 2: 30 minutes"), "Row 5: It is not clear from “Day 2: 30 minutes”"),
    (between("Sonntag: 30 Minuten"), "Row 5: It is not clear from “Sonntag: 30 Minuten”"),
    (between("Day 2", "Day 1: 20-minute levels"), "Row 6: The length in minutes is missing"),
    (between("Day 2: 30-minute levels", "Friday"), "Row 3: The length in minutes is missing"),
    (between("20-minute levels", "Friday") + "\n30-minute levels", "Row 5: .* above it or below it"),
    (between("Dinner", "Round length,20\nBreak length,10"), "Row 6: The break has no length"),
    (f"20-minute levels\n{HEAD},Notes\n{ONE},\n{TWO},30 min", "Row 4: “30 min” may be this level's length"),
    (f"{HEAD},Minutes\n1 (15 mins),25,50,20", "Row 2: The level is given as both 15 and 20 minutes"),
    (f"{HEAD},Minutes\n{ONE},15\nLevel 2,,,15 min", "Row 3: The blinds are missing"),
    ("20-minute levels\n100,200,25\n200,400,25\n300,600,25", "Row 2: It is not clear what each column holds"),
    (timed("Time", "10:00", "15:00", "20:00"), "Row 1: .* If these are start times, head the column “Start”"),
    (timed("Time", "5:00", "7:30", "10:00"), "Row 1: “Time” keeps rising"),
    (timed("Time", "7:00 PM"), "Row 2: The length in minutes is missing"),
    (timed("Time", "7:00 PM", "7:20 PM,Colour up,", "7:30 PM"), "Row 3: This has a start time and no blinds"),
    ("20-minute levels\nSB,BB\nNaN,50\n50,100", "Row 3: The small blind “NaN”"),
    ("20-minute levels\nSB,BB\n25,50\nabout 50,100", "Row 4: The small blind “about 50”"),
    ("20-minute levels\nSB,BB\n25,50\n50:,100", "Row 4: The small blind “50:”"),
    (timed("Level", "1 (42 m2)"), "No column gives the length"),
    (timed("Time", "7:00 PM", "7:20 PM", "7:10 PM"), "Row 4: From 7:20 PM to 7:10 PM .* goes backwards"),
    (timed("Time", "9:40 PM", "10:00 PM", "12:00 PM"), "Row 4: From 10:00 PM to 12:00 PM is too long"),
    (timed("Time", "7:00 PM", "7:00 PM"), "Row 2: The next start time leaves no time"),
    (timed("Time", "7:00 PM", "", "7:40 PM"), "Row 3: The start time is missing"),
    (timed("Time", "7:00 PM", "7:2O PM", "7:40 PM"), "Row 3: The start “7:2O PM” is not a time"),
    (timed("Time", "7:00 PM", ",Break,", "7:40 PM"), "Row 3: The break has no length"),
    ("20-minute levels\n" + timed("Start", "19:00", "19:30"), "Row 3: .* 30 minutes, and a note gives it 20"),
]


@pytest.mark.parametrize(("text", "cause"), REFUSED)
def test_a_length_that_is_not_certain_is_refused_with_its_row_and_cause(text, cause):
    with pytest.raises(Malformed, match=cause):
        read_structure(text)


@pytest.mark.parametrize("text", [TABLE, "25,50\n50,100\n100,200", "Blinds\n25/50\n50/100\n100/200"])
def test_blinds_alone_take_the_length_that_is_given_with_them(text):
    with pytest.raises(Malformed, match="No column gives the length"):
        read_structure(text)
    assert read_structure(text, minutes=12) == tuple(Level(sb, 2 * sb, 0, 12) for sb in (25, 50, 100))


def test_a_given_length_is_only_for_the_levels_without_one():
    assert [level.minutes for level in read_structure(f"Levels 1-2: 20 min\n{TABLE}", minutes=12)] == [
        20,
        20,
        12,
    ]


def test_any_damage_to_these_gives_sound_lengths_or_a_message():
    generator = Random(5)
    pieces = [*"0123456789,;:-( \n²٣", "Break", "Day 2", " min", "levels", " PM", ""]
    for _ in range(1_000):
        text = generator.choice(READ + REFUSED)[0]
        for _ in range(generator.randint(1, 4)):
            at = generator.randrange(len(text) + 1)
            text = text[:at] + generator.choice(pieces) + text[at + generator.choice([0, 1, 1, 9]) :]
        with suppress(Malformed):
            assert all(step.minutes > 0 for step in read_structure(text))
