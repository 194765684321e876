import re
import tomllib
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.errors import Malformed
from engine.events import Ranked
from engine.legal import legal
from engine.notation.encoding import decode
from engine.notation.phh_reader.files import hands_in
from engine.notation.phh_reader.hand import read_hand
from engine.notation.phh_reader.play import play
from tests.engine.random_play import examples
from tests.engine.written import HEADS_UP, phh, replayed

NAMED = {
    name: case
    for file in ("named.phhs", "named_mixed.phhs")
    for name, case in tomllib.loads(Path(__file__).with_name(file).read_text(encoding="utf-8")).items()
}
ALL_IN = ["p2 cbr 500", "p1 cc", "d db 2c7d9c", "d db 3d", "d db 8h"]
UNKNOWN = ["d dh p1 ????", "d dh p2 ????"]
NAIKO = {"variant": "XNK", "_carousel": ["peek", "swap", "anchor"], "_glimmers": [3, 3]}


@pytest.mark.parametrize("name", NAMED)
def test_a_named_case_comes_out_as_it_expects(name):
    outcome, expected = play(read_hand(NAMED[name])), NAMED[name]["_expect"]
    hand, options = outcome.hand, legal(outcome.hand)
    found = {
        "stacks": list(outcome.stacks),
        "glimmers": [player.glimmers for player in hand.players],
        "to_act": None if hand.is_over else "d" if hand.to_act is None else f"p{hand.to_act + 1}",
        "call": options and options.call,
        "raise_to": options and list(options.raise_to or ()),
    }
    assert outcome.refused == expected.get("refused")
    if not outcome.refused:
        assert {key: found[key] for key in ("to_act", *expected)} == {"to_act": None} | expected


def test_comments_blank_actions_and_unknown_fields_are_ignored():
    actions = ["# Deal", "d dh p1 AsAh # aces!", "", "D DH P2 ks kh", "p2 cbr 150.0", "p1 f#"]
    assert replayed(phh(actions=actions, event="Friday")).hand.stacks == (450, 550)


def test_an_anonymous_player_goes_by_their_place():
    assert read_hand(HEADS_UP | {"players": ["Ada", ""]}).names == ("Ada", "p2")


def test_an_amount_may_have_commas_for_thousands():
    hand = replayed(phh(starting_stacks=[5000, 5000], actions=[*UNKNOWN, "p2 cbr 1,500.00"])).hand
    assert hand.stacks == (4950, 3500)


def test_cards_may_stay_unknown_where_nobody_shows():
    assert replayed(phh(actions=[*UNKNOWN, "p2 f"])).hand.stacks == (525, 475)


def test_showing_tells_what_unknown_cards_were():
    assert replayed(phh(actions=[*UNKNOWN, *ALL_IN, "p1 sm KsKh", "p2 sm AsAh"])).hand.stacks == (0, 1000)


def test_an_unknown_hand_that_is_mucked_loses():
    assert replayed(phh(actions=[*UNKNOWN, *ALL_IN, "p1 sm", "p2 sm 4s2h"])).hand.stacks == (0, 1000)


def test_a_known_hand_that_is_mucked_still_counts():
    actions = ["d dh p1 AsAh", "d dh p2 KsKh", *ALL_IN, "p2 sm KsKh", "p1 sm"]
    assert replayed(phh(actions=actions)).hand.stacks == (1000, 0)


def test_a_swapped_hand_may_be_unknown_until_it_is_shown():
    actions = [*UNKNOWN, "p2 sd ??", "d dh p2 ??", *ALL_IN, "p1 sm KsKh", "p2 sm AsAh"]
    hand = replayed(phh(**NAIKO, actions=actions)).hand
    assert [event.hand.name for event in hand.events if isinstance(event, Ranked)][1] == "Pair of aces"


def test_a_folded_player_is_dealt_no_more_cards():
    actions = ["d dh p1 ??As", "d dh p2 ??Ks", "d dh p3 ??Qs", "p1 cc", "p2 f", "p3 cc", "d dh p2 2c"]
    outcome = replayed(phh(variant="X5S", antes=[50] * 3, starting_stacks=[500] * 3, actions=actions))
    assert (outcome.refused, outcome.error) == (7, "p2 is not due any cards.")


