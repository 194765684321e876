"""Valid flavours: the three that the site ships, and random ones. Random ones are valid by construction."""

from random import Random

from hypothesis import strategies as st

from engine.cards import DECK, RANKS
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
    """Half of them have as many seats as the deck allows."""
    wild = generator.sample(RANKS, generator.choice([0, 1, 1, 2, 3, len(RANKS)]))
    rules, per_player, shared = generator.choice([_stud, _community])(generator, wild)
    most = min(MAX_SEATS, (len(DECK) - shared) // per_player)
    return Game(
        FLAVOUR,
        "Dealer's choice",
        seats=generator.choice([most, generator.randint(2, most)]),
        limit=generator.choice(list(Limit)),
        wild=frozenset(wild),
        **rules,
    )


def _stud(generator, wild):
    size = generator.randint(5, MAX_PRIVATE_CARDS)
    bet_after = sorted({size, *generator.sample(range(1, size), generator.randint(0, size - 1))})
    faces = [generator.choice("du") for _ in range(size)]
    faces[generator.randrange(bet_after[0])] = "u"
    follow = generator.choice([None, *wild[:1]])
    rules = {"streets": stud_streets("".join(faces), bet_after), "ante": generator.randint(1, 3)}
    return rules | {"follow": follow}, size, follow is not None


def _community(generator, _wild):
    private = generator.randint(1, MAX_PRIVATE_CARDS)
    size = generator.randint(max(1, 5 - private), MAX_BOARD_CARDS)
    stops = sorted({0, size, *generator.sample(range(1, size), generator.randint(0, size - 1))})
    board = [stops[at] - stops[at - 1] for at in range(1, len(stops))]
    exactly = generator.choice([None, generator.randint(max(1, 5 - size), min(private, 4))])
    rules = {"streets": community_streets(private, board), "ante": generator.randint(0, 2)}
    return rules | {"exactly": exactly}, private, size + len(board)


flavours = st.integers(0, 2**32).map(lambda seed: random_flavour(Random(seed)))
