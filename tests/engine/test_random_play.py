"""What holds in every hand of every game, whatever the players do."""

import json
import re
import tomllib
from dataclasses import replace
from itertools import chain, pairwise
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine import actions as a
from engine.cards import DECK
from engine.carousel import CAROUSELS
from engine.commentary import commentary, printed
from engine.decisions import BetDecision, BringInDecision, DrawDecision, RunTwiceDecision, ShieldDecision
from engine.errors import Illegal
from engine.events import StreetDealt, Voted
from engine.games import HOLDEM, NAIKO, STANDARD
from engine.hand import Opening, Phase
from engine.notation.phh_write import write_hand, write_seen
from engine.notation.stored import dump, load
from engine.stakes import stakes_for
from engine.step import dealers_action, step
from engine.view import view
from tests.engine.brute_force import winnings
from tests.engine.flavours import flavours, random_flavour
from tests.engine.knowledge import cards_in, may_know, without_stand_ins
from tests.engine.random_play import check_or_call, examples, moments, offered_powers, random_hand, seeds
from tests.engine.written import cards_in_file, replayed
from tests.support.sizes import sized


def in_every_game(count, *, brief):
    """Check `count` hands of each standard game, and eight times as many of flavours. A failure prints its seed."""

    def decorate(check):
        @pytest.mark.parametrize("key", [*STANDARD, *(f"flavours-{batch}" for batch in range(8))])
        def test(key):
            for number in range(sized(count, brief=brief)):
                generator = Random(seed := f"{check.__name__} {key} {number}")
                game = STANDARD.get(key) or random_flavour(generator)
                print(f"Seed: {seed}")
                check(random_hand(game, generator.getrandbits(32), late_moves=True))

        return test

    return decorate


@in_every_game(80, brief=20)
def test_every_hand_ends_and_chips_are_conserved(played):
    for record, hand in played:
        assert sum(hand.stacks) + hand.pot == sum(record.opening.stacks)
        assert min(hand.stacks) >= 0
    assert (hand.is_over, hand.pot) == (True, 0)


@in_every_game(60, brief=8)
def test_each_pot_goes_where_a_search_of_every_five_cards_sends_it(played):
    _, due = next(moment for moment in played if moment[1].phase is Phase.AWARD)
    uncontested = [0 if player.has_folded else due.pot for player in due.players]
    won = winnings(due) if len(due.live_seats) > 1 else uncontested
    assert [after - before for before, after in zip(due.stacks, played[-1][1].stacks, strict=True)] == won


@in_every_game(40, brief=8)
def test_no_card_is_dealt_twice_and_a_discard_never_returns(played):
    _, hand = played[-1]
    held = [card for player in hand.players for card in (*player.cards, *player.discards, player.discarded)]
    dealt = [event.board for event in hand.events if isinstance(event, StreetDealt)]
    cards = [card for card in (*held, *chain(*dealt), hand.extra_card, *hand.deck) if card]
    assert len(set(cards)) == len(cards) == len(DECK) - sum(map(bool, dealt))


@in_every_game(40, brief=8)
def test_nobody_is_asked_twice_about_the_same_bet(played):
    asked = [
        (hand.street, hand.turn, hand.bet)
        for (_, hand), (record, _) in pairwise(played)
        if isinstance(record.actions[-1], a.PokerMove)
    ]
    assert len(asked) == len(set(asked))


def attempts(hand, generator):
    """Every kind of action by every seat, with raises at each edge of what is offered."""
    yield from (a.Deal(), a.Award())
    for seat, player in enumerate(hand.players):
        yield from (kind(seat) for kind in (a.Fold, a.Check, a.Call, a.Peek, a.Shield, a.Pass))
        yield from (kind(seat) for kind in (a.BringIn, a.RunTwice, a.RunOnce, a.HuntRabbit))
        own, other = player.cards, hand.players[seat - 1].cards
        for cards in {(), own[:1], own[-1:], own[:3], own[:4], own, other[:1], player.discards[:1]}:
            yield from (a.Discard(seat, cards), a.Show(seat, cards))
        yield a.Discard(seat, own[:1] * 2)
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
    if isinstance(action, a.Show):
        return seen.can_show and set(action.cards) <= set(seen.hidden)
    if isinstance(action, a.HuntRabbit):
        return seen.can_hunt
    match seen.decision:
        case BetDecision(seat):
            return action in [a.Fold(seat), check_or_call(seen), *offered_powers(seen)]
        case BringInDecision(seat):
            return action == a.BringIn(seat)
        case DrawDecision(_, options, most) if isinstance(action, a.Discard):
            return len(set(action.cards) & set(options)) == len(action.cards) <= most
        case RunTwiceDecision() | ShieldDecision():
            return action in seen.decision.options
    return False


def is_accepted(action, hand):
    try:
        step(hand, action)
    except Illegal:
        return False
    return True


@in_every_game(20, brief=2)
def test_exactly_the_offered_actions_are_accepted(played):
    generator = Random(0)
    for _, hand in played:
        views = [view(hand, seat) for seat in range(len(hand.players))]
        for action in attempts(hand, generator):
            assert is_accepted(action, hand) == is_offered(action, hand, views), action


