from dataclasses import replace
from random import Random

import numpy as np
import pytest

from engine.actions import Call, Check, Peek, Raise, Swap
from engine.arena.lineup import game_named
from engine.arena.match import Match
from engine.arena.sides import SIDES
from engine.carousel import Power
from engine.decisions import BetDecision
from engine.games import HOLDEM, POT_LIMIT_OMAHA_HI_LO
from tests.bench.expert import luck
from tests.bench.expert.luck import Luck
from tests.engine.table import Table

pytestmark = pytest.mark.once


def test_after_an_all_in_winnings_less_luck_are_the_equity():
    table = Table(HOLDEM, [2000] * 2, holding=["AsAh", "KsKh"], board="2c7d9h 3s Kd").check_round()
    record = table.check_round().play("p1 bets 1950, p2 calls").record
    folded = Table(HOLDEM, [2000] * 2, holding=["AsAh", "KsKh"], board="2c7d9h 3s Kd")
    early = folded.check_round().check_round().play("p1 folds").record
    assert record.replay().stacks == (0, 4000)
    cards = Luck(0)
    assert cards.of(record) - cards.of(early) == pytest.approx([-4000 * 42 / 44, 4000 * 42 / 44])


@pytest.mark.parametrize(
    ("game", "holding"),
    [(HOLDEM, ["AsAh", "KsKh", "8h6h"]), (POT_LIMIT_OMAHA_HI_LO, ["AsAh4c5c", "KsKh4d5d", "8h6hTcJc"])],
)
def test_luck_adds_up_to_nothing_over_all_rivers_with_a_side_pot(game, holding):
    table = Table(game, [2000, 100, 2000], holding=holding, board="2c7d9h 3h").check_round().check_round()
    record = table.play("p1 bets 150, p2 calls, p3 calls").record
    before = Luck(0).of(replace(record, actions=record.actions[:-1]))
    river, lucks = len(game.faces) * 3 + 7, []
    burns = [river - 7, river - 3, river - 1]
    for place in [*burns, *range(river, 52)]:
        deck = list(record.deck)
        deck[river], deck[place] = deck[place], deck[river]
        lucks.append(Luck(0).of(replace(record, deck=tuple(deck))) - before)
    assert np.std(lucks, axis=0).min() > 10
    assert np.sum(lucks, axis=0) == pytest.approx([0] * 3, abs=1e-6)


def card_chaser(seen, generator, habits):
    """Bets on what it has seen, a peeked card above all, which would show up a term that counts a card too late."""
    if not isinstance(seen.decision, BetDecision):
        return SIDES["call"].move(seen.game, seen.decision, generator)
    if seen.can_use(Power.SWAP) and generator.random() < 0.3:
        return Swap(seen.seat, min(seen.cards))
    if seen.can_use(Power.PEEK):
        return Peek(seen.seat)
    ranks = [card.rank for card in seen.cards]
    is_keen = seen.peeked.card.rank in ranks if seen.peeked else len(set(ranks)) < len(ranks)
    if is_keen and seen.legal.raise_to:
        return Raise(seen.seat, seen.legal.raise_to[1])
    return Call(seen.seat) if seen.legal.call else Check(seen.seat)


@pytest.mark.exhaustive(but=["NT"])
@pytest.mark.parametrize("game", ["NT", "XNK", "XFQ", "stud-hi-lo", "five-card-draw"])
def test_luck_has_a_mean_of_zero_even_when_coarsely_sampled(game, monkeypatch):
    monkeypatch.setattr(luck, "RUN_OUTS", 20)
    match = Match(game_named(game), ["chaser", "call"], seed=0, sides=SIDES | {"chaser": card_chaser})
    seeds, lucks = Random(0), []
    for count, (record, names) in enumerate(match.play(1200 if game == "XNK" else 400)):
        if count % 2:
            by_seat = Luck(seeds.random()).of(record)
            assert by_seat.sum() == pytest.approx(0, abs=1e-6)
            lucks.append(by_seat[names.index("chaser")])
    assert abs(np.mean(lucks)) < 3 * np.std(lucks) / len(lucks) ** 0.5
