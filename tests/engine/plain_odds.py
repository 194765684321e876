"""Odds by plain enumeration, from the rules alone: it shares no code with the engine."""

from collections import Counter
from functools import cache
from itertools import combinations, combinations_with_replacement, pairwise

LETTERS = "23456789TJQKA"
DECK = [rank + suit for rank in LETTERS for suit in "cdhs"]
SHAPES = {(1, 1, 1, 1, 1): 0, (2, 1, 1, 1): 1, (2, 2, 1): 2, (3, 1, 1): 3, (3, 2): 6, (4, 1): 7, (5,): 9}


def split(text):
    return [text[at : at + 2] for at in range(0, len(text), 2)]


def _height(ranks, *, is_suited=False, has_straights=True, has_wheel=True):
    groups = sorted(Counter(ranks).items(), key=lambda group: group[::-1], reverse=True)
    kind, order = SHAPES[tuple(count for _, count in groups)], [rank for rank, _ in groups]
    if kind == 0:
        if has_wheel and order == [14, 5, 4, 3, 2]:
            order = [5, 4, 3, 2, 1]
        is_straight = has_straights and order[0] - order[4] == 4
        kind = 8 if is_straight and is_suited else 5 if is_suited else 4 if is_straight else 0
    return (kind, *order)


@cache
def _five(naturals, is_suited, wins):
    """The best that these ranks make with wild cards for the rest. Higher is better, and () is no low."""
    values = []
    for wilds in combinations_with_replacement(range(2, 15), 5 - len(naturals)):
        ranks = (*naturals, *wilds)
        if wins == "high":
            values.append(_height(ranks, is_suited=is_suited))
            continue
        if wins == "deuce-low":
            height = _height(ranks, is_suited=is_suited, has_wheel=False)
        else:
            height = _height([1 if rank == 14 else rank for rank in ranks], has_straights=False)
        values.append(() if wins == "eight" and height[:2] > (0, 8) else tuple(-each for each in height))
    return max(values)


def _best(hand, board, wins, wild, exactly):
    if exactly:
        fives = [
            own + rest for own in combinations(hand, exactly) for rest in combinations(board, 5 - exactly)
        ]
    else:
        fives = combinations(hand + board, 5)
    naturals = [[card for card in five if card[0] not in wild] for five in fives]
    return max(
        _five(
            tuple(sorted(LETTERS.index(rank) + 2 for rank, _ in cards)), len({s for _, s in cards}) < 2, wins
        )
        for cards in naturals
    )


def _showdown(hands, board, wins, wild, exactly):
    halves = [
        [_best(hand, board, each, wild, exactly) for hand in hands]
        for each in (["high", "eight"] if wins == "hi-lo" else [wins])
    ]
    halves = [values for values in halves if any(values)]
    return [
        sum((values[at] == max(values)) / values.count(max(values)) for values in halves) / len(halves)
        for at in range(len(hands))
    ]


def _deals(groups, deck):
    """Every way to fill the places marked ??, where order within a group does not matter."""
    if not groups:
        yield [], deck
        return
    first, *others = groups
    for cards in combinations(deck, first.count("??")):
        new = iter(cards)
        filled = [next(new) if card == "??" else card for card in first]
        for rest, left in _deals(others, [card for card in deck if card not in cards]):
            yield [filled, *rest], left


def plain_odds(hands, board="", dead="", *, held, shared=0, wins="high", wild="", exactly=None, faces=""):
    """With `faces`, the queen is followed."""
    groups = [
        split(text.ljust(2 * size, "?"))
        for text, size in [*((each, held) for each in hands), (board, shared)]
    ]
    deck = [card for card in DECK if card not in split("".join([*hands, board, dead]))]
    results = []
    if not faces:
        for (*dealt, shown), _ in _deals(groups, deck):
            results.append(_showdown(dealt, shown, wins, wild, exactly))
    else:
        for cards, left in _deals([[card] for hand in groups for card in hand], deck):
            dealt = [[card for (card,) in cards[at : at + held]] for at in range(0, len(cards), held)]
            up = [hand[at] for at in range(held) if faces[at] == "u" for hand in dealt]
            endings = [[*up, extra] for extra in left] if up[-1][0] == "Q" else [up]
            shares = []
            for order in endings:
                followers = [after[0] for card, after in pairwise(order) if card[0] == "Q"]
                shares.append(_showdown(dealt, [], wins, "Q" + "".join(followers[-1:]), None))
            results.append(_mean(shares))
    return _mean(results)


def _mean(rows):
    return [sum(column) / len(rows) for column in zip(*rows, strict=True)]
