"""`Game`, which states a game's rules as data, and the six standard games."""

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass, field, replace
from enum import Enum
from functools import cached_property
from itertools import pairwise

from engine.cards import DECK
from engine.errors import Malformed
from engine.ranking import NO_WILDS, Ranking

DOWN, UP = "d", "u"
FLAVOUR = "XFL"
MAX_SEATS = 10
MAX_PRIVATE_CARDS = 9
MAX_BOARD_CARDS = 7
QUEEN = 12

# Release 1's names.
MOST_SEATS = MAX_SEATS
MOST_PRIVATE_CARDS = MAX_PRIVATE_CARDS
MOST_BOARD_CARDS = MAX_BOARD_CARDS


class ForcedBets(Enum):
    """What the players post before the deal. `Stakes` has the amounts."""

    BLINDS = "blinds"
    """A small and a big blind, after the ante if there is one."""
    ANTES = "antes"


class Opener(Enum):
    """Who acts first in a betting round."""

    POSITION = "position"
    """The player after the big blind in a round with blinds, and otherwise the one after the button."""
    HIGHEST_SHOWING = "highest showing"


@dataclass(frozen=True)
class Betting:
    """How a game's betting starts: its forced bets, and who opens each round."""

    forced_bets: ForcedBets
    opener: Opener


BLINDS_AND_BUTTON = Betting(ForcedBets.BLINDS, Opener.POSITION)
ANTES_AND_HIGH_CARDS = Betting(ForcedBets.ANTES, Opener.HIGHEST_SHOWING)


class Limit(Enum):
    """What caps a bet or raise."""

    NO_LIMIT = "no limit"
    POT_LIMIT = "pot limit"


class StreetKind(Enum):
    """What the dealer does on a street."""

    PLAYER_CARDS = "player cards"
    BOARD_CARDS = "board cards"


@dataclass(frozen=True)
class Street:
    """One deal, and the betting round that follows it."""

    faces: str = ""
    """How each of a player's new cards is dealt: `d` for down, `u` for up."""
    board: int = 0
    """How many cards go to the board."""

    @cached_property
    def kind(self) -> StreetKind:
        return StreetKind.BOARD_CARDS if self.board else StreetKind.PLAYER_CARDS


@dataclass(frozen=True)
class Game:
    """The rules of one game: its `forced_bets`, `opener`, `limit`, `streets` and `rankings`.

    Raises `Malformed`, with the reason, for a game that cannot be played.
    """

    code: str
    name: str
    streets: tuple[Street, ...]
    seats: int
    limit: Limit = Limit.NO_LIMIT
    ante: int = 0
    """The ante, as a multiple of the minimum bet."""
    exactly: int | None = None
    """How many private cards a hand must use; None for any."""
    wild: frozenset[int] = NO_WILDS
    follow: int | None = None
    """A wild rank whose up cards make the next up card's rank wild too."""
    has_powers: bool = False
    _: KW_ONLY
    rankings: tuple[Ranking, ...] = (Ranking.HIGH,)
    """What wins. Each ranking takes an equal part of every pot."""
    betting: Betting | None = field(default=None, compare=False, repr=False)
    """Sets `forced_bets` and `opener`, which are the ones to read. None means the usual for these streets.

    The usual is kept as None, so that `replace(HOLDEM, streets=...)` carries no blinds into a stud game.
    """
    forced_bets: ForcedBets = field(init=False)
    opener: Opener = field(init=False)

    def __post_init__(self) -> None:
        usual = BLINDS_AND_BUTTON if self.has_board else ANTES_AND_HIGH_CARDS
        betting = self.betting or usual
        object.__setattr__(self, "betting", None if betting == usual else betting)
        object.__setattr__(self, "forced_bets", betting.forced_bets)
        object.__setattr__(self, "opener", betting.opener)
        if reason := _why_unplayable(self):
            raise Malformed(reason)

    @cached_property
    def faces(self) -> str:
        """How each of a player's cards is dealt, over the whole hand: `d` for down, `u` for up."""
        return "".join(street.faces for street in self.streets)

    @cached_property
    def board_size(self) -> int:
        return sum(street.board for street in self.streets)

    @property
    def has_board(self) -> bool:
        return self.board_size != 0

    @property
    def has_up_cards(self) -> bool:
        return UP in self.faces

    @cached_property
    def has_blinds(self) -> bool:
        return self.forced_bets is ForcedBets.BLINDS

    @cached_property
    def opens_by_showing(self) -> bool:
        """Whether the up cards, and not the button, decide who opens."""
        return self.opener is Opener.HIGHEST_SHOWING

    @property
    def is_stud(self) -> bool:
        """Whether the game has up cards and no board. Blinds and turn order do not follow from it."""
        return self.has_up_cards and not self.has_board

    def cards_needed(self, players: int) -> int:
        """The most cards that a hand can take from the deck, with burns and the extra card."""
        burns = sum(1 for street in self.streets if street.board)
        return players * len(self.faces) + self.board_size + burns + (self.follow is not None)

    def street_name(self, index: int) -> str:
        """The players' name for a street, such as "Flop" or "Fourth street"."""
        if not self.has_board and not self.has_up_cards:
            return f"{_ORDINALS[index]} deal"
        if not self.has_board:
            dealt = sum(len(street.faces) for street in self.streets[: index + 1])
            return f"{_ORDINALS[dealt - 1]} street"
        if index == 0:
            return "Preflop"
        deals = len(self.streets) - 1
        if deals <= 3:
            return (["Flop"], ["Flop", "River"], ["Flop", "Turn", "River"])[deals - 1][index - 1]
        return "Flop" if index == 1 else "River" if index == deals else f"{_ORDINALS[index - 1]} deal"


