"""What each rival may hold: a sample of hands, weighted by how well each explains their actions."""

from collections.abc import Callable
from functools import lru_cache
from itertools import chain, combinations
from math import comb
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from engine.bots.batch_ranking import Floats, Ints, card_bits, card_numbers
from engine.bots.betting_history import BettingHistory, Turn, faces_dealt_by
from engine.bots.draw_ranges import draw_range
from engine.bots.frequencies import Frequencies, rarity
from engine.bots.ranges import boards_at, peeked_card
from engine.bots.sampling import deal_evenly, deck_without, sample_size, with_known
from engine.bots.starts import places
from engine.bots.strength import chances
from engine.cards import UNKNOWN, Cards
from engine.coach.rivals import (
    DARING,
    HEEDLESS,
    HEEDLESS_RAISES,
    HEEDLESS_STAYS,
    KINDS,
    USUAL_SIZE,
    answers,
    ordinariness,
    places_of,
    rates_in,
)
from engine.events import Verb
from engine.games import DOWN, Game
from engine.view import View

_HANDS, _STUD_HANDS = 1400, 800
_FUTURES, _STUD_FUTURES = 12, 8
"""How many ways a hand is dealt out to rank a range."""
_SLIP = 0.004
"""The chance that any hand takes any action."""
_MAX_ODDS = 1000
_MIN_HANDS = 14
"""The fewest hands, in effect, to which betting can narrow a range. Nobody is as easy to read as the model is."""
_SNOWING = 0.01


class Range(NamedTuple):
    hands: Ints
    """The hidden cards; in a draw game, as they will be after the draw."""
    weights: Floats
    """By kind of rival and hand."""
    order: Ints
    """The hands from best to worst, as things stand."""
    heedless: Floats
    """For each kind, the chance that this rival pays no heed to their cards."""


def rivals_of(seen: View) -> list[int]:
    return [at for at, player in enumerate(seen.players) if at != seen.seat and not player.has_folded]


def known_boards(seen: View) -> tuple[Cards, ...]:
    """The boards, with the card that a Sneak Peek has shown."""
    return (seen.board + (() if has_unknown_peek(seen) else peeked_card(seen)), *seen.boards[1:])


def has_unknown_peek(seen: View) -> bool:
    """Whether the player has seen the board's next card, and a written hand does not say which it was."""
    return UNKNOWN in peeked_card(seen)


def known_cards(seen: View) -> Ints:
    shown = [card for player in seen.players for card in player.cards]
    return card_numbers(
        [*shown, *chain(*known_boards(seen)), *seen.discards, seen.discarded, seen.extra_card]
    )


def seeded_by(known: Ints) -> Generator:
    """A generator that depends on nothing but which cards are known."""
    return np.random.default_rng(int(card_bits(known)))


def is_every_hand(game: Game) -> bool:
    """Whether a range holds every hand that a rival could, and is no sample."""
    return game.has_board and comb(52, len(game.faces)) <= _HANDS


def read_ranges(seen: View, history: BettingHistory) -> list[Range]:
    """The range of each rival who is still in. In a community game they all have the same `hands` and `order`."""
    return [_reader(seen.game)(seen, history, rival) for rival in rivals_of(seen)]


def own_range(seen: View, history: BettingHistory) -> Range:
    """The other hands with which the player would have acted as they did."""
    assert seen.seat is not None
    return _reader(seen.game)(seen, history, seen.seat)


def _reader(game: Game) -> Callable[[View, BettingHistory, int], Range]:
    return _community if game.has_board else _draw if game.has_draw else _stud


def _community(seen: View, history: BettingHistory, rival: int) -> Range:
    game = seen.game
    hands, weights = _starts(game, seen.cards)

    def order(street: int) -> Ints:
        return _best_first(game, seen.cards, boards_at(seen, street))

    is_possible = card_bits(hands) & card_bits(known_cards(seen)) == 0
    weights = weights * is_possible if is_possible.any() else weights
    return _range(hands, weights, _turns(history, rival), order, seen.street)


def _stud(seen: View, history: BettingHistory, rival: int) -> Range:
    game, known = seen.game, known_cards(seen)
    generator, cards = seeded_by(known), seen.players[rival].cards
    if rival == seen.seat:
        cards = tuple([None if face == DOWN else card for card, face in zip(cards, game.faces, strict=False)])
    hands = deal_evenly(deck_without(known), cards.count(None), _STUD_HANDS, generator)

    @lru_cache
    def order(street: int) -> Ints:
        faces = faces_dealt_by(game, street)
        to_come = len(game.faces) - len(faces)
        futures = deal_evenly(deck_without(known), to_come, _STUD_FUTURES if to_come else 1, generator)
        showing = with_known(card_numbers(cards[: len(faces)]), futures)
        strengths = chances(game, hands[: faces.count(DOWN)], showing, history.wilds[street], rivals=2)[0]
        return np.argsort(-strengths, kind="stable")

    return _range(hands, np.ones(_STUD_HANDS), _turns(history, rival), order, seen.street)


def _draw(seen: View, history: BettingHistory, rival: int) -> Range:
    finals, is_possible, fits_draw, best_first = draw_range(seen, history.discards.get(rival), _SNOWING)
    orders = [np.arange(len(is_possible)), best_first]
    return _range(finals, is_possible, _turns(history, rival), orders.__getitem__, 1, fits_draw)


