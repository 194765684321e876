"""Valid flavours: the three that the site ships, and random ones. Random ones are valid by construction."""

from random import Random

from hypothesis import strategies as st

from engine.cards import DECK, RANKS
from engine.game_parts import DEUCE_TO_SEVEN_LOW, DRAW_STREETS, WINS, stud_betting
from engine.games import (
    FLAVOUR,
    HOLDEM,
    MAX_BOARD_CARDS,
    MAX_PRIVATE_CARDS,
    MAX_SEATS,
    QUEEN,
    SEVEN_CARD_STUD,
    Game,
    Limit,
    community_streets,
    stud_streets,
)

_SEVEN = SEVEN_CARD_STUD.streets

DEUCES_WILD = Game(FLAVOUR, "Deuces Wild Hold'em", HOLDEM.streets, seats=9, wild=frozenset({2}))
SEVEN_CARD_QUEEN = Game(
    FLAVOUR, "Seven-card Follow the Queen", _SEVEN, seats=7, ante=1, wild=frozenset({QUEEN}), follow=QUEEN
)
BASEBALL = Game(FLAVOUR, "Baseball", _SEVEN, seats=7, ante=1, wild=frozenset({3, 9}))
SHIPPED = (DEUCES_WILD, SEVEN_CARD_QUEEN, BASEBALL)


def random_flavour(generator: Random) -> Game:
    """Stud, community or draw, at any limit and won in any way. Half have as many seats as the deck allows."""
    kind = generator.choice([_stud, _stud, _community, _community, _draw])
    rankings = generator.choice(
        [each for each in WINS.values() if each != DEUCE_TO_SEVEN_LOW or kind is not _stud]
    )
    wilds = 0 if rankings == DEUCE_TO_SEVEN_LOW else generator.choice([0, 0, 1, 1, 2, 3, len(RANKS)])
    wild = generator.sample(RANKS, wilds)
    rules, most = kind(generator, wild, rankings)
    return Game(
        FLAVOUR,
        "Dealer's choice",
        seats=generator.choice([most, generator.randint(2, most)]),
        wild=frozenset(wild),
        rankings=rankings,
        **{"limit": generator.choice(list(Limit))} | rules,
    )


def _stud(generator, wild, rankings):
    size = generator.randint(5, MAX_PRIVATE_CARDS)
    bet_after = sorted({size, *generator.sample(range(1, size), generator.randint(0, size - 1))})
    faces = [generator.choice("du") for _ in range(size)]
    faces[generator.randrange(bet_after[0])] = "u"
    follow = generator.choice([None, *wild[:1]])
    forced_bets = generator.choice(
        [
            {"ante": generator.randint(1, 3)},
            {"limit": Limit.FIXED_LIMIT, "betting": stud_betting(rankings, has_bring_in=True)},
        ]
    )
    rules = {"streets": stud_streets("".join(faces), bet_after), "follow": follow}
    return rules | forced_bets, _most_seats(size, shared=follow is not None)


def _community(generator, _wild, _rankings):
    private = generator.randint(1, MAX_PRIVATE_CARDS)
    size = generator.randint(max(1, 5 - private), MAX_BOARD_CARDS)
    stops = sorted({0, size, *generator.sample(range(1, size), generator.randint(0, size - 1))})
    board = [stops[at] - stops[at - 1] for at in range(1, len(stops))]
    exactly = generator.choice([None, generator.randint(max(1, 5 - size), min(private, 4))])
    rules = {"streets": community_streets(private, board), "ante": generator.randint(0, 2)}
    return rules | {"exactly": exactly}, _most_seats(private, shared=size + len(board))


def _draw(generator, _wild, _rankings):
    return {"streets": DRAW_STREETS, "ante": generator.randint(0, 2)}, 6


def _most_seats(each, *, shared):
    return min(MAX_SEATS, (len(DECK) - shared) // each)


flavours = st.integers(0, 2**32).map(lambda seed: random_flavour(Random(seed)))
