"""What holds in every hand of every game, whatever the players do."""

import json
from itertools import pairwise
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine import actions as a
from engine.cards import DECK
from engine.carousel import CAROUSELS
from engine.commentary import commentary
from engine.errors import Illegal
from engine.events import Ranked, Won
from engine.games import GAMES, NAIKO
from engine.hand import Opening
from engine.notation.stored import dump, load
from engine.stakes import stakes_for
from engine.step import dealers_action, step
from engine.view import view
from tests.engine.flavours import flavours
from tests.engine.knowledge import cards_in, may_know
from tests.engine.random_play import check_or_call, examples, moments, offered_powers, random_hand, seeds

in_every_game = pytest.mark.parametrize(
    "games", [*(st.just(game) for game in GAMES.values()), flavours], ids=[*GAMES, "flavours"]
)


def any_hand(games, data):
    return random_hand(data.draw(games), data.draw(seeds))


@in_every_game
@examples(80)
@given(st.data())
def test_every_hand_ends_and_chips_are_conserved(games, data):
    for record, hand in any_hand(games, data):
        assert sum(hand.stacks) + hand.pot == sum(record.opening.stacks)
        assert min(hand.stacks) >= 0
    assert (hand.is_over, hand.pot) == (True, 0)


@in_every_game
@examples(60)
@given(st.data())
def test_nobody_wins_more_than_they_covered_and_the_best_hand_wins_its_share(games, data):
    _, hand = any_hand(games, data)[-1]
    strengths = {event.seat: event.hand.strength for event in hand.events if isinstance(event, Ranked)}
    best = [seat for seat in hand.live_seats if strengths.get(seat, 0) == max(strengths.values(), default=0)]
    for seat, player in enumerate(hand.players):
        won = sum(event.amount for event in hand.events if isinstance(event, Won) and event.seat == seat)
        covered = hand.dead_chips + sum(min(other.put_in, player.put_in) for other in hand.players)
        assert won <= (0 if player.has_folded else covered)
        if best == [seat]:
            assert won == covered


@in_every_game
@examples(40)
@given(st.data())
def test_nobody_is_asked_twice_about_the_same_bet(games, data):
    asked = [
        (hand.street, hand.turn, hand.bet)
        for (_, hand), (record, _) in pairwise(any_hand(games, data))
        if isinstance(record.actions[-1], a.PokerMove)
    ]
    assert len(asked) == len(set(asked))


def attempts(hand, generator):
    """Every kind of action by every seat, with raises at each edge of what is offered."""
    yield from (a.Deal(), a.Award())
    for seat, player in enumerate(hand.players):
        yield from (kind(seat) for kind in (a.Fold, a.Check, a.Call, a.Peek, a.Shield, a.Pass))
        all_in = player.bet + player.stack
        edges = [all_in]
        if seat == hand.to_act:
            options = view(hand, seat).legal
            edges += [0, hand.bet, generator.randint(0, all_in), *((options and options.raise_to) or ())]
        yield from (a.Raise(seat, edge + off) for edge in edges for off in (-1, 0, 1))
        yield from (a.Swap(seat, card) for card in (*player.cards[:2], *hand.deck[:1]))
        rivals = range(-1, len(hand.players) + 1) if seat == hand.to_act else [0]
        yield from (a.Anchor(seat, rival) for rival in rivals)


def is_offered(action, hand, views):
    if isinstance(action, (a.Deal, a.Award)):
        return action == dealers_action(hand)
    seen = views[action.seat]
    if isinstance(action, a.Raise):
        least, most = (seen.legal and seen.legal.raise_to) or (1, 0)
        return least <= action.to <= most
    return action in offered_powers(seen) + ([a.Fold(seen.seat), check_or_call(seen)] if seen.legal else [])


def is_accepted(action, hand):
    try:
        step(hand, action)
    except Illegal:
        return False
    return True


@in_every_game
@examples(25)
@given(st.data())
def test_exactly_the_offered_actions_are_accepted(games, data):
    generator = Random(0)
    for _, hand in any_hand(games, data):
        views = [view(hand, seat) for seat in range(len(hand.players))]
        for action in attempts(hand, generator):
            assert is_accepted(action, hand) == is_offered(action, hand, views), action


@in_every_game
@examples(20)
@given(st.data())
def test_a_view_holds_the_cards_that_its_seat_may_know_and_no_others(games, data):
    for _, hand in any_hand(games, data):
        for seat in (None, *range(len(hand.players))):
            assert cards_in(view(hand, seat)) == may_know(hand, seat)


@examples(40)
@given(st.sampled_from(CAROUSELS), seeds)
def test_no_view_leaks_where_everybody_can_afford_powers(carousel, seed):
    opening = Opening(NAIKO, stakes_for(NAIKO, 2), (500,) * 4, carousel, (3,) * 4)
    for _, hand in moments(opening, Random(seed)):
        for seat in (None, 0, 1, 2, 3):
            assert cards_in(view(hand, seat)) == may_know(hand, seat)


@in_every_game
@examples(40)
@given(st.data())
def test_a_stored_hand_replays_to_the_same_result(games, data):
    played = any_hand(games, data)
    for record, hand in (played[len(played) // 2], played[-1]):
        loaded = load(json.loads(json.dumps(dump(record))))
        assert (loaded, loaded.replay()) == (record, hand)


@in_every_game
@examples(15)
@given(st.data())
def test_the_commentary_only_ever_grows(games, data):
    before = ()
    for _, hand in any_hand(games, data):
        lines = commentary(view(hand, None), "ABCDEFGHIJ")
        assert lines[: len(before)] == before
        before = lines


@examples(150)
@given(flavours, seeds)
def test_no_flavour_runs_out_of_cards_at_a_full_table(game, seed):
    opening = Opening(game, stakes_for(game, 2), (100,) * game.seats)
    _, hand = list(moments(opening, Random(seed), check_or_call))[-1]
    dealt = [*hand.board, *(card for player in hand.players for card in player.cards)]
    assert len(set(dealt)) == game.seats * len(game.faces) + game.board_size
    unturned = game.follow is not None and hand.extra_card is None
    assert len(DECK) - len(hand.deck) + unturned == game.cards_needed(game.seats)
