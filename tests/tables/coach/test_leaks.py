"""The profile's recurring mistakes."""

import pytest
from django.template import Context, Template

from engine.coach.verdict import Leak
from tables.coach.leaks.trends import Change, Tally, Trend, leaks_of
from tests.support.vocabulary import known
from tests.tables.coach.puzzling import decisions_of, with_verdicts
from tests.tables.history.playing import last_hand, words_of


def review(table, *, mistakes, decisions, leak=Leak.LOOSE_CALL):
    table.deal()
    table.call_down()
    losses = dict.fromkeys(list(decisions_of("Ada", last_hand()))[:mistakes], 3)
    with_verdicts("Ada", last_hand(), losses, leak=leak, decisions=decisions)


def panel(name="Ada"):
    return Template("{% load learning %}{% recurring_mistakes user %}").render(Context({"user": known(name)}))


@pytest.mark.parametrize(
    ("earlier", "lately", "trend"),
    [
        (Tally(3, 100), Tally(0, 100), Trend.UNCLEAR),
        (Tally(12, 100), Tally(7, 100), Trend.UNCLEAR),
        (Tally(15, 100), Tally(3, 100), Trend.FEWER),
        (Tally(40, 2000), Tally(10, 500), Trend.UNCLEAR),
        (Tally(40, 2000), Tally(25, 500), Trend.MORE),
    ],
)
def test_a_change_is_named_only_when_chance_is_unlikely_to_explain_it(earlier, lately, trend):
    assert Change(None, earlier, lately).trend is trend


def test_a_few_decisions_give_counts_and_tips_but_no_rates(felt):
    table = felt("Ada", "Ben")
    assert "Once the coach has reviewed" in panel()
    review(table, mistakes=1, decisions=10, leak=Leak.OVERBET)
    review(table, mistakes=2, decisions=10)
    words = words_of(panel())
    assert words.index(f"{Leak.LOOSE_CALL.title} 2 times") < words.index(f"{Leak.OVERBET.title} 1 time")
    assert Leak.OVERBET.tip in words and "180 more decisions" in words and "Lately" not in words
    assert 'href="/learn/kind/overbet/"' in panel()
    assert "Once the coach has reviewed" in panel("Ben")


def test_the_later_half_is_compared_with_the_earlier(felt, django_assert_num_queries):
    table, ada = felt("Ada", "Ben"), known("Ada")
    for mistakes in (4, 4, 4, 0, 1, 0):
        review(table, mistakes=mistakes, decisions=50)
    with django_assert_num_queries(2):
        (kind,) = leaks_of(ada).kinds
    assert (kind.earlier, kind.lately) == (Tally(12, 150), Tally(1, 150))
    assert "Earlier 8.0 Lately 0.7 Fewer lately" in words_of(panel())
    review(table, mistakes=0, decisions=500)
    review(table, mistakes=0, decisions=500)
    assert leaks_of(ada).total.lately == Tally(0, 500)
