"""Reading nights' results as people type and paste them."""

import random
from datetime import date

import pytest

from engine.errors import Malformed
from engine.notation.night_results.questions import Answer, Topic, Unclear
from engine.notation.night_results.reader import read_nights, text_of

TODAY = date(2026, 3, 20)
PLACES, POINTS = {Topic.NUMBERS: Answer.PLACES}, {Topic.NUMBERS: Answer.POINTS}
THREE = "1 Ann, 2 Bob, 3 Cy"
TIED = "1 Ann, 2 Bob, 2 Cy, 4 Di"
TWO_NIGHTS = ["2026-01-15: 1 Ann, 2 Bob, 3 Cy", "2026-01-22: 1 Cy, 2 Ann"]
TWO_WEEKS = ["Week 1: 1 Ann, 2 Bob, 3 Cy", "Week 2: 1 Cy, 2 Ann"]
BOTH = ["Week 1 2026-01-15: 1 Ann, 2 Bob, 3 Cy", "Week 2 2026-01-22: 1 Cy, 2 Ann"]


def reading(text, answers=None, known=()):
    return read_nights(text, today=TODAY, answers=answers, is_known=lambda name: name in known)


def read(text, answers=None, known=()):
    """Each night as “title date: 1 Ann, 2 Bob+3”, where Bob made three knock-outs."""
    return [
        f"{night.title} {night.day or ''}".strip()
        + ": " * bool(night.title or night.day)
        + ", ".join(f"{e.place} {e.name}{f'+{e.knock_outs}' * bool(e.knock_outs)}" for e in night.entries)
        for night in reading(text, answers, known).nights
    ]


