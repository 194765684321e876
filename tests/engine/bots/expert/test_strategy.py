"""How the expert plays. Blinds are 25/50, and heads-up p2 has the button."""

from random import Random

import numpy as np
import pytest

from engine.actions import Fold, Raise
from engine.bots.batch_ranking import card_bits, card_numbers
from engine.bots.expert.abstraction import abstraction
from engine.bots.expert.holdings import Sight, possible_hands
from engine.bots.expert.strategy import strategy
from engine.bots.habits import STRANGER, learn
from engine.bots.player import decide
from engine.bots.prizes import Prizes
from engine.bots.styles import Style
from engine.cards import parse_cards
from engine.games import HOLDEM, STANDARD
from engine.step import step
from engine.view import view
from tests.engine.bots.caches import forget_rankings
from tests.engine.flavours import SHIPPED, random_flavour
from tests.engine.random_play import any_move, check_or_call, moments, random_opening
from tests.engine.table import Table
from tests.engine.test_bots import with_other_hidden_cards
from tests.support.sizes import sized

pytestmark = pytest.mark.filterwarnings("error")

EVERY_HAND = possible_hands(Sight(HOLDEM, 0, HOLDEM.wild), 0)
TO_THE_RIVER = "p2 raises 120, p1 calls, p1 checks, p2 checks, p1 checks, p2 checks"


def heads_up(moves="", *, holding=("3c3d", "3h3s"), board="Ks9h4h 2d Jc", stacks=(5000, 5000)):
    table = Table(stacks=stacks, holding=holding, board=board)
    return table.play(moves) if moves else table


def share(table, kind, hands=EVERY_HAND, **options):
    """How often each of `hands` makes a move of this kind."""
    if isinstance(hands, str):
        hands = np.array([card_numbers(parse_cards(each)) for each in hands.split()]).T
    found = strategy(table.seen_by(table.to_act), hands=hands, **options)
    return found.chances[:, [isinstance(move, kind) for move in found.moves]].sum(axis=1).round(5)


def test_the_button_plays_most_hands_and_the_big_blind_defends_widely():
    assert 0.03 < share(heads_up(), Fold).mean() < 0.2
    assert share(heads_up(), Fold, "AsAh Ts9s 7c2d").tolist() == [0, 0, 1]
    raised = heads_up("p2 raises 120")
    assert 0.2 < share(raised, Fold).mean() < 0.4
    assert 0.12 < share(raised, Raise).mean() < 0.26


def test_a_larger_raise_is_called_less():
    folds = [share(heads_up(f"p2 raises {to}"), Fold).mean() for to in (100, 150, 400, 5000)]
    assert folds == sorted(folds)
    assert folds[0] < 0.25 and folds[-1] > 0.85


def range_after(moves):
    """The chance that each hand makes all of p2's `moves`."""
    table = heads_up()
    weights = 1.0 * (card_bits(EVERY_HAND) & card_bits(card_numbers(parse_cards("Ks9h4h2dJc"))) == 0)
    for words in moves.split(", "):
        if words.startswith("p2"):
            raises = share(table, Raise)
            weights *= raises if "raises" in words else 1 - raises
        table.play(words)
    return weights


@pytest.mark.parametrize("bet", [80, 240, 480])
def test_a_river_bluff_of_any_size_gains_little(bet):
    folds = np.average(
        share(heads_up(f"{TO_THE_RIVER}, p1 bets {bet}"), Fold), weights=range_after(TO_THE_RIVER)
    )
    assert folds == pytest.approx(bet / (240 + bet), abs=0.12)


def test_on_the_river_it_bets_its_best_and_worst_hands_and_shows_down_those_between():
    table = heads_up(f"{TO_THE_RIVER}, p1 checks")
    best, between = share(table, Raise, "QdTd Ac7d")
    assert best == 1 and between < 0.2
    assert share(table, Raise, "7c5d 6c5d 8c6d 7d6s").mean() > 0.4


@pytest.mark.parametrize("bet", [50, 700, 4880])
def test_it_never_folds_the_best_hand_or_calls_with_the_worst(bet):
    table = heads_up(f"{TO_THE_RIVER}, p1 bets {bet}")
    assert share(table, Fold, "QdTd") == 0
    assert share(table, (Fold, Raise), "5c3d") == pytest.approx(1)


def habits_after(moves):
    habits = [STRANGER, STRANGER]
    for _ in range(40):
        habits = learn(habits, heads_up(moves).seen_by(None))
    return habits


def test_it_calls_more_against_a_rival_who_always_bets():
    bully = habits_after("p2 raises 120, p1 calls, p1 bets 200, p2 folds")
    table = heads_up("p2 raises 120, p1 calls, p1 bets 200")
    assert share(table, Fold, habits=bully).mean() < share(table, Fold).mean() - 0.1


def test_it_stops_bluffing_a_rival_who_never_folds():
    caller = habits_after("p2 raises 120, p1 calls" + ", p1 checks, p2 bets 200, p1 calls" * 3)
    table = heads_up(f"{TO_THE_RIVER}, p1 checks")
    assert share(table, Raise, "7c5d 6c5d 8c6d 7d6s", habits=caller).max() == 0


def test_on_a_satellites_bubble_it_calls_off_its_stack_far_less():
    table = heads_up("p2 raises 120, p1 calls, p1 bets 1380", stacks=(4000, 1500))
    bubble = Prizes((100, 100, 100), elsewhere=(1500, 100))
    assert share(table, Fold, "AdKc KdQc").max() == 0
    assert share(table, Fold, "AdKc KdQc", prizes=bubble).min() == 1


def test_with_three_players_in_it_plays_as_the_other_bots_do():
    table = Table()
    assert strategy(table.seen_by("p3")) is None
    assert strategy(table.play("p3 folds").seen_by("p1")) is not None


