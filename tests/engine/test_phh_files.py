import codecs

import pytest

from engine.errors import Malformed
from engine.notation.encoding import decode
from engine.notation.phh_reader.files import hands_in
from tests.engine.written import HEADS_UP, phh

TEXT = f"# Zoë's game\n{phh()}"


def hands(text):
    return dict(hands_in(text, name="file"))


@pytest.mark.parametrize(
    "data",
    [
        pytest.param(TEXT.encode("utf-8-sig"), id="UTF-8 with a mark"),
        pytest.param(TEXT.replace("\n", "\r\n").encode(), id="CRLF"),
        pytest.param(TEXT.replace("\n", "\r").encode(), id="CR"),
        pytest.param(codecs.BOM_UTF16_LE + TEXT.replace("\n", "\r\n").encode("utf-16-le"), id="UTF-16 LE"),
        pytest.param(codecs.BOM_UTF16_BE + TEXT.encode("utf-16-be"), id="UTF-16 BE"),
        pytest.param(TEXT.encode("cp1252"), id="Windows-1252"),
    ],
)
def test_a_file_is_read_however_an_editor_saved_it(data):
    assert decode(data) == TEXT


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("words", ["José", "é", "Buy-in 20 €", "ÉTÉ À NÎMES", "“Zoë” — ½ †"])
def test_a_short_or_odd_looking_text_is_not_taken_for_another_encoding(words, encoding):
    for text in (words, f"# {words}\n{phh()}", words + phh() * 50):
        assert decode(text.encode(encoding)) == text


def test_bytes_of_none_of_the_three_encodings_are_refused_and_not_replaced():
    with pytest.raises(Malformed, match="UTF-8, UTF-16 or Windows-1252"):
        decode('players = ["Åsa", "François"]'.encode("mac_roman"))


def test_a_hand_copied_with_its_code_fence_is_read():
    assert hands(f"```toml\n{TEXT}```\n") == {"file": HEADS_UP}


def test_a_lone_hand_takes_the_files_name_and_others_their_tables():
    assert hands(TEXT) == {"file": HEADS_UP}
    assert hands(f'[1]\n{phh()}\n["the next"]\n{phh()}') == {"1": HEADS_UP, "the next": HEADS_UP}


@pytest.mark.parametrize(
    ("damaged", "line"), [("[b]\nmin_bet = \n", 9), ("[b\nmin_bet = 2\n", 8)], ids=["field", "header"]
)
def test_one_damaged_hand_is_named_with_its_line_and_spoils_no_other(damaged, line):
    found = hands(f"[a]\n{phh()}{damaged}[c] # fine\n{phh()}")
    assert found["a"] == found["c"] == HEADS_UP
    assert isinstance(found["b"], Malformed)
    assert f"(line {line})" in str(found["b"])


def test_a_hand_keeps_its_own_tables_beside_a_damaged_one():
    found = hands(f"[a]\n{phh()}[a._flavour]\nprivate = 2\n[b]\nmin_bet = \n")
    assert found["a"] == HEADS_UP | {"_flavour": {"private": 2}}


def test_two_hands_of_one_name_are_both_read():
    assert list(hands_in(f"[a]\n{phh()}" * 2, name="file")) == [("a", HEADS_UP)] * 2


def test_a_file_that_is_not_toml_says_so():
    assert "not valid TOML" in str(hands("Game No. 1:")["file"])


def test_no_break_spaces_are_spaces():
    assert decode('variant\xa0=\xa0"NT"'.encode()) == 'variant = "NT"'


def test_a_file_of_nothing_but_comments_says_so():
    assert str(hands("# To do\n")["file"]) == "The file holds no hand."
