"""Sorting a command line's words into hands, board and dead cards, where a shell has split them at the spaces."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from engine.cards import UNKNOWN, Cards
from engine.equity.typed import fewest_cards, read_cards
from engine.errors import Malformed
from engine.games import Game

Place = Literal["hands", "board", "dead"]
_BETWEEN_HANDS = ("v", "vs", "vs.", "versus")


class Sorted(NamedTuple):
    hands: list[Cards]
    board: Cards
    dead: Cards


def sort_words(game: Game, runs: Sequence[tuple[Place, Sequence[str]]]) -> Sorted:
    """`runs` are the words after each option, and those after none, in the order typed.

    An option takes its first word, and the single cards after that. The other words are hands. If the hands all stand
    elsewhere, it takes every word.
    """
    read = [(place, _cards_of(words, has_first=place != "hands")) for place, words in runs]
    are_hands_apart = sum(len(words) for place, words in read if place == "hands") >= 2
    hands: list[Cards] = []
    others: dict[Place, Cards] = {"board": (), "dead": ()}
    for place, words in read:
        if place != "hands":
            taken = len(words) if are_hands_apart else _taken(game, place, words)
            others[place] += tuple(card for cards in words[:taken] for card in cards)
            words = words[taken:]
        hands += words
    return Sorted(_joined(game, hands), others["board"], others["dead"])


def _cards_of(words: Sequence[str], *, has_first: bool) -> list[Cards]:
    """An option's first word counts even if it is empty, as in `--board ""`."""
    cards = [read_cards(word) for word in words if word.lower() not in _BETWEEN_HANDS]
    return [each for at, each in enumerate(cards) if each or (has_first and not at)]


def _taken(game: Game, place: Place, words: list[Cards]) -> int:
    taken = 1
    while taken < len(words) and len(words[taken]) == 1 and words[taken] != (UNKNOWN,):
        taken += 1
    if taken == 1 or fewest_cards(game) > 1:
        return taken
    if len(words) - taken < 2:
        return 1
    raise Malformed(
        f"In this game one card can be a hand, so write all the cards of --{place} as one word, "
        "and put the hands before it."
    )


def _joined(game: Game, words: list[Cards]) -> list[Cards]:
    """In a community game a hand has only one size, so `As Ah Ks Kh` can only be two of them."""
    if not game.has_board:
        return words
    size, hands = len(game.faces), list[Cards]()
    for cards in words:
        if hands and set(hands[-1]) != {UNKNOWN} and len(hands[-1]) + len(cards) <= size:
            hands[-1] += cards
        else:
            hands.append(cards)
    # `As Ks` is two hands that lack a card, and is better told so than that one hand is too few.
    return hands if len(hands) > 1 or len(words) != 2 else words
