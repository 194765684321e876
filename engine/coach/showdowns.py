"""Whom the player beats: each way that their hand can end, against each hand that a rival may hold."""

from typing import NamedTuple

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from engine.bots.batch_lows import NO_LOW
from engine.bots.batch_ranking import Floats, Ints, card_bits, card_numbers, rank_bits, values
from engine.bots.discards import usual_discards
from engine.bots.followed_rank import final_wilds
from engine.bots.sampling import deal_around, deal_evenly, deck_without, sample_size, with_known
from engine.coach.ranges import (
    Range,
    is_every_hand,
    known_boards,
    known_cards,
    rivals_of,
    seeded_by,
    spread_over,
)
from engine.coach.rivals import BELIEF, places_of
from engine.game_parts import max_discards
from engine.games import UP
from engine.view import View

_FIRST_ROUND_DEALS, _DEALS = 576, 192
_RANKED = 20_000
"""How many hands a decision ranks after the first round, in a game as simple as Hold'em."""
_MIN_HANDS, _MAX_HANDS = 64, 320
_TIES = (0.2113, 0.7887)
"""Counting a tie as each of these in turn gives, on average, the right share of a pot split up to four ways."""
_BATCH = 4096


class _Ranked(NamedTuple):
    """The values at one board's showdown, with an array for each of the game's rankings."""

    own: list[Ints]
    """By deal."""
    theirs: list[Ints]
    """By rival, hand and deal. An axis that makes no difference has one entry."""


