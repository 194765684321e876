from dataclasses import replace
from itertools import permutations
from random import Random
from statistics import fmean, stdev

import pytest

from engine import luck
from engine.actions import Award, Raise, Show
from engine.cards import DECK, UNKNOWN
from engine.decisions import BetDecision, DrawDecision, RunTwiceDecision
from engine.events import Won
from engine.games import FIVE_CARD_DRAW, FOLLOW_THE_QUEEN, HOLDEM, OMAHA_HI_LO, STANDARD
from engine.hand import Opening, Phase
from engine.luck import all_in_of
from engine.stakes import stakes_for
from engine.step import dealers_action, step
from engine.view import view
from tables.display.chances import chances
from tests.engine.flavours import random_flavour
from tests.engine.random_play import any_move, check_or_call, moments, random_hand
from tests.engine.table import Table
from tests.support.sizes import sized

ACES_AND_KINGS = ["AsAh", "KsKh"]


@pytest.fixture
def few_samples(monkeypatch):
    monkeypatch.setattr(luck, "MAX_RANKINGS", 0)
    yield
    luck.public_equities.cache_clear()


def on_the_turn(stacks=(2200, 2200), holding=ACES_AND_KINGS, board="2c7d9h 3s Kd", **rules):
    return Table(HOLDEM, stacks, holding=holding, board=board, **rules).check_round().check_round()


def by_enumeration(table, to_come):
    """Each seat's mean takings, by the engine's own deal and showdown of every card that nobody has seen."""
    hand = replace(table.record, actions=()).replay()
    for action in table.record.actions:
        if hand.is_turned_up:
            break
        hand = step(hand, action)
    seen = {card for player in view(hand, None).players for card in player.cards}
    unseen = [card for card in DECK if card not in seen.union(*hand.boards)]
    takings = []
    for cards in permutations(unseen, to_come):
        burnt = [each for card in cards for each in (UNKNOWN, card)]
        dealt = replace(hand, deck=tuple(burnt) if hand.game.has_board else cards)
        while dealt.phase is not Phase.AWARD:
            dealt = step(dealt, dealers_action(dealt))
        takings.append([a - b for a, b in zip(step(dealt, Award()).stacks, hand.stacks, strict=True)])
    return pytest.approx([fmean(column) for column in zip(*takings, strict=True)], abs=1)


def test_two_outs_in_44_cards():
    found = all_in_of(on_the_turn().play("p1 bets 2150, p2 calls").record)
    assert (found.street, found.expected, found.won, found.luck) == (2, (4200, 200), (0, 4400), (-4200, 4200))


def test_chips_that_nobody_called_are_not_at_stake():
    assert all_in_of(on_the_turn((9000, 2200)).play("p1 bets 8950, p2 calls").record).expected == (4200, 200)


def test_each_side_pot_goes_by_those_who_can_win_it_and_a_folded_hand_has_no_luck():
    table = on_the_turn((500, 1200, 3000, 3000), [*ACES_AND_KINGS, "8h6h", "KcTd"])
    found = all_in_of(table.play("p1 bets 450, p2 raises 1150, p3 calls, p4 folds").record)
    assert found.seats == (0, 1, 2) and found.luck[3] == 0
    assert list(found.expected) == by_enumeration(table, 1)


def test_halves_and_quarters_of_hi_lo():
    holding = ["As2s9dKd", "Ah2hQcQd", "KhKc8s8d"]
    table = Table(OMAHA_HI_LO, (100,) * 3, holding=holding, board="3c7dKs Js 5s").check_round().check_round()
    table.play("p1 bets 50, p2 calls, p3 calls")
    assert list(all_in_of(table.record).expected) == by_enumeration(table, 1)


def test_two_boards():
    table = Table(
        HOLDEM, (999, 999), holding=["AsKs", "8h8d"], board="2s7s9h Ac5d6d Jc 7c", bomb_pot=50, boards=2
    )
    table.check_round().play("p1 bets 949, p2 calls")
    assert list(all_in_of(table.record).expected) == by_enumeration(table, 2)


def test_running_it_twice_changes_what_is_won_and_not_what_is_expected():
    table = on_the_turn(board="2c7d9h 3s Kd 4c", may_run_twice=True)
    found = all_in_of(table.play("p1 bets 2150, p2 calls, p1 agrees, p2 agrees").record)
    assert (found.expected, found.luck) == ((4200, 200), (-2000, 2000))


def test_stud_with_a_followed_rank(monkeypatch):
    table = (
        Table(FOLLOW_THE_QUEEN, (500, 500), holding=["As9dQh4c2d", "KsKh7c7d3h"]).check_round().check_round()
    )
    first, second = ("p1", "p2") if table.to_act == "p1" else ("p2", "p1")
    table.play(f"{first} bets 450, {second} calls")
    monkeypatch.setattr(luck, "MAX_RANKINGS", 10**9)
    expected = all_in_of(table.record).expected
    luck.public_equities.cache_clear()
    # A last queen turns a third card, which makes too many deals to play them all.
    hand = replace(table.record, actions=table.record.actions[:-2]).replay()
    unseen, generator, takings = list(hand.deck), Random(0), []
    assert hand.is_turned_up and hand.street == 2
    for _ in range(1500):
        dealt = replace(hand, deck=tuple(generator.sample(unseen, 3)))
        while not dealt.is_over:
            dealt = step(dealt, dealers_action(dealt))
        takings.append(dealt.stacks[0])
    assert 0 < expected[0] < 1000 and expected[0] == pytest.approx(
        fmean(takings), abs=4 * stdev(takings) / 38
    )


