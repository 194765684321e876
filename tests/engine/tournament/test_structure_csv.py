from contextlib import suppress
from random import Random

import pytest

from engine.errors import Malformed
from engine.notation.blind_structures.spreadsheet import (
    MAX_BYTES,
    read_structure,
    read_structure_file,
    write_structure,
)
from engine.tournament.levels import Break, Level
from engine.tournament.structures import PRESETS

EVENING = (Level(25, 50, 0, 15), Break(10), Level(1_000, 2_000, 200, 15))
HEADING = "SB;BB;Ante;Minutes\n"

AS_PEOPLEIT = {
    "any order": "Duration,ANTE,Big Blind,small_blind\n15,,50,25\n10,,,Break\n15,200,2000,1000",
    "one blinds column": "Blinds;BB ante;Length\n25/50;-;15 min\nBREAK;;10 min\n1k / 2k;200;15 min",
    "ante with the blinds": "Blinds/Ante,Time\n25-50,0:15\nBreak,0:10\n1000/2000 (200),0:15",
    "blinds headed Level": "Level,Minutes\n25/50,15\nBreak,10\n1000/2000/200,15",
    "titles and gaps": "\ufeffFriday, 8pm;;\nStack;10000\n\n;SB;BB;Ante;Mins\n;25;50;0;15\n;;;;\n"
    ";Break;;;10\n;1.000;2.000;200;15\n\n;Total;;;40\n;Rebuys close at the first break",
    "pasted": "Level\tSB\tBB\tAnte\tMin\n1\t25\t50\t–\t15\n10 minute break\t\t\t\t\n2\t1,000\t2,000\t200\t15",
    "quoted": 'SB,BB,Ante,Minutes\r\n25,50,0,15\r\nBreak,10\r\n"1,000","2,000",200,15\r\n',
    "sep line": "sep=|\nSB|BB|Ante|Minutes\n25|50||15\nDinner|||10\n1000|2000|200|15",
    "other columns": "Start time,Time,Duration (min),SB,BB,Ante,Stack in BB,Notes\n"
    '19:00,0:15,15,25,50,,200,"Last level\nbefore the break"\n'
    "19:15,0:25,10,,,,,Break\n19:25,0:40,15,1000,2000,200,5,",
    "merged heading": "Level,Blinds,,Ante,Minutes\n1,25,50,,15\nBreak,,,,10\n2,1000,2000,200,15",
    "two heading rows": "Blinds,,Ante,Minutes\nSmall,Big,,\n25,50,,15\nBreak,,,10\n1000,2000,200,15",
    "repeated heading": f"{HEADING}25;50;;15\nBreak (10 min)\nDay 2\n{HEADING}1000;2000;200;15\n;;;40",
    "break column": "SB,BB,Ante,Minutes,Break after\n25,50,,15,10\n1000,2000,200,15,",
    "break flag": "break,small_blind,big_blind,ante,minutes\nFALSE,25,50,0,15\nTRUE,0,0,0,10\nFALSE,1000,2000,200,15",
    "filled-in break": "Level,SB,BB,Ante,Minutes\n1,25,50,0,15\nBreak,25,50,0,10\n2,1000,2000,200,15\n3,,,,\n4,,,,",
    "length in the title": "15-minute levels\nSB,BB,Ante\n25,50,\nBreak 10 min,,\n1000,2000,200",
    "length in a sentence": "All levels will last 15 minutes\nAnte,Blinds\n-,25-50\n10 Minute Break\n200,1000-2000",
    "length in a note": "SB,BB,Ante\n25,50,\nBreak 10 min,,\n1000,2000,200\nLevels are 15 minutes",
    "timetable": "Start,End,SB,BB,Ante\n11:40 PM,11:55 PM,25,50,\n23:55,0:05,Break,,\n12.05,12.20,1000,2000,200",
    "footnotes": f"{HEADING}25;50*;;15\nBreak;;;10\n1000;2000;200 **;15\n* last level for rebuys",
    "three in one column": "SB/BB/BBA,Time\n25/50/0,15\nBreak,10\n1000/2000/200,15",
    "Spanish": "Ciega pequeña;Ciega grande;Ante;Tiempo\n25;50;;15\nDescanso;;;10\n1000;2000;200;15",
    "seconds": "SB,BB,Ante,Duration (seconds)\n25,50,,900\nColor up,,,600\n1000,2000,200,900",
    "markdown": "| Blinds | Ante | Minutes |\n"
    "|---|---|---|\n| 25/50 | - | 15 |\n| Break | | 10 |\n| 1k/2k | 200 | 15 |",
    "aligned": "Small Blind  Big Blind  Ante  Minutes\n25  50  -  15\nBreak      10\n1,000   2,000  200  15",
    "spaces": "Level Small Blind Big Blind Ante Duration\n1 25 50 - 15 min\nBreak 10 min\n2 1,000 2,000 200 15 min",
    "wrapped lines": '"SB,BB,Ante,Minutes"\n"25,50,0,15"\n"Break,,,10"\n"1000,2000,200,15"\n',
    "column totals": "Level , SB , BB, Ante, Minutes\n1,25,50,0,15\nBreak,,,,10\n2,1000,2000,200,15\n"
    "Total,1025,2050,200,40",
    "no heading, decimals": "25.0,50.0,0.0,15.0\nBreak,,,10.0\n1.0E+03,2.0E+03,200.0,15.0",
    "no heading": "25,50,0,15\nBreak,,,10\n1000,2000,200,15",
    "no heading, numbered": "Friday\n1\t25/50\t15\t-\nBreak\t\t10\t\n2\t1,000/2,000\t15\t200",
    "no heading, spaces": "25/50 - 15 min\nBreak 10 min\n1,000/2,000 200 15 min",
}


