"""A game in words, from nothing but its definition."""

from dataclasses import dataclass
from itertools import groupby

from engine.cards import rank_name, rank_plural
from engine.commentary import listed, wild_names
from engine.games import DOWN, UP, Game, Limit, Street

_NUMBERS = "no one two three four five six seven eight nine".split()


@dataclass(frozen=True)
class Round:
    """A deal and the betting after it."""

    name: str
    words: str
    cards: tuple[str, ...]
    """`down`, `up` or `board` for each new card."""


@dataclass(frozen=True)
class Facts:
    game: Game

    @property
    def summary(self) -> str:
        game = self.game
        down, up = _NUMBERS[game.faces.count(DOWN)], _NUMBERS[game.faces.count(UP)]
        stud = f"stud, {down} down and {up} up" if DOWN in game.faces else f"stud, all {up} up"
        parts = [
            stud if game.has_up_cards else f"{down} private, {_NUMBERS[game.board_size]} shared",
            game.exactly and f"use exactly {_NUMBERS[game.exactly]}",
            game.wild and f"{wild_names(game.wild)} wild",
            game.follow and f"follow the {rank_name(game.follow)}",
            game.has_powers and "powers",
            game.limit.value,
        ]
        return " · ".join(str(part) for part in parts if part).capitalize()

    @property
    def rounds(self) -> list[Round]:
        return [
            Round(self.game.street_name(index), _deal_in_words(street), _new_cards(street))
            for index, street in enumerate(self.game.streets)
        ]

    @property
    def rules(self) -> list[tuple[str, str]]:
        rules = {
            "Your hand": self._hand,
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
    def _wild_cards(self) -> str:
        game = self.game
        if not game.wild:
            return ""
        always = f"{wild_names(game.wild).capitalize()} are wild, wherever they lie."
        if not game.follow:
            return always
        return (
            f"{always} So is the rank of the up card that follows the latest face-up {rank_name(game.follow)}, "
            f"which can change during the hand. If no up card is left to follow one of the "
            f"{rank_plural(game.follow)}, an extra card is turned to decide."
        )

    @property
    def _forced_bets(self) -> str:
        times = self.game.ante
        ante = f"Everyone antes {'' if times == 1 else f'{times} times '}the table’s minimum bet."
        blinds = "The big blind is the minimum bet, and the small blind half of it."
        cash = (
            f"{ante} There are no blinds."
            if not self.game.has_blinds
            else f"{ante} {blinds}"
            if times
            else blinds
        )
        return f"{cash} In a tournament the level sets the amounts instead, and they rise."

    @property
    def _limit(self) -> str:
        if self.game.limit is Limit.POT_LIMIT:
            return "Pot limit: you can raise by as much as the pot would hold after your call."
        return "No limit: you can bet everything in front of you."

    @property
    def _first_to_act(self) -> str:
        if self.game.opens_by_showing:
            wilds = " Wild cards count as printed for this." if self.game.wild else ""
            return f"Whoever shows the best up cards, worked out afresh each round.{wilds}"
        return "Preflop, the player after the big blind. From then on, the first player left of the button."


def _new_cards(street: Street) -> tuple[str, ...]:
    return (*("down" if face == DOWN else "up" for face in street.faces), *["board"] * street.board)


def _deal_in_words(street: Street) -> str:
    if street.board:
        return f"{_NUMBERS[street.board].capitalize()} card{'s' * (street.board > 1)} to the board"
    runs = [(len(list(run)), side) for side, run in groupby(_new_cards(street))]
    (count, side), *rest = runs
    first = f"{_NUMBERS[count].capitalize()} card{'s' * (count > 1)} {side}"
    return listed([first, *(f"{_NUMBERS[count]} {side}" for count, side in rest)])
