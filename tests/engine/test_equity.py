from dataclasses import replace
from itertools import combinations, permutations
from random import Random

import pokerkit
import pytest

from engine.actions import Award, Deal
from engine.cards import DECK, UNKNOWN, parse_cards, shuffled, spell_cards
from engine.equity import Spot, equities, spot_of
from engine.errors import Malformed
from engine.events import Won
from engine.game_parts import community_streets
from engine.games import FOLLOW_THE_QUEEN, HOLDEM, OMAHA, STANDARD
from engine.hand import Phase
from engine.pots import Pot
from engine.step import dealers_action, step
from engine.view import view
from tests.engine.flavours import SHIPPED, random_flavour
from tests.engine.random_play import check_or_call, random_hand
from tests.engine.table import Table, naiko
from tests.support.sizes import sized

NO_ODD_CHIPS = 4 * 2520
MAX_TO_COME = 4


def spot(game, hands, boards="", dead="", **rest):
    held = tuple(None if each == "-" else parse_cards(each) for each in hands.split())
    game = STANDARD.get(game, game)
    return Spot(game, held, tuple(map(parse_cards, boards.split() or [""])), parse_cards(dead), **rest)


def shares(*spot_of_words, **rest):
    found = equities(spot(*spot_of_words, **rest), Random(0))
    assert found.is_exact and found.error == 0
    return pytest.approx(found.shares)


def checked_down(hand, deck):
    """Each seat's share of the chips by the engine's own deal and showdown, and how many cards that took."""
    hand = replace(hand, deck=deck)
    while hand.phase is not Phase.AWARD:
        action = dealers_action(hand) or check_or_call(view(hand, hand.to_act))
        if isinstance(action, Deal) and hand.game.has_board:
            hand = replace(hand, deck=(UNKNOWN, *hand.deck))
        hand = step(hand, action)
    players = tuple(replace(each, put_in=each.put_in * NO_ODD_CHIPS) for each in hand.players)
    hand = replace(hand, players=players, dead_chips=hand.dead_chips * NO_ODD_CHIPS)
    wins = [event for event in step(hand, Award()).events if isinstance(event, Won)]
    won = [sum(each.amount for each in wins if each.seat == seat) / hand.pot for seat in range(len(players))]
    return won, len(deck) - len(hand.deck)


def check_against_the_showdown(game, seed):
    """At the first moment of a random hand with few cards to come, from a deck cut down to one more than those."""
    for _, hand in random_hand(game, seed):
        if hand.phase not in (Phase.DEAL, Phase.EXTRA_CARD) or hand.street < 0:
            continue
        to_come = checked_down(hand, hand.deck)[1] + (game.follow is not None)
        if 0 < to_come <= MAX_TO_COME and to_come < len(hand.deck):
            followed = [card for card in hand.deck if card.rank == game.follow][:2]
            deck = [*followed, *(card for card in hand.deck if card not in followed)][: to_come + 1]
            every = [checked_down(hand, order)[0] for order in permutations(deck, to_come)]
            public = spot_of(view(hand, None))
            hands = tuple(None if each.has_folded else each.cards for each in hand.players)
            there = {*deck, *(card for cards in (*hands, *hand.boards) for card in cards or ())}
            known = replace(public, hands=hands, dead=tuple(card for card in DECK if card not in there))
            found = equities(known, Random(0))
            assert found.is_exact
            assert found.shares == pytest.approx(
                [sum(each) / len(every) for each in zip(*every, strict=True)]
            )
            return True
    return False


@pytest.mark.parametrize("game", [*STANDARD.values(), *SHIPPED], ids=lambda game: game.name)
def test_shares_are_the_mean_of_the_engines_own_showdowns_in_every_standard_game(game):
    checked = (seed for seed in range(1000) if check_against_the_showdown(game, seed))
    for _ in range(sized(12, brief=2)):
        next(checked)


def test_and_in_random_flavours():
    seeds = range(sized(400, brief=20))
    checked = [check_against_the_showdown(random_flavour(Random(seed)), seed) for seed in seeds]
    assert sum(checked) > len(seeds) / 3


