"""The push-or-fold equilibrium, and the bots that play it. Blinds are 25/50."""

from itertools import combinations
from random import Random

import numpy as np
import pytest
from django.core.management import CommandError, call_command

from config.management.commands import holdem_matchups
from engine.actions import Call, Fold, Raise
from engine.arena.match import Match
from engine.bots.batch_ranking import card_numbers
from engine.bots.habits import STRANGER, learn
from engine.bots.matchups import distinct_boards, matchups, start_of, win_table
from engine.bots.player import decide
from engine.bots.prizes import Prizes
from engine.bots.push_fold import Outcomes, PushOrFold, equilibrium
from engine.bots.styles import Style
from engine.cards import DECK, parse_cards, spell_cards
from engine.games import HOLDEM, STANDARD
from engine.ranking import strength
from engine.view import view
from tests.engine.table import Table


def start(cards):
    return int(start_of(card_numbers(parse_cards(cards))))


EXAMPLES = {start(cards): cards for cards in map(spell_cards, combinations(DECK, 2))}


def in_chips(depth, ante=0):
    return Outcomes(-0.5 - ante, 1 + ante, depth, 0, -depth), Outcomes(
        0.5 + ante, -1 - ante, depth, 0, -depth
    )


def all_ins(stacks, moves="", style=Style.SOLID, stakes=None, **options):
    """For each start, whether the player to act after `moves` puts all their chips in, and does not fold."""
    seat = Table(stacks=stacks, **stakes or {})
    seat = (seat.play(moves) if moves else seat).hand.to_act
    result = np.zeros(len(EXAMPLES))
    for index, cards in EXAMPLES.items():
        holding = [cards if at == seat else "????" for at in range(len(stacks))]
        table = Table(stacks=stacks, holding=holding, **stakes or {})
        seen = view((table.play(moves) if moves else table).hand, seat)
        move = decide(seen, style, Random(index), **options)
        assert move in (
            Fold(seat),
            Call(seat) if not seen.legal.raise_to else Raise(seat, seen.legal.raise_to[1]),
        )
        result[index] = move != Fold(seat)
    return result


def share(chances):
    return matchups().dealt.sum(axis=1) @ chances


def habits_after(sides, hands, depth=10, seed=0):
    """The second side's, after each hand."""
    habits = STRANGER
    for record, names in Match(HOLDEM, sides, seed=seed, depth=depth).play(hands):
        habits = learn([habits] * 2, view(record.replay(), None))[names.index(sides[1])]
        yield habits


@pytest.mark.parametrize(
    ("cards", "rival", "equity"),
    [("AsAh", "KsKh", 0.8195), ("AsKs", "QsQh", 0.4605), ("AsKh", "2s2h", 0.4735), ("AsAh", "7s2h", 0.8820)],
)
def test_two_starts_have_their_well_known_equities(cards, rival, equity):
    _, wins, ties = matchups()
    assert (wins + ties / 2)[start(cards), start(rival)] == pytest.approx(equity, abs=1e-4)


@pytest.mark.parametrize(("cards", "equity"), [("AsAh", 0.85204), ("7s2h", 0.34584), ("3s2h", 0.32303)])
def test_a_start_has_its_well_known_equity_against_any_hand(cards, equity):
    dealt, wins, ties = (each[start(cards)] for each in matchups())
    assert np.average(wins + ties / 2, weights=dealt) == pytest.approx(equity, abs=2e-5)


def test_cards_that_are_held_are_not_dealt_again():
    ways = matchups().dealt[start("AsAh")] * 1326 * 1225 / 6
    assert ways[[start("AsAh"), start("AsKs"), start("AsKh"), start("KsKh")]] == pytest.approx([1, 2, 6, 6])


def test_the_distinct_boards_stand_for_all():
    boards, counts = distinct_boards()
    assert (boards.shape, counts.sum()) == ((5, 134_459), 2_598_960)


def test_the_table_counts_what_the_rules_would():
    boards = [parse_cards(board) for board in ("Kh9h7h2c2d", "AsQdJc5h5s", "Th8h6s4d3c")]
    counts, pair = np.array([4, 24, 24]), (start("AhTh"), start("9s9d"))
    hands = [[hand for hand in combinations(DECK, 2) if start(spell_cards(hand)) == each] for each in pair]
    results = [
        (strength([*first, *board], frozenset()) > strength([*second, *board], frozenset()), count)
        for board, count in zip(boards, counts, strict=True)
        for first in hands[0]
        for second in hands[1]
        if len({*first, *second, *board}) == 9
    ]
    won, weights = zip(*results, strict=True)
    table = win_table(np.array([card_numbers(board) for board in boards]).T, counts)
    assert table[pair] == round(np.average(won, weights=weights) * 65_535)