@pytest.mark.parametrize(
    "text",
    [
        "Ann\nBob\nCy",
        "Ann, Bob, Cy",
        "Ann\tBob\tCy",
        "- Ann\n- Bob\n- Cy",
        "Name\nAnn\nBob\nCy",
        "Ann,\nBob,\nCy",
        "Poker results\nAnn\nBob\nCy",
        "The Red Lion\n\nAnn\nBob\nCy",
        "Ann\n\nBob\n\nCy",
        "1. Ann\n2. Bob\n3. Cy",
        "1.Ann\n2.Bob\n3.Cy",
        "1) Ann\r\n2) Bob\r\n3) Cy\r\n",
        "3. Cy\n2. Bob\n1. Ann",
        "1 Ann\n2 Bob\n3 Cy",
        "#1 Ann\n#2 Bob\n#3 Cy",
        "1st - Ann\n2nd - Bob\n3rd - Cy",
        "1st place: Ann\n2nd place: Bob\n3rd place: Cy",
        "Winner: Ann\nRunner-up: Bob\nThird: Cy",
        "🥇 Ann\n🥈Bob\n🥉 Cy",
        "1. Ann 2. Bob 3. Cy",
        "1st Ann, 2nd Bob, 3rd Cy",
        "Ann 1\nBob 2\nCy 3",
        "Bob - 2nd\nCy - 3rd\nAnn - 1st",
        "Bob (2)\nAnn (1)\nCy (3)",
        "Bob;2\nAnn;1\nCy;3",
        "The Red Lion\n1. Ann $1,050\n2. Bob - £30\n3. Cy (10 pts)\nTotal: 90\n3 players",
        "1. Ann 50\n2. Bob 30\n3. Cy",
        "1\tAnn\t3\t0\n2\tBob\t2\t1\n3\tCy\t1\t1",
        "Place Name Points\n1 Ann 30\n2 Bob 20\n3 Cy 10",
        "Place   Name   Points\n1       Ann    30\n2       Bob    20\n3       Cy     10",
        "\ufeffPLACE,NAME\n1,Ann\n2,Bob\n3,Cy",
        "sep=;\nplayer;position\nCy;3\nAnn;1\nBob;2",
        "Our league,,\n,,\nPos.,Player,Prize ($)\n1st,Ann,50\n2nd,Bob,30\n,,\n3rd,Cy,\nTotal,,80",
        "Place,Name,Points\n1.0,Ann,3\n2.0,Bob,2\n3.0,Cy,1\n4,,\n,Total,6",
        "#,Name,Rebuys,Finish\n1,Bob,1,2\n2,Cy,2,3\n3,Ann,3,1\n4,Di,,DNP",
        "# Exported: 2026-01-01\nPlace,Name\n1E+00,Ann\n2E+00,Bob\n3E+00,Cy",
        "1-Ann\n2-Bob (rebuy)\n3-Cy - knocked out by Ann\nThanks all, see you soon",
        "Ann\nBob\nCy\nThanks all",
        "Place,Name,Bounties,,Buy-in,20\n1,Ann,$15\n2 of 3,Bob,$5\n3,Cy,0",
        "#,Name\n1,Ann\n2,Bob\n3,Cy",
        "Name,Points\nAnn,3\nBob,2\nCy,1",
        "Platz;Spieler;Punkte\n1.;Ann;17,3\n2.;Bob;12,2\n3.;Cy;10",
        "Place,Name,Knocked out by\n1,Ann,\n2,Bob,Ann\n3,Cy,Bob",
        "| Place | Name |\n|---|---|\n| 1 | **Ann** |\n| 2 | Bob |\n| 3 | Cy |",
        "[23:41, 19/03/2026] Dave: Ann\nBob\nCy",
        "\u200e[3/19/26, 11:41:07\u202fPM] Dave: 1. Ann\n2. Bob\n3. Cy",
        "19/03/2026, 23:41 - Dave: 1st Ann\n2nd Bob\n3rd Cy\n20/03/2026, 08:02 - Bob: gg all",
        "*Thursday poker* ♠️\n\n🥇 *Ann* 💰£50\n🥈 _Bob_ 👍🏽\n3️⃣ @~Cy\n\nNext game 26 March!",
        "🏆 Ann\n🥈 Bob\n🥉 Cy",
        "🏆 Results 🏆\nAnn 🏆\nBob\nCy\nSee you next week",
        "🥇 1st - Ann\n🥈 2nd Bob\n🥉3. Cy",
        "Cy🥉\nAnn🥇\nBob🥈",
        "Dave — Yesterday at 23:41\n1) Ann\n2) Bob\n3) Cy <This message was edited>",
        "Ann\nBob\nCy\n(Di was away)",
        "3 Tables\n1. Ann\n2. Bob\n3. Cy\nPayouts:\n1st 50\n2nd 30",
        "Name,Points\nAnn,30\nBob,20\nCy,10\n12,60",
        "•Ann\n•Bob\n•Cy",
        "1. Ann - won with AK\n2. Bob (bubble boy, again)\n3. Cy (out 21:30)",
        "Ann (first game)\nBob\nCy",
        "Ann £50\nBob £20\nCy",
        "1st Ann, 2nd Bob and 3rd Cy",
        "Ann 1st, Bob 2nd, Cy 3rd",
        "£10 freezeout, blinds 25/50\n1 Ann\n2 Bob\n3 Cy",
        "League 25/26\n1 Ann\n2 Bob\n3 Cy",
        "Order of elimination\n3. Cy\n2. Bob\n1. Ann",
        "Place,Nick\n1,Ann 🏆\n2,*Bob*\n3,Cy (late)",
        "Name,Prize,Net\nAnn,50,40\nBob,0,-30\nCy,0,-10",
        "Player\tBuy-in\tNet\nAnn @ aB3x-9\t20\t+15\nBob @ Zz81_k\t20\t-5\nCy @ q0Pl2\t20\t-10",
    ],
)
def test_one_night_however_it_is_written(text):
    assert read(text) == [THREE]


@pytest.mark.parametrize(
    "mark", ["2", "T2", "T-2", "=2", "2=", "2nd", "=2nd", "2-3", "joint 2nd", "2 (tie)", "2T"]
)
@pytest.mark.parametrize("form", ["{} {}", "{}\t{}", "{1},{0}"])
def test_ties(mark, form):
    rows = [form.format(*each) for each in (("1", "Ann"), (mark, "Bob"), (mark, "Cy"), ("4", "Di"))]
    assert read("\n".join(rows)) == [TIED]


def test_places_that_go_on_from_a_tie_without_a_gap_are_renumbered():
    assert read("1. Ann\n2. Bob\n2. Cy\n3. Di") == [TIED]


