"""The parts that a game is made of: forced bets, who opens, the limit, and what each street deals."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum
from functools import cached_property
from itertools import pairwise

from engine.errors import Malformed
from engine.phrases import counted, phrase
from engine.ranking import Ranking

DOWN, UP = "d", "u"
MAX_SEATS = 10
MAX_PRIVATE_CARDS = 9
MAX_BOARD_CARDS = 7
DRAW_HAND_SIZE = 5

HIGH = (Ranking.HIGH,)
HI_LO = (Ranking.HIGH, Ranking.EIGHT_OR_BETTER)
ACE_TO_FIVE_LOW = (Ranking.ACE_TO_FIVE,)
DEUCE_TO_SEVEN_LOW = (Ranking.DEUCE_TO_SEVEN,)
WINS = {"high": HIGH, "hi-lo": HI_LO, "low": ACE_TO_FIVE_LOW, "deuce-low": DEUCE_TO_SEVEN_LOW}
"""Each value that `Game.rankings` can have, by its name in a game's definition."""


class ForcedBets(Enum):
    """What the players post before the deal. `Stakes` has the amounts."""

    BLINDS = "blinds"
    """A small and a big blind, after the ante if there is one."""
    ANTES = "antes"
    BRING_IN = "bring-in"
    """A small ante from everybody, and then a bring-in from the worst up card."""


class Opener(Enum):
    """Who acts first in a betting round."""

    POSITION = "position"
    """The player after the big blind in a round with blinds, and otherwise the one after the button."""
    HIGHEST_SHOWING = "highest showing"
    LOWEST_SHOWING = "lowest showing"


@dataclass(frozen=True)
class Betting:
    """How a game's betting starts: its forced bets, and who opens each round."""

    forced_bets: ForcedBets
    opener: Opener


BLINDS_AND_BUTTON = Betting(ForcedBets.BLINDS, Opener.POSITION)
ANTES_AND_HIGH_CARDS = Betting(ForcedBets.ANTES, Opener.HIGHEST_SHOWING)


def stud_betting(rankings: tuple[Ranking, ...], *, has_bring_in: bool = False) -> Betting:
    """Stud's betting, in which the best cards showing open: the lowest, where only a low wins."""
    opener = Opener.HIGHEST_SHOWING if Ranking.HIGH in rankings else Opener.LOWEST_SHOWING
    return Betting(ForcedBets.BRING_IN if has_bring_in else ForcedBets.ANTES, opener)


class Limit(Enum):
    """What caps a bet or raise."""

    NO_LIMIT = "no limit"
    POT_LIMIT = "pot limit"
    FIXED_LIMIT = "fixed limit"

    @property
    def words(self) -> str:
        """Within a sentence."""
        return _LIMIT_WORDS[self]


_LIMIT_WORDS = {
    Limit.NO_LIMIT: phrase("no limit"),
    Limit.POT_LIMIT: phrase("pot limit"),
    Limit.FIXED_LIMIT: phrase("fixed limit"),
}


class StreetKind(Enum):
    """What the dealer does on a street."""

    PLAYER_CARDS = "player cards"
    BOARD_CARDS = "board cards"
    DRAW = "draw"


@dataclass(frozen=True)
class Street:
    """One deal, and the betting round that follows it."""

    faces: str = ""
    """How each of a player's new cards is dealt: `d` for down, `u` for up."""
    board: int = 0
    """How many cards go to the board."""
    is_draw: bool = False
    """The players discard, and are dealt as many new cards."""

    @cached_property
    def kind(self) -> StreetKind:
        if self.is_draw:
            return StreetKind.DRAW
        return StreetKind.BOARD_CARDS if self.board else StreetKind.PLAYER_CARDS


def stud_streets(faces: str, bet_after: Sequence[int]) -> tuple[Street, ...]:
    """The streets of a stud game that deals `faces` and bets after the given cards, counted from 1."""
    stops = sorted(set(bet_after))
    if not faces or set(faces) - {DOWN, UP}:
        raise Malformed(phrase("Each card of a stud game is dealt either down (d) or up (u)."))
    if stops and not 1 <= stops[0] <= stops[-1] <= len(faces):
        raise Malformed(
            counted(
                "Betting can only follow card {count}.",
                "Betting can only follow cards 1 to {count}.",
                len(faces),
            )
        )
    if len(faces) not in stops:
        raise Malformed(phrase("A game must end on a betting round: add betting after the last card."))
    return tuple(Street(faces=faces[start:stop]) for start, stop in pairwise([0, *stops]))


def community_streets(private: int, board: Sequence[int]) -> tuple[Street, ...]:
    """The streets of a game that deals `private` cards down, and then each of `board`'s deals."""
    if not 1 <= private <= MAX_PRIVATE_CARDS:
        raise Malformed(phrase("Each player gets from 1 to {most} private cards.", most=MAX_PRIVATE_CARDS))
    if not board or min(board) < 1:
        raise Malformed(
            phrase("A community game needs at least one deal to the board, each of one card or more.")
        )
    return (Street(faces=DOWN * private), *(Street(board=size) for size in board))


DRAW_STREETS = (Street(faces=DOWN * DRAW_HAND_SIZE), Street(is_draw=True))


def max_discards(players: int) -> int:
    """How many cards each player may discard, by how many were dealt in."""
    return DRAW_HAND_SIZE if players < 6 else 3