@pytest.mark.parametrize("name", AS_PEOPLEIT)
def test_a_spreadsheet_is_read_as_people_keep_it(name):
    assert read_structure(AS_PEOPLEIT[name]) == EVENING


@pytest.mark.parametrize("name", PRESETS)
def test_an_export_is_read_back(name):
    assert read_structure(write_structure(PRESETS[name])) == PRESETS[name]


@pytest.mark.parametrize(
    "cell",
    [
        "1,500",
        "1.500",
        "1 500",
        "1\u202f500",
        "1'500",
        "1.5k",
        "1,5 K",
        "1500.0",
        "1,500.00",
        "1.500,00",
        "$1,500",
        "T1500",
        "1.500E+03",
        "'1500",
        '="1500"',
        "１５００",
    ],
)
def test_ways_to_write_chips(cell):
    assert read_structure(f"{HEADING}500;{cell};;15")[0].big_blind == 1_500


@pytest.mark.parametrize(
    ("minutes", "cells"),
    [
        (15, ["15", "15.0", "15 min", "15m", "15 Mins.", "15'", "0:15", "15:00", "00:15:00", "12:15:00 AM"]),
        (60, ["1 h", "1 hour", "60:00", "1:00:00", "1:00 h", "3600 s"]),
        (90, ["1h30", "1 hr 30 min", "1,5 h"]),
    ],
)
def test_ways_to_write_a_length(minutes, cells):
    assert {read_structure(f"{HEADING}25;50;;{cell}")[0].minutes for cell in cells} == {minutes}


