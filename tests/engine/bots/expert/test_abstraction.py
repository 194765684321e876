"""The buckets, against the real deal and showdown."""

from io import StringIO
from random import Random

import numpy as np
import pytest
from django.core.management import CommandError, call_command

from engine.bots.batch_ranking import card_bits, card_numbers
from engine.bots.expert.abstraction import abstraction
from engine.bots.expert.first_round import TRAINED, first_round
from engine.bots.expert.holdings import Sight, possible_hands
from engine.cards import DECK, parse_cards
from engine.equity import Spot, equities
from engine.games import HOLDEM, STANDARD


def sight_of(key, street, boards=("",), up=("", "")):
    game = STANDARD[key]
    return Sight(game, street, game.wild, tuple(map(parse_cards, boards)), tuple(map(parse_cards, up)))


def gaps_to_real_shares(sight):
    """For some pairs of hands, the first's share of the pot by their buckets, less its real share."""
    ranges, generator, gaps = whole_ranges(sight), Random(1), []
    cards = abstraction(sight, ranges)
    while len(gaps) < 60:
        picks = [generator.choices(range(ranges.shape[1]), each)[0] for each in ranges]
        hands = [tuple(DECK[card] for card in possible_hands(sight, 0)[:, at]) for at in picks]
        if not set(hands[0]) & set(hands[1]):
            held = tuple(down + up for down, up in zip(hands, sight.up, strict=True))
            spot = Spot(
                sight.game, held, sight.boards, wild=sight.wild, awaits_follower=sight.awaits_follower
            )
            edge = cards.chances.edge[cards.buckets[0][picks[0]], cards.buckets[1][picks[1]]]
            gaps.append((1 + edge) / 2 - equities(spot, generator, run_outs=400).shares[0])
    return gaps


def whole_ranges(sight):
    return np.array(
        [card_bits(possible_hands(sight, at)) & card_bits(sight.showing) == 0 for at in (0, 1)], float
    )


def bucket(cards, player, hand):
    return int(cards.bucket_of(player, card_numbers(parse_cards(hand))[:, None])[0])


@pytest.mark.parametrize(
    "sight",
    [
        sight_of("holdem", 1, ["Ks7h4h"]),
        sight_of("holdem", 3, ["9s8h7d6c2h"]),
        sight_of("holdem", 2, ["Ks7h4h2d", "QcQd9s8s"]),
        sight_of("omaha", 2, ["Ks7h4h9c"]),
        sight_of("omaha-hi-lo", 1, ["Ks7h4h"]),
        sight_of("omaha-hi-lo", 3, ["Ks7h4h2dQd"]),
        sight_of("stud-hi-lo", 2, up=["3h5h7d", "KsKd9c"]),
        sight_of("razz", 3, up=["3h5h7dKs", "2s8d9cTc"]),
    ],
    ids=lambda sight: f"{sight.game.name} {sight.street}",
)
def test_two_hands_buckets_tell_their_real_shares_of_the_pot(sight):
    gaps = gaps_to_real_shares(sight)
    assert abs(np.mean(gaps)) < 0.04
    assert np.mean(np.abs(gaps)) < 0.12


@pytest.mark.parametrize(
    ("up", "wild", "awaits_follower"),
    [
        pytest.param(("Qs", "7h"), "Qs7h", False, id="the second rank may not last"),
        pytest.param(("Qs9d", "9hQc"), "Qs9h", True, id="the first player's next card is wild"),
        pytest.param(("Ks9d4c", "8h8dQc"), "Qs", True, id="with one card to come"),
    ],
)
def test_the_buckets_foresee_changes_of_the_followed_rank(up, wild, awaits_follower):
    sight = sight_of("follow-the-queen", len(up[0]) // 2 - 1, up=up)
    ranks = frozenset(card.rank for card in parse_cards(wild))
    gaps = gaps_to_real_shares(sight._replace(wild=ranks, awaits_follower=awaits_follower))
    assert np.mean(np.abs(gaps)) < 0.04


def test_a_draw_is_kept_apart_from_a_pair_with_the_same_equity():
    sight = sight_of("holdem", 1, ["Ks7h4h"])
    cards = abstraction(sight, whole_ranges(sight))
    ends = cards.chances.moves[0][0] @ cards.chances.moves[1][0]
    draw, pair = (ends[bucket(cards, 0, hand)] for hand in ("9h8h", "6c6d"))
    assert draw[-3:].sum() > 1.5 * pair[-3:].sum()
    assert draw[:3].sum() > 1.5 * pair[:3].sum()


def test_a_hand_gets_the_bucket_that_its_range_gave_it():
    sight = sight_of("holdem", 2, ["Ks7h4h2d"])
    ranges = whole_ranges(sight)
    cards, live = abstraction(sight, ranges), np.flatnonzero(ranges[1])
    assert np.mean(cards.bucket_of(1, possible_hands(sight, 1)[:, live]) == cards.buckets[1][live]) > 0.93


@pytest.mark.parametrize(
    ("first", "second", "share"),
    [("AsAh", "KdKc", 0.82), ("QsQh", "AdKc", 0.57), ("AsKh", "AdQc", 0.74), ("7s2h", "AdAc", 0.12)],
)
def test_the_trained_table_has_the_known_match_ups(first, second, share):
    cards = first_round(HOLDEM)
    edge = cards.chances.edge[bucket(cards, 0, first), bucket(cards, 1, second)]
    assert (1 + edge) / 2 == pytest.approx(share, abs=0.03)


def test_training_is_seeded_and_agrees_with_what_is_shipped(tmp_path):
    files = [tmp_path / name for name in ("first.npz", "again.npz")]
    for file in files:
        call_command("train_expert", file, boards=240, seed=3, stdout=StringIO())
    assert files[0].read_bytes() == files[1].read_bytes()
    with np.load(files[0]) as fresh, np.load(TRAINED) as shipped:
        assert fresh["edge"].shape == (169, 169)
        assert sorted(fresh) == sorted(shipped)
        for name in fresh:
            assert np.abs(fresh[name] - shipped[name]).mean() < 0.1
    assert TRAINED.stat().st_size < 200_000


def test_training_refuses_too_few_boards(tmp_path):
    with pytest.raises(CommandError, match="--boards is at least 240"):
        call_command("train_expert", tmp_path / "table.npz", boards=5)
