"""`Game`, which states a game's rules as data, and refuses rules that cannot be dealt."""

from dataclasses import KW_ONLY, dataclass, field
from functools import cached_property

from engine.cards import DECK
from engine.errors import Malformed
from engine.game_parts import (
    BLINDS_AND_BUTTON,
    DEUCE_TO_SEVEN_LOW,
    DRAW_STREETS,
    HI_LO,
    HIGH,
    MAX_BOARD_CARDS,
    MAX_PRIVATE_CARDS,
    MAX_SEATS,
    UP,
    WINS,
    Betting,
    ForcedBets,
    Limit,
    Opener,
    Street,
    max_discards,
    stud_betting,
)
from engine.phrases import counted, phrase
from engine.ranking import NO_WILDS, Ranking
from engine.street_names import DEALS, DRAW, FLOP, PREFLOP, RIVER, STUD, TURN, StreetName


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
    rankings: tuple[Ranking, ...] = HIGH
    """What wins. Each ranking that somebody qualifies under takes an equal part of every pot."""
    betting: Betting | None = field(default=None, compare=False, repr=False)
    """Sets `forced_bets` and `opener`, which are the ones to read. None means the usual for these streets.

    The usual is kept as None, so that `replace(HOLDEM, streets=...)` carries no blinds into a stud game.
    """
    forced_bets: ForcedBets = field(init=False)
    opener: Opener = field(init=False)

    def __post_init__(self) -> None:
        usual = BLINDS_AND_BUTTON if self.has_board or self.has_draw else stud_betting(self.rankings)
        betting = self.betting or usual
        object.__setattr__(self, "betting", None if betting == usual else betting)
        object.__setattr__(self, "forced_bets", betting.forced_bets)
        object.__setattr__(self, "opener", betting.opener)
        if reason := _why_unplayable(self):
            raise Malformed(reason)

    def __hash__(self) -> int:
        """Games are the keys of caches, and hashing every street would cost more than some of those save."""
        return hash((self.code, self.name))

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
    def has_draw(self) -> bool:
        return any(street.is_draw for street in self.streets)

    @cached_property
    def has_bring_in(self) -> bool:
        return self.forced_bets is ForcedBets.BRING_IN

    @cached_property
    def is_fixed_limit(self) -> bool:
        return self.limit is Limit.FIXED_LIMIT

    @property
    def is_hi_lo(self) -> bool:
        return self.rankings == HI_LO

    @property
    def is_low(self) -> bool:
        """Whether the lowest hand takes the whole pot. Hi-lo is not a low game."""
        return Ranking.HIGH not in self.rankings

    @property
    def allows_straddle(self) -> bool:
        return self.has_blinds and not self.is_fixed_limit

    @property
    def allows_second_board(self) -> bool:
        """Whether the game can have bomb pots, and be run twice."""
        return self.has_board and not self.has_powers

    @cached_property
    def has_blinds(self) -> bool:
        return self.forced_bets is ForcedBets.BLINDS

    @cached_property
    def opens_by_showing(self) -> bool:
        """Whether the up cards, and not the button, decide who opens."""
        return self.opener is not Opener.POSITION

    @property
    def is_stud(self) -> bool:
        """Whether the game has up cards and no board. Blinds and turn order do not follow from it."""
        return self.has_up_cards and not self.has_board

    def cards_needed(self, players: int) -> int:
        """The most cards that a hand with one board can take from the deck, with burns, draws and the extra card."""
        each = len(self.faces) + self.has_draw * max_discards(players)
        return players * each + self._board_and_burns(0) + (self.follow is not None)

    def fits_second_board(self, players: int, *, from_street: int = 0) -> bool:
        """Whether the deck can deal the board's streets a second time, from `from_street` on."""
        return self.cards_needed(players) + self._board_and_burns(from_street) <= len(DECK)

    def _board_and_burns(self, from_street: int) -> int:
        return sum(street.board + 1 for street in self.streets[from_street:] if street.board)

    def uses_big_bet(self, street: int) -> bool:
        """Whether a street's round has the big bet, in fixed limit."""
        return street >= len(self.streets) // 2

    def street_name(self, index: int) -> str:
        """The players' name for a street, such as "Flop" or "Fourth street"."""
        return self._street_name(index).title

    def on_street(self, index: int) -> str:
        """When something happened, such as "before the flop" or "on fourth street"."""
        return self._street_name(index).when

    def _street_name(self, index: int) -> StreetName:
        if self.has_draw:
            return DRAW[index]
        if not self.has_board and not self.has_up_cards:
            return DEALS[index]
        if not self.has_board:
            return STUD[sum(len(street.faces) for street in self.streets[: index + 1]) - 1]
        if index == 0:
            return PREFLOP
        deals = len(self.streets) - 1
        if deals <= 3:
            return ([FLOP], [FLOP, RIVER], [FLOP, TURN, RIVER])[deals - 1][index - 1]
        return FLOP if index == 1 else RIVER if index == deals else DEALS[index - 1]


