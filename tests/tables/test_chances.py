"""Each all-in hand's chance: when it shows, that it is right, and that it gives nothing away."""

import re
from dataclasses import replace
from random import Random
from unittest.mock import patch

import pytest

from accounts.plumbing import broadcast
from engine import luck
from engine.cards import DECK, parse_cards
from engine.equity import Spot, equities, run_outs_within
from engine.game_parts import community_streets
from engine.games import HOLDEM, STANDARD
from engine.hand import Phase
from engine.view import view
from tables.display import chances as module
from tables.display.chances import Share, chances
from tables.display.scene import scene
from tables.house_rules import HouseRules
from tests.engine.flavours import random_flavour
from tests.engine.random_play import random_hand
from tests.support.sizes import sized

ACES_AND_KINGS = "As Kd Ah Kc"


def all_in(table, cards, button="Ada"):
    table.deal(cards, button=button)
    while not table.hand.is_turned_up:
        legal = table.view(table.to_act).legal
        if legal and legal.raise_to:
            table.act(table.to_act, "raise", legal.raise_to[1])
        else:
            table.check_or_call()


def shown(table):
    chairs = [part for name, part in scene(table.live).public.items() if name.startswith("chair-")]
    return {
        chair.name: " ".join(str(share) for share in (chair.chance.main, chair.chance.side) if share)
        for chair in chairs
        if getattr(chair, "chance", None)
    }


def test_the_chances_follow_each_street_and_go_with_the_last_card(felt):
    table = felt("Ada", "Ben")
    all_in(table, f"{ACES_AND_KINGS} 2c 7d 8s Jh 3c 4d 5c Ks")
    assert shown(table)["Ben"] in ("81%", "82%") and table.seconds_left >= 2.5
    table.fire()
    assert shown(table) == {"Ada": "9%", "Ben": "91%"}
    table.fire()
    assert shown(table) == {"Ada": "5%", "Ben": "95%"}
    assert "chance 5%" in scene(table.live).public["chair-0"].render()
    table.fire()
    assert shown(table) == {}


def test_a_hand_that_is_played_out_works_out_no_chance(felt):
    table = felt("Ada", "Ben", "Cy")
    table.give(Cy=20)
    with patch.object(module, "public_equities", side_effect=AssertionError):
        table.deal(button="Ada")
        while table.live.under_way:
            assert shown(table) == {}
            table.check_or_call() if table.to_act else table.fire()
        assert shown(table) == {}


def test_only_a_certainty_is_0_or_100(felt):
    table = felt("Ada", "Ben")
    all_in(table, f"{ACES_AND_KINGS} 2c Ad 8s 3h 3c 4d")
    table.fire()
    assert shown(table) == {"Ada": "<1%", "Ben": ">99%"}
    table.fire()
    assert shown(table) == {"Ada": "0%", "Ben": "100%"}
    assert [str(Share.of(fraction, is_counted=False)) for fraction in (0, 1)] == ["<1%", ">99%"]


def test_a_short_stack_has_its_chance_of_the_main_pot_and_the_others_of_the_side_pot_too(felt):
    table = felt("Ada", "Ben", "Cy")
    table.give(Ben=100)
    all_in(table, "As Ks Qs Ah Kh Qh 5c Ad Ac 9c 5d 3d")
    table.fire()
    table.fire()
    assert shown(table) == {"Ben": "100%", "Cy": "0% 95%", "Ada": "0% 5%"}


def test_a_split_pot_is_told_as_a_share(felt):
    table = felt("Ada", "Ben", game="pot-limit-omaha-hi-lo")
    table.give(Ada=40, Ben=40)
    all_in(table, "As Kd 2h Kc 9d Qd 9h Jc  2c Ks Kh 7d  3c 4d")
    table.fire()
    table.fire()
    # Ada has half whenever one of the four threes, fives, sixes and eights comes: 16 of 40 cards.
    assert shown(table) == {"Ben": "20%", "Ada": "80%"}
    assert "expected share 20%" in scene(table.live).public["chair-1"].render()


def test_running_it_twice_counts_the_run_that_is_won_and_the_run_to_come(felt):
    table = felt("Ada", "Ben", rules=HouseRules(runs_twice=True))
    all_in(table, f"{ACES_AND_KINGS} 2c 7d 8s Jh 3c 4d 5c Ks  2d 7h 8c Js 3d 4h")
    assert table.hand.phase is Phase.VOTE and shown(table)
    for name in ("Ada", "Ben"):
        table.act(name, "run_twice")
    for _ in range(5):
        table.fire()
    # Half for the first run, and half of one king in 39 cards.
    assert shown(table) == {"Ada": "51%", "Ben": "49%"}


def test_another_rest_of_the_deck_changes_nothing_that_is_pushed_before_it_falls(
    felt, django_capture_on_commit_callbacks
):
    def pushes(rest):
        luck.public_equities.cache_clear()
        module.public_equities.cache_clear()
        table = felt("Ada", "Ben")
        with patch.object(broadcast, "send") as send, django_capture_on_commit_callbacks(execute=True):
            all_in(table, f"{ACES_AND_KINGS} 2c 7d 8s Jh {rest}")
            table.fire()
            table.fire()
        sent = [call.args[1] for call in send.call_args_list if call.args[1]["type"] == "push"]
        return [re.sub(r'data-seat="\d+"|"group.*?"|\'(code|table)\': \S+', "", repr(each)) for each in sent]

    first, second = pushes("3c 4d 5c Ks"), pushes("Kh Ad 9c 9d")
    assert "chance 91%" in first[-2]
    assert first[-3:-1] == second[-3:-1] and first[-1] != second[-1]


def test_a_spot_is_worked_out_once(felt):
    table = felt("Ada", "Ben")
    all_in(table, ACES_AND_KINGS)
    luck.public_equities.cache_clear()
    module.public_equities.cache_clear()
    with patch.object(luck, "equities", wraps=equities) as work:
        assert shown(table) == shown(table)
    assert work.call_count == 1


@pytest.mark.parametrize("key", [*STANDARD, "flavours"])
def test_in_every_game_the_chances_add_up_and_owe_nothing_to_the_deck(key):
    all_ins = 0
    for seed in range(sized(60, brief=25)):
        game = STANDARD.get(key) or random_flavour(Random(seed))
        for _, hand in random_hand(game, seed):
            with patch.object(luck, "MAX_RANKINGS", 0):
                found = chances(view(hand, None))
                assert found == chances(view(replace(hand, deck=hand.deck[::-1]), None))
            if found:
                all_ins += 1
                assert list(found) == hand.live_seats and hand.is_turned_up
                assert abs(sum(each.main.percent for each in found.values()) - 100) <= len(found) / 2
    # In a draw the hands stay down until the last card is dealt.
    assert bool(all_ins) != (key in STANDARD and STANDARD[key].has_draw)


def test_a_long_board_is_sampled_within_the_budget():
    game = replace(HOLDEM, streets=community_streets(2, [3, 2, 2]))
    spot = Spot(game, (parse_cards("AsAh"), parse_cards("KsKh")), (DECK[:3],))
    found = equities(spot, Random(0), run_outs=run_outs_within(spot, 80_000), counts_from_flop=False)
    assert (found.is_exact, found.run_outs) == (False, 2000)