_ORDINALS = "First Second Third Fourth Fifth Sixth Seventh Eighth Ninth".split()


def stud_streets(faces: str, bet_after: Sequence[int]) -> tuple[Street, ...]:
    """The streets of a stud game that deals `faces` and bets after the given cards, counted from 1."""
    stops = sorted(set(bet_after))
    if not faces or set(faces) - {DOWN, UP}:
        raise Malformed("Each card of a stud game is dealt either down (d) or up (u).")
    if stops and not 1 <= stops[0] <= stops[-1] <= len(faces):
        cards = f"cards 1 to {len(faces)}" if len(faces) > 1 else "card 1"
        raise Malformed(f"Betting can only follow {cards}.")
    if len(faces) not in stops:
        raise Malformed("A game must end on a betting round: add betting after the last card.")
    return tuple(Street(faces=faces[start:stop]) for start, stop in pairwise([0, *stops]))


def community_streets(private: int, board: Sequence[int]) -> tuple[Street, ...]:
    """The streets of a game that deals `private` cards down, and then each of `board`'s deals."""
    if not 1 <= private <= MAX_PRIVATE_CARDS:
        raise Malformed(f"Each player gets from 1 to {MAX_PRIVATE_CARDS} private cards.")
    if not board or min(board) < 1:
        raise Malformed("A community game needs at least one deal to the board, each of one card or more.")
    return (Street(faces=DOWN * private), *(Street(board=size) for size in board))


def _why_unplayable(game: Game) -> str | None:
    private, board = len(game.faces), game.board_size
    if not 2 <= game.seats <= MAX_SEATS:
        return f"A table has from 2 to {MAX_SEATS} seats."
    if private > MAX_PRIVATE_CARDS:
        return f"A player can hold at most {MAX_PRIVATE_CARDS} cards, not {private}."
    if board > MAX_BOARD_CARDS:
        return f"The board can hold at most {MAX_BOARD_CARDS} cards, not {board}."
    if private + board < 5:
        return f"A hand takes five cards, and this game gives each player only {private + board}."
    if game.opens_by_showing and UP not in game.streets[0].faces:
        return "Stud needs an up card before the first betting round, to say who starts."
    if game.ante < 0:
        return "The ante cannot be negative."
    if not game.has_blinds and not game.ante:
        return "Stud has no blinds, so it needs an ante."
    if game.exactly is not None:
        if not game.has_board:
            return "Only a community game can fix how many private cards are used."
        if not 1 <= game.exactly <= min(private, 4):
            allowed = f"from 1 to {min(private, 4)} private cards" if private > 1 else "only 1 private card"
            return f"A hand can be made to use {allowed}, not {game.exactly}."
        if game.exactly + board < 5:
            return f"Exactly {game.exactly} private and {board} board cards do not make five."
    if game.follow is not None and (game.has_board or not game.has_up_cards):
        return "Only a stud game can follow a rank."
    if game.follow is not None and game.follow not in game.wild:
        return "The rank to follow must be one of the wild ranks."
    if not game.rankings or len(set(game.rankings)) < len(game.rankings):
        return "A game needs at least one ranking, and cannot have the same one twice."
    if (needed := game.cards_needed(game.seats)) > len(DECK):
        return f"{game.seats} players need {needed} cards, and the deck has {len(DECK)}."
    return None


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

GAMES = {
    game.code: game for game in (HOLDEM, NAIKO, OMAHA, FIVE_CARD_STUD, FOLLOW_THE_QUEEN, SEVEN_CARD_STUD)
}