@pytest.mark.parametrize(
    "text",
    [
        "1. Ann (2 KOs)\n2. Bob, 1 knock-out\n3. Cy",
        "Ann 2 KO\nBob KOs: 1\nCy",
        "1st: Ann x2 KO $20 bounty\n2nd: Bob (1 KO, 2 rebuys)\n3rd: Cy",
        "Place,Name\n1,Ann (2 KOs)\n2,Bob - 1 KO\n3,Cy",
        "Name,Knock-outs,Rebuys,Place\nAnn,2,0,1\nBob,1,3,2\nCy,-,1,3",
    ],
)
def test_knock_outs(text):
    assert read(text) == ["1 Ann+2, 2 Bob+1, 3 Cy"]


def test_names_that_look_like_something_else_stay_names():
    assert read("1. May\n2. Jan\n3 April\n4. Guest 12345\n5. Tom\n6 Ed") == [
        "1 May, 2 Jan, 3 April, 4 Guest 12345, 5 Tom, 6 Ed"
    ]
    assert read("Poker Pete\nAgent 47\nTotal", known=["Poker Pete", "Agent 47", "Total"]) == [
        "1 Poker Pete, 2 Agent 47, 3 Total"
    ]
    assert read("Place,First name,Last name\n1,Zoë,O’Neil\n2,李,明") == ["1 Zoë O’Neil, 2 李 明"]
    assert read('Place,Name\n1,"Smith, Ann"\n2,Bob') == ["1 Smith, Ann, 2 Bob"]
    assert read("Dave\nDave 2\nG2\nMatt Round") == ["1 Dave, 2 Dave 2, 3 G2, 4 Matt Round"]
    assert read("Jan 1\nMay 2\nTom 3") == ["1 Jan, 2 May, 3 Tom"]


@pytest.mark.parametrize("name", ["Nick", "Nan", "Cash", "007", "1337", "50 Cent"])
@pytest.mark.parametrize(
    "text",
    ["1. Ann\n2. Bob\n3. {}", "Place,Name\n1,Ann\n2,Bob\n3,{}", "Name,W1\nAnn,1st\nBob,2nd\n{},3rd"],
    ids=["list", "headed", "grid"],
)
def test_the_last_player_is_in_the_field_whatever_their_name(text, name):
    assert [entry.name for entry in reading(text.format(name)).nights[0].entries] == ["Ann", "Bob", name]


def test_a_member_whose_name_is_a_number_needs_no_place():
    assert read("Nick\n888\nAnn", known=["888"]) == ["1 Nick, 2 888, 3 Ann"]


def test_a_remark_stays_in_a_name_that_is_known_so_or_has_a_namesake():
    assert read("1. Al (tall)\n2. Al (short)\n3. Di (new)\n4. Ed (jr)", known=["Ed (jr)"]) == [
        "1 Al (tall), 2 Al (short), 3 Di, 4 Ed (jr)"
    ]


