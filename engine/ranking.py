"""Ranking high hands. A hand's strength is one integer: the higher wins, and equals share."""

from collections.abc import Iterable, Iterator, Sequence
from enum import Enum, IntEnum
from functools import lru_cache
from itertools import combinations

from engine.cards import ACE, RANKS, Card, Cards

NO_WILDS: frozenset[int] = frozenset()


class Ranking(Enum):
    """A way of ordering hands at the showdown."""

    HIGH = "high"
    EIGHT_OR_BETTER = "eight or better"
    """The low half of a hi-lo pot: ace-to-five, with five different ranks of eight or under."""
    ACE_TO_FIVE = "ace to five"
    DEUCE_TO_SEVEN = "deuce to seven"


class Category(IntEnum):
    HIGH_CARD = 0
    PAIR = 1
    TWO_PAIR = 2
    THREE_OF_A_KIND = 3
    STRAIGHT = 4
    FLUSH = 5
    FULL_HOUSE = 6
    FOUR_OF_A_KIND = 7
    STRAIGHT_FLUSH = 8
    FIVE_OF_A_KIND = 9


def strength(cards: Sequence[Card], wild: frozenset[int] = NO_WILDS) -> int:
    """The strength of the best five of `cards`. Fewer than five make no straight or flush."""
    if len(cards) == 5 and not wild:
        # Omaha asks this sixty times for each player, and nearly always of mixed suits.
        a, b, c, d, e = cards
        if not a.suit == b.suit == c.suit == d.suit == e.suit:
            return _without_suits(tuple(sorted((a.rank, b.rank, c.rank, d.rank, e.rank))), 0)
    naturals = [card for card in cards if card[0] not in wild] if wild else cards
    wilds = len(cards) - len(naturals)
    best = _without_suits(tuple(sorted([card[0] for card in naturals])), wilds)
    suits = [card[1] for card in naturals]
    for suit in set(suits):
        if suits.count(suit) + wilds >= 5:
            best = max(best, _in_one_suit(tuple(sorted([r for r, s in naturals if s == suit])), wilds))
    return best


def selections(private: Cards, board: Cards, exactly: int | None) -> Iterator[Cards]:
    """The sets of cards that a player may make a hand from: one, unless `exactly` N must be theirs."""
    if exactly is None:
        yield private + board
        return
    shared = list(combinations(board, min(5 - exactly, len(board))))
    for own in combinations(private, exactly):
        for rest in shared:
            yield own + rest


def holding_strength(private: Cards, board: Cards, wild: frozenset[int], exactly: int | None) -> int:
    """The strength of the best hand that `private` makes with `board`."""
    if exactly is None:
        return strength(private + board, wild)
    return max([strength(cards, wild) for cards in selections(private, board, exactly)])


def category_of(value: int) -> Category:
    return Category(value >> 20)


def ranks_of(value: int) -> tuple[int, ...]:
    """The ranks of the hand's cards, those that decide first. A five-high straight ends in its ace."""
    return tuple([rank for shift in (16, 12, 8, 4, 0) if (rank := value >> shift & 15)])


def pack(category: Category, ranks: Iterable[int]) -> int:
    """The strength of a hand of `category`, from its ranks with those that decide first."""
    a, b, c, d, e = (*ranks, 0, 0, 0, 0, 0)[:5]
    return category << 20 | a << 16 | b << 12 | c << 8 | d << 4 | e


_ACE_TO_ACE = (*RANKS[::-1], ACE)
_RUNS = [(run := _ACE_TO_ACE[top : top + 5], sum(1 << rank for rank in run)) for top in range(10)]
"""Each straight from the highest, with its ranks as bits."""
_HIGH_TO_LOW = RANKS[::-1]


def _highest_run(ranks: Iterable[int], wilds: int) -> tuple[int, ...] | None:
    held = sum({1 << rank for rank in ranks})
    if held.bit_count() + wilds >= 5:
        for run, needed in _RUNS:
            if (held & needed).bit_count() + wilds >= 5:
                return run
    return None


@lru_cache(maxsize=1 << 14)
def _in_one_suit(ranks: tuple[int, ...], wilds: int) -> int:
    """The strength of the best flush or straight flush from the `ranks` of one suit and `wilds` wild cards."""
    if run := _highest_run(ranks, wilds):
        return pack(Category.STRAIGHT_FLUSH, run)
    missing = [rank for rank in _HIGH_TO_LOW if rank not in ranks]
    return pack(Category.FLUSH, sorted([*ranks, *missing[:wilds]], reverse=True))


@lru_cache(maxsize=1 << 17)
def _without_suits(ranks: tuple[int, ...], wilds: int) -> int:
    """The strength of `ranks`, flushes aside. Short of a straight, wild cards do most by joining one rank."""
    top = max(reversed(ranks), key=ranks.count, default=ACE)
    size = ranks.count(top) + wilds
    if size >= 5:
        top = max([rank for rank in RANKS if ranks.count(rank) + wilds >= 5])
        return pack(Category.FIVE_OF_A_KIND, [top] * 5)
    group = [top] * size
    kickers = [rank for rank in reversed(ranks) if rank != top]
    pairs = [rank for rank in kickers if ranks.count(rank) > 1] if size > 1 else []
    second = pairs[0] if pairs else None
    if size == 4:
        return pack(Category.FOUR_OF_A_KIND, group + kickers)
    if size == 3 and second:
        return pack(Category.FULL_HOUSE, [*group, second, second])
    if run := _highest_run(ranks, wilds):
        return pack(Category.STRAIGHT, run)
    if size == 3:
        return pack(Category.THREE_OF_A_KIND, group + kickers)
    if size == 2 and second:
        return pack(Category.TWO_PAIR, [*group, second, second, *(r for r in kickers if r != second)])
    return pack(Category.PAIR if size == 2 else Category.HIGH_CARD, group + kickers)
