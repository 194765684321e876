"""The standard games. `Game` and its parts can be imported from here too."""

from dataclasses import replace

from engine.game import Game
from engine.game_parts import (
    ACE_TO_FIVE_LOW,
    ANTES_AND_HIGH_CARDS,
    BLINDS_AND_BUTTON,
    DEUCE_TO_SEVEN_LOW,
    DOWN,
    DRAW_STREETS,
    HI_LO,
    HIGH,
    MAX_BOARD_CARDS,
    MAX_PRIVATE_CARDS,
    MAX_SEATS,
    UP,
    Betting,
    ForcedBets,
    Limit,
    Opener,
    Street,
    StreetKind,
    community_streets,
    stud_betting,
    stud_streets,
)

__all__ = [
    "ANTES_AND_HIGH_CARDS",
    "BLINDS_AND_BUTTON",
    "DOWN",
    "MAX_BOARD_CARDS",
    "MAX_PRIVATE_CARDS",
    "MAX_SEATS",
    "UP",
    "Betting",
    "ForcedBets",
    "Game",
    "Limit",
    "Opener",
    "Street",
    "StreetKind",
    "community_streets",
    "stud_streets",
]

FLAVOUR = "XFL"
"""The code of every game that is written with its whole definition."""
QUEEN = 12

# Release 1's names.
MOST_SEATS = MAX_SEATS
MOST_PRIVATE_CARDS = MAX_PRIVATE_CARDS
MOST_BOARD_CARDS = MAX_BOARD_CARDS


HOLDEM = Game("NT", "Texas Hold'em", community_streets(2, [3, 1, 1]), seats=9, betting=BLINDS_AND_BUTTON)
NAIKO = replace(HOLDEM, code="XNK", name="Naiko mode", has_powers=True)
OMAHA = Game(
    "PO",
    "Pot-Limit Omaha",
    community_streets(4, [3, 1, 1]),
    seats=10,
    limit=Limit.POT_LIMIT,
    exactly=2,
    betting=BLINDS_AND_BUTTON,
)
FIVE_CARD_STUD = Game(
    "X5S",
    "Five-card stud",
    stud_streets("duuuu", [2, 3, 4, 5]),
    seats=8,
    ante=1,
    betting=ANTES_AND_HIGH_CARDS,
)
FOLLOW_THE_QUEEN = replace(
    FIVE_CARD_STUD, code="XFQ", name="Follow the Queen", wild=frozenset({QUEEN}), follow=QUEEN
)
SEVEN_CARD_STUD = Game(
    "X7S",
    "Seven-card stud",
    stud_streets("dduuuud", [3, 4, 5, 6, 7]),
    seats=7,
    ante=1,
    betting=ANTES_AND_HIGH_CARDS,
)

LIMIT_HOLDEM = replace(HOLDEM, code="FT", name="Limit Hold'em", limit=Limit.FIXED_LIMIT)
OMAHA_HI_LO = replace(OMAHA, code="FO/8", name="Omaha Hi-Lo", limit=Limit.FIXED_LIMIT, rankings=HI_LO)
POT_LIMIT_OMAHA_HI_LO = replace(OMAHA, code=FLAVOUR, name="Pot-Limit Omaha Hi-Lo", rankings=HI_LO)
BIG_O = replace(POT_LIMIT_OMAHA_HI_LO, name="Big O", streets=community_streets(5, [3, 1, 1]), seats=8)
LIMIT_STUD = Game(
    "F7S",
    "Limit Stud",
    SEVEN_CARD_STUD.streets,
    seats=7,
    limit=Limit.FIXED_LIMIT,
    betting=stud_betting(HIGH, has_bring_in=True),
)
STUD_HI_LO = replace(LIMIT_STUD, code="F7S/8", name="Stud Hi-Lo", rankings=HI_LO)
RAZZ = replace(
    LIMIT_STUD,
    code="FR",
    name="Razz",
    rankings=ACE_TO_FIVE_LOW,
    betting=stud_betting(ACE_TO_FIVE_LOW, has_bring_in=True),
)
FIVE_CARD_DRAW = Game(FLAVOUR, "Five-card draw", DRAW_STREETS, seats=6)
SINGLE_DRAW = replace(FIVE_CARD_DRAW, code="N2L1D", name="2-7 Single Draw", rankings=DEUCE_TO_SEVEN_LOW)

STANDARD = {
    "holdem": HOLDEM,
    "naiko": NAIKO,
    "omaha": OMAHA,
    "five-card-stud": FIVE_CARD_STUD,
    "follow-the-queen": FOLLOW_THE_QUEEN,
    "seven-card-stud": SEVEN_CARD_STUD,
    "limit-holdem": LIMIT_HOLDEM,
    "omaha-hi-lo": OMAHA_HI_LO,
    "pot-limit-omaha-hi-lo": POT_LIMIT_OMAHA_HI_LO,
    "big-o": BIG_O,
    "limit-stud": LIMIT_STUD,
    "stud-hi-lo": STUD_HI_LO,
    "razz": RAZZ,
    "five-card-draw": FIVE_CARD_DRAW,
    "2-7-single-draw": SINGLE_DRAW,
}
"""Every standard game, by the key that forms, addresses and commands know it under."""

GAMES = {game.code: game for game in STANDARD.values() if game.code != FLAVOUR}
"""Those that have a code of their own in PHH."""
