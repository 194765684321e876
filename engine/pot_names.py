"""What the pots, their halves and the two boards are called."""

from engine.events import Won
from engine.phrases import phrase, phrase_in
from engine.ranking import Ranking
from engine.view import View

_NAMES = (
    (phrase("the first run"), phrase("the second run")),
    (phrase("the first board"), phrase("the second board")),
)
_LABELS = ((phrase("First run"), phrase("Second run")), (phrase("First board"), phrase("Second board")))
_PLACES = (
    (phrase("on the first run"), phrase("on the second run")),
    (phrase("on the first board"), phrase("on the second board")),
)


def board_name(seen: View, board: int) -> str:
    """The name of one of two boards or runs, such as "the second run"."""
    return _NAMES[seen.opening.boards == 2][board]


def board_label(seen: View, board: int) -> str:
    """Such as "Second run"."""
    return _LABELS[seen.opening.boards == 2][board]


def on_board(seen: View, board: int) -> str:
    """Such as "on the second run". Some languages join the preposition to the article."""
    return _PLACES[seen.opening.boards == 2][board]


def pot_name(index: int, pots: int) -> str:
    """The name of pot `index` when there are `pots` in all, such as "the main pot"."""
    if index == 0:
        return phrase("the pot") if pots == 1 else phrase("the main pot")
    return phrase("the side pot") if pots == 2 else phrase("side pot {number}", number=index)


def prize_name(seen: View, won: Won) -> str:
    """What was won, or shared: such as "the low half of the main pot on the first board".

    It can be a verb's object, but cannot follow a preposition in every language.
    """
    if won.half is None:
        name = pot_name(won.pot, len(seen.pots))
    elif won.half is Ranking.HIGH:
        name = phrase("the high half {of_pot}", of_pot=_of_pot(won.pot, len(seen.pots)))
    else:
        name = phrase("the low half {of_pot}", of_pot=_of_pot(won.pot, len(seen.pots)))
    if won.board is None:
        return name
    return phrase_in("prize", "{pot} {on_board}", pot=name, on_board=on_board(seen, won.board))


def _of_pot(index: int, pots: int) -> str:
    if index == 0:
        return phrase("of the pot") if pots == 1 else phrase("of the main pot")
    return phrase("of the side pot") if pots == 2 else phrase("of side pot {number}", number=index)
