"""A season's points and standings."""

import random
from decimal import ROUND_HALF_UP, Decimal
from fractions import Fraction

import pytest

from engine.season import Finish, Formula, Scoring, points_for_place, running_totals, score_night, standings

ROOT, LINEAR = Scoring(), Scoring(Formula.LINEAR)


def listed(*points, **more):
    return Scoring(Formula.LIST, tuple(Fraction(str(each)) for each in points), **more)


def night(scoring, order, **knock_outs):
    """Players are letters from first place down, and "a bc d" has b and c share second."""
    return score_night(
        scoring,
        [
            Finish(ord(letter), place, knock_outs.get(letter, 0))
            for place, equals in enumerate(order.split(), 1)
            for letter in equals
        ],
    )


def points(scores):
    return {chr(player): score.points for player, score in scores.items()}


def table(scoring, *orders):
    ranked = standings([night(scoring, order) for order in orders], scoring.best)
    return [(each.place, chr(each.player), each.points) for each in ranked]


def test_the_default_is_ten_times_the_root_of_field_over_place_to_one_decimal():
    by_hand = ["30", "21.2", "17.3", "15", "13.4", "12.2", "11.3", "10.6", "10"]
    assert [points_for_place(ROOT, 9, place) for place in range(1, 10)] == list(map(Fraction, by_hand))


def test_a_root_that_ends_in_exactly_a_half_goes_up():
    assert points_for_place(ROOT, 81, 64) == Fraction("11.3")


def test_the_root_agrees_with_long_decimal_arithmetic():
    for field in (*range(1, 130), 1000):
        for place in range(1, field + 1):
            exact = (10 * (Decimal(field) / place).sqrt()).quantize(Decimal("0.1"), ROUND_HALF_UP)
            assert points_for_place(ROOT, field, place) == Fraction(exact)


def test_linear_points_are_the_field_less_the_place_plus_one():
    assert points(night(LINEAR, "a b c d")) == {"a": 4, "b": 3, "c": 2, "d": 1}


def test_a_typed_list_gives_nothing_beyond_its_end():
    assert points(night(listed(10, 6.5), "a b c")) == {"a": 10, "b": Fraction("6.5"), "c": 0}


def test_a_place_is_among_those_given_so_one_left_out_leaves_no_gap():
    scores = score_night(LINEAR, [Finish(1, 7), Finish(2, 2), Finish(3, 4), Finish(4, 4)])
    assert {player: score.place for player, score in scores.items()} == {2: 1, 3: 2, 4: 2, 1: 4}


@pytest.mark.parametrize(
    ("scoring", "order", "mean"),
    [
        (LINEAR, "a bc d", Fraction(5, 2)),
        (ROOT, "a bc d", (Fraction("14.1") + Fraction("11.5")) / 2),
        (listed(10, 5), "a bcd", Fraction(5, 3)),
    ],
)
def test_those_who_share_places_get_the_mean_of_their_points(scoring, order, mean):
    scores = night(scoring, order)
    assert scores[ord("b")] == scores[ord("c")] == (2, True, 0, mean)


def test_knock_outs_and_taking_part_add_points():
    scoring = listed(10, per_knock_out=Fraction("1.5"), for_taking_part=Fraction(2))
    assert points(night(scoring, "a b c", a=1, b=3)) == {"a": Fraction("13.5"), "b": Fraction("6.5"), "c": 2}


def test_a_night_below_the_least_field_scores_nothing_at_all():
    scoring = Scoring(Formula.LINEAR, for_taking_part=Fraction(1), min_field=3)
    assert table(scoring, "d a", "a b c") == [(1, "a", 4), (2, "b", 3), (3, "c", 2)]


def test_only_the_best_so_many_results_count_and_of_equals_the_later_is_dropped():
    nights = [night(LINEAR, order) for order in ("b a", "a b c", "b a", "a b")]
    by_player = {chr(each.player): (each.points, each.dropped) for each in standings(nights, best=2)}
    assert by_player == {"a": (5, {0, 2}), "b": (4, {2, 3}), "c": (1, set())}
    assert running_totals(nights, ord("a"), best=2) == [1, 4, 4, 5]
    assert running_totals(nights, ord("c")) == [0, 1, 1, 1]


def test_equal_points_go_by_most_firsts_then_seconds_and_so_on():
    assert table(LINEAR, "c b a", "a b x")[:2] == [(1, "a", 4), (2, "b", 4)]
    flat = listed(1, 1, 1, 1)
    assert [name for _, name, _ in table(flat, "a b c d", "b d c a", "d b a c")] == ["b", "d", "a", "c"]


def test_one_more_last_place_beats_none():
    assert table(listed(5), "a x", "b a")[:2] == [(1, "a", 5), (2, "b", 5)]


def test_a_dropped_result_still_breaks_a_tie():
    assert table(listed(5, best=1), "a b", "b a", "b a") == [(1, "b", 5), (2, "a", 5)]


def test_those_equal_in_everything_share_a_place():
    assert table(LINEAR, "a b c", "b a c") == [(1, "a", 5), (1, "b", 5), (3, "c", 2)]


def test_no_rounding_decides_a_tie():
    thirds = table(listed(1), "abc", "ade", "afg", "h i")
    assert thirds[:2] == [(1, "a", 1), (2, "h", 1)]
    tenths = table(listed(0.3, 0.2, 0.1), "a x b", "y b")
    assert [line for line in tenths if line[1] in "ab"] == [
        (1, "a", Fraction("0.3")),
        (3, "b", Fraction("0.3")),
    ]


def test_standings_agree_with_the_rule_worked_slowly():
    draw = random.Random(11)
    for _ in range(150):
        scoring = Scoring(draw.choice(list(Formula)), (Fraction(5), Fraction(2)), best=draw.choice([None, 2]))
        fields = [draw.sample(range(6), draw.randint(2, 6)) for _ in range(4)]
        nights = [
            score_night(scoring, [Finish(each, draw.randint(1, 5)) for each in field]) for field in fields
        ]

        def merit(player, nights=nights, best=scoring.best):
            own = [scores[player] for scores in nights if player in scores]
            total = sum(sorted((score.points for score in own), reverse=True)[:best])
            return total, [sum(score.place == place for score in own) for place in range(1, 7)]

        ranked = standings(nights, scoring.best)
        for each in ranked:
            assert each.points == merit(each.player)[0]
            assert each.place == 1 + sum(merit(other.player) > merit(each.player) for other in ranked)