def test_the_command_writes_the_table_or_says_why_not(monkeypatch, tmp_path):
    few = card_numbers(parse_cards("Kh9h7h2c2d"))[:, None], np.array([1])
    monkeypatch.setattr(holdem_matchups, "distinct_boards", lambda: few)
    call_command("holdem_matchups", tmp_path / "table")
    assert (np.load(tmp_path / "table") == win_table(*few)).all()
    with pytest.raises(CommandError, match="No such file"):
        call_command("holdem_matchups", tmp_path / "missing" / "table")


@pytest.mark.parametrize(("depth", "push", "call"), [(10, 0.583, 0.374), (15, 0.457, 0.284)])
def test_the_charts_are_as_wide_as_the_well_known_ones(depth, push, call):
    assert [share(each) for each in equilibrium(*in_chips(depth))] == pytest.approx([push, call], abs=0.007)


@pytest.mark.parametrize(
    ("cards", "side", "within", "beyond"),
    [("Ts3s", 0, 7.5, 8), ("Qs2h", 1, 5.4, 5.9), ("6s3s", 0, 6, 7.5), ("6s3s", 0, 6, 4), ("6s3s", 0, 2, 3)],
)
def test_a_hand_leaves_the_chart_where_holdem_resources_says(cards, side, within, beyond):
    """It pushes T3s up to 7.7 big blinds, and 63s below 2.3 and from 5.1 to 7.1. It calls with Q2o up to 5.6."""
    assert [round(equilibrium(*in_chips(depth))[side][start(cards)]) for depth in (within, beyond)] == [1, 0]


@pytest.mark.parametrize("ante", [0, 0.125, 0.5])
@pytest.mark.parametrize("depth", [2, 3.5, 5, 7.3, 10, 12, 15])
def test_no_answer_to_a_chart_gains_a_hundredth_of_a_big_blind_in_100_hands(depth, ante):
    game, (push, call) = PushOrFold(*in_chips(depth, ante)), equilibrium(*in_chips(depth, ante))
    for gains, chances in (game.push_gains(call), push), (game.call_gains(push), call):
        assert 100 * game.ways @ (np.maximum(gains, 0) - chances * gains) < 0.01


@pytest.mark.parametrize(
    ("style", "options"),
    [(Style.SOLID, {}), (Style.EXPERT, {"is_tournament": True}), (Style.SOLID, {"prizes": Prizes((65, 35))})],
)
def test_at_ten_big_blinds_58_in_100_push_and_37_call(style, options):
    push = all_ins([500, 500], "", style, **options)
    call = all_ins([500, 500], "p2 raises 500", style, **options)
    assert [share(push), share(call)] == pytest.approx([0.58, 0.37], abs=0.012)
    assert push[[start("5s4s"), start("Ks2h"), start("Js5h")]].tolist() == [1, 1, 0]
    assert call[[start("As2h"), start("QsTh"), start("9s8s")]].tolist() == [1, 1, 0]


def test_the_shorter_stack_sets_the_chart_and_so_it_is_between_the_blinds_of_a_full_table():
    usual = all_ins([500, 500])
    assert (all_ins([500, 4000]) == usual).all()
    assert (all_ins([4000, 500, 900, 900], "p3 folds, p4 folds") == usual).all()


@pytest.mark.parametrize("stakes", [{"ante": 10}, {"big_blind_ante": 50}])
def test_antes_widen_both_ranges(stakes):
    assert share(all_ins([500, 500], stakes=stakes)) > 0.64
    assert share(all_ins([500, 600], "p2 raises 550", stakes=stakes)) > 0.44


def test_on_the_bubble_the_big_stack_pushes_more_and_is_called_less():
    stacks, prizes = [3000, 500, 150], Prizes((65, 35))
    assert share(all_ins(stacks, "p3 folds", prizes=prizes)) > 0.95
    assert share(all_ins(stacks, "p3 folds, p1 raises 3000", prizes=prizes)) < 0.3


def test_a_rival_who_plays_the_chart_never_moves_it():
    usual = all_ins([500, 500]), all_ins([500, 500], "p2 raises 500")
    for habits in list(habits_after(["solid", "expert"], 600))[19::100]:
        assert (all_ins([500, 500], habits=[habits] * 2) == usual[0]).all()
        assert (all_ins([500, 500], "p2 raises 500", habits=[habits] * 2) == usual[1]).all()


def test_a_rival_who_pushes_everything_is_called_wider():
    *_, habits = habits_after(["solid", "max-bet"], 24)
    assert share(all_ins([500, 500], "p2 raises 500", habits=[STRANGER, habits])) > 0.5


def test_a_rival_who_folds_everything_is_always_pushed_on():
    *_, habits = habits_after(["solid", "fold"], 80)
    assert all_ins([500, 500], habits=[habits, STRANGER]).all()


@pytest.mark.parametrize(("game", "stack"), [(HOLDEM, 1000), (STANDARD["limit-holdem"], 500)])
def test_a_deeper_stack_or_a_fixed_limit_has_no_chart(game, stack):
    seen = Table(game, [stack] * 2, holding=["7c2d", "AsAh"]).seen_by("p2")
    assert decide(seen, Style.SOLID, Random(0)).to <= 150