@pytest.mark.parametrize(
    ("text", "nights"),
    [
        ("Night,Name\nOpener,Ann\nOPENER,Bob\nOpener.,Cy", [f"Opener: {THREE}"]),
        ("Week 1,,Week 2,,Notes\nPlace,Name,Place,Name,ok\n1,Ann,1,Cy,ok\n2,Bob,2,Ann\n3,Cy", TWO_WEEKS),
        ("Name,Week 1,Week 2,Overall,Prev\nAnn,1st,2nd,1,1\nBob,2nd,,3,2\nCy,3rd,1st,2,3", TWO_WEEKS),
        (
            "Date,Name,Place\n15/1/26,Ann,1\n22/1/26,Cy,1\n15/1/26,Bob,2\n15/1/26,Cy,3\n22/1/26,Ann,2",
            TWO_NIGHTS,
        ),
        ("Date,Place,Name\n2026-01-15,1,Ann\n,2,Bob\n,3,Cy\n2026-01-22,1,Cy\n,2,Ann", TWO_NIGHTS),
        ("1/15/2026,1,Ann\n1/15/2026,2,Bob\n1/15/2026,3,Cy\n1/22/2026,1,Cy\n1/22/2026,2,Ann", TWO_NIGHTS),
        ("15 Jan 2026\n1. Ann\n2. Bob\n3. Cy\n\n22 Jan 2026\n1. Cy\n2. Ann", TWO_NIGHTS),
        ("15 Jan\n1. Ann\n2. Bob\n3. Cy\n\n22nd January\n1. Cy\n2. Ann", TWO_NIGHTS),
        (
            "Date,Place,Name\n15 Jan,-,Di\n,1,Ann\n,2,Bob\n,3,Cy\n22 Jan,1,Cy\n22 Jan,DNP,Di\n,2,Ann",
            TWO_NIGHTS,
        ),
        ("15 Jan: Ann, Bob, Cy\n22 Jan: Cy, Ann", TWO_NIGHTS),
        ("Week 1: Ann, Bob, Cy\nWeek 2: Cy, Ann", TWO_WEEKS),
        ("Day,Date,Name\nThu,15 Jan,Ann\n,,Bob\n,,Cy\nThu,22 Jan,Cy\n,,Ann", TWO_NIGHTS),
        ("Jan 15\nAnn\nBob\nCy\nJan 22\nCy\nAnn", TWO_NIGHTS),
        ("15.01.2026\nPlace;Name\n1;Ann\n2;Bob\n3;Cy\n22.01.2026\nName;Place\nCy;1\nAnn;2", TWO_NIGHTS),
        ("week,player,pos\n1,Ann,1\n1,Bob,2\n1,Cy,3\n2,Cy,1\n2,Ann,2", TWO_WEEKS),
        ("Week 1\nAnn\nBob\nCy\n\nWeek 2:\nCy\nAnn", TWO_WEEKS),
        ("Week 1 - 15 Jan\nAnn\nBob\nCy\nWeek 2\n22 Jan 2026\nCy\nAnn", BOTH),
        ("Week,Date,Name,Place\n1,15-Jan,Ann,1\n,,Bob,2\n,,Cy,3\n2,22-Jan,Cy,1\n2,,Ann,2", BOTH),
        ("Player,15 Jan,22 Jan,29 Jan\nAnn,1st,2nd,\nBob,2nd,-,\nCy,3rd,1st,", TWO_NIGHTS),
        ("Player,Week 1,,Week 2,\n,Place,Pts,Place,Pts\nAnn,1,3,2,1\nBob,2,2,,\nCy,3,1,1,2", TWO_WEEKS),
        ("Name,Week 1 place,Week 1 pts,Week 2 place\nAnn,1,3,2\nBob,2,2,\nCy,3,1,1", TWO_WEEKS),
        ("Week 1,,,Week 2,\nPlace,Name,,Place,Name\n1,Ann,,1,Cy\n2,Bob,,2,Ann\n3,Cy,,,", TWO_WEEKS),
        ("Place,Week 1,Week 2\n1,Ann,Cy\n2,Bob,Ann\n3,Cy,", TWO_WEEKS),
        ("Week 1\tWeek 2\nAnn\tCy\nBob\tAnn\nCy", TWO_WEEKS),
        ("Date,Winner,2nd,3rd\n15/01/2026,Ann,Bob,Cy\n22/01/2026,Cy,Ann,", TWO_NIGHTS),
    ],
)
def test_several_nights(text, nights):
    assert read(text) == nights