def _why_unplayable(game: Game) -> str | None:
    private, board = len(game.faces), game.board_size
    if not 2 <= game.seats <= MAX_SEATS:
        return phrase("A table has from 2 to {most} seats.", most=MAX_SEATS)
    if private > MAX_PRIVATE_CARDS:
        return phrase(
            "A player can hold at most {most} cards, not {cards}.", most=MAX_PRIVATE_CARDS, cards=private
        )
    if board > MAX_BOARD_CARDS:
        return phrase(
            "The board can hold at most {most} cards, not {cards}.", most=MAX_BOARD_CARDS, cards=board
        )
    if private + board < 5:
        return phrase(
            "A hand takes five cards, and this game gives each player only {cards}.", cards=private + board
        )
    if game.opens_by_showing and UP not in game.streets[0].faces:
        return phrase("Stud needs an up card before the first betting round, to say who starts.")
    if game.ante < 0:
        return phrase("The ante cannot be negative.")
    if game.has_bring_in and not (game.is_stud and game.is_fixed_limit):
        return phrase("A bring-in needs a stud game at fixed limit.")
    if game.has_bring_in and game.ante:
        return phrase("With a bring-in the ante is always a fifth of the minimum bet, so it cannot be set.")
    if game.forced_bets is ForcedBets.ANTES and not game.ante:
        return phrase("Stud has no blinds, so it needs an ante.")
    if game.has_draw and game.streets != DRAW_STREETS:
        return phrase("A draw game has five private cards, one draw and no board.")
    if game.exactly is not None:
        if not game.has_board:
            return phrase("Only a community game can fix how many private cards are used.")
        if not 1 <= game.exactly <= min(private, 4):
            return counted(
                "A hand can be made to use only {count} private card, not {cards}.",
                "A hand can be made to use from 1 to {count} private cards, not {cards}.",
                max(1, min(private, 4)),
                cards=game.exactly,
            )
        if game.exactly + board < 5:
            return phrase(
                "Exactly {private} private and {board} board cards do not make five.",
                private=game.exactly,
                board=board,
            )
    if game.follow is not None and (game.has_board or not game.has_up_cards):
        return phrase("Only a stud game can follow a rank.")
    if game.follow is not None and game.follow not in game.wild:
        return phrase("The rank to follow must be one of the wild ranks.")
    if game.rankings not in WINS.values():
        return phrase(
            "A game is won by the high hand, by a low hand, or by the high and an eight-or-better low."
        )
    if game.rankings == DEUCE_TO_SEVEN_LOW and (game.has_up_cards or game.wild):
        return phrase("Deuce-to-seven cannot be played as stud, or with wild cards.")
    if (needed := game.cards_needed(game.seats)) > len(DECK):
        return phrase(
            "{players} players need {cards} cards, and the deck has {deck}.",
            players=game.seats,
            cards=needed,
            deck=len(DECK),
        )
    return None
