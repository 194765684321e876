"""The state of one hand, hidden cards included. Outside the engine, read it through `view`."""

from dataclasses import dataclass
from enum import Enum

from engine.cards import Card, Cards
from engine.carousel import Carousel, Power
from engine.events import Event
from engine.games import UP, Game
from engine.stakes import Stakes


@dataclass(frozen=True)
class Straddle:
    """A blind raise by the player after the big blind, or by the button."""

    seat: int
    amount: int


@dataclass(frozen=True)
class Opening:
    """The terms of a hand, fixed before the first card. Players run clockwise from the button's left."""

    game: Game
    stakes: Stakes
    stacks: tuple[int, ...]
    carousel: Carousel = ()
    glimmers: tuple[int, ...] = ()
    """Each seat's Glimmers, with this deal's already added."""
    straddle: Straddle | None = None
    is_bomb_pot: bool = False
    """Its `stakes` have an ante and no blinds, and betting starts after the first deal to the board."""
    boards: int = 1
    """2 only in a bomb pot."""
    may_run_twice: bool = False

    @property
    def button(self) -> int:
        return len(self.stacks) - 1

    @property
    def blind_seats(self) -> tuple[int, int]:
        """The seats of the small and the big blind. With two players the button posts the small blind."""
        return (1, 0) if len(self.stacks) == 2 else (0, 1)

    def bet_size(self, street: int) -> int:
        """The least bet on `street`, which at fixed limit is the only one."""
        is_big = self.game.is_fixed_limit and self.game.uses_big_bet(street)
        return (self.stakes.big_bet or 2 * self.stakes.min_bet) if is_big else self.stakes.min_bet


@dataclass(frozen=True)
class Peeked:
    """The card that a Sneak Peek showed. It goes stale when a Sleeve Swap shifts the deck."""

    card: Card
    street: int
    is_stale: bool = False


@dataclass(frozen=True)
class Player:
    """One player's chips and cards in a hand."""

    stack: int
    bet: int = 0
    """The chips bet in this round."""
    put_in: int = 0
    """The chips put in during this hand, with `bet` and without a big-blind ante."""
    cards: Cards = ()
    has_folded: bool = False
    acted_at: int | None = None
    """The table's bet when the player last acted in this round."""
    glimmers: int = 0
    powers_used: frozenset[Power] = frozenset()
    peeked: Peeked | None = None
    discarded: Card | None = None
    """By Sleeve Swap."""
    discards: Cards = ()
    """In the draw."""
    shown: Cards = ()
    """By choice, once the hand was over."""

    @property
    def can_act(self) -> bool:
        return not self.has_folded and self.stack > 0


class Phase(Enum):
    """What a hand waits for next."""

    DEAL = "deal"
    EXTRA_CARD = "extra card"
    BETTING = "betting"
    ANSWER = "answer"
    """The target of a Short Anchor may shield."""
    DRAW = "draw"
    VOTE = "vote"
    """Those who are left say whether to run it twice, in any order."""
    AWARD = "award"
    OVER = "over"


_BETTING, _DRAW, _ANSWER, _OVER = Phase.BETTING, Phase.DRAW, Phase.ANSWER, Phase.OVER
"""Read at every action, and Python 3.11 is slow to look an enum's member up."""


@dataclass(frozen=True)
class PowerRound:
    """What the powers have done in this betting round."""

    activations: int = 0
    used_this_turn: bool = False
    targeted: tuple[int, ...] = ()
    anchored: tuple[int, ...] = ()


@dataclass(frozen=True)
class Hand:
    """One moment of a hand. `step` gives the next."""

    opening: Opening
    players: tuple[Player, ...]
    deck: Cards
    """The cards still to come, top first."""
    wild: frozenset[int]
    events: tuple[Event, ...]
    dead_chips: int = 0
    """A big-blind ante: in the main pot, whoever is all in for however little."""
    phase: Phase = Phase.DEAL
    street: int = -1
    """The last street dealt."""
    board: Cards = ()
    extra_card: Card | None = None
    awaits_follower: bool = False
    turn: int = 0
    """Whose turn it is, while betting or discarding. An answer window leaves it where it was."""
    bet: int = 0
    full_raise: int = 0
    is_turned_up: bool = False
    powers: PowerRound = PowerRound()
    full_bet: int = 0
    """In fixed limit, the round's last full bet or raise, and `full_bets` is how many there have been."""
    full_bets: int = 0
    is_bring_in_due: bool = False
    second_board: Cards | None = None
    """A bomb pot's second board, or the second run with the cards that both runs share."""
    voters: tuple[int, ...] = ()
    """Those who have yet to say whether to run it twice."""

    @property
    def game(self) -> Game:
        return self.opening.game

    @property
    def to_act(self) -> int | None:
        """The seat that the hand waits for, or the first of its `voters`; None if it waits for no player."""
        if self.phase is _BETTING or self.phase is _DRAW:
            return self.turn
        if self.voters:
            return self.voters[0]
        return self.powers.targeted[-1] if self.phase is _ANSWER else None

    @property
    def boards(self) -> tuple[Cards, ...]:
        """The boards that share each pot. A game without a board has one that is empty."""
        return (self.board,) if self.second_board is None else (self.board, self.second_board)

    @property
    def is_over(self) -> bool:
        return self.phase is _OVER

    @property
    def stacks(self) -> tuple[int, ...]:
        return tuple([player.stack for player in self.players])

    @property
    def pot(self) -> int:
        """Every chip put in and not yet paid out, this round's bets included."""
        return 0 if self.is_over else self.dead_chips + sum([player.put_in for player in self.players])

    @property
    def live_seats(self) -> list[int]:
        """The seats that have not folded."""
        return [seat for seat, player in enumerate(self.players) if not player.has_folded]

    def public_cards(self, seat: int) -> tuple[Card | None, ...]:
        """A player's cards as everybody sees them, with None for each that is hidden."""
        player = self.players[seat]
        if self.is_turned_up and not player.has_folded:
            return player.cards
        dealt = zip(player.cards, self.opening.game.faces, strict=False)
        return tuple([card if face == UP or card in player.shown else None for card, face in dealt])

    def players_with(self, seat: int, player: Player) -> tuple[Player, ...]:
        """The players, with the one in `seat` replaced."""
        players = list(self.players)
        players[seat] = player
        return tuple(players)
