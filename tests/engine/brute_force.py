"""A slow and obvious ranking and showdown that share no code with the engine's, to check it against."""

from functools import cache
from itertools import combinations, combinations_with_replacement, cycle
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


@cache
def _lowest_substitution(naturals):
    """Ace-to-five, in which a straight or a flush is only its high card. The least is the best."""

    def low(ranks):
        category, ordered = five_cards(ranks, is_suited=False)
        return 0 if len(set(ranks)) == 5 else category, ordered

    stand_ins = combinations_with_replacement(range(1, 14), 5 - len(naturals))
    return min(low(naturals + each) for each in stand_ins)


def _high(five, wild):
    category, ranks = best_five(five, wild)
    return -category, tuple(-rank for rank in ranks)


def _ace_to_five(five, wild):
    ranks = [1 if card.rank == 14 else card.rank for card in five if card.rank not in wild]
    return _lowest_substitution(tuple(sorted(ranks)))


def _eight_or_better(five, wild):
    category, ranks = _ace_to_five(five, wild)
    return (category, ranks) if category == 0 and ranks[0] <= 8 else None


def _deuce_to_seven(five, _wild):
    ranks, is_suited = tuple(card.rank for card in five), len({card.suit for card in five}) == 1
    if set(ranks) == {14, 5, 4, 3, 2}:
        return 5 if is_suited else 0, (14, 5, 4, 3, 2)
    return five_cards(ranks, is_suited)


_SCORES = {
    "high": _high,
    "eight or better": _eight_or_better,
    "ace to five": _ace_to_five,
    "deuce to seven": _deuce_to_seven,
}


def score(ranking, private, board=(), wild=frozenset(), exactly=None):
    """The least of every five cards that may be used, which is the best. None is no low."""
    fives = combinations(private + board, 5)
    allowed = (five for five in fives if exactly in (None, len(set(five) & set(private))))
    return min(filter(None, (_SCORES[ranking.value](five, wild) for five in allowed)), default=None)


def winnings(hand):
    """What each seat wins at the showdown of `hand`, with every part of every pot handed out chip by chip."""
    live = [seat for seat, player in enumerate(hand.players) if not player.has_folded]
    scores = [
        [
            {
                seat: score(ranking, hand.players[seat].cards, board, hand.wild, hand.game.exactly)
                for seat in live
            }
            for ranking in hand.game.rankings
        ]
        for board in (hand.board, hand.second_board)
        if board is not None
    ]
    won = [0] * len(hand.players)
    for chips, seats in _pots(hand, live):
        for on_board, for_board in _dealt_round(chips, scores):
            halves = [{seat: each[seat] for seat in seats if each[seat]} for each in on_board]
            for half, for_half in _dealt_round(for_board, list(filter(None, halves))):
                best = [seat for seat in half if half[seat] == min(half.values())]
                for seat, share in _dealt_round(for_half, best):
                    won[seat] += share
    return won


def _pots(hand, live):
    """The chips of each pot and who can win it: each chip belongs with those who put in at least as many."""
    pots = {tuple(live): hand.dead_chips}
    for player in hand.players:
        for chip in range(1, player.put_in + 1):
            seats = tuple(seat for seat in live if hand.players[seat].put_in >= chip)
            pots[seats] = pots.get(seats, 0) + 1
    return [(chips, seats) for seats, chips in pots.items()]


def _dealt_round(chips, takers):
    given = [place for _, place in zip(range(chips), cycle(range(len(takers))))]
    return [(taker, given.count(place)) for place, taker in enumerate(takers)]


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