@pytest.mark.parametrize(
    "draw",
    [
        ["p1 sd ????", "p2 sd", "d dh p1 ????"],
        ["p1 sd KsKh", "p2 sd", "d dh p1 ????"],
        ["p1 sd Ks??", "p2 sd", "d dh p1 7h??"],
        ["p1 sd ????", "p2 sd", "d dh p1 7h5s"],
    ],
)
def test_a_show_names_the_cards_that_were_kept_and_drawn_unknown(draw):
    actions = [f"d dh p1 {'??' * 5}", "d dh p2 9s8h6d4d2c", *ALL_IN[:2], *draw, "p1 sm 7h5s4c3d2h"]
    assert replayed(phh(variant="N2L1D", actions=actions)).stacks == (1000, 0)


@pytest.mark.parametrize("draw", [[], ["p1 sd ??"], ["p1 sd ??", "p2 sd"]])
def test_a_hand_that_stops_in_its_draw_has_its_unmatched_chips_still_in_the_pot(draw):
    actions = [f"d dh p1 {'??' * 5}", f"d dh p2 {'??' * 5}", *ALL_IN[:2], *draw]
    assert replayed(phh(variant="N2L1D", starting_stacks=[200, 500], actions=actions)).stacks == (0, 0)


def test_a_hand_may_stop_between_a_discard_and_its_new_card():
    assert replayed(phh(**NAIKO, actions=["d dh p1 AsAh", "d dh p2 KsKh", "p2 sd Ks"])).awaits_draw


@pytest.mark.parametrize(
    ("actions", "error"),
    [
        (["d dh p1 AsAh", "d dh p2 AsKh"], "As has been dealt already."),
        (["d dh p1 As"], "This deal takes 2 cards, not 1."),
        (["d dh p1 AsAh", "d dh p1 KsKh"], "p1 is not due any cards."),
        ([*UNKNOWN, "d dh p1 As"], "p1 is not due any cards."),
        (["d dh p1 AsAh", "p2 cc"], "There is no betting at the moment."),
        ([*UNKNOWN, "d db 2c7d9c"], "No board cards are due."),
        ([*UNKNOWN, "p2 cc", "p1 cc", "d db 2c7d??"], "A board card cannot be unknown."),
        (
            ["d dh p1 AsAh", "d dh p2 KsKh", *ALL_IN, "d db 4h"],
            "The board is complete. A hand that is run twice needs `_runs = 2`.",
        ),
        ([*UNKNOWN, "p2 pb"], "No bring-in is due."),
        ([*UNKNOWN, "p2 sd"], "There is no draw at the moment."),
        ([*UNKNOWN, "p2 f", "p1 cc"], "The hand is over."),
        ([*UNKNOWN, *ALL_IN], "The showdown cannot be settled, because no hand in it is known."),
    ],
)
def test_an_illegal_action_is_refused_by_its_number(actions, error):
    outcome = replayed(phh(actions=actions))
    assert (outcome.refused, outcome.error) == (len(actions), error)


