from random import Random

import pytest

from engine.errors import Malformed
from engine.tournament.prizes import (
    default_prizes,
    parse_shares,
    prizes_from,
    prizes_on_cancelling,
    shared_prizes,
    sit_and_go_shares,
)


def never_rise(prizes):
    return list(prizes) == sorted(prizes, reverse=True)


def test_a_sit_and_go_pays_one_two_or_three_places():
    expected = [(100,)] * 2 + [(65, 35)] * 3 + [(50, 30, 20)] * 4
    assert [sit_and_go_shares(players) for players in range(2, 11)] == expected


def test_the_remainder_goes_out_from_first_place_down():
    assert prizes_from(109, (50, 30, 20)) == (55, 33, 21)


def test_a_small_pool_leaves_the_last_places_unpaid():
    assert prizes_from(1, (50, 30, 20)) == (1, 0, 0)


def test_any_shares_divide_any_pool_exactly():
    generator = Random(1)
    for _ in range(2_000):
        shares = sorted((generator.randint(1, 500) for _ in range(generator.randint(1, 20))), reverse=True)
        pool = generator.randrange(10 ** generator.randint(1, 18))
        prizes = prizes_from(pool, [*shares, 0])
        assert (sum(prizes), len(prizes), prizes[-1]) == (pool, len(shares) + 1, 0)
        assert never_rise(prizes)


@pytest.mark.parametrize("shares", [(), (0,), (30, 70), (110, -10)])
def test_shares_that_rise_or_pay_nobody_are_refused(shares):
    with pytest.raises(Malformed):
        prizes_from(100, shares)


def test_default_prizes_add_up_to_the_pool_for_every_field():
    for entrants in range(2, 10_001):
        entry = (1, 7, 100, 2_500)[entrants % 4]
        prizes = default_prizes(entrants * entry, entrants, entry)
        assert sum(prizes) == entrants * entry
        assert never_rise(prizes) and prizes[-1] >= entry
        assert len(prizes) == 1 or abs(len(prizes) - 0.15 * entrants) < 0.51


@pytest.mark.parametrize(("entrants", "percent"), [(9, 100), (10, 63), (20, 51), (100, 26), (10_000, 10)])
def test_the_winners_part_shrinks_as_the_field_grows(entrants, percent):
    assert default_prizes(entrants * 100, entrants, 100)[0] // entrants == percent


def test_a_pool_pays_only_the_places_that_it_can():
    assert default_prizes(250, 100, 100) == (134, 116)
    assert default_prizes(3, 100, 0) == (1, 1, 1)
    assert default_prizes(0, 100, 0) == (0,)


@pytest.mark.parametrize(
    "text",
    [
        "50/30/20",
        "50%, 30%, 20%",
        "50,30,20",
        "50,30, 20",
        "50\r\n30\r\n20\r\n",
        " 50 % ; 30 % ; 20 % ",
        "50-30-20",
        "50.00\t30.00\t20.00",
        "1st 50%, 2nd 30%, 3rd 20%",
        "1. 50\n2. 30\n3. 20",
        "1: 50, 2: 30, 3: 20",
    ],
)
def test_a_prize_table_is_read_as_typed(text):
    assert parse_shares(text) == (5_000, 3_000, 2_000)


@pytest.mark.parametrize("text", ["33.5 33.25 33.25", "33,5; 33,25; 33,25", "33.5,33.25,33.25"])
def test_shares_can_have_decimals(text):
    assert parse_shares(text) == (3_350, 3_325, 3_325)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "a percentage each"),
        ("50/30/10", "add up to 90%"),
        ("33.3 33.3 33.3", "add up to 99.9%"),
        ("50/20/30", "Place 3 would get more than place 2"),
        ("50/half", "Place 2: “half”"),
        ("100/0", "Place 2 gets nothing"),
        ("66.667/33.333", "two decimals"),
        ("70, -30", "Place 2: “-30”"),
    ],
)
def test_a_wrong_prize_table_is_refused_with_the_cause(text, cause):
    with pytest.raises(Malformed, match=cause):
        parse_shares(text)


def test_any_text_gives_shares_or_a_message():
    generator = Random(2)
    pieces = [*"0123456789,./%- \n:²٣x", "50", "100", "1st"]
    for _ in range(5_000):
        try:
            shares = parse_shares("".join(generator.choices(pieces, k=generator.randrange(8))))
        except Malformed:
            continue
        assert sum(shares) == 10_000 and never_rise(shares)


def test_equals_share_their_places_prizes_and_the_first_to_register_gets_the_odd_credit():
    assert shared_prizes((50, 31, 20), 2, 2) == (26, 25)


def test_equals_on_the_bubble_share_the_last_prize():
    assert shared_prizes((50, 30, 20), 3, 3) == (7, 7, 6)
    assert shared_prizes((50, 30, 20), 4, 2) == (0, 0)


def test_cancelling_pays_the_lowest_unpaid_prize_each_and_the_rest_by_chips():
    assert prizes_on_cancelling((500, 300, 200), (1_000, 6_000, 3_000)) == (240, 440, 320)


def test_cancelling_gives_odd_credits_to_the_chip_leader_and_then_by_registration():
    assert prizes_on_cancelling((12, 10, 10), (100, 100, 101)) == (11, 10, 11)