@in_every_game(20, brief=3)
def test_a_view_and_its_events_hold_the_cards_that_its_seat_may_know_and_no_others(played):
    for _, hand in played:
        for seat in (None, *range(len(hand.players))):
            assert cards_in(view(hand, seat)) == may_know(hand, seat)


@in_every_game(40, brief=8)
def test_a_show_turns_up_only_what_its_player_chose(played):
    for (_, before), (record, after) in pairwise(played):
        if isinstance(move := record.actions[-1], a.Show):
            chosen = move.cards or before.players[move.seat].cards
            assert cards_in(view(after, None)) == cards_in(view(before, None)) | set(chosen)


@examples(40, brief=15)
@given(st.sampled_from(CAROUSELS), seeds)
def test_no_view_leaks_where_everybody_can_afford_powers(carousel, seed):
    opening = Opening(NAIKO, stakes_for(NAIKO, 2), (500,) * 4, carousel, (3,) * 4)
    for _, hand in moments(opening, Random(seed)):
        for seat in (None, 0, 1, 2, 3):
            assert cards_in(view(hand, seat)) == may_know(hand, seat)


@in_every_game(40, brief=8)
def test_a_stored_hand_replays_to_the_same_result(played):
    for record, hand in (played[len(played) // 2], played[-1]):
        loaded = load(json.loads(json.dumps(dump(record))))
        assert (loaded, loaded.replay()) == (record, hand)


@in_every_game(15, brief=3)
def test_the_commentary_only_ever_grows_and_names_only_public_cards(played):
    before = ()
    for _, hand in played:
        lines = commentary(view(hand, None), "ABCDEFGHIJ")
        assert lines[: len(before)] == before
        # What a wild card stands for is no card of the deck.
        words = without_stand_ins(" ".join(line.text for line in lines[len(before) :]))
        assert set(re.findall(r"\w+[♣♦♥♠]", words)) <= {printed([card]) for card in may_know(hand, None)}
        before = lines


@in_every_game(30, brief=5)
def test_the_whole_export_reads_back_as_the_same_hand(played):
    record, hand = next(moment for moment in played if moment[1].is_over)
    outcome = replayed(write_hand(record))
    # PHH writes neither the vote, nor that a hand which was run once could have been run twice.
    opening = replace(hand.opening, may_run_twice=len(hand.boards) > hand.opening.boards)
    ours, read = ([each for each in it.events if not isinstance(each, Voted)] for it in (hand, outcome.hand))
    assert (outcome.refused, outcome.hand.opening, read) == (None, opening, ours)


@in_every_game(30, brief=4)
def test_each_viewers_export_holds_just_their_cards_and_replays_to_the_same_stacks(played):
    record, hand = played[-1]
    for seat in (None, 0, len(hand.players) - 1):
        fields = tomllib.loads(text := write_seen(record, seat))
        assert cards_in_file(" ".join(fields["actions"])) == may_know(hand, seat)
        outcome = replayed(text)
        assert (outcome.refused, outcome.hand.is_over) == (None, True)
        assert list(outcome.stacks) == list(hand.stacks) == fields["finishing_stacks"]


@in_every_game(30, brief=4)
def test_an_export_of_a_hand_under_way_holds_just_the_viewers_cards(played):
    for record, hand in played[1::4]:
        actions = tomllib.loads(write_seen(record, 0))["actions"]
        assert cards_in_file(" ".join(actions)) == may_know(hand, 0)


def draw_the_most(seen, generator):
    due = seen.decision
    return (
        a.Discard(due.seat, due.options[: due.most]) if isinstance(due, DrawDecision) else check_or_call(seen)
    )


@examples(150, brief=50)
@given(flavours, seeds)
def test_no_flavour_runs_out_of_cards_at_a_full_table(game, seed):
    opening = Opening(game, stakes_for(game, 2), (100,) * game.seats)
    _, hand = list(moments(opening, Random(seed), draw_the_most))[-1]
    dealt = [*hand.board, *(card for player in hand.players for card in player.cards)]
    assert len(set(dealt)) == game.seats * len(game.faces) + game.board_size
    unturned = game.follow is not None and hand.extra_card is None
    assert len(DECK) - len(hand.deck) + unturned == game.cards_needed(game.seats)


def test_random_hands_reach_every_house_rule():
    hands = [random_hand(HOLDEM, seed, late_moves=True)[-1] for seed in range(80)]
    kinds = {type(action) for record, _ in hands for action in record.actions}
    assert {a.RunTwice, a.RunOnce, a.Show, a.HuntRabbit} <= kinds
    assert {(hand.opening.is_bomb_pot, hand.opening.boards, len(hand.boards)) for _, hand in hands} == {
        *((False, 1, 1), (False, 1, 2), (True, 1, 1), (True, 1, 2), (True, 2, 2))
    }
    assert {hand.opening.straddle.seat == 2 for _, hand in hands if hand.opening.straddle} == {True, False}
