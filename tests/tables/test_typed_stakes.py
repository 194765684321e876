"""Stakes are typed and shown as players say them, and mean the right minimum bet in every game."""

import pytest
from django.utils.translation import override

from engine.games import STANDARD
from engine.stakes import stakes_for
from tables.forms import OpenTableForm, StakesForm
from tables.models import Table
from tables.stakes_field import USUAL_MIN_BETS
from tables.wording import terms
from tables.wording.stakes import StakesKind

TERMS = {"size": 6, "buy_in": "8000", "turn_seconds": 30, "bank_seconds": 30, "access": "chips"}


def typed(game, stakes, **others):
    return OpenTableForm(TERMS | {"game": game, "min_bet": stakes} | others, user=None)


@pytest.mark.parametrize(
    ("game", "stakes", "label", "min_bet"),
    [
        ("holdem", "10/20", "Blinds", 20),
        ("holdem", " 10 - 20 ", "Blinds", 20),
        ("holdem", "20", "Blinds", 20),
        ("holdem", "2/5", "Blinds", 5),
        ("omaha", "1k/2k", "Blinds", 2000),
        ("omaha", "1.500/3,000", "Blinds", 3000),
        ("limit-holdem", "20/40", "Limits", 20),
        ("razz", "20", "Limits", 20),
        ("seven-card-stud", "20", "Ante", 20),
        ("horse", "20/40", "Limits", 20),
        ("eight-game", "10/20", "Blinds", 20),
        ("dealers-choice", "10/20", "Blinds", 20),
    ],
)
def test_stakes_are_read_as_the_game_names_them(db, game, stakes, label, min_bet):
    form = typed(game, stakes)
    assert form.errors == {}
    assert (form["min_bet"].label, form.terms().min_bet) == (label, min_bet)


@pytest.mark.parametrize(
    ("game", "stakes", "refusal"),
    [
        ("holdem", "10/30", "The small blind is half of the big blind. Try 10/20 or 15/30."),
        ("holdem", "1/1", "The small blind is half of the big blind. Try 1/2."),
        ("holdem", "0/1", "This must be at least 1/2."),
        ("holdem", "-20", "“-20” is not a whole number of chips."),
        ("holdem", "5/10/20", "“5/10/20” is not a whole number of chips."),
        ("razz", "20/50", "The big bet is twice the small bet. Try 20/40 or 25/50."),
        ("razz", "1/2", "This must be at least 2/4."),
        ("five-card-stud", "10/20", "This game has no blinds. Type one amount, such as 20."),
    ],
)
def test_stakes_that_the_rules_cannot_give_are_refused(db, game, stakes, refusal):
    assert typed(game, stakes).errors == {"min_bet": [refusal]}


@pytest.mark.parametrize("language", ["en", "es", "el"])
def test_what_a_form_shows_is_what_the_game_deals_and_reads_back_the_same(db, language):
    for key, game in STANDARD.items():
        kind = StakesKind.of(game)
        for min_bet in (*USUAL_MIN_BETS, 25, 1500):
            dealt = stakes_for(game, min_bet)
            assert (
                kind.amounts(min_bet)
                == {
                    "blinds": (dealt.small_blind, dealt.big_blind),
                    "limits": (dealt.min_bet, dealt.big_bet),
                    "ante": (dealt.ante,),
                }[kind]
            )
        with override(language):
            assert typed(key, "").fields["min_bet"].clean(kind.written(1500)) == 1500


def test_a_hosts_form_and_a_mix_name_their_stakes_by_the_games(felt):
    table = felt("Ada", "Ben", game="razz")
    form = StakesForm(TERMS | {"min_bet": "50/100"}, table=table.table)
    assert form.is_valid() and form.cleaned_data["min_bet"] == 50
    games = ("holdem", "omaha", "razz", "five-card-stud")
    table.set_games(*games, order="rotation", min_bet_2="25/50", min_bet_3="30/60")
    assert terms.table_stakes(table.table) == "blinds 10/20 to 25/50, limits 30/60, ante 20"


@pytest.mark.parametrize("seconds", ["5.000", "5,000"])
def test_thousands_are_never_taken_for_units(db, seconds):
    assert list(typed("holdem", "20", turn_seconds=seconds).errors) == ["turn_seconds"]


def test_a_fold_opens_when_it_holds_an_error(db, client):
    page = client.get("/open/?game=razz").text
    assert '<details class="more" open>' not in page and 'value="20/40"' in page
    assert "inimum bet" not in page
    page = client.post("/open/", TERMS | {"game": "holdem", "min_bet": "10/20", "turn_seconds": "2"}).text
    assert page.count('<details class="more" open>') == 1
    assert 'aria-invalid="true"' in page.split('<details class="more" open>')[1].split("</details>")[0]
    assert not Table.objects.exists()