HIGH, LOW = pokerkit.StandardHighHand, pokerkit.EightOrBetterLowHand
OMAHAS = (pokerkit.OmahaHoldemHand, pokerkit.OmahaEightOrBetterLowHand)


@pytest.mark.parametrize(
    ("key", "kinds"),
    [
        ("holdem", [HIGH]),
        ("omaha", OMAHAS[:1]),
        ("omaha-hi-lo", OMAHAS),
        ("limit-stud", [HIGH]),
        ("stud-hi-lo", [HIGH, LOW]),
        ("razz", [pokerkit.RegularLowHand]),
        ("2-7-single-draw", [pokerkit.StandardLowHand]),
    ],
)
def test_shares_are_those_that_pokerkits_rankings_give(key, kinds):
    game = STANDARD[key]
    size = len(game.faces)
    for seed in range(sized(12, brief=1)):
        deck = shuffled(Random(seed))
        short = 0 if game.has_board else 1
        hands = (deck[: size - short], deck[size : 2 * size], deck[2 * size : 3 * size])
        board = deck[3 * size :][: 4 * game.has_board]
        rest = [card for card in deck if card not in (*board, *sum(hands, ()))]
        expected = [0, 0, 0]
        for card in rest:
            held = [spell_cards(each) for each in (hands[0] + (card,) * short, *hands[1:])]
            shared = spell_cards(board + (card,) * game.has_board)
            halves = [[kind.from_game_or_none(each, shared) for each in held] for kind in kinds]
            halves = [made for made in halves if any(made)]
            for made in halves:
                best = max(filter(None, made))
                for seat in range(3):
                    expected[seat] += (made[seat] == best) / made.count(best) / len(halves) / len(rest)
        assert equities(Spot(game, hands, (board,)), Random(0)).shares == pytest.approx(expected)


def test_two_outs_on_the_turn_and_fewer_when_one_is_dead():
    assert shares("holdem", "AsAh KsKh", "2c7d9h3s") == (42 / 44, 2 / 44)
    assert shares("holdem", "AsAh - KsKh", "2c7d9h3s", dead="Kd") == (42 / 43, 0, 1 / 43)


def test_wins_and_splits_tell_a_scoop_from_a_half():
    found = equities(spot("omaha-hi-lo", "KsKhQdQc As2hJdJc", "Kd7c8dTh"), Random(0))
    # Sixteen cards make the low. Nothing makes the second hand a better high than three kings.
    assert found.splits[0] == found.splits[1] == pytest.approx(16 / 40)
    assert sum(found.wins) == pytest.approx(24 / 40)
    assert found.shares[0] == pytest.approx(found.wins[0] + 8 / 40)


def test_a_short_stack_shares_only_the_main_pot():
    pots = (Pot(300, (0, 1, 2)), Pot(700, (1, 2)))
    assert shares("holdem", "AsAh KsKh QsQh", "2c7d9h3s4d", pots=pots) == (0.3, 0.7, 0)


def test_each_of_two_boards_has_half_and_takes_its_cards_from_the_other():
    assert shares("holdem", "AsAh KsKh", "2c7d9h3sKd 2c7d9h3s") == (21 / 43, 22 / 43)
    assert equities(spot("omaha", "AsAhKsKh 9c8c7d6d", "2c7h9h TsJs3d"), Random(0)).run_outs == 38 * 37 / 2


def test_a_draw_is_dealt_to_the_cards_that_are_kept():
    # Any five, six, eight or nine beats the nine-eight.
    assert shares("2-7-single-draw", "9s8h6d4c2s 7s4h3d2c") == (1 - 13 / 43, 13 / 43)


def test_the_card_that_follows_a_last_queen_changes_the_wilds():
    hands = "AsAh9c8dQs KsKh7c7d2s"
    # Three aces lose only to wild kings, sevens or twos, of which seven are left.
    assert shares(FOLLOW_THE_QUEEN, hands) == (1, 0)
    assert shares(FOLLOW_THE_QUEEN, hands, awaits_follower=True) == (35 / 42, 7 / 42)


