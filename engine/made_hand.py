"""A player's best hand as people talk of it: its name, its five cards, and what the wilds became."""

from dataclasses import dataclass
from itertools import combinations

from engine import lows
from engine.cards import ACE, SUITS, Card, Cards
from engine.hand_names import CATEGORY_NAMES, ROYAL_FLUSH, unpaired_low_name
from engine.hand_names import hand_name as hand_name
from engine.ranking import NO_WILDS, Category, Ranking, category_of, pack, ranks_of, selections, strength


@dataclass(frozen=True)
class MadeHand:
    """A player's best five cards, and their strength."""

    strength: int
    cards: Cards
    """The cards that count, five at most, those that decide first."""
    plays_as: Cards
    """The same cards, with each wild one replaced by what it stands for."""
    ranking: Ranking = Ranking.HIGH

    @property
    def is_low(self) -> bool:
        return self.ranking is not Ranking.HIGH

    @property
    def category(self) -> Category:
        return category_of(lows.height(self.strength) if self.is_low else self.strength)

    @property
    def name(self) -> str:
        return low_name(self.strength) if self.is_low else hand_name(self.strength)

    @property
    def kind(self) -> str:
        """The name in brief, such as "Two pair" or "7-5 low"."""
        if self.is_low and self.category is Category.HIGH_CARD:
            return unpaired_low_name(card.rank for card in self.plays_as[:2])
        is_royal = self.category is Category.STRAIGHT_FLUSH and self.plays_as[0].rank == ACE
        return ROYAL_FLUSH if is_royal else CATEGORY_NAMES[self.category]


def made_hand(
    private: Cards, board: Cards = (), wild: frozenset[int] = NO_WILDS, exactly: int | None = None
) -> MadeHand:
    """The best high hand from `private` and `board`, using `exactly` that many private cards if it is given."""
    pools = {strength(cards, wild): cards for cards in selections(private, board, exactly)}
    value = max(pools)
    suited = category_of(value) in (Category.FLUSH, Category.STRAIGHT_FLUSH)
    for suit in SUITS if suited else [None]:
        if hand := _pick(ranks_of(value), pools[value], wild, suit):
            return MadeHand(value, *hand)
    raise AssertionError("A strength always comes from its own cards.")


def best_hand(
    ranking: Ranking,
    private: Cards,
    board: Cards = (),
    wild: frozenset[int] = NO_WILDS,
    exactly: int | None = None,
) -> MadeHand | None:
    """As `made_hand`, under any ranking. The higher `strength` wins. None is a low that does not qualify."""
    if ranking is Ranking.HIGH:
        return made_hand(private, board, wild, exactly)
    if ranking is Ranking.EIGHT_OR_BETTER:
        # No other card can count, and without them Omaha has a fraction of its sixty choices.
        private, board = lows.qualifying(private, wild), lows.qualifying(board, wild)
    choices = selections(private, board, exactly)
    if ranking is Ranking.DEUCE_TO_SEVEN:
        choices = (five for cards in choices for five in combinations(cards, min(5, len(cards))))
    pools = {_LOWS[ranking](cards, wild): cards for cards in choices}
    if (value := max(pools, default=lows.NO_LOW)) == lows.NO_LOW:
        return None
    hand = _pick(_low_ranks(value), pools[value], wild, None)
    assert hand, "A strength always comes from its own cards."
    return MadeHand(value, *hand, ranking)


_LOWS = {
    Ranking.EIGHT_OR_BETTER: lows.eight_or_better,
    Ranking.ACE_TO_FIVE: lows.ace_to_five,
    Ranking.DEUCE_TO_SEVEN: lows.deuce_to_seven,
}


def _low_ranks(value: int) -> tuple[int, ...]:
    return tuple(ACE if rank == lows.LOW_ACE else rank for rank in ranks_of(lows.height(value)))


def _pick(
    ranks: tuple[int, ...], pool: Cards, wild: frozenset[int], suit: str | None
) -> tuple[Cards, Cards] | None:
    """The cards of `pool` that make `ranks` in `suit`, and what they play as; None if they cannot."""
    naturals = [card for card in pool if card.rank not in wild and suit in (None, card.suit)]
    wilds = [card for card in pool if card.rank in wild]
    cards, plays_as = [], []
    for rank in ranks:
        for card in naturals:
            if card.rank == rank:
                naturals.remove(card)
                plays_as.append(card)
                break
        else:
            if not wilds:
                return None
            card = wilds.pop(0)
            plays_as.append(Card(rank, suit or card.suit))
        cards.append(card)
    return tuple(cards), tuple(plays_as)


def low_name(value: int) -> str:
    """The name of a low's strength, such as "7-5-4-2-A low". One with a pair or worse has its high name."""
    category, ranks = category_of(lows.height(value)), _low_ranks(value)
    if category is Category.HIGH_CARD:
        return unpaired_low_name(ranks)
    return hand_name(pack(category, ranks))
