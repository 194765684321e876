"""Bots that play for a tournament's prizes and bounties. Blinds are 25/50."""

from itertools import cycle
from random import Random

import numpy as np
import pytest

from engine.actions import Fold
from engine.bots import quick_icm
from engine.bots.batch_ranking import card_numbers, rank_bits, values
from engine.bots.endings import settle
from engine.bots.player import decide
from engine.bots.prizes import Payoffs, Prizes, chip_worth
from engine.bots.reading import Reading
from engine.bots.simulation import Simulation
from engine.bots.styles import Style
from engine.decisions import BetDecision
from engine.games import HOLDEM, STANDARD
from engine.hand import Phase
from engine.pots import award
from engine.tournament import icm
from engine.tournament.prizes import default_prizes
from engine.view import view
from tests.engine.random_play import moments, random_hand, random_opening
from tests.engine.table import Table

SATELLITE, THREE_PAID = Prizes((100, 100, 100)), Prizes((50, 30, 20))
TRIES = 12
MINDFUL = [style for style in Style if style is not Style.WILD]


def folds(table, style=Style.SOLID, **options):
    seen = table.seen_by(table.to_act)
    return sum(isinstance(decide(seen, style, Random(seed), **options), Fold) for seed in range(TRIES))


def quick_share(stacks, at_table, places):
    table = np.array(stacks[:at_table], float)[:, None]
    return quick_icm.shares(table[0], table[1:], tuple(stacks[at_table:]), places)[0]


@pytest.mark.parametrize("seed", range(12))
def test_the_quick_model_agrees_with_the_exact_one(seed):
    generator = Random(seed)
    stacks = [round(10 ** generator.uniform(0, 5)) for _ in range(generator.randint(2, 9))]
    places = (500, 300, 200, 90, 90)[: generator.randint(1, len(stacks))]
    at_table = generator.randint(2, len(stacks))
    assert quick_share(stacks, at_table, places) == pytest.approx(icm.shares(stacks, places)[0], abs=0.002)


@pytest.mark.parametrize(("entrants", "left"), [(300, 300), (500, 80), (1000, 151)])
@pytest.mark.parametrize("own", [500, 5000, 30_000])
def test_in_a_crowd_it_is_within_two_hundredths_of_counting_everybody(entrants, left, own, monkeypatch):
    stacks = [own, *np.random.default_rng(left).lognormal(8.3, 0.8, left - 1).astype(int).tolist()]
    places = default_prizes(100 * entrants, entrants, 100)
    quick = quick_share(stacks, 9, places)
    quick_icm._race.cache_clear()
    monkeypatch.setattr(quick_icm, "_crowd_home", quick_icm._few_home)
    counted = quick_share(stacks, 9, places)
    quick_icm._race.cache_clear()
    assert quick == pytest.approx(counted, rel=0.02)


def test_of_two_who_go_out_together_the_larger_stack_takes_the_better_place():
    seen, stacks = Table(stacks=[500, 400, 2000]).seen_by("p1"), np.array([[0.0], [0], [2900]])
    payoffs = [Payoffs(seen, Prizes((65, 35)), seat) for seat in (0, 1)]
    assert payoffs[0].of(stacks)[0] > 0 > payoffs[1].of(stacks)[0]


def worth(prizes, stacks=(2000, 1500, 300, 3000), seat=0):
    seen = Table(stacks=stacks, big_blind_ante=50).play("p3 folds, p4 folds").seen_by("p1")
    return map(np.array, chip_worth(seen, prizes, seat, 1 - seat))


@pytest.mark.parametrize(
    "prizes", [Prizes((100,)), Prizes((100,), (900, 900)), Prizes(()), Prizes((0,)), Prizes((5,) * 4)]
)
def test_where_only_first_place_matters_a_chip_is_worth_a_chip(prizes):
    chips, worths = worth(prizes)
    assert (chips[0], chips[-1]) == (-1450, 1500)
    assert worths == pytest.approx(chips, abs=0.5)


def test_on_the_bubble_chips_lost_cost_more_than_chips_won_gain():
    chips, worths = worth(THREE_PAID, seat=1)
    assert (np.diff(chips) > 0).all()
    assert (np.diff(worths) > 0).all()
    assert -worths[0] > 2 * worths[-1]
    assert np.interp([0, 50], chips, worths) == pytest.approx([0, 50], abs=5)


def test_a_bounty_comes_with_the_last_chip_of_a_rival_who_is_covered():
    prizes = Prizes((50, 30, 20), bounties=(25,) * 4, on_heads=100)
    (_, covering), (_, covered) = worth(prizes), worth(prizes, seat=1)
    assert covering[-1] - covering[-2] > 400
    assert covered[-1] - covered[-2] < 2


@pytest.mark.parametrize("game", STANDARD.values(), ids=lambda game: game.name)
def test_simulated_pots_are_paid_as_real_ones(game):
    hands = (hand for seed in range(25) for _, hand in random_hand(game, seed))
    showdowns = [hand for hand in hands if hand.phase is Phase.AWARD and hand.is_turned_up]
    assert showdowns
    for hand in showdowns:
        seats = list(hand.live_seats)
        cards = np.array([card_numbers(hand.players[seat].cards) for seat in seats]).T[:, :, None]
        boards = [
            [
                values(cards, card_numbers(board)[:, None, None], rank_bits(hand.wild), game.exactly, each)
                for each in game.rankings
            ]
            for board in hand.boards
        ]
        totals = np.array([[hand.players[seat].put_in] for seat in seats])
        stacks, _ = settle(view(hand, seats[0]), seats, totals, totals >= 0, boards)
        assert stacks[:, 0] == pytest.approx(award(hand).stacks, abs=len(seats) * 2)


