from dataclasses import replace
from itertools import cycle
from random import Random

import numpy as np
import pytest

from engine.actions import Anchor, BringIn, Discard, Pass, Peek, RunTwice, Shield, Swap
from engine.bots.habits import STRANGER, learn
from engine.bots.player import decide
from engine.bots.styles import Style
from engine.carousel import CAROUSELS
from engine.games import NAIKO, STANDARD
from engine.hand import Opening
from engine.stakes import stakes_for
from engine.view import view
from tests.engine.bots.caches import forget_rankings
from tests.engine.flavours import SHIPPED, random_flavour
from tests.engine.knowledge import may_know
from tests.engine.random_play import moments, random_hand, random_opening
from tests.support.sizes import sized

EVERY_GAME = [*STANDARD.values(), *SHIPPED]


def bots_play(opening, style, generator):
    """`step` refuses any illegal move on the way."""
    return list(moments(opening, generator, lambda seen, _: decide(seen, style, generator)))[-1]


@pytest.mark.parametrize("game", EVERY_GAME, ids=lambda game: game.name)
def test_bots_play_whole_hands_by_the_rules(game):
    generator = Random(game.name)
    for _, style, players in zip(range(sized(10, brief=5)), cycle(Style), cycle((2, game.seats))):
        record, hand = bots_play(random_opening(game, generator, players=players), style, generator)
        assert sum(hand.stacks) == sum(record.opening.stacks)


def test_bots_play_and_learn_from_any_flavour_with_every_house_rule():
    generator, moves, openings = Random(0), set(), []
    for _, style in zip(range(sized(400, brief=60)), cycle(Style)):
        openings.append(opening := random_opening(random_flavour(generator), generator))
        record, hand = bots_play(opening, style, generator)
        moves |= set(map(type, record.actions))
        assert sum(hand.stacks) == sum(opening.stacks)
        assert np.isfinite(learn([STRANGER] * len(hand.players), view(hand, None))).all()
    assert moves >= {BringIn, Discard, RunTwice}
    assert any(opening.straddle for opening in openings)
    assert any(opening.boards == 2 for opening in openings)


def test_bots_use_every_power():
    generator, unused = Random(0), {Peek, Swap, Anchor, Shield, Pass}
    for _, carousel in zip(range(300), cycle(CAROUSELS)):
        opening = Opening(NAIKO, stakes_for(NAIKO, 50), (2000,) * 4, carousel, (3,) * 4)
        unused -= set(map(type, bots_play(opening, Style.LOOSE, generator)[0].actions))
        if not unused:
            break
    assert unused == set()


def with_other_hidden_cards(hand, seat, generator):
    known = may_know(hand, seat)
    hidden = [
        card
        for cards in (hand.deck, *(p.cards + p.discards for p in hand.players))
        for card in cards
        if card not in known
    ]
    other = dict(zip(hidden, generator.sample(hidden, len(hidden)), strict=True))

    def changed(cards):
        return tuple(other.get(card, card) for card in cards)

    players = tuple(
        replace(player, cards=changed(player.cards), discards=changed(player.discards))
        for player in hand.players
    )
    return replace(hand, players=players, deck=changed(hand.deck))


@pytest.mark.parametrize("game", EVERY_GAME, ids=lambda game: game.name)
def test_hidden_cards_and_the_deck_never_change_a_decision(game):
    turns = [hand for seed in range(12) for _, hand in random_hand(game, seed) if hand.to_act is not None]
    generator = Random(0)
    for hand, style in zip(generator.sample(turns, min(sized(40, brief=12), len(turns))), cycle(Style)):
        twin = with_other_hidden_cards(hand, hand.to_act, generator)
        first = decide(view(hand, hand.to_act), style, Random(1))
        forget_rankings()
        second = decide(view(twin, hand.to_act), style, Random(1))
        assert twin != hand
        assert first == second
