"""The `review` command."""

import json
import tomllib
from random import Random

import pytest
from django.core.management import call_command

from engine.cards import DECK
from engine.games import FIVE_CARD_DRAW, HOLDEM, NAIKO, OMAHA_HI_LO, RAZZ
from engine.notation.phh_write import write_hand, write_seen
from tests.engine.random_play import random_hand
from tests.support.site import manage

HOLDEM_TERMS = {
    "variant": "NT",
    "antes": [0, 0],
    "blinds_or_straddles": [25, 50],
    "min_bet": 50,
    "starting_stacks": [5000, 5000],
}


def toml(fields):
    return "".join(f"{key} = {json.dumps(value)}\n" for key, value in fields.items())


def hand(actions, **terms):
    return toml(HOLDEM_TERMS | terms | {"actions": actions.split(", ")})


@pytest.fixture
def reviewed(tmp_path, capsys):
    def run(text, *flags):
        (file := tmp_path / "hand.phh").write_text(text)
        call_command("review", *flags, file)
        return capsys.readouterr().out

    return run


@pytest.fixture
def decisions(reviewed):
    return lambda text, *flags: json.loads(reviewed(text, "--json", *flags))["decisions"]


def test_it_needs_no_database_and_goes_on_past_damage_and_refusals(tmp_path):
    hands = {
        "a": hand("d dh p1 ????, d dh p2 AsAh, p2 f"),
        "broken": 'actions = ["p2 f\n',
        "refused": hand("d dh p1 KsKh, d dh p2 AsAh, p2 cc, p1 cbr 60, p2 f"),
    }
    (file := tmp_path / "night.phhs").write_text("".join(f"[{name}]\n{text}" for name, text in hands.items()))
    done = manage(
        "review", "--json", tmp_path / "missing.phh", file, FIFTHSTREET_DATA=str(file / "no-folder")
    )
    missing, a, broken, refused = map(json.loads, done.stdout.splitlines())
    [fold] = a["decisions"]
    assert (a["hand"], fold["action"], fold["player"], fold["mark"]) == ("a", 3, "p2", "blunder")
    assert fold["best"].startswith("cbr ") and 0.8 < fold["equity"] < 0.9 and fold["loss"] > 3
    assert refused["refused"] == 4 and [each["action"] for each in refused["decisions"]] == [3]
    assert "No such file" in missing["error"] and "TOML" in broken["error"] and done.returncode == 1


def test_amounts_are_in_the_files_unit(decisions):
    cents = {"blinds_or_straddles": [0.25, 0.5], "min_bet": 0.5, "starting_stacks": [50, 50]}
    [whole], [small] = [decisions(hand("d dh p1 ????, d dh p2 AsAh, p2 f", **terms)) for terms in ({}, cents)]
    assert float(small["best"].removeprefix("cbr ")) * 100 == int(whole["best"].removeprefix("cbr "))
    assert small["loss"] == whole["loss"]


def test_without_json_it_speaks_in_words(reviewed):
    text = reviewed(hand("d dh p1 ????, d dh p2 AsAh, p2 f", players=["Ada", "Bo\x1b[2J"]))
    assert (
        "estimate" in text and "best: raise to" in text and "BLUNDER" in text and "too good to fold" in text
    )
    assert "\x1b" not in text
    assert "No player whose cards are known" in reviewed(hand("d dh p1 ????, d dh p2 ????, p2 f"))


def test_a_tournament_excuses_a_tight_fold(decisions):
    text = hand("d dh p1 AsTh, d dh p2 ????, p2 cbr 500, p1 f", starting_stacks=[500, 500])
    assert decisions(text)[0]["mark"] and not decisions(text, "--tournament")[0]["mark"]


def test_cards_shown_later_are_known_unless_the_draw_hides_when_they_came(decisions):
    shown = hand("d dh p1 ????, d dh p2 ????, p2 cbr 5000, p1 cc, p1 sm AsAh")
    assert [each["player"] for each in decisions(shown)] == ["p1"]
    actions = (
        "d dh p1 ??????????, d dh p2 ??????????, p2 cc, p1 cc, p1 sd Ks, p2 sd, d dh p1 ??, p1 cc, p2 cc"
    )
    drawn = hand(f"{actions}, p1 sm 7s5h4d3c2h, p2 sm 8s6h4h3d2c", variant="N2L1D")
    assert [(each["action"], each["best"]) for each in decisions(drawn)][1] == (6, "sd")
    assert [each["action"] for each in decisions(drawn)] == [3, 6, 8, 9]


def test_a_move_after_a_peek_at_an_unwritten_card_is_not_marked(decisions):
    terms = {"variant": "XNK", "_carousel": ["peek", "swap", "anchor"], "_glimmers": [3, 3]}
    start = "d dh p1 ????, d dh p2 AhTh, p2 cc, p1 cc, d db Kh7h2c, p1 cbr 100"
    *_, peek, fold = decisions(hand(f"{start}, p2 peek, p2 f", **terms))
    assert (peek["best"], peek["loss"], fold["mark"]) == ("peek", 0, None)
    assert decisions(hand(f"{start}, p2 f", **terms))[-1]["mark"]


@pytest.mark.parametrize(
    "game", [HOLDEM, NAIKO, OMAHA_HI_LO, RAZZ, FIVE_CARD_DRAW], ids=lambda game: game.name
)
def test_other_cards_for_the_rivals_and_cutting_the_hand_change_nothing(game, decisions):
    record = max([random_hand(game, seed)[-1][0] for seed in range(3)], key=lambda each: len(each.actions))
    lines = tomllib.loads(write_hand(record))["actions"]
    whole = decisions(write_hand(record))
    moves = [at for at, line in enumerate(lines, 1) if line[0] == "p" and line.split()[1] != "sm"]
    assert [each["action"] for each in whole] == moves
    for entry in [each for each in whole if "peek" not in lines[each["action"] - 1]][::-7]:
        text = write_seen(record, int(entry["player"][1:]) - 1)
        cut = tomllib.loads(text)["actions"][: entry["action"]]
        spare = [str(card) for card in Random(0).sample(DECK, len(DECK)) if str(card) not in " ".join(cut)]
        terms = "".join(f"{line}\n" for line in text.splitlines() if not line.startswith("actions"))
        for actions in (cut, [with_cards(line, spare, game) for line in cut]):
            assert decisions(terms + toml({"actions": actions}))[-1] == entry


def with_cards(line, spare, game):
    """A first deal with `spare` cards for its unknown ones, where no later line would have to name them."""
    while "??" in line and line.startswith("d dh") and not (game.has_draw or game.has_powers):
        line = line.replace("??", spare.pop(), 1)
    return line
