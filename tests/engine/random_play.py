"""Hands dealt and played at random, by whatever the views offer."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from random import Random

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st

from engine.actions import (
    Anchor,
    Call,
    Discard,
    Fold,
    HuntRabbit,
    Move,
    Pass,
    Peek,
    Raise,
    Shield,
    Show,
    Swap,
)
from engine.cards import shuffled
from engine.carousel import CAROUSELS, Power
from engine.decisions import BetDecision, DrawDecision, RunTwiceDecision
from engine.games import Game
from engine.hand import Hand, Opening, Phase, Straddle
from engine.record import Record
from engine.stakes import ante_only_stakes, stakes_for
from engine.step import dealers_action, step
from engine.view import View, view
from tests.support.sizes import sized

MAX_ACTIONS = 2000

seeds = st.integers(0, 2**32)


def examples(count: int, *, brief: int | None = None) -> settings:
    """The same examples in every run, however busy the machine. The quick pass takes `brief`, if it is given."""
    count = sized(count, brief=brief or count)
    return settings(
        max_examples=count, derandomize=True, deadline=None, suppress_health_check=list(HealthCheck)
    )


def random_opening(
    game: Game, generator: Random, *, players: int | None = None, house_rules: bool = True
) -> Opening:
    """Some stacks are short of a blind or an ante, and some stakes have either kind of ante, or both."""
    players = players or generator.randint(2, game.seats)
    min_bet = generator.choice([2, 3, 10, 25])
    stakes = stakes_for(game, min_bet)
    if game.has_blinds:
        stakes = replace(
            stakes,
            ante=stakes.ante or generator.choice([0, 0, 1, min_bet]),
            big_blind_ante=generator.choice([0, 0, min_bet]),
        )
    stacks = tuple(
        generator.randint(1, min_bet * generator.choice([1, 4, 12, 60, 60])) for _ in range(players)
    )
    opening = Opening(game, stakes, stacks)
    if game.has_powers:
        glimmers = tuple(generator.choice([1, 2, 3, 3]) for _ in stacks)
        opening = replace(opening, carousel=generator.choice(CAROUSELS), glimmers=glimmers)
    return _with_house_rules(opening, generator) if house_rules else opening


def _with_house_rules(opening: Opening, generator: Random) -> Opening:
    """Where the game allows, a quarter are bomb pots, a third of the rest straddled, and half may be run twice."""
    game, stakes, players = opening.game, opening.stakes, len(opening.stacks)
    if game.allows_second_board:
        opening = replace(opening, may_run_twice=generator.random() < 1 / 2)
        if generator.random() < 1 / 4:
            ante = generator.randint(1, 3 * stakes.min_bet)
            return replace(
                opening,
                stakes=ante_only_stakes(game, stakes.min_bet, ante=ante),
                is_bomb_pot=True,
                boards=generator.choice([1, 2, 2]) if game.fits_second_board(players) else 1,
            )
    if game.allows_straddle and players > 2 and generator.random() < 1 / 3:
        straddle = Straddle(generator.choice([2, opening.button]), 2 * stakes.big_blind)
        if opening.stacks[straddle.seat] > straddle.amount:
            return replace(opening, straddle=straddle)
    return opening


def offered_powers(seen: View) -> list[Move]:
    seat, moves = seen.seat, []
    if seen.can_use(Power.PEEK):
        moves.append(Peek(seat))
    if seen.can_use(Power.SWAP):
        moves += [Swap(seat, card) for card in seen.cards]
    if seen.can_use(Power.ANCHOR):
        moves += [Anchor(seat, target) for target in seen.anchor_targets]
    if seen.can_use(Power.SHIELD):
        moves.append(Shield(seat))
    if seen.phase is Phase.ANSWER and seen.to_act == seat:
        moves.append(Pass(seat))
    return moves


def check_or_call(seen: View, generator: Random | None = None) -> Move:
    """Or else the default: it posts a bring-in, stands pat and runs it once."""
    is_facing_a_bet = isinstance(seen.decision, BetDecision) and seen.legal.call
    return Call(seen.seat) if is_facing_a_bet else seen.decision.default_move


def any_move(seen: View, generator: Random) -> Move:
    if (powers := offered_powers(seen)) and (not seen.legal or generator.random() < 0.5):
        return generator.choice(powers)
    roll, due = generator.random(), seen.decision
    if isinstance(due, DrawDecision):
        return Discard(seen.seat, tuple(generator.sample(due.options, generator.randint(0, due.most))))
    if isinstance(due, RunTwiceDecision):
        return due.options[roll > 0.9]
    if isinstance(due, BetDecision) and roll < (0.2 if seen.legal.call else 0.03):
        return Fold(seen.seat)
    if roll > 0.75 and seen.legal.raise_to:
        least, most = seen.legal.raise_to
        return Raise(seen.seat, generator.choice([least, least, most, generator.randint(least, most)]))
    return check_or_call(seen)


def moments(
    opening: Opening, generator: Random, choose: Callable[[View, Random], Move] = any_move
) -> Iterator[tuple[Record, Hand]]:
    """A hand before its first action and after each one."""
    record = Record(opening, shuffled(generator))
    hand = record.replay()
    yield record, hand
    while not hand.is_over:
        assert len(record.actions) < MAX_ACTIONS, "This hand never ends."
        action = dealers_action(hand) or choose(view(hand, hand.to_act), generator)
        record, hand = record.then(action), step(hand, action)
        yield record, hand


def late_moments(record: Record, hand: Hand, generator: Random) -> Iterator[tuple[Record, Hand]]:
    """A finished hand after each of up to four moves that show one card, all of them, or the rabbit."""
    for _ in range(generator.randint(0, 4)):
        seen = view(hand, seat := generator.randrange(len(hand.players)))
        moves = [Show(seat), Show(seat, (generator.choice(seen.hidden),))] if seen.can_show else []
        if moves := moves + [HuntRabbit(seat)] * seen.can_hunt:
            move = generator.choice(moves)
            record, hand = record.then(move), step(hand, move)
            yield record, hand


def random_hand(game: Game, seed: int, *, late_moves: bool = False) -> list[tuple[Record, Hand]]:
    generator = Random(seed)
    played = list(moments(random_opening(game, generator), generator))
    return [*played, *late_moments(*played[-1], generator)] if late_moves else played