def test_a_community_game_is_counted_from_the_flop_on_however_many_cards_are_to_come():
    game = replace(HOLDEM, streets=community_streets(2, [3, 2, 1]))
    found = equities(spot(game, "AsAh KsKh", "2c7d9h"), Random(0), run_outs=10)
    assert (found.is_exact, found.run_outs) == (True, len(list(combinations(range(45), 3))))


@pytest.mark.exhaustive
def test_aces_against_kings_before_the_flop_can_be_counted_too():
    found = equities(spot("holdem", "AsAh KsKh"), Random(0), run_outs=2_000_000)
    assert (found.is_exact, found.run_outs, round(found.shares[0], 4)) == (True, 1_712_304, 0.8264)


@pytest.mark.parametrize(
    "case",
    [
        spot("stud-hi-lo", "As2h3d4c9s9h KsKhQd7c7d2s"),
        spot(FOLLOW_THE_QUEEN, "AsAh9cQs KsKh7c7d"),
        spot("five-card-draw", "AsAh 7c7d8h8s9s"),
        spot("holdem", "AsAh Ks??", "2c7d9hTh"),
    ],
    ids=lambda case: case.game.name,
)
def test_samples_scatter_round_the_exact_share_by_the_error_that_they_state(case):
    exact = equities(case, Random(0), run_outs=100_000)
    samples = [equities(case, Random(seed), run_outs=400) for seed in range(60)]
    misses = [(each.shares[0] - exact.shares[0]) / each.error for each in samples]
    assert exact.is_exact and not any(each.is_exact for each in samples)
    assert abs(sum(misses) / 60) < 0.45 and 0.55 < sum(miss**2 for miss in misses) / 60 < 1.6


def test_a_sample_follows_its_generator():
    case = spot(OMAHA, "AsAhKsKh 9c8c7d6d")
    first, again, other = (equities(case, Random(seed), run_outs=500) for seed in (1, 1, 2))
    assert first == again != other
    assert (first.run_outs, sum(first.shares)) == (500, pytest.approx(1))


def test_a_views_spot_holds_only_what_the_viewer_knows():
    table = naiko("peek swap anchor", holding=["AsAh", "KsKh", "7c2d"], board="Kd9h3s").play("p3 peeks")
    assert spot_of(table.seen_by("p3")).boards == (parse_cards("Kd"),)
    table.play("p3 folds")
    assert spot_of(table.seen_by("p3")).dead == parse_cards("7c2d")
    watched = spot_of(table.seen_by(None))
    assert (watched.hands, watched.known) == (((UNKNOWN,) * 2, (UNKNOWN,) * 2, None), [])
    stud = Table(STANDARD["five-card-stud"], holding=["As9h", "Ks8h", "7c2d"]).play("p1 bets 50, p2 folds")
    assert spot_of(stud.seen_by(None)).dead == parse_cards("8h")


@pytest.mark.parametrize("game", STANDARD.values(), ids=STANDARD)
def test_every_view_of_a_hand_gives_a_spot(game):
    for seed in range(sized(10, brief=1)):
        for _, hand in random_hand(game, seed):
            found = equities(spot_of(view(hand, seed % len(hand.players))), Random(0), run_outs=5)
            assert sum(found.shares) == pytest.approx(1)


@pytest.mark.parametrize(
    ("words", "rest", "reason"),
    [
        (("holdem", "AsAh AsKh"), {}, "ace of spades is there twice"),
        (("holdem", "AsAh KsKh", "2c3c4c 3c5d6d"), {}, "three of clubs is there twice"),
        (("holdem", "AsAhAd KsKh"), {}, "at most 2 cards"),
        (("holdem", "- -"), {}, "has not folded"),
        (("razz", "As Ks", "2c"), {}, "has no cards"),
        (("holdem", "As Ks", "2c 3c 4c"), {}, "one board"),
        (("holdem", "As - Ks"), {"pots": (Pot(10, (0, 1)),)}, "Each pot"),
        ((FOLLOW_THE_QUEEN, "AsAh KsKh2c"), {}, "same street"),
        (("razz", " ".join(["??"] * 8)), {}, "too few cards"),
    ],
)
def test_cards_that_no_deal_gives_are_refused_with_the_reason(words, rest, reason):
    with pytest.raises(Malformed, match=reason):
        spot(*words, **rest)