@pytest.mark.parametrize(
    ("text", "nights"),
    [
        (
            "League\nRank,Name,15/01/26,22/01/26,Total\n1,Ann,1,2,4\n2,Cy,3,1,3\n3,Bob,2,x,2\n,Players,3,2,",
            TWO_NIGHTS,
        ),
        ("\tWeek 1\tWeek 2\nAnn\t1\t2\nBob\t2\t0\nCy\t3\t1\n\t6\t3", TWO_WEEKS),
        (",Week 1,Week 2\nName,15 Jan,22 Jan\nAnn,1,2\nBob,2,DNP\nCy,3,1\nTotal,6,3", BOTH),
        ("Name,46037,46044\nAnn,1,2\nBob,2,\nCy,3,1", TWO_NIGHTS),
        ("Name,1,2\nAnn,1,2\nBob,2,\nCy,3,1", [each.replace("Week", "Night") for each in TWO_WEEKS]),
        ("Name,Jan,Feb\nAnn,1,2\nBob,2,\nCy,3,1", [f"Jan: {THREE}", "Feb: 1 Cy, 2 Ann"]),
        ("Name,Week 1,Final\nAnn,1,2\nBob,2,\nCy,3,1", [TWO_WEEKS[0], "Final: 1 Cy, 2 Ann"]),
        ("Date,Ann,Bob,Cy\n15 Jan 2026,1,2,3\n22 Jan 2026,2,,1\nTotal,3,2,4", TWO_NIGHTS),
        ("Cy,Bob,Ann,Date,Remarks\n3,2,1,15 Jan,late\n1,,2,22 Jan,", TWO_NIGHTS),
        ("Name;15.01;22.01\nAnn;1;2\nBob;2;\nCy;3;1", TWO_NIGHTS),
        ("Name,W1,KOs,W2,KOs\nAnn,1,1,2,\nBob,2,,1,1", ["W1: 1 Ann+1, 2 Bob", "W2: 1 Bob+1, 2 Ann"]),
        ("Week,Date,Ann,Bob,Cy\n1,15 Jan,1,2,3\n2,22 Jan,2,,1", BOTH),
    ],
)
def test_a_grid_of_bare_numbers_is_read_only_once_they_are_said_to_be_places(text, nights):
    with pytest.raises(Unclear, match="places or points"):
        read(text)
    assert read(text, PLACES) == nights


def test_a_grid_of_points_gives_places_by_the_highest():
    assert read("Name,Week 1,Week 2\nAnn,3,1\nBob,2,\nCy,1,2", POINTS) == TWO_WEEKS
    roots = "Name;Week 1;Week 2\nAnn;17,3;10\nBob;12,2;0\nCy;(10);14,1"
    assert read(roots, POINTS) == TWO_WEEKS
    with pytest.raises(Malformed, match="Row 2: “17,3” is not a place"):
        read(roots, PLACES)


@pytest.mark.parametrize(
    "text", ["Ann,3\nBob,2\nCy,1", "Ann 30\nCy 10\nBob 20", "Name,Points\nCy,1\nAnn,3\nBob,2"]
)
def test_a_column_that_may_be_points_is_asked_about(text):
    with pytest.raises(Unclear):
        read(text)
    assert read(text, POINTS) == [THREE]


@pytest.mark.parametrize(
    "written",
    [
        "2026-01-15",
        "2026/1/15",
        "20260115",
        "2026-01-15T19:30:00Z",
        "15/01/2026",
        "1/15/26 7:30 PM",
        "15.1.2026",
        "15-Jan-26",
        "15 January 2026",
        "Thursday 15th of January",
        "Thu, Jan 15, 2026",
        "January 15th",
        "15/1",
        "46037",
    ],
)
def test_dates_in_the_usual_forms(written):
    assert read(f"Date\tName\n{written}\tAnn\n{written}\tBob") == ["2026-01-15: 1 Ann, 2 Bob"]


def test_day_and_month_are_asked_about_unless_another_date_tells():
    text = "03/02/2026\nAnn\nBob"
    with pytest.raises(Unclear, match="“03/02/2026” in row 1") as asked:
        read(text)
    assert [label.partition(":")[0] for label in asked.value.choices.values()] == ["3 February", "2 March"]
    assert read(text, {Topic.DATES: Answer.MONTH_FIRST}) == ["2026-03-02: 1 Ann, 2 Bob"]
    assert read(f"{text}\n17/02/2026\nAnn\nBob")[0] == "2026-02-03: 1 Ann, 2 Bob"
    assert read("02/02/2026\nAnn\nBob") == ["2026-02-02: 1 Ann, 2 Bob"]


def test_a_date_with_no_year_is_the_last_such_day_or_in_the_year_of_the_title():
    grid = "Name,18 Dec,8 Jan\nAnn,1st,2nd\nBob,2nd,1st"
    assert [str(night.day) for night in reading(grid).nights] == ["2025-12-18", "2026-01-08"]
    assert [str(night.day) for night in reading(f"League 2023/24\n{grid}").nights] == [
        "2023-12-18",
        "2024-01-08",
    ]


