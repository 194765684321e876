"""A player's best hand as people talk of it: its name, its five cards, and what the wilds became."""

from dataclasses import dataclass

from engine.cards import ACE, SUITS, Card, Cards, rank_name, rank_plural
from engine.ranking import NO_WILDS, Category, Ranking, category_of, ranks_of, selections, strength


@dataclass(frozen=True)
class MadeHand:
    """A player's best five cards, and their strength."""

    strength: int
    cards: Cards
    """The cards that count, five at most, those that decide first."""
    plays_as: Cards
    """The same cards, with each wild one replaced by what it stands for."""

    @property
    def category(self) -> Category:
        return category_of(self.strength)

    @property
    def name(self) -> str:
        return hand_name(self.strength)


def made_hand(
    private: Cards, board: Cards = (), wild: frozenset[int] = NO_WILDS, exactly: int | None = None
) -> MadeHand:
    """The best high hand from `private` and `board`, using `exactly` that many private cards if it is given."""
    pools = {strength(cards, wild): cards for cards in selections(private, board, exactly)}
    value = max(pools)
    suited = category_of(value) in (Category.FLUSH, Category.STRAIGHT_FLUSH)
    for suit in SUITS if suited else [None]:
        if hand := _pick(value, pools[value], wild, suit):
            return hand
    raise AssertionError("A strength always comes from its own cards.")


BEST_HAND = {Ranking.HIGH: made_hand}
"""The function that finds a player's best hand under each ranking. The higher `strength` wins."""


def _pick(value: int, pool: Cards, wild: frozenset[int], suit: str | None) -> MadeHand | None:
    """The cards of `pool` that make the strength `value` in `suit`; None if they cannot."""
    naturals = [card for card in pool if card.rank not in wild and suit in (None, card.suit)]
    wilds = [card for card in pool if card.rank in wild]
    cards, plays_as = [], []
    for rank in ranks_of(value):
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
    return MadeHand(value, tuple(cards), tuple(plays_as))


def hand_name(value: int) -> str:
    """The name of a strength, such as "Full house, kings over fours"."""
    ranks = ranks_of(value)
    high, many = rank_name(ranks[0]), rank_plural(ranks[0])
    match category_of(value):
        case Category.FIVE_OF_A_KIND:
            return f"Five {many}"
        case Category.STRAIGHT_FLUSH:
            return "Royal flush" if ranks[0] == ACE else f"Straight flush, {high} high"
        case Category.FOUR_OF_A_KIND:
            return f"Four {many}"
        case Category.FULL_HOUSE:
            return f"Full house, {many} over {rank_plural(ranks[3])}"
        case Category.FLUSH:
            return f"Flush, {high} high"
        case Category.STRAIGHT:
            return f"Straight, {high} high"
        case Category.THREE_OF_A_KIND:
            return f"Three {many}"
        case Category.TWO_PAIR:
            return f"Two pair, {many} and {rank_plural(ranks[2])}"
        case Category.PAIR:
            return f"Pair of {many}"
        case Category.HIGH_CARD:
            return f"{high.capitalize()} high"
