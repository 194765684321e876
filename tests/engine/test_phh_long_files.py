"""A long file is parsed in parts, and by a faster library than the one that words its errors. Neither shows."""

import tomllib

import pytest

from engine.errors import Malformed
from engine.notation.phh_reader.files import PART_SIZE, hands_in
from engine.notation.phh_reader.hand import read_hand
from tests.engine.written import HEADS_UP, phh

COUNT = 3 * PART_SIZE // len(phh())
LONG = "".join(f"[{number}]\n{phh()}\n" for number in range(COUNT))


def hands(text):
    return list(hands_in(text, name="file"))


@pytest.mark.parametrize(
    "text",
    [
        pytest.param(f"# A night\n\n{LONG}", id="plain"),
        pytest.param(f"venue = 'Home'\n{LONG}", id="a key before the hands"),
        pytest.param(f"{LONG}[0._flavour]\nprivate = 2\n", id="a late table of the first hand"),
        pytest.param(f"{LONG}[[0.notes]]\ntext = 'Late'\n", id="a late list of tables"),
        pytest.param(f"[a]\nnote = '''\n{LONG}'''\n[b]\n{phh()}", id="hands inside a string"),
        pytest.param("[a]\nrows = [\n" + "[1]\n,\n" * PART_SIZE + "]\n", id="lists that look like headers"),
    ],
)
def test_a_long_file_gives_the_hands_of_its_toml(text):
    assert hands(text) == [each for each in tomllib.loads(text).items() if isinstance(each[1], dict)]


def test_a_hand_with_many_tables_is_still_one_hand():
    assert [name for name, _ in hands(phh() + LONG)] == ["file"]


@pytest.mark.parametrize("damaged", ["[b]\nmin_bet = \n", "\n[b\nmin_bet = 2\n"], ids=["field", "header"])
def test_a_damaged_hand_far_into_a_file_is_named_with_its_line(damaged):
    *sound, (name, error), last = hands(f"{LONG}{damaged}[c]\n{phh()}")
    assert sound == [(str(number), HEADS_UP) for number in range(COUNT)] and last == ("c", HEADS_UP)
    assert name == "b" and f"(line {len(LONG.splitlines()) + 2})" in str(error)


@pytest.mark.parametrize("nested", ["[" * 100_000, "{a=" * 100_000], ids=["lists", "tables"])
def test_endless_nesting_is_refused(nested):
    ((_, error),) = hands(f"a = {nested}")
    assert isinstance(error, Malformed)


@pytest.mark.parametrize(
    "amount", ["0.1", "1234567.89", "1e15", "1e400", str(10**15 - 1), str(2**63), "9" * 60]
)
def test_a_number_is_read_as_the_standard_library_reads_it(amount):
    assert repr(hands(f"min_bet = {amount}")[0][1]) == repr(tomllib.loads(f"min_bet = {amount}"))


def test_the_same_action_is_read_anew_for_other_players_and_units():
    def read(**fields):
        return read_hand(HEADS_UP | {"actions": ["p2 cbr 300"]} | fields).lines

    assert read()[0].to == 300 and read(min_bet=0.5)[0].to == 30_000
    three = {"antes": [0] * 3, "blinds_or_straddles": [1, 2, 0], "starting_stacks": [9] * 3}
    assert read(actions=["p3 f"], **three)[0].seat == 2
    with pytest.raises(Malformed, match="no player p3"):
        read(actions=["p3 f"])