@pytest.mark.parametrize(
    ("text", "note"),
    [
        ("1. Ann\n2. Bob\nBubble: Di", "Row 3 names Di"),
        ("1. Ann\n2. Bob\nAlso played: Ed, Flo", "Row 3 names Ed, Flo"),
        ("Ann\n1337\nBob", "If “1337” is a player"),
        ("1. Ann\n2. Bob (bubble boy)", "Left out of the names: “(bubble boy)”"),
        ("Name,W1,Final\nAnn,1,2\nBob,2,1", "“Final” was read as a night"),
        ("[19/03/2026, 23:41] Di: Ann\nBob", "Check the night’s date"),
        ("Place,Name,KOs\n1,Ann,20\n2,Bob,0", "more knock-outs than players"),
        ("Place,Name\n1,Ann\n2,Bob/Cy", "“Bob/Cy” was read as one player"),
        ("Name,W1,W2\nAnn,3,2\nBob,2,1\nCy,1,", "as they would with points"),
        ("Ann\nBob\nCy\nDi\nEd", "alphabetical order"),
    ],
)
def test_what_looks_doubtful_is_pointed_out(text, note):
    assert note in " ".join(reading(text, PLACES, known=["Di"]).notes)


def test_what_was_left_out_is_told():
    found = reading("Our league\nPlace,Name,Prize,Entrants\n1,Ann,5,9\n2,Bob,,9\nTotal,,5")
    assert [row.number for row in found.left_out] == [1, 5]
    assert found.notes == (
        "Row 3 gives a field of 9, but only the names listed are scored.",
        "Columns that were not used: “Prize”, “Entrants”.",
    )


@pytest.mark.parametrize(
    ("text", "refusal"),
    [
        ("", "No results were found"),
        ("Ann,Bob,Cy\n1,2,3\n3,1,2", "Row 2: These numbers have no name"),
        ("Ann\nBob\nT3 Cy\nT3 Di", "Row 1: Ann has no place"),
        ("Name,Out\nCy,1\nBob,2\nAnn,3", "may not run from the winner down"),
        ("Name,Prize\nCy,\nAnn,$50\nBob,$20", "may not run from the winner down"),
        ("Name,Buy-in,Profit\nBob,20,-20\nAnn,20,15\nCy,20,5", "Row 1: By “Profit”"),
        ("player_nickname,player_id,buy_in,net\nBob,Zz81,20,-20\nAnn,aB3x,20,20", "Row 1: By “net”"),
        ("Ann\nBob\nDi (no show)", "Row 3: Di is marked “no show”"),
        ("Cy 10 pts\nAnn 30 pts", "Row 2: By “30 pts”"),
        ("Ann +$50\nCy -$30\nBob -$20", "Row 3: By “-$20”"),
        ("Knocked out in order:\nCy\nBob\nAnn", "Row 1: By “Knocked out in order:”"),
        ("1. Cy\n2. Bob\n3. Ann (winner)", "Row 3: By “3. Ann (winner)”"),
        ("Cy\nBob\nAnn 🏆", "Row 3: By “Ann 🏆”"),
        ("Place,Name\n1,Smith, John\n2,Lee, Ann", "Row 2: There are more cells than headings"),
        ("Place,Name\n1,Ann\n2,#REF!", "Row 3: “#REF!” is not a name"),
        ("Place,Name\n1,30\n2,20", "Row 2: “30” is not a name"),
        ("Place,Name\n1,Ann (2nd entry)\n2,Bob\n3,Ann", "Row 4: Ann is also in row 2"),
        ("1,Ann,1\n1,Bob,2\n2,Cy,1\n2,Di,2", "not clear which column"),
        ("Ann,1,2\nBob,2,\nCy,3,1", "not clear which column"),
        ("Ann", "Row 1: Ann is the only player"),
        ("1. Ann\n2. Bob\n3. ann", "Row 3: ann is also in row 1"),
        ("1. Ann\n2. Bob\n4. Cy", "Row 3: Cy has place 4, where place 3 comes next"),
        ("1. Ann\nBob\n3. Cy", "Row 2: Bob has no place"),
        ("1. Ann\n2. Bob\nCy", "Row 3: Cy has no place"),
        ("1. Ann\n2. Bob & Cy", "Row 2: “Bob & Cy” may be more than one name"),
        ("1. Ann\n2. Bob\n\n1. Cy\n2. Di", "Row 4: The places begin again"),
        ("1,Ann,2\n2,Bob,1\n3,Cy,3", "not clear which column has the places"),
        ("Name,Spot\nAnn,2\nBob,1", "Row 1: No column is headed “Place”"),
        ("Place,Name\n1,Ann\n,Bob", "Row 3: Bob has no place"),
        ("Place,Name\n1,Ann\nlast,Bob", "Row 3: “last” is not a place for Bob"),
        ("Place,Name\n1,Ann\n2,Bob\n3 Cy", "Row 4: “3 Cy” is not split"),
        ("Place,Name,KOs\n1,Ann,$5\n2,Bob,0", "Row 2: “$5” is not a number of knock-outs"),
        ("Name,Place,Place\nAnn,1,2\nBob,2,1", "Row 1: There is more than one column"),
        ("Rank,Name,Played,Points\n1,Ann,5,50\n2,Bob,4,30", "looks like the standings"),
        ("Date,Name\nsoon,Ann", "Row 2: “soon” is not a date"),
        ("Date,Name\n30/02/2026,Ann\n,Bob", "Row 2: There is no such date"),
        ("13/01/2026\nAnn\nBob\n01/20/2026\nAnn\nBob", "Row 1 has the day first"),
        ('Place,Name\n1,"Ann\n2,Bob\n3,Cy', "Row 2: A quotation mark"),
        ("Name W1 W2\nAnn 1 2\nBob 2", "Row 1: Part a grid’s columns"),
        ("Name,W1,W2\nAnn,1st,2nd\n,2nd,1st\nCy,3rd,3rd", "Row 3: The name is missing"),
        (f"1. Ann\n2. {'b' * 41}", "Row 2: “bbb"),
        pytest.param("Ann\n" * 70_000, "over 256 KB", id="large"),
        pytest.param("a b c\n" * 7_000, "too much to read with no headings", id="wordy"),
    ],
)
def test_a_refusal_names_the_row_and_the_cause(text, refusal):
    with pytest.raises(Malformed) as raised:
        read(text)
    assert refusal in str(raised.value)


