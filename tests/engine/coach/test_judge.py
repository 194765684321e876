"""What the coach says of decisions whose answer any poker player knows."""

import json

import pytest

from engine.actions import Discard, Fold, Raise
from engine.coach.judge import advise, judge
from engine.coach.reasons import Reason, sentence
from engine.coach.review import review
from engine.coach.verdict import Leak, Mark, dump, load
from engine.games import FIVE_CARD_DRAW, HOLDEM, LIMIT_HOLDEM, OMAHA_HI_LO, SINGLE_DRAW
from engine.phrases import Phrase
from tests.engine.table import Table, move, naiko

TO_THE_RIVER = "p2 raises 125, p1 calls, p1 checks, p2 checks, p1 checks, p2 checks"


def first_of_six(cards):
    return Table(stacks=(5000,) * 6, holding=["????", "????", cards, "????", "????", "????"])


def on_the_button(cards, board="", game=HOLDEM, stack=5000):
    return Table(game, (stack, stack), holding=["??" * len(game.faces), cards], board=board)


def verdict_on(table, words, **options):
    return judge(table.seen_by(words.split()[0]), move(words), **options)


def test_folding_aces_is_a_blunder():
    verdict = verdict_on(first_of_six("AsAh"), "p3 folds")
    assert (verdict.mark, verdict.leak) == (Mark.BLUNDER, Leak.TIGHT_START)
    assert isinstance(verdict.best, Raise) and verdict.loss > 4


def test_folding_the_worst_hand_is_best_and_shoving_it_is_a_blunder():
    folding, shoving = [verdict_on(first_of_six("7s2h"), words) for words in ("p3 folds", "p3 raises 5000")]
    assert (folding.best, folding.loss, folding.mark, folding.reason) == (Fold(2), 0, None, Reason.WEAK_START)
    assert (shoving.best, shoving.mark, shoving.leak) == (Fold(2), Mark.BLUNDER, Leak.OVERBET)


@pytest.mark.parametrize("cards", ["AsAh", "AsKh", "JsJh", "KsQs"])
@pytest.mark.parametrize("to", [100, 125, 175])
def test_no_ordinary_size_of_a_good_raise_is_marked(cards, to):
    assert verdict_on(first_of_six(cards), f"p3 raises {to}").mark is None
    assert isinstance(advise(first_of_six(cards).seen_by("p3")).best, Raise)


def test_calling_a_big_river_bet_with_nothing_loses_about_the_bet():
    table = on_the_button("4s3s", "KhQd8c Jh 7d").play(f"{TO_THE_RIVER}, p1 bets 250")
    verdict = verdict_on(table, "p2 calls")
    assert (verdict.leak, verdict.best, verdict.price) == (Leak.LOOSE_CALL, Fold(1), 0.33333)
    assert verdict.equity < 0.08 and 3.8 < verdict.loss <= 5
    assert verdict.why.startswith("A call needs to win 33% of the time")


def test_the_best_hand_must_bet_when_it_has_the_last_word_but_may_lie_in_wait_before():
    table = on_the_button("AhTh", "KhQh8h 2c 7d").play("p2 raises 125, p1 calls, p1 checks")
    assert verdict_on(table, "p2 checks").mark is None
    table.play("p2 checks, p1 checks, p2 checks, p1 checks")
    verdict = verdict_on(table, "p2 checks")
    assert (verdict.equity, verdict.leak, type(verdict.best)) == (1, Leak.MISSED_VALUE, Raise)


def test_folding_for_free_is_always_marked():
    table = on_the_button("4s3s", "KhQd8c Jh 7d").play(f"{TO_THE_RIVER}, p1 checks")
    verdict = verdict_on(table, "p2 folds")
    assert (verdict.mark, verdict.leak) == (Mark.MISTAKE, Leak.FREE_FOLD) and verdict.loss > 0


def test_a_strong_draw_must_call_a_tiny_bet():
    table = on_the_button("AhTh", "Kh7h2c").play("p2 raises 125, p1 calls, p1 bets 50")
    assert verdict_on(table, "p2 folds").leak is Leak.TIGHT_FOLD
    assert verdict_on(table, "p2 calls").mark is None