@pytest.mark.parametrize("game", STANDARD.values(), ids=lambda game: game.name)
def test_the_endings_keep_every_chip_and_give_the_bot_what_its_prospect_says(game):
    turns = [view(hand, hand.to_act) for seed in range(3) for _, hand in random_hand(game, seed)]
    for seen in [seen for seen in turns if isinstance(seen.decision, BetDecision)][::3]:
        reading, me = Reading(seen, ()), seen.players[seen.seat]
        simulation = Simulation(reading, np.random.default_rng(0), may_fold=set())
        to = seen.legal.raise_to and seen.legal.raise_to[1]
        cost, answers = to - me.bet if to else seen.legal.call, reading.answers(to)
        prospect, (stacks, _) = simulation.after(cost, answers), simulation.ending(cost, answers)
        assert stacks[seen.seat].mean() == pytest.approx(me.stack + prospect.taken + prospect.won - cost)
        for each in stacks, simulation.ending_by_a_fold().stacks:
            assert each.sum(axis=0) == pytest.approx(sum(seen.opening.stacks))


def bubble(cards, game=HOLDEM):
    """The big stack pushes on the big blind, while another player has almost nothing left."""
    unknown = "??" * (len(cards) // 2)
    table = Table(game, [1000, 1000, 60, 4000], holding=[unknown, cards, unknown, unknown])
    return table.play("p3 folds, p4 raises 4000, p1 folds")


@pytest.mark.parametrize("style", MINDFUL)
def test_on_the_bubble_a_call_that_wins_chips_is_folded(style):
    assert folds(bubble("AsQs"), style, prizes=Prizes((100,))) == 0
    assert folds(bubble("AsQs"), style, prizes=THREE_PAID) == TRIES
    assert folds(bubble("AsAh"), style, prizes=THREE_PAID) == 0
    assert folds(bubble("AsAh"), style, prizes=SATELLITE) == TRIES


def test_wild_pays_no_heed():
    assert folds(bubble("AsQs"), Style.WILD, prizes=SATELLITE) == 0


def test_the_bubble_of_a_large_field_counts_and_its_first_hand_hardly_does():
    places, table = (100,) * 150, bubble("QsQh")
    assert folds(table, prizes=Prizes(places, (100, 200, 900) * 49)) == TRIES
    assert folds(table, prizes=Prizes(default_prizes(100_000, 1000, 100), (1000,) * 996)) == 0


@pytest.mark.parametrize("game", [HOLDEM, STANDARD["five-card-draw"]], ids=lambda game: game.name)
def test_prizes_count_in_the_last_round_too(game):
    cards = "KsQd" if game is HOLDEM else "KsKdQsQd2c"
    unknown = "??" * (len(cards) // 2)
    board = "Kh9h7c 2s 3d" if game is HOLDEM else ""
    table = Table(game, [4000, 700, 60, 900], holding=[unknown, cards, unknown, unknown], board=board)
    table.play("p3 folds, p4 folds, p1 raises 250, p2 calls")
    if game is HOLDEM:
        table.check_round().check_round()
    else:
        table.play("p1 discards " + table.cards_of("p1")[:6] + ", p2 stands pat")
    table.play("p1 bets 450")
    assert folds(table, prizes=Prizes((100,))) == 0
    assert folds(table, prizes=SATELLITE) == TRIES


@pytest.mark.parametrize(("stack", "expected"), [(3000, 0), (590, TRIES)])
def test_a_bounty_widens_a_call_only_for_a_bot_that_covers(stack, expected):
    table = Table(stacks=[3000, stack, 600, 3000], holding=["????", "Js9s", "????", "????"])
    table.play("p3 raises 600, p4 folds, p1 folds")
    assert folds(table, prizes=Prizes((400,))) == TRIES
    assert folds(table, prizes=Prizes((400,), bounties=(100,) * 4, on_heads=400)) == expected


def test_a_deep_stack_leaves_its_chart_for_a_bounty():
    table = Table(stacks=[5000, 5000, 150, 5000], holding=["????", "????", "????", "Ts8s"]).play(
        "p3 raises 150"
    )
    assert folds(table, prizes=Prizes((400,))) == TRIES
    assert folds(table, prizes=Prizes((400,), bounties=(100,) * 4, on_heads=400)) == 0


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("game", STANDARD.values(), ids=lambda game: game.name)
def test_bots_play_whole_hands_for_any_prizes(game):
    generator = Random(game.name)
    for style, places in zip(MINDFUL, cycle([(50, 30, 20), (), (10,) * 12])):
        opening = random_opening(game, generator)
        seats, bounty = len(opening.stacks), generator.choice([0, 7])
        prizes = Prizes(places, (300,) * generator.choice([0, 3, 90]), (bounty,) * seats, 2 * bounty * seats)

        def choose(seen, _, style=style, prizes=prizes):
            return decide(seen, style, generator, prizes=prizes)

        *_, (_, hand) = moments(opening, generator, choose)
        assert sum(hand.stacks) == sum(opening.stacks)
