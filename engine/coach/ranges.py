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
from engine.bots.ranges import peeked_card
from engine.bots.sampling import deal_evenly, deck_without, sample_size, with_known
from engine.bots.starts import places
from engine.bots.strength import chances
from engine.cards import UNKNOWN, Cards
from engine.coach.rivals import HEEDLESS, KINDS, USUAL_SIZE, answers, places_of, rates_in
from engine.events import Verb
from engine.games import DOWN, Game
from engine.view import View

_HANDS, _STUD_HANDS = 1400, 480
_FUTURES = 12
"""How many ways a hand is dealt out to rank a range."""
_SLIP = 0.004
"""The chance that any hand takes any action."""
_HEEDLESS_CHANCE = 0.4
_SNOWING = 0.01


class Range(NamedTuple):
    hands: Ints
    """The hidden cards; in a draw game, as they will be after the draw."""
    weights: Floats
    """By kind of rival and hand."""
    order: Ints
    """The hands from best to worst, as things stand."""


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
    read = _community if seen.game.has_board else _draw if seen.game.has_draw else _stud
    return [read(seen, history, rival) for rival in rivals_of(seen)]


def _community(seen: View, history: BettingHistory, rival: int) -> Range:
    game = seen.game
    hands, weights = _starts(game, seen.cards)

    def order(street: int) -> Ints:
        size = sum([each.board for each in game.streets[: street + 1]])
        return _best_first(game, seen.cards, tuple([board[:size] for board in seen.boards]))

    is_possible = card_bits(hands) & card_bits(known_cards(seen)) == 0
    weights = weights * is_possible if is_possible.any() else weights
    return Range(hands, _weighed(_for_each_kind(weights), _turns(history, rival), order), order(seen.street))


def _stud(seen: View, history: BettingHistory, rival: int) -> Range:
    game, known = seen.game, known_cards(seen)
    generator, cards = seeded_by(known), seen.players[rival].cards
    hands = deal_evenly(deck_without(known), cards.count(None), _STUD_HANDS, generator)

    @lru_cache
    def order(street: int) -> Ints:
        faces = faces_dealt_by(game, street)
        to_come = len(game.faces) - len(faces)
        futures = deal_evenly(deck_without(known), to_come, _FUTURES if to_come else 1, generator)
        showing = with_known(card_numbers(cards[: len(faces)]), futures)
        strengths = chances(game, hands[: faces.count(DOWN)], showing, history.wilds[street], rivals=2)[0]
        return np.argsort(-strengths, kind="stable")

    weights = _weighed(_for_each_kind(np.ones(_STUD_HANDS)), _turns(history, rival), order)
    return Range(hands, weights, order(seen.street))


def _draw(seen: View, history: BettingHistory, rival: int) -> Range:
    finals, is_possible, fits_draw, best_first = draw_range(seen, history.discards.get(rival), _SNOWING)
    turns, as_dealt = _turns(history, rival), np.arange(len(is_possible))
    before, after = (
        [turn for turn in turns if not turn.spot.street],
        [turn for turn in turns if turn.spot.street],
    )
    weights = _weighed(_for_each_kind(is_possible), before, lambda street: as_dealt)
    return Range(finals, _weighed(weights * fits_draw, after, lambda street: best_first), best_first)


def _turns(history: BettingHistory, rival: int) -> list[Turn]:
    return [turn for turn in history.turns if turn.seat == rival]


def _for_each_kind(weights: Floats) -> Floats:
    return np.tile(weights, (len(KINDS), 1))


def _weighed(prior: Floats, turns: list[Turn], order: Callable[[int], Ints]) -> Floats:
    """`prior` after `turns`. The stranger those are for a sound player, the likelier it is that they mean nothing."""
    prior = prior / prior.sum(axis=1, keepdims=True)
    weights, heedless = prior.copy(), HEEDLESS[:, None]
    for turn in turns:
        best_first, has_raised = order(turn.spot.street), turn.verb in (Verb.BET, Verb.RAISE)
        usual = Frequencies(turn.usual.fold, turn.usual.raise_ * rarity(turn.spot, turn.size))
        rates = rates_in(turn.spot, usual, turn.size if has_raised else USUAL_SIZE)
        ordered = weights[:, best_first]
        stays, raises = answers(places_of(ordered)[:, None], np.array([rates]), turn.spot)
        likelihood = (raises if has_raised else stays)[:, 0]
        weights[:, best_first] = ordered * (likelihood + _SLIP * (usual.raise_ + 0.01 if has_raised else 1))
        heedless = heedless * _HEEDLESS_CHANCE
        # Only the ratio matters, and a long raising war would take both below the smallest float.
        total = weights.sum(axis=1, keepdims=True) + heedless
        weights, heedless = np.maximum(weights / total, prior * 1e-30), heedless / total
    weights += heedless * prior
    weighed: Floats = weights / weights.sum(axis=1, keepdims=True)
    return weighed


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
    return running.searchsorted((np.arange(count) + 0.5) * (running[-1] / count))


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