def test_a_pot_that_all_must_share_is_split_among_them():
    table = (
        Table(holding=["????", "????", "2c3d"], board="AsKsQs Js Ts")
        .check_round()
        .check_round()
        .check_round()
    )
    verdict = verdict_on(table.play("p1 bets 1950, p2 calls"), "p3 folds")
    assert verdict.equity == pytest.approx(1 / 3, abs=0.002)
    assert verdict.loss == pytest.approx(1, abs=0.05)


def test_a_short_stack_is_priced_by_the_pot_that_it_can_win():
    table = Table(stacks=(5000, 5000, 250), holding=["????", "????", "AsKs"], board="QsJsTs 2c 2d")
    table.check_round().check_round().check_round().play("p1 bets 4950, p2 calls")
    verdict = verdict_on(table, "p3 folds")
    assert (verdict.price, verdict.loss) == (round(200 / 750, 5), (750 - 200) / 50)


def test_the_best_low_is_worth_its_half():
    table = on_the_button("As2sKdQd", "3c5h8c 9h Jc", OMAHA_HI_LO).check_round().check_round().check_round()
    verdict = verdict_on(table.play("p1 bets 100"), "p2 folds")
    assert 0.4 < verdict.equity < 0.6 and verdict.mark


def test_at_fixed_limit_one_wasted_bet_is_a_mistake():
    table = on_the_button("4s3s", "KhQd8c Jh 7d", LIMIT_HOLDEM).play("p2 raises 100, p1 calls")
    table.play("p1 bets 50, p2 calls, p1 bets 100, p2 calls, p1 bets 100")
    assert verdict_on(table, "p2 calls").mark is Mark.MISTAKE


@pytest.mark.parametrize(("game", "cards"), [(FIVE_CARD_DRAW, "9s8h7d6c5h"), (SINGLE_DRAW, "8s6h4d3c2h")])
def test_a_made_hand_is_kept_whole(game, cards):
    table = on_the_button(cards, game=game).check_to_the_draw().play("p1 stands pat")
    verdict = verdict_on(table, f"p2 discards {cards[-4:]}")
    assert (verdict.best, verdict.leak, verdict.reason) == (Discard(1), Leak.BAD_DRAW, Reason.BROKEN_HAND)
    assert verdict_on(table, "p2 stands pat").loss == 0


def test_prizes_excuse_a_tight_fold_but_not_folding_aces():
    def folding(cards, **options):
        table = Table(stacks=(500, 500), holding=[cards, "????"]).play("p2 raises 500")
        return verdict_on(table, "p1 folds", **options)

    assert folding("AsTh").mark and folding("AsAh", is_tournament=True).mark
    excused = folding("AsTh", is_tournament=True)
    assert (excused.mark, excused.reason, excused.loss) == (None, Reason.PRIZES, folding("AsTh").loss)


def test_a_peeked_card_counts_and_a_power_is_never_faulted():
    table = naiko("peek swap anchor", (3, 3), holding=["AhTh", "????"], board="Kh7h2c 3h").check_round()
    peeking, before = verdict_on(table, "p1 peeks"), verdict_on(table, "p1 checks")
    assert (peeking.best, peeking.loss, peeking.reason) == (peeking.move, 0, Reason.POWER)
    assert before.equity < 0.85 < 0.95 < verdict_on(table.play("p1 peeks"), "p1 checks").equity


def test_suits_and_the_order_of_cards_make_no_difference_before_the_flop():
    assert verdict_on(first_of_six("KdJc"), "p3 calls") == verdict_on(first_of_six("JhKs"), "p3 calls")


def test_a_review_has_one_verdict_for_each_of_the_seats_moves_and_survives_json():
    record = on_the_button("AhTh", "KhQh8h 2c 7d").play(TO_THE_RIVER).record
    verdicts = review(record, 1)
    assert [record.actions[index] for index in verdicts] == [each.move for each in verdicts.values()]
    assert len(verdicts) == 3
    assert all(load(json.loads(json.dumps(dump(each)))) == each for each in verdicts.values())


def test_a_view_with_no_decision_is_refused():
    with pytest.raises(ValueError, match="is to bet"):
        advise(first_of_six("AsAh").seen_by("p1"))


@pytest.mark.parametrize("reason", Reason)
def test_each_reason_is_one_sentence_that_can_be_translated(reason):
    why = sentence(reason, equity=0.4, price=0.3, folds=0.2, after=0.1)
    assert isinstance(why, Phrase) and why.endswith(".") and why.count(".") == 1 and "{" not in why
