"""Small leaks cost something, the coach's own error costs little, and a hand's place among the player's own counts."""

from engine.actions import Fold, Raise
from engine.coach.reasons import Reason
from engine.coach.verdict import Leak
from tests.engine.coach.test_judge import first_of_six, on_the_button, verdict_on

BET_TWICE = "p2 raises 125, p1 calls, p1 bets 150, p2 calls, p1 bets 350, p2 calls"


def test_folding_a_playable_start_costs_something_but_is_not_marked():
    verdict = verdict_on(first_of_six("JsTs"), "p3 folds")
    assert isinstance(verdict.best, Raise) and 0.4 < verdict.loss < 1.3 and verdict.mark is None


def test_an_ordinary_size_costs_next_to_nothing_and_an_absurd_one_more():
    table = on_the_button("KsQs", "Kh7d2c").play("p2 raises 125, p1 calls, p1 checks")
    assert all(verdict_on(table, f"p2 bets {chips}").loss < 0.2 for chips in (100, 175, 250))
    assert verdict_on(table, "p2 bets 4875").loss > 0.4


def test_a_tiny_raise_with_nothing_is_not_paid_by_folds():
    table = on_the_button("6c3d", "KhQh9s").play(
        "p2 raises 125, p1 calls, p1 bets 50, p2 raises 150, p1 raises 600"
    )
    verdict = verdict_on(table, "p2 raises 1050")
    assert verdict.best == Fold(1) and verdict.loss > 10


def test_king_high_does_not_call_a_big_river_bet_though_it_beats_the_bluffs():
    table = on_the_button("KsJd", "Qh9h4c 2s 7d").play(f"{BET_TWICE}, p1 bets 1000")
    assert verdict_on(table, "p2 calls").leak is Leak.LOOSE_CALL


def test_the_best_of_the_players_hands_must_call():
    table = on_the_button("Qs9d", "Qh9h4c 2s 7d").play(f"{BET_TWICE}, p1 bets 1000")
    assert verdict_on(table, "p2 folds").leak is Leak.TIGHT_FOLD


def test_a_check_is_not_praised_beside_a_better_bet():
    for cards in ("JsJd", "AsKd", "AhTd", "QsJd", "6s6d"):
        table = on_the_button(cards, "AcQhJc 6h").play(
            "p2 raises 125, p1 calls, p1 checks, p2 checks, p1 checks"
        )
        verdict = verdict_on(table, "p2 checks")
        assert (verdict.reason is Reason.PATIENT_CHECK) <= (verdict.best == verdict.move)
