"""The kinds of mistake that the coach tells apart."""

from enum import Enum

from engine.phrases import phrase


class Leak(Enum):
    """A kind of mistake. The values are stored."""

    LOOSE_START = "loose-start"
    TIGHT_START = "tight-start"
    LOOSE_CALL = "loose-call"
    TIGHT_FOLD = "tight-fold"
    FREE_FOLD = "free-fold"
    MISSED_VALUE = "missed-value"
    BAD_BLUFF = "bad-bluff"
    OVERBET = "overbet"
    BAD_DRAW = "bad-draw"

    @property
    def title(self) -> str:
        return _WORDS[self][0]

    @property
    def tip(self) -> str:
        """One sentence on how to avoid it."""
        return _WORDS[self][1]


_WORDS = {
    Leak.LOOSE_START: (
        phrase("Playing weak starting hands"),
        phrase("Fold most starting hands, and more of them after a raise or with many players behind you."),
    ),
    Leak.TIGHT_START: (
        phrase("Folding good starting hands"),
        phrase("The best starting hands bring most of your winnings, so raise with them."),
    ),
    Leak.LOOSE_CALL: (
        phrase("Calling with too little"),
        phrase("Before you call, ask which hands would bet like this, and how many of them you beat."),
    ),
    Leak.TIGHT_FOLD: (
        phrase("Folding too much"),
        phrase("Compare the call with the pot: the smaller the bet, the less often you need to win."),
    ),
    Leak.FREE_FOLD: (
        phrase("Folding when checking is free"),
        phrase("With nothing to call, check: it costs nothing, and you may still win."),
    ),
    Leak.MISSED_VALUE: (
        phrase("Betting too little with strong hands"),
        phrase("When worse hands would call, bet or raise, so that they pay you."),
    ),
    Leak.BAD_BLUFF: (
        phrase("Betting weak hands"),
        phrase("Bluff against few rivals, when they have shown weakness and your hand can still improve."),
    ),
    Leak.OVERBET: (
        phrase("Risking too much"),
        phrase("Keep bets in step with the pot: a huge one is called only by the hands that beat you."),
    ),
    Leak.BAD_DRAW: (
        phrase("Drawing the wrong cards"),
        phrase("Keep a made hand whole, and otherwise keep only the cards that work together."),
    ),
}
