"""Numbers as each language writes and types them, and the engine's phrases."""

import pytest
from django.utils.translation import override

from accounts.amounts import ChipsField, parse_chips
from accounts.languages.numbers import chips, number, ordinal, signed
from accounts.languages.words import fill, in_words, listed
from accounts.refusal import Refused
from engine import phrases

each_language = pytest.mark.parametrize("language", ["en", "es", "el"])


@pytest.mark.parametrize(
    ("language", "written"),
    [
        ("en", "1,500 −1,234,567 1,234.5 22nd 1,011th"),
        ("es", "1.500 −1.234.567 1.234,5 22.º 1.011.º"),
        ("el", "1.500 −1.234.567 1.234,5 22η 1.011η"),
    ],
)
def test_numbers_are_written_in_the_languages_way(language, written):
    with override(language):
        numbers = chips(1500), signed(-1_234_567), number(1234.5, ",.1f"), ordinal(22), ordinal(1011)
    assert " ".join(numbers) == written


@each_language
@pytest.mark.parametrize("typed", ["1.500", "1,500", "1 500", "1500", "1.5k", "1,5k", "1,50 K"])
def test_fifteen_hundred_is_fifteen_hundred_in_any_language(language, typed):
    with override(language):
        assert parse_chips(typed) == 1500


@pytest.mark.parametrize(
    ("language", "fraction", "doubtful"),
    [("en", "1.500k", "1,500k"), ("es", "1,500k", "1.500k"), ("el", "1,500k", "1.500k")],
)
def test_what_could_be_two_amounts_is_refused(language, fraction, doubtful):
    with override(language):
        assert parse_chips(fraction) == 1500
        for typed in (doubtful, "1.50", "1,50", "1.500,000", "0.500", "0,500"):
            with pytest.raises(Refused, match=typed):
                parse_chips(typed)


@each_language
def test_an_amount_shown_in_one_language_is_read_back_in_any(language):
    amounts = [0, 999, 1000, 12_000, 1_000_000, 123_456_789]
    with override(language):
        shown = list(map(ChipsField().prepare_value, amounts))
    for reader in ("en", "es", "el"):
        with override(reader):
            assert list(map(parse_chips, shown)) == amounts


def test_a_phrase_is_english_until_it_is_worded_and_its_values_stay_text():
    made = phrases.capitalised(phrases.listed(["{ada}", phrases.phrase("{n:,}", n=1500), "100%"]))
    assert made == "{ada}, 1,500 and 100%"
    with override("es"):
        assert in_words(made) == in_words(ValueError(made)) == "{ada}, 1.500 y 100%"
        assert fill("¿{what}?", what=made) == "¿{ada}, 1.500 y 100%?"
        assert (listed([]), listed(["Ada"]), in_words("Fold")) == ("", "Ada", "Fold")