def flush_draw(discard):
    table = Table(FIVE_CARD_DRAW, (2150, 2150), holding=[f"AhJh8h4h{discard}", "9s8d7c6s5d"], drawn="2h")
    return table.play("p2 raises 2150, p1 calls").play(f"p1 discards {discard}, p2 stands pat")


def test_a_draw_is_judged_by_the_cards_kept_and_tells_nothing_of_a_discard():
    found = all_in_of(flush_draw("Kc").record)
    # Nine hearts, in the 43 cards that were not kept.
    assert (found.street, found.expected, found.luck) == (0, (900, 3400), (3400, -3400))
    assert all_in_of(flush_draw("Kh").record) == found


def test_folded_cards_change_nothing_even_when_they_are_shown_afterwards():
    def found(folded):
        table = on_the_turn((2200,) * 3, [*ACES_AND_KINGS, folded]).play("p1 bets 2150, p2 calls, p3 folds")
        return all_in_of(table.record.then(Show(2)))

    assert found("Kc4d") == found("5c4d")


def test_there_is_none_without_cards_to_come_or_before_the_end():
    pat = Table(FIVE_CARD_DRAW, (500, 500)).play("p2 raises 500, p1 calls, p1 stands pat, p2 stands pat")
    on_the_river = on_the_turn().check_round().play("p1 bets 2150, p2 calls")
    uncalled = on_the_turn().play("p1 bets 2150, p2 folds")
    others_bet_on = Table(HOLDEM, (50, 2000, 2000)).check_down()
    for table in (pat, on_the_river, uncalled, others_bet_on):
        assert table.hand.is_over and all_in_of(table.record) is None
    record = on_the_turn().play("p1 bets 2150, p2 calls").record
    assert all_in_of(replace(record, actions=record.actions[:-1])) is None


def test_a_certain_split_with_an_odd_chip_is_no_luck():
    table = on_the_turn((2200,) * 3, ["AsKh", "AdKc", "4c4d"], "QsJhTd 2c 3d", min_bet=25)
    assert all_in_of(table.play("p1 bets 2175, p2 calls, p3 folds").record).luck == (0, 0, 0)


@pytest.mark.parametrize("key", [*STANDARD, "flavours"])
def test_in_every_game_it_adds_up_to_nothing_and_agrees_with_the_felt(key, few_samples):
    all_ins = 0
    for seed in range(sized(60, brief=20)):
        played = random_hand(STANDARD.get(key) or random_flavour(Random(seed)), seed)
        record, end = played[-1]
        found = all_in_of(record)
        assert luck.replay(record) == (end, found is not None)
        first = next((seen for _, hand in played if chances(seen := view(hand, None))), None)
        assert end.game.has_draw or (found is None) == (first is None)
        if found:
            all_ins += 1
            assert sum(found.luck) == 0 and list(found.seats) == end.live_seats
            assert sum(found.won) == sum(event.amount for event in end.events if isinstance(event, Won))
            for seat in range(len(end.players)):
                most = (
                    sum(min(each.put_in, end.players[seat].put_in) for each in end.players) + end.dead_chips
                )
                assert 0 <= found.expected[seat] <= (most if seat in found.seats else 0)
        if first and len(first.pots) == 1:
            for seat, chance in chances(first).items():
                worth = first.pot * chance.main.percent / 100
                assert found.expected[seat] == pytest.approx(worth, abs=1 + first.pot / 200)
    assert all_ins


def shove(seen, generator):
    if isinstance(seen.decision, (DrawDecision, RunTwiceDecision)):
        return any_move(seen, generator)
    if isinstance(seen.decision, BetDecision) and seen.legal.raise_to:
        return Raise(seen.seat, seen.legal.raise_to[1])
    return check_or_call(seen)


@pytest.mark.exhaustive(but=["holdem", "omaha-hi-lo"])
@pytest.mark.parametrize("key", ["holdem", "omaha-hi-lo", "follow-the-queen", "razz", "2-7-single-draw"])
def test_over_many_deals_its_mean_is_nothing_for_each_seat_and_for_the_favourite(key, few_samples):
    game, generator, lucks = STANDARD[key], Random(1), []
    opening = Opening(game, stakes_for(game, 100), (150, 250, 300), may_run_twice=game.allows_second_board)
    for _ in range(sized(3000, brief=250)):
        *_, (record, _) = moments(opening, generator, shove)
        if found := all_in_of(record):
            lucks.append((*found.luck, found.luck[found.expected.index(max(found.expected))]))
    assert len(lucks) > 200
    for column in zip(*lucks, strict=True):
        assert abs(fmean(column)) < 3.5 * stdev(column) / len(column) ** 0.5
