"""The hands that two players may hold, and how each would end over a sample of the cards to come."""

from functools import lru_cache
from itertools import chain, combinations
from typing import NamedTuple

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from engine.bots.batch_ranking import CARD_BITS, Ints, card_bits, card_numbers, rank_bits, values
from engine.bots.betting_history import faces_dealt_by
from engine.bots.discards import usual_draws
from engine.bots.draw_ranges import draw_sample
from engine.bots.followed_rank import final_wilds
from engine.bots.sampling import deal_around, deal_evenly, deck_without, sample_size, with_known
from engine.bots.strength import ranked_on
from engine.cards import DECK, Cards
from engine.game_parts import DOWN, DRAW_HAND_SIZE, UP
from engine.games import Game

_WHOLE_DECK = np.arange(len(DECK))
_SAMPLED_HANDS = 2400
_ENDINGS_EACH = 4
"""Ways to finish the deal, for each way to continue it."""


class Sight(NamedTuple):
    """The cards that everybody can see on one street. The pairs are for the two players, in seat order."""

    game: Game
    street: int
    wild: frozenset[int]
    boards: tuple[Cards, ...] = ((),)
    up: tuple[Cards, ...] = ((), ())
    dead: Cards = ()
    """The other players' up cards."""
    drew: tuple[int, ...] = ()
    awaits_follower: bool = False

    @property
    def faces_to_come(self) -> str:
        return self.game.faces[len(faces_dealt_by(self.game, self.street)) :]

    @property
    def may_change_wilds(self) -> bool:
        return self.game.follow is not None and UP in self.faces_to_come

    @property
    def rounds_left(self) -> int:
        return len(self.game.streets) - 1 - self.street

    @property
    def midway(self) -> int:
        """The street that ends the first of the two rounds as which a longer future is played."""
        return self.street + self.rounds_left // 2

    @property
    def showing(self) -> Ints:
        return card_numbers(chain(*self.boards, *self.up, self.dead))


class Endings(NamedTuple):
    """How some hands end. The last two axes are the future and the hand."""

    ranked: list[Ints]
    """The values, for each board and in it for each ranking."""
    fits: NDArray[np.bool_]
    """Whether the future leaves the hand its cards."""


def possible_hands(sight: Sight, player: int) -> Ints:
    """The player's possible down cards. A place holds the same hand on every street, so weights carry over."""
    if sight.drew:
        finals: Ints = draw_sample(sight.game).finals[sight.drew[player]]
        return finals
    return _dealt(sight.game)[: faces_dealt_by(sight.game, sight.street).count(DOWN)]


@lru_cache(maxsize=32)
def _dealt(game: Game) -> Ints:
    """Every two cards, with any later down cards at random; or a sample, where more are dealt at once."""
    if game.has_draw:
        as_dealt: Ints = draw_sample(game).finals[0]
        return as_dealt
    down, generator = game.faces.count(DOWN), np.random.default_rng(0)
    if game.streets[0].faces.count(DOWN) > 2:
        return deal_evenly(_WHOLE_DECK, down, max(200, sample_size(game, _SAMPLED_HANDS)), generator)
    if down < 2:
        return _WHOLE_DECK[None][:down]
    pairs = generator.permuted(np.array(list(combinations(_WHOLE_DECK, 2))).T, axis=0)
    return np.vstack([pairs, deal_around(_WHOLE_DECK, down - 2, pairs, generator)])


def futures(sight: Sight, count: int, generator: Generator) -> Ints:
    """About `count` ways to finish the deal, by card, continuation and ending.

    The endings of one continuation share the cards up to `sight.midway`.
    """
    game, deck = sight.game, deck_without(sight.showing)
    sizes = [DRAW_HAND_SIZE * each.is_draw + len(each.faces) + each.board for each in game.streets]
    times = 2 if sight.may_change_wilds else len(sight.boards)
    soon = sum(sizes[sight.street + 1 : sight.midway + 1]) * times
    late = sum(sizes[sight.midway + 1 :]) * times + sight.may_change_wilds
    if not soon:
        return _spread(deck, late, count if late else 1, generator)[:, :, None]
    each = _ENDINGS_EACH + 2 * (late > 1)
    firsts = _spread(deck, soon, max(4, count // each), generator).repeat(each, axis=1)
    cards = np.vstack([firsts, deal_evenly(deck, late, firsts.shape[1], generator)])
    deal_around(deck, 0, cards, generator)
    return cards.reshape(len(cards), -1, each)


def _spread(deck: Ints, size: int, count: int, generator: Generator) -> Ints:
    """As `deal_evenly`, but single cards come once at most, and evenly from the suits."""
    if size != 1:
        return deal_evenly(deck, size, count, generator)
    count, by_suit = min(count, len(deck)), deck[np.argsort(deck % 4, kind="stable")]
    return by_suit[None, ((np.arange(count) + generator.random()) * len(deck) / count).astype(int)]


def endings(sight: Sight, player: int, hands: Ints, to_come: Ints) -> Endings:
    """How each of `hands`, as the player's down cards, ends in each of the `futures`."""
    game, wild = sight.game, rank_bits(sight.wild)
    if game.has_board:
        dealt, count = (
            to_come.reshape(len(to_come), to_come[0].size if len(to_come) else 1),
            len(sight.boards),
        )
        boards = [with_known(card_numbers(each), dealt[at::count]) for at, each in enumerate(sight.boards)]
        ranked = [
            ranked_on(game, hands, board, sight.wild, each) for board in boards for each in game.rankings
        ]
        return Endings(ranked, card_bits(dealt)[:, None] & card_bits(hands) == 0)
    if sight.may_change_wilds:
        return _beside_the_rival(sight, player, hands, to_come.reshape(len(to_come), -1))
    # These cards come to one player alone, so each hand meets the futures in an order of its own.
    _, firsts, each = to_come.shape
    order = (np.arange(firsts * each)[:, None] + each * np.arange(hands.shape[1])) % (firsts * each)
    dealt = to_come.reshape(len(to_come), firsts * each).take(order, axis=1)
    own = with_known(card_numbers(sight.up[player]), hands)[:, None]
    if game.has_draw and len(dealt):
        worths, kept = usual_draws(game, hands)
        keeps = (
            kept[worths.argmax(axis=0), np.arange(hands.shape[1])] >> np.arange(DRAW_HAND_SIZE)[:, None] & 1
        )
        clashes = np.bitwise_or.reduce(CARD_BITS[dealt] * (1 - keeps[:, None]), axis=0) & card_bits(hands)
        own, dealt = np.where(keeps[:, None], own, dealt), dealt[:0]
    else:
        clashes = card_bits(dealt) & card_bits(hands)
    return Endings([values(own, dealt, wild, None, ranking) for ranking in game.rankings], clashes == 0)


def _beside_the_rival(sight: Sight, player: int, hands: Ints, dealt: Ints) -> Endings:
    """`endings` where one player's up cards may decide what is wild for the other.

    So each future has both players' cards, in the order of the deal, and then the extra card.
    """
    game, faces = sight.game, sight.faces_to_come
    laps = dealt[: 2 * len(faces)].reshape(len(faces), 2, -1)
    turned = np.concatenate([*laps[[face == UP for face in faces]], dealt[-1:]])
    wild = final_wilds(game, sight.wild, turned, awaits_follower=sight.awaits_follower)[:, None]
    own = with_known(card_numbers(sight.up[player]), hands)[:, None]
    ranked = [values(own, laps[:, player, :, None], wild, None, each) for each in game.rankings]
    return Endings(ranked, card_bits(dealt)[:, None] & card_bits(hands) == 0)