def check_every_turn(opening, generator):
    """Against a rival who does anything. Gives the number of turns that were solved."""

    def choose(seen, generator):
        move = any_move(seen, generator) if seen.seat else decide(seen, Style.EXPERT, generator)
        return check_or_call(seen) if isinstance(move, Fold) and seen.seat < 2 else move

    solved = 0
    for _, hand in moments(opening, generator, choose):
        if hand.to_act is not None and (found := strategy(view(hand, hand.to_act))):
            solved += 1
            assert found.chances.sum() == pytest.approx(1, abs=1e-4)
            assert found.chances.min() >= 0
            for move in found.moves:
                step(hand, move)
    return solved


@pytest.mark.parametrize("game", [*STANDARD.values(), *SHIPPED], ids=lambda game: game.name)
def test_it_offers_only_legal_moves_in_every_game(game):
    generator = Random(game.name)
    openings = [random_opening(game, generator, players=2 + each % 2) for each in range(sized(8, brief=2))]
    openings.append(Table(game if not game.has_powers else HOLDEM, stacks=(5000, 5000)).record.opening)
    assert sum(check_every_turn(opening, generator) for opening in openings) > 0


def test_it_offers_only_legal_moves_in_any_flavour_with_every_house_rule():
    generator = Random(2)
    games = [random_flavour(generator) for _ in range(sized(120, brief=12))]
    solved = [check_every_turn(random_opening(game, generator, players=2), generator) for game in games]
    assert np.count_nonzero(solved) > len(games) / 3


@pytest.mark.parametrize(
    ("deck", "awaited"),
    [
        ("2c3c 7hQd 9s4s", [True, False]),
        ("2c3c Qd7h 9sQs", [False, True]),
        ("2cQc 7h8h Qd4s", [False, False]),
    ],
)
def test_it_knows_on_each_street_whether_the_next_up_card_will_be_wild(deck, awaited, monkeypatch):
    sights = {}

    def noting(sight, ranges):
        sights[sight.street] = sight
        return abstraction(sight, ranges)

    monkeypatch.setattr("engine.bots.expert.strategy.abstraction", noting)
    table = Table(STANDARD["follow-the-queen"], stacks=(2000, 2000), deck=deck).check_round()
    strategy(table.seen_by(table.to_act))
    assert [sights[street].awaits_follower for street in (0, 1)] == awaited


@pytest.mark.parametrize("key", ["holdem", "omaha-hi-lo", "seven-card-stud", "2-7-single-draw"])
def test_neither_hidden_cards_nor_what_was_solved_before_change_its_strategy(key):
    table, generator = Table(STANDARD[key], stacks=(5000, 5000)), Random(1)
    for _ in range(2):
        table.play(f"{table.to_act} raises {table.seen_by(table.to_act).legal.raise_to[0]}")
        strategy(table.seen_by(table.to_act))
        if table.play(f"{table.to_act} calls").hand.game.has_draw:
            table.play("p1 stands pat, p2 stands pat")
            break
    seat = table.hand.to_act
    first, twin = strategy(view(table.hand, seat)), with_other_hidden_cards(table.hand, seat, generator)
    forget_rankings()
    second = strategy(view(twin, seat))
    assert twin != table.hand
    assert (first.moves, first.chances.tolist()) == (second.moves, second.chances.tolist())


def test_ordinary_raises_do_not_make_it_call_a_huge_one_with_junk():
    habits = habits_after("p2 raises 120, p1 folds")
    for stack in (5000, 25_000):
        shoved = heads_up(f"p2 raises {stack}", stacks=(stack, stack))
        assert share(shoved, Fold, "AsAd Ks7d QsJd As5d", habits=habits).tolist() == [0, 1, 1, 1]
    stabber = habits_after("p2 raises 120, p1 calls, p1 bets 50, p2 folds")
    flop = heads_up("p2 raises 120, p1 calls, p1 bets 4880")
    assert share(flop, Fold, "9c9d QcJd 4c5d", habits=stabber).tolist() == [0, 1, 1]


def test_it_calls_widely_a_rival_who_shoves_every_hand():
    habits = habits_after("p2 raises 5000, p1 folds")
    assert share(heads_up("p2 raises 5000"), Fold, "As9d KsTd 7s2d", habits=habits).tolist() == [0, 0, 1]


def test_it_counts_the_cards_that_it_keeps_from_the_rival():
    table = heads_up("p2 raises 125, p1 calls", board="Ks7s2s 9s 4d", stacks=(25_000, 25_000))
    table.play("p1 checks, p2 bets 200, p1 calls, p1 checks, p2 bets 500, p1 calls, p1 checks, p2 bets 24175")
    assert share(table, Fold, "As2c AsJd 8s8d").tolist() == [0, 0, 1]


def test_it_does_not_fold_a_fair_hand_for_a_trifle():
    war = "p2 raises 120, p1 calls, p1 checks, p2 bets 200, p1 raises 700, p2 calls"
    river = heads_up(f"{war}, p1 bets 1200, p2 calls, p1 checks, p2 bets 50")
    assert share(river, Fold, "AcQd Kc5d 8c8d").max() == 0
    last_chips = heads_up("p2 raises 120, p1 raises 950, p2 raises 1000", stacks=(1000, 1000))
    assert share(last_chips, Fold).max() == 0


def test_with_twenty_big_blinds_it_answers_a_raise_by_going_all_in():
    found = strategy(heads_up("p2 raises 110", stacks=(1000, 1000)).seen_by("p1"), hands=EVERY_HAND)
    assert found.chances[:, found.moves.index(Raise(0, 1000))].mean() > 0.08