def test_a_file_is_decoded_and_a_workbook_refused():
    for encoding in ("utf-8-sig", "utf-16", "cp1252"):
        assert read(text_of("1;Zoë\r\n2;Bob".encode(encoding))) == ["1 Zoë, 2 Bob"]
    with pytest.raises(Malformed, match="workbook"):
        text_of(b"PK\x03\x04")


def test_arbitrary_sheets_are_read_whole_or_refused():
    cells = 'Ann|Bob|Cy|1|2|3|0|T2|1st|||-|Name|Place|Date|Week|KOs|Points|Total|Week 1|W2|1/2|5 Jan|0/0/00|Jan|"|²|٣|İ'
    cells += "|🏆|(x)|Di (1, a)|4️⃣|1.|007|£5|@|*"
    draw = random.Random(15)
    for _ in range(1500):
        width, separator = draw.randint(1, 4), draw.choice([",", "\t", " ", "  "])
        text = "\n".join(
            separator.join(draw.choices(cells.split("|"), k=width)) for _ in range(draw.randint(1, 5))
        )
        try:
            nights = reading(text, draw.choice([PLACES, POINTS]) | {Topic.DATES: Answer.DAY_FIRST}).nights
        except Malformed:
            continue
        for night in nights:
            places = [entry.place for entry in night.entries]
            assert len(places) > 1 and all(places.index(place) + 1 == place for place in places), text


@pytest.mark.parametrize(
    "text",
    [
        "Timestamp,Name,Place\n1/15/2026 22:14:05,Cy,3\n1/15/2026 22:40:51,Bob,2\n1/15/2026 22:41:09,Ann,1",
        "Timestamp,Date,Name,Place\n1/15/2026 23:14:05,1/15/2026,Cy,3\n1/16/2026 0:40:51,1/15/2026,Bob,2\n"
        "1/17/2026 9:41:09,1/15/2026,Ann,1",
    ],
)
def test_the_answers_to_a_form_make_one_night(text):
    assert read(text) == [f"2026-01-15: {THREE}"]