@pytest.mark.parametrize(
    ("changes", "reason"),
    [
        ({"variant": "FB"}, "The variant FB (badugi) is not played here."),
        ({"variant": "FT"}, "`small_bet` is missing."),
        ({"variant": "FR", "small_bet": 10, "big_bet": 20, "bring_in": 10}, "less than `small_bet`"),
        ({"_runs": 3}, "`_runs` is 1, or 2"),
        ({"_bomb_pot": "yes"}, "needs true or false"),
        ({"variant": "ZZ"}, "The variant ZZ is not played here."),
        ({"variant": "XFL"}, "`_flavour` is missing."),
        ({"min_bet": "1.500"}, "`min_bet` holds '1.500', where it needs a number without quotes"),
        ({"variant": ""}, "`variant` is empty"),
        ({"min_bet": 0}, "must be above 0"),
        ({"min_bet": 16**5000}, "a number too long to print"),
        ({"starting_stacks": [500, 1e-9]}, "more than 8 decimal places"),
        ({"starting_stacks": [500]}, "takes 2 to 9 players, not 1"),
        ({"antes": [0]}, "1 entries for 2 players"),
        ({"antes": [5, 0]}, "Unequal antes"),
        ({"antes": [5, 5], "starting_stacks": [4, 9], "ante_trimming_status": False}, "A short ante"),
        (
            {"antes": [0] * 4, "starting_stacks": [9] * 4, "blinds_or_straddles": [1, 2, 4, 8]},
            "second straddle",
        ),
        ({"actions": ["p3 f"]}, "Action 1, “p3 f”: There is no player p3."),
        ({"actions": ["p1 dance"]}, "not an action that is played here"),
        ({"actions": ["p1 cbr 2,50"]}, "such as 300 or 2.50"),
        ({"starting_stacks": [0.25, 10**14]}, "too large to be counted to 2 decimal places"),
        ({"blinds_or_straddles": [25, -50]}, "A newcomer's posted blind"),
        ({"starting_stacks": [float("inf")] * 2}, "Stacks of unknown size"),
        ({"actions": ["d dh p1 AsAh", "p1 sm KsKh"]}, "which they were not dealt"),
        (NAIKO | {"_carousel": ["peek", "swap", "shield"]}, "anchor among them"),
        (NAIKO | {"_glimmers": [4, 1]}, "more than 3 Glimmers"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_malformed_hand_is_refused_with_the_reason(changes, reason):
    with pytest.raises(Malformed, match=re.escape(reason)):
        read_hand(HEADS_UP | changes)


def assert_malformed_or_played(fields):
    """Any other exception fails the test."""
    with suppress(Malformed):
        written = read_hand(fields)
        outcome = play(written)
        assert bool(outcome.refused) == bool(outcome.error)
        assert sum(outcome.hand.stacks) + outcome.hand.pot == sum(written.opening.stacks)


cases = st.sampled_from(list(NAMED.values()))
scalars = st.integers(-1, 12) | st.integers() | st.floats() | st.booleans() | st.text(max_size=6) | st.dates()
values = scalars | st.lists(scalars, max_size=4) | st.lists(st.integers(0, 60), min_size=2, max_size=4)
flavour_keys = st.sampled_from(
    "name seats ante deal bet_after private board limit exactly wild follow wins draw bring_in".split()
)
words = st.sampled_from(
    "d dh db p1 p2 p3 p0 f cc cbr pb sm sd peek anchor shield pass 0 100 As ?? ???? - #".split()
)
lines = st.sampled_from(sorted({line for case in NAMED.values() for line in case["actions"]}))


@examples(200, brief=60)
@given(st.binary(max_size=20) | st.text(max_size=20).map(str.encode), st.integers(0, 400), st.integers(0, 20))
def test_a_file_with_any_bytes_in_it_is_malformed_or_played(noise, at, lost):
    data = f"[a]\n{phh()}[b]\n{phh()}".encode()
    try:
        text = decode(data[:at] + noise + data[at + lost :])
    except Malformed:
        assert not noise.isascii()
        return
    found = list(hands_in(text, name="file"))
    assert found
    for _, fields in found:
        if not isinstance(fields, Malformed):
            assert_malformed_or_played(fields)


@examples(300, brief=100)
@given(cases, st.sampled_from(sorted({"players"}.union(*NAMED.values()))), values)
def test_a_hand_with_any_value_in_a_field_is_malformed_or_played(case, key, value):
    assert_malformed_or_played(case | {key: value})


@examples(200, brief=60)
@given(
    flavour_keys,
    values,
    st.sampled_from([{"private": 2, "board": [3, 2]}, {"deal": "uuuuu", "bet_after": [5]}]),
)
def test_a_flavour_with_any_value_in_a_field_is_malformed_or_played(key, value, flavour):
    assert_malformed_or_played(HEADS_UP | {"variant": "XFL", "_flavour": flavour | {key: value}})


@examples(500, brief=160)
@given(
    cases,
    st.integers(0, 25),
    st.lists(lines | st.lists(words, max_size=4).map(" ".join), max_size=3),
    st.booleans(),
)
def test_a_hand_with_any_actions_in_it_is_malformed_or_played(case, at, extra, hides_cards):
    actions = [*case["actions"][:at], *extra, *case["actions"][at:]]
    if hides_cards:
        actions[0] = re.sub("[2-9TJQKA][cdhs]", "??", actions[0], count=1)
    assert_malformed_or_played(case | {"actions": actions})
