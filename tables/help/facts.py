"""A game in words, from nothing but its definition."""

from dataclasses import dataclass
from itertools import groupby

from engine.cards import rank_name, rank_plural
from engine.commentary import listed, wild_names
from engine.game_parts import (
    ACE_TO_FIVE_LOW,
    DEUCE_TO_SEVEN_LOW,
    DOWN,
    DRAW_HAND_SIZE,
    HI_LO,
    HIGH,
    UP,
    Limit,
    Street,
    max_discards,
)
from engine.games import Game
from engine.stakes import CAP

_NUMBERS = "no one two three four five six seven eight nine".split()

_WINS_IN_BRIEF = {
    HIGH: "",
    HI_LO: "high and low split",
    ACE_TO_FIVE_LOW: "ace-to-five low wins",
    DEUCE_TO_SEVEN_LOW: "deuce-to-seven low wins",
}
_WINS = {
    HIGH: "The highest hand takes the pot.",
    HI_LO: (
        "The highest hand takes half of the pot, and the lowest the other half. A low needs five different "
        "ranks of eight or under: aces are low, and straights and flushes do not spoil it. If nobody has one, "
        "the highest hand takes it all."
    ),
    ACE_TO_FIVE_LOW: (
        "The lowest hand takes the pot. Aces are low, straights and flushes are ignored, and pairs count "
        "against you. The best is 5-4-3-2-A."
    ),
    DEUCE_TO_SEVEN_LOW: (
        "The lowest hand takes the pot. Aces are high, and pairs, straights and flushes all count against "
        "you. The best is 7-5-4-3-2, not all in one suit."
    ),
}


@dataclass(frozen=True)
class Round:
    """A deal and the betting after it."""

    name: str
    words: str
    cards: tuple[str, ...]
    """`down`, `up` or `board` for each new card."""
    betting: str