def _turns(history: BettingHistory, rival: int) -> list[Turn]:
    return [turn for turn in history.turns if turn.seat == rival]


def _range(
    hands: Ints,
    prior: Floats,
    turns: list[Turn],
    order: Callable[[int], Ints],
    street: int,
    fits: Floats | float = 1,
) -> Range:
    """`prior` after `turns`. The stranger those are for a sound player, the likelier it is that they mean nothing.

    `fits` is how well each hand explains the rival's draw, which comes between the first round and the second.
    """
    prior = prior / prior.sum()
    weights, heedless = np.tile(prior, (len(KINDS), 1)), HEEDLESS[:, None]
    for turn in [turn for turn in turns if not turn.spot.street]:
        weights, heedless = _after(turn, weights, heedless, order(0))
    total = weights.sum(axis=1, keepdims=True)
    weights, prior = weights * fits, prior * fits
    weights *= total / weights.sum(axis=1, keepdims=True)
    for turn in [turn for turn in turns if turn.spot.street]:
        weights, heedless = _after(turn, weights, heedless, order(turn.spot.street))
    weights = _widened(weights, prior) + heedless * prior / prior.sum()
    total = weights.sum(axis=1, keepdims=True)
    return Range(hands, weights / total, order(street), (heedless / total)[:, 0])


def _widened(weights: Floats, prior: Floats) -> Floats:
    """`weights`, which add up to 1 for each kind, moved back towards `prior` where too few hands carry them."""
    for _ in range(8):
        if not (is_narrow := (weights * weights).sum(axis=1, keepdims=True) > 1 / _MIN_HANDS).any():
            break
        wider = weights**0.8 * prior**0.2
        weights = np.where(is_narrow, wider / wider.sum(axis=1, keepdims=True), weights)
    return weights


def _after(turn: Turn, weights: Floats, heedless: Floats, best_first: Ints) -> tuple[Floats, Floats]:
    """The weights of a sound player's hands, and the weight of a heedless player, after one more action."""
    has_raised, ordered = turn.verb in (Verb.BET, Verb.RAISE), weights[:, best_first]
    usual = Frequencies(turn.usual.fold, turn.usual.raise_ * rarity(turn.spot, turn.size))
    rates = rates_in(turn.spot, usual, turn.size if has_raised else USUAL_SIZE)
    daring = DARING if has_raised and turn.spot.has_blinds and turn.spot.raises < 2 else 1
    stays, raises = answers(places_of(ordered)[:, None], np.array([rates]), turn.spot, daring)
    if has_raised:
        likelihood = (raises[:, 0] + _SLIP * (usual.raise_ + 0.01)) * ordinariness(turn.spot, turn.size)
    else:
        likelihood = stays[:, 0] + _SLIP
    weights[:, best_first] = ordered * likelihood
    heedless = heedless * (HEEDLESS_RAISES if has_raised else HEEDLESS_STAYS)
    # Only the ratio matters, and a long raising war would take both below the smallest float.
    sound = weights.sum(axis=1, keepdims=True)
    heedless = np.minimum(heedless / sound, _MAX_ODDS)
    return weights / sound, heedless


@lru_cache(maxsize=64)
def _starts(game: Game, own: Cards) -> tuple[Ints, Floats]:
    """Starting hands, best first, and their weights. Where all are too many, good ones come oftener and weigh less."""
    known, size = card_numbers(own), len(game.faces)
    if is_every_hand(game):
        hands = deck_without(known).take(_every_choice(52 - size, size))
        return hands[:, np.argsort(places(game, hands), kind="stable")], np.ones(hands.shape[1])
    count = max(240, sample_size(game, _HANDS))
    drawn = deal_evenly(deck_without(known), size, 2 * count, seeded_by(known))
    standing = places(game, drawn)
    order = np.argsort(standing, kind="stable")
    favour = (standing[order] + 0.05) ** -0.4
    kept = spread_over(favour, count)
    return drawn[:, order[kept]], 1 / favour[kept]


def spread_over(weights: Floats, count: int) -> Ints:
    """`count` indexes at even steps of the running weight."""
    running = weights.cumsum()
    indexes: Ints = running.searchsorted((np.arange(count) + 0.5) * (running[-1] / count))
    return indexes


@lru_cache(maxsize=4)
def _every_choice(cards: int, size: int) -> Ints:
    return np.array(list(combinations(range(cards), size))).T


@lru_cache(maxsize=128)
def _best_first(game: Game, own: Cards, boards: tuple[Cards, ...]) -> Ints:
    hands, _ = _starts(game, own)
    if not boards[0]:
        return np.arange(hands.shape[1])
    known, to_come = card_numbers([*own, *chain(*boards)]), game.board_size - len(boards[0])
    count = (_FUTURES if game.exactly else 2 * _FUTURES) if to_come else 1
    futures = deal_evenly(deck_without(known), to_come, count, seeded_by(known))
    finished = np.hstack([with_known(card_numbers(board), futures) for board in boards])
    return np.argsort(-chances(game, hands, finished, game.wild, rivals=2)[0], kind="stable")
