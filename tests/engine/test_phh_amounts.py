import pytest

from engine.notation.phh_reader.hand import read_hand
from tests.engine.written import HEADS_UP, phh, replayed

DEAL = HEADS_UP["actions"][:2]
CENTS = {"blinds_or_straddles": [0.05, 0.1], "min_bet": 0.1, "starting_stacks": [10, 4.35]}


@pytest.mark.parametrize(
    ("changes", "stacks"),
    [
        (CENTS, (1000, 435)),
        (CENTS | {"starting_stacks": [0.1 + 0.2, 0.57]}, (30, 57)),
        (CENTS | {"antes": [0.005, 0.005]}, (10_000, 4_350)),
        ({"actions": [*DEAL, "p2 cbr 112.5"]}, (50_000, 50_000)),
        ({"actions": [*DEAL, "p2 cbr 112.00 # p2 cbr 1.5"], "min_bet": 50.0}, (500, 500)),
        ({"finishing_stacks": [512.5, 487.5]}, (500, 500)),
        ({"min_bet": "50", "starting_stacks": ["500", " 43.5"]}, (50_000, 4_350)),
    ],
    ids=[
        "cents",
        "a sum's noise",
        "thousandths",
        "only in a bet",
        "whole",
        "only in the result",
        "in quotes",
    ],
)
def test_a_chip_is_the_finest_unit_that_the_play_needs(changes, stacks):
    assert read_hand(HEADS_UP | changes).opening.stacks == stacks


@pytest.mark.parametrize("variant", [" nt", "NT.", "\uff2e\uff34"])
def test_a_variant_is_read_as_it_is_typed(variant):
    assert read_hand(HEADS_UP | {"variant": variant}) == read_hand(HEADS_UP)


def test_a_refusal_gives_its_amount_in_the_files_unit():
    assert replayed(phh(**CENTS, actions=[*DEAL, "p2 cbr 0.15"])).error == "The minimum raise is to 0.20."
    assert replayed(phh(**CENTS, actions=[*DEAL, "p2 cbr 5"])).error.endswith("raise to is 4.35.")