class Showdowns:
    """A few hands that stand for each rival's range, and the player's result against each in every deal.

    Rivals are taken to be independent once the deal is known, so the chance of beating several is a product.
    """

    def __init__(self, seen: View, ranges: list[Range]) -> None:
        game, known = seen.game, known_cards(seen)
        self._seen, self._unseen, generator = seen, deck_without(known), seeded_by(known)
        to_come = self._cards_to_come(generator)
        count = np.clip(sample_size(game, _RANKED) // to_come.shape[1], _MIN_HANDS, _MAX_HANDS)
        hands = self._choose(ranges, int(count) if game.has_board else _MAX_HANDS // min(2, len(ranges)))
        self.is_exact = len(to_come) < 2
        """Whether every way to finish the player's hand is counted."""
        self.sampled = (
            np.inf if is_every_hand(game) else min(1 / (each.weights[0] ** 2).sum() for each in ranges)
        )
        """How many hands, in effect, stand for the narrowest range."""
        if game.has_board:
            boards = self._community(hands, to_come)
        else:
            hands, board = self._own_cards(hands, to_come, generator)
            boards = [board]
        fits = card_bits(hands)[:, :, None] & card_bits(to_come) == 0
        self._ties = _TIES if len(ranges) > 1 and seen.street else (0.5,)
        parts = [part for board in boards for tie in self._ties for part in _parts(board, tie)]
        self._table = np.stack([fits, *[part * fits for part in parts]], axis=2, dtype=np.float32)

    def shares(self, weights: Floats) -> Floats:
        """The player's share against hands so weighted: `[..., rival, hand]` gives `[..., rival, part, deal]`.

        The parts are equal parts of the pot: one for each board, each half in hi-lo, and each way to count a tie.
        """
        *front, rivals, hands = weights.shape
        rows = weights.reshape(-1, rivals, hands).transpose(1, 0, 2).astype(np.float32)
        rows += rows.sum(axis=2, keepdims=True) * np.float32(1e-7) + np.float32(1e-20)
        tables, _, parts, deals = self._table.shape
        sums = rows.reshape(tables, -1, hands) @ self._table.reshape(tables, hands, -1)
        sums = sums.reshape(rivals, -1, parts, deals).transpose(1, 0, 2, 3)
        shares: Floats = sums[:, :, 1:] / np.maximum(sums[:, :, :1], np.float32(1e-30))
        return shares.reshape(*front, rivals, parts - 1, deals)

    def _cards_to_come(self, generator: Generator) -> Ints:
        """The cards that finish the player's hand, in each deal."""
        seen, game = self._seen, self._seen.game
        if game.has_board:
            size = sum([game.board_size - len(board) for board in known_boards(seen)])
        else:
            size = len(game.faces) - len(self._kept())
        if size < 2:
            return self._unseen[None] if size else np.zeros((0, 1), np.int64)
        deals = _DEALS if seen.street else _FIRST_ROUND_DEALS
        return deal_evenly(self._unseen, size, max(_DEALS // 2, sample_size(game, deals)), generator)

    def _kept(self) -> Ints:
        seen = self._seen
        is_drawing = seen.game.has_draw and not seen.street
        discards = (
            usual_discards(seen.game, seen.cards, max_discards(len(seen.players))) if is_drawing else ()
        )
        return card_numbers([card for card in seen.cards if card not in discards])

    def _choose(self, ranges: list[Range], count: int) -> Ints:
        """Set `places` and `weights`, by kind, rival and hand, and return the hands, by card, rival and hand.

        The best of a range come oftener and weigh less, since a large bet meets only those.
        """
        weights = np.stack([each.weights[:, each.order] for each in ranges], axis=1)
        places = places_of(weights)
        favour = np.einsum("k,krh->rh", BELIEF, weights / np.sqrt(places + 0.02))
        if self._seen.game.has_board:
            favour = favour.sum(axis=0, keepdims=True)
        chosen = np.array([spread_over(row, count) for row in favour])
        self.places = np.take_along_axis(places, chosen[None], axis=2)
        kept = np.take_along_axis(weights, chosen[None], axis=2) / np.take_along_axis(favour, chosen, axis=1)
        self.weights: Floats = kept / kept.sum(axis=2, keepdims=True)
        return np.stack(
            [each.hands[:, each.order[row]] for each, row in zip(ranges, chosen, strict=False)], axis=1
        )

    def _community(self, hands: Ints, to_come: Ints) -> list[_Ranked]:
        game, ranked, wild = self._seen.game, [], rank_bits(self._seen.game.wild)
        private = np.hstack([card_numbers(self._seen.cards)[:, None], hands[:, 0]])[:, :, None]
        step = max(1, _BATCH // private.shape[1]) if game.exactly else to_come.shape[1]
        for known in known_boards(self._seen):
            new, to_come = np.split(to_come, [game.board_size - len(known)])
            board = with_known(card_numbers(known), new)[:, None]
            batches = [board[:, :, at : at + step] for at in range(0, board.shape[2], step)]
            rows = [
                np.hstack([values(private, batch, wild, game.exactly, ranking) for batch in batches])
                for ranking in game.rankings
            ]
            ranked.append(_Ranked([row[0] for row in rows], [row[None, 1:] for row in rows]))
        return ranked

    def _own_cards(self, hands: Ints, to_come: Ints, generator: Generator) -> tuple[Ints, _Ranked]:
        """In stud and draw: the rivals' cards that the player cannot see, with those still to come, and the values."""
        seen, game = self._seen, self._seen.game
        showing = hands[:0, :, :1]
        if not game.has_draw:
            dealt = [
                deal_around(self._unseen, len(to_come), each, generator) for each in hands.transpose(1, 0, 2)
            ]
            hands = np.concatenate([hands, np.stack(dealt, axis=1)])
            showing = np.array([card_numbers(seen.players[at].cards) for at in rivals_of(seen)]).T[:, :, None]
        own, wilds = with_known(self._kept(), to_come), self._final_wilds(to_come.shape[1], generator)
        sets, which = np.unique(wilds, return_inverse=True)
        ranked = _Ranked([], [])
        for ranking in game.rankings:
            mine = np.array([values(own, own[:0], wild, None, ranking) for wild in sets.tolist()])
            theirs = np.stack([values(hands, showing, wild, None, ranking) for wild in sets.tolist()], axis=2)
            ranked.own.append(mine[which, np.arange(len(which))])
            ranked.theirs.append(theirs[:, :, which] if len(sets) > 1 else theirs)
        return hands, ranked

    def _final_wilds(self, deals: int, generator: Generator) -> Ints:
        """The wild ranks at each deal's end. Where a rank is followed, the up cards to come may change them."""
        seen, game = self._seen, self._seen.game
        count = game.faces[len(seen.cards) :].count(UP) * (len(rivals_of(seen)) + 1)
        if not (game.follow and count):
            return np.full(deals, rank_bits(seen.wild))
        turned = deal_evenly(self._unseen, min(count + 1, len(self._unseen)), deals, generator)
        return final_wilds(game, seen.wild, turned, awaits_follower=seen.awaits_follower)


def _parts(board: _Ranked, tie: float) -> list[NDArray[np.float32]]:
    """The player's result in each half of a board's pot. The high hand takes the low half if nobody has a low."""
    won = [
        (own > theirs) + np.float32(tie) * (own == theirs)
        for own, theirs in zip(board.own, board.theirs, strict=True)
    ]
    if len(won) == 1:
        return won
    high, low = won
    return [high, np.where(board.own[1] != NO_LOW, low, high * (board.theirs[1] == NO_LOW))]