@dataclass(frozen=True)
class Facts:
    game: Game

    @property
    def summary(self) -> str:
        game = self.game
        parts = [
            self._deal_in_brief,
            game.exactly and f"use exactly {_NUMBERS[game.exactly]}",
            game.wild and f"{wild_names(game.wild)} wild",
            game.follow and f"follow the {rank_name(game.follow)}",
            game.has_powers and "powers",
            _WINS_IN_BRIEF[game.rankings],
            game.limit.value,
        ]
        return " · ".join(str(part) for part in parts if part).capitalize()

    @property
    def _deal_in_brief(self) -> str:
        game = self.game
        down, up = _NUMBERS[game.faces.count(DOWN)], _NUMBERS[game.faces.count(UP)]
        if game.has_up_cards:
            return f"stud, {down} down and {up} up" if DOWN in game.faces else f"stud, all {up} up"
        rest = "one draw" if game.has_draw else f"{_NUMBERS[game.board_size]} shared"
        return f"{down} private, {rest}"

    @property
    def rounds(self) -> list[Round]:
        return [
            Round(self.game.street_name(at), _deal_in_words(street), _new_cards(street), self._betting(at))
            for at, street in enumerate(self.game.streets)
        ]

    def _betting(self, street: int) -> str:
        if not self.game.is_fixed_limit:
            return "betting"
        return "big bets" if self.game.uses_big_bet(street) else "small bets"

    @property
    def rules(self) -> list[tuple[str, str]]:
        rules = {
            "What wins": _WINS[self.game.rankings],
            "Your hand": self._hand + self._two_hands,
            "The draw": self._draw,
            "Wild cards": self._wild_cards,
            "Forced bets": self._forced_bets,
            "Limit": self._limit,
            "First to act": self._first_to_act,
            "Players": f"From 2 to {self.game.seats}." if self.game.seats > 2 else "Two.",
        }
        return [(label, words) for label, words in rules.items() if words]

    @property
    def _hand(self) -> str:
        private, board, exactly = len(self.game.faces), self.game.board_size, self.game.exactly
        if exactly:
            own = f"Exactly {_NUMBERS[exactly]} of your own cards" if private > 1 else "Your own card"
            return f"{own} with exactly {_NUMBERS[5 - exactly]} from the board."
        if not board:
            return (
                "All five of your cards."
                if private == 5
                else f"The best five of your {_NUMBERS[private]} cards."
            )
        which = "All five cards" if private + board == 5 else "The best five, in any mix"
        return f"{which}: you have {_NUMBERS[private]} of your own and {_NUMBERS[board]} on the board."

    @property
    def _two_hands(self) -> str:
        game = self.game
        has_choice = len(game.faces) + game.board_size > 5
        return " Your high and your low may use different cards." if game.is_hi_lo and has_choice else ""

    @property
    def _draw(self) -> str:
        if not self.game.has_draw:
            return ""
        fewer = max_discards(self.game.seats)
        crowded = f" With six dealt in, the most is {_NUMBERS[fewer]}."
        return (
            f"Each player in turn discards up to {_NUMBERS[DRAW_HAND_SIZE]} cards, or stands pat, and then "
            f"gets as many new ones.{crowded * (fewer < DRAW_HAND_SIZE)} The others learn only how many."
        )

    @property
    def _wild_cards(self) -> str:
        game = self.game
        if not game.wild:
            return ""
        always = f"{wild_names(game.wild).capitalize()} are wild, wherever they lie."
        if game.rankings != HIGH:
            always += " In a low, a wild card is the lowest rank that the hand lacks."
        if not game.follow:
            return always
        return (
            f"{always} The rank of the up card that follows the latest face-up {rank_name(game.follow)} is "
            f"wild too, and can change during the hand. If no up card is left to follow one of the "
            f"{rank_plural(game.follow)}, an extra card is turned to decide."
        )

    @property
    def _forced_bets(self) -> str:
        return f"{self._cash_bets} In a tournament the level sets the amounts instead, and they rise."

    @property
    def _cash_bets(self) -> str:
        game = self.game
        if game.has_bring_in:
            return (
                "Everyone antes a fifth of the minimum bet. The player who opens the first round cannot fold: "
                "they post the bring-in, three tenths of the minimum bet, or complete it to a full bet."
            )
        ante = f"Everyone antes {'' if game.ante == 1 else f'{game.ante} times '}the table’s minimum bet."
        blinds = "The big blind is the minimum bet, and the small blind half of it."
        if not game.has_blinds:
            return f"{ante} There are no blinds."
        return f"{ante} {blinds}" if game.ante else blinds

    @property
    def _limit(self) -> str:
        game = self.game
        if game.limit is Limit.POT_LIMIT:
            return "Pot limit: you can raise by as much as the pot would hold after your call."
        if game.limit is Limit.NO_LIMIT:
            return "No limit: you can bet everything in front of you."
        small = sum(not game.uses_big_bet(street) for street in range(len(game.streets)))
        rounds = "round" if small == 1 else f"{_NUMBERS[small]} rounds"
        size = f"the minimum bet in the first {rounds}, and twice that afterwards"
        blind = ", and the big blind counts as one" if game.has_blinds else ""
        return (
            f"Fixed limit: every bet and raise is {size if small else 'twice the minimum bet'}. "
            f"A round is capped at {_NUMBERS[CAP]} bets{blind}."
        )

    @property
    def _first_to_act(self) -> str:
        game = self.game
        if not game.opens_by_showing:
            return (
                f"{game.street_name(0)}, the player after the big blind. "
                "From then on, the first player left of the button."
            )
        best = "lowest" if game.is_low else "highest"
        words = f"Whoever shows the {best} up cards, worked out afresh each round."
        if game.has_bring_in:
            worst = (
                "highest first up card (aces are low)"
                if game.is_low
                else "lowest first up card (aces are high)"
            )
            later = f" In later rounds, whoever shows the {best} up cards." * (len(game.streets) > 1)
            suits = "Suits break a tie, rising from clubs through diamonds and hearts to spades."
            words = f"The {worst} brings it in. {suits}{later}"
        return words + " Wild cards count as printed for this." * bool(game.wild)


def _new_cards(street: Street) -> tuple[str, ...]:
    return (*("down" if face == DOWN else "up" for face in street.faces), *["board"] * street.board)


def _deal_in_words(street: Street) -> str:
    if street.is_draw:
        return "Discards are replaced"
    if street.board:
        return f"{_NUMBERS[street.board].capitalize()} card{'s' * (street.board > 1)} to the board"
    runs = [(len(list(run)), side) for side, run in groupby(_new_cards(street))]
    (count, side), *rest = runs
    first = f"{_NUMBERS[count].capitalize()} card{'s' * (count > 1)} {side}"
    return listed([first, *(f"{_NUMBERS[count]} {side}" for count, side in rest)])
