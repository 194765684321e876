"""A slow and obvious ranking that shares no code with the engine's, to check it against."""

from functools import cache
from itertools import combinations, combinations_with_replacement
from random import Random

from engine.cards import DECK, RANKS, Cards, spell_cards, spell_ranks
from engine.ranking import category_of, ranks_of, strength

_BY_SHAPE = {(5,): 9, (4, 1): 7, (3, 2): 6, (3, 1, 1): 3, (2, 2, 1): 2, (2, 1, 1, 1): 1}


def five_cards(ranks, is_suited):
    """Category and deciding ranks. Only five different ranks can be a flush."""
    ordered = tuple(sorted(ranks, key=lambda rank: (ranks.count(rank), rank), reverse=True))
    shape = tuple(sorted(map(ranks.count, set(ranks)), reverse=True))
    if shape in _BY_SHAPE:
        return _BY_SHAPE[shape], ordered
    if ordered == (14, 5, 4, 3, 2):
        return (8 if is_suited else 4), (5, 4, 3, 2, 14)
    if ordered[0] - ordered[4] == 4:
        return (8 if is_suited else 4), ordered
    return (5 if is_suited else 0), ordered


@cache
def _best_substitution(naturals, is_suited):
    """The wilds take the naturals' suit where these share one, which never makes a hand worse."""
    return max(
        five_cards(naturals + stand_ins, is_suited)
        for stand_ins in combinations_with_replacement(RANKS, 5 - len(naturals))
    )


def best_five(cards: Cards, wild: frozenset[int]):
    """Every five of the cards, with every rank for every wild among them."""
    choices = ([card for card in five if card.rank not in wild] for five in combinations(cards, 5))
    return max(
        _best_substitution(tuple(sorted(card.rank for card in kept)), len({card.suit for card in kept}) <= 1)
        for kept in choices
    )


def random_wild_hand(generator: Random) -> tuple[Cards, frozenset[int]]:
    """Five to seven cards, from none to all of them wild. Two hands in three lean to flushes."""
    size = generator.randint(5, 7)
    wilds = generator.choice([generator.randint(0, 2), generator.randint(0, size)])
    wild = frozenset(generator.sample(RANKS, generator.randint(2, 4)))
    suits = generator.choice(["cdhs", "hs", "cd"])
    naturals = [card for card in DECK if card.rank not in wild and card.suit in suits]
    cards = generator.sample([card for card in DECK if card.rank in wild], wilds)
    cards += generator.sample(naturals, size - wilds)
    generator.shuffle(cards)
    return tuple(cards), wild


def disagreements(hands: int, *, seed: int) -> list[str]:
    generator, found = Random(seed), []
    for _ in range(hands):
        cards, wild = random_wild_hand(generator)
        value = strength(cards, wild)
        if (category_of(value), ranks_of(value)) != best_five(cards, wild):
            found.append(f"{spell_cards(cards)} with {spell_ranks(wild)} wild")
    return found