def test_its_column_tells_whether_1_00_is_an_hour():
    assert read_structure(f"{HEADING}25;50;;0:30\nBreak;;;1:00")[1] == Break(60)
    assert read_structure(f"{HEADING}25;50;;20:00\nBreak;;;1:00")[1] == Break(1)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "No levels"),
        (HEADING, "at least one level"),
        ("Title\n\nSB,Ante,Minutes\n25,0,15", "Row 3: No column is headed “Big Blind”"),
        ("SB,BB,Ante\n25,50,5", "Row 1: No column gives the length"),
        ("Blinds,Ante,BB Ante,Minutes\n25/50,5,50,15", "Row 1: Both “Ante” and “BB Ante”"),
        ("Blinds,Ante from lvl 3,Minutes\n25/50,5,15", "Row 1: If “Ante from lvl 3” is the ante"),
        ("Blinds,Time\n1/2,19:00\n2/4,20:00\n3/6,21:00", "Row 1: “Time” keeps rising"),
        ("Blinds,Minutes\n1/2,20\n2/4,40\n3/6,60\n4/8,80\n6/12,100", "Row 1: “Minutes” keeps rising"),
        ("Blinds,Start,End\n1/2,19:30,19:10", "Row 2: From 19:30 to 19:10"),
        ("Blinds,Start,End\n1/2,,19:00", "Row 2: The start and the end must both be times"),
        (f"{HEADING}25;50;;15\n\n50;1OO;;15", "Row 4: The big blind “1OO” is not a number"),
        (f"{HEADING}25;;;15", "Row 2: The big blind is missing"),
        (f"{HEADING}25;50;;15\n50;100;;", "Row 3: The length in minutes is missing"),
        (f"{HEADING}25;50;;15\n50,100,0,15", "Row 3: The small blind"),
        (f"{HEADING}25;50;;15\n#REF!;#REF!;;", "Row 3: The small blind “#REF!”"),
        (f"{HEADING}25;50;;15\nabc;100;;15", "Row 3: The small blind “abc”"),
        (f"{HEADING}25;50;;15\n;;;10", "Row 3: The blinds are missing. If this is a break"),
        (f"{HEADING}25;50;;15\nabc;100;;\n100;200;;15", "Row 3: The small blind “abc”"),
        (f"{HEADING}25;50;;15\nBreak", "Row 3: The break has no length"),
        (f"{HEADING}25;50;;15\nBreak 10 min;;;5", "Row 3: .* both 5 and 10 minutes"),
        (f"{HEADING}25;50;;15\n10 min break every hour", "Row 3: .* cannot be placed"),
        (f"{HEADING}25;50;;15;Break", "Row 2: This has both blinds and “Break”"),
        (f"{HEADING}\n100;200;;15\n25;50;;15", "Row 4: The big blind falls"),
        (f"{HEADING}12.5;25;;15", "Row 2: .* not a whole number of chips"),
        (f"{HEADING}25;50;-5;15", "Row 2: The ante “-5” is below 0"),
        (f"{HEADING}25;1,500k;;15", "Row 2: .* two ways"),
        (f"{HEADING}25;50;;1:00", "Row 2: .* hours or minutes"),
        (f"{HEADING}25;50;;7.5", "Row 2: .* not a whole number of minutes"),
        (f"{HEADING}25;50;;20:00:00", "Row 2: .* time of day"),
        (f'{HEADING}25;50;;15;"note\n50;100;;15', "Row 2: A quotation mark"),
        ("Blinds,Minutes\n1/2k,15", "Row 2: .* two ways"),
        (f"{HEADING}25;50;;15\nBreak - late registration ends here", "Row 3: The break has no length"),
        ("Blinds,Minutes,Notes\n5/10,15,\nOct-20,15,last before break", "Row 3: .* looks like a date"),
        ("Blinds,Minutes\n50,15", "Row 2: .* such as 25/50"),
        ("SB,BB,Ante,Minutes\n500,1,000,0,15", "Row 2: A comma inside a number"),
        ("SB,BB,Ante,Minutes\n5000,10000,1,500,15", "Row 2: A comma inside a number"),
        ("25,50,5\n50,100,10\n100,200,25", "Row 1: It is not clear what each column holds"),
        ("25,50,5,15", "Row 1: It is not clear what each column holds"),
    ],
)
def test_what_is_wrong_or_ambiguous_is_refused_with_the_row_and_cause(text, message):
    with pytest.raises(Malformed, match=message):
        read_structure(text)


@pytest.mark.parametrize(
    "cell", ["10-May", "Oct-20", "5/10/2025", "5/10/25", "2025-05-10", "10. Mai", "45787"]
)
def test_blinds_that_became_a_date_are_refused(cell):
    with pytest.raises(Malformed, match=r"Row 2: .* looks like a date"):
        read_structure(f"Blinds;Minutes\n{cell};15\n25/50;15")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
def test_a_file_can_be_in_any_usual_encoding(encoding):
    assert read_structure_file(f"Café\r\n{write_structure(EVENING)}".encode(encoding)) == EVENING


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"PK\x03\x04" + bytes(MAX_BYTES), "workbook"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1", "workbook"),
        (b"%PDF-1.7", "not a text file"),
        (b"1" * (MAX_BYTES + 1), "over 256 KB"),
        (b"25,50,0,15\n" * 2_000, "over 1,000 rows"),
    ],
    ids=["xlsx", "xls", "pdf", "large", "long"],
)
def test_other_files_are_refused(data, message):
    with pytest.raises(Malformed, match=message):
        read_structure_file(data)


def test_any_text_gives_a_structure_or_a_message():
    generator = Random(3)
    pieces = [*"0123456789,;./:-\"' \t\n\r\0k²٣İ\ud800", "Break", "Ante", "min", "sep=", "9" * 5_000, ""]
    for _ in range(3_000):
        text = generator.choice(list(AS_PEOPLEIT.values()))
        for _ in range(generator.randint(1, 8)):
            at = generator.randrange(len(text) + 1)
            text = text[:at] + generator.choice(pieces) + text[at + generator.choice([0, 1, 1, 20]) :]
        with suppress(Malformed):
            read_structure(text)
