"""Why a move is good or bad, and the sentence for each reason."""

from enum import Enum

from engine.errors import gettext_noop as _
from engine.phrases import phrase


class Reason(Enum):
    """The values are stored."""

    WEAK_START = "weak-start"
    STRONG_START = "strong-start"
    PLAYABLE_START = "playable-start"
    GOOD_FOLD = "good-fold"
    FOLD_BEFORE_MORE = "fold-before-more"
    GOOD_CALL = "good-call"
    CALL_FOR_MORE = "call-for-more"
    GOOD_CHECK = "good-check"
    PATIENT_CHECK = "patient-check"
    VALUE_BET = "value-bet"
    FAIR_BET = "fair-bet"
    GOOD_BLUFF = "good-bluff"
    BRING_IN = "bring-in"
    GOOD_DRAW = "good-draw"
    GOOD_PAT = "good-pat"
    POWER = "power"

    LOW_IN_RANGE = "low-in-range"
    HIGH_IN_RANGE = "high-in-range"

    CLOSE = "close"
    RATHER_FOLD = "rather-fold"
    RATHER_CHECK = "rather-check"
    RATHER_CALL = "rather-call"
    RATHER_BET = "rather-bet"
    RATHER_BLUFF = "rather-bluff"
    RATHER_MORE = "rather-more"
    RATHER_LESS = "rather-less"
    PRIZES = "prizes"

    LOOSE_START = "loose-start"
    TIGHT_START = "tight-start"
    LOOSE_CALL = "loose-call"
    CALL_INTO_MORE = "call-into-more"
    TIGHT_FOLD = "tight-fold"
    FOLDED_DRAW = "folded-draw"
    FREE_FOLD = "free-fold"
    MISSED_BET = "missed-bet"
    MISSED_RAISE = "missed-raise"
    SMALL_BET = "small-bet"
    BAD_BLUFF = "bad-bluff"
    BAD_RAISE = "bad-raise"
    OVERBET = "overbet"
    BAD_DRAW = "bad-draw"
    BROKEN_HAND = "broken-hand"


def sentence(reason: Reason, *, equity: float, price: float, folds: float, after: float) -> str:
    """The sentence for `reason`. The numbers are those of `Verdict`."""
    facts = {"equity": equity, "price": price, "folds": folds, "after": after}
    template = _SENTENCES[reason]
    used = {name: round(100 * fact) for name, fact in facts.items() if f"{{{name}}}" in template}
    return phrase(template, **used)


_SENTENCES = {
    Reason.WEAK_START: _("This starting hand is too weak to play from here, so folding saves chips."),
    Reason.STRONG_START: _(
        "This starting hand is good enough to raise from here, which builds the pot or wins it at once."
    ),
    Reason.PLAYABLE_START: _("This starting hand is worth the price of seeing more cards."),
    Reason.GOOD_FOLD: _(
        "A call needs to win {price}% of the time and your hand wins about {equity}%, so folding saves chips."
    ),
    Reason.FOLD_BEFORE_MORE: _(
        "Your hand wins about {equity}% of the time, but more bets are likely to follow, so folding is sound."
    ),
    Reason.GOOD_CALL: _(
        "A call needs to win {price}% of the time and your hand wins about {equity}%, so it is worth calling."
    ),
    Reason.CALL_FOR_MORE: _(
        "Your hand wins only about {equity}% of the time, but the chips that may still go in make up for the price."
    ),
    Reason.GOOD_CHECK: _(
        "Your hand wins about {equity}% of the time, so checking keeps you in without risking more chips."
    ),
    Reason.PATIENT_CHECK: _(
        "Your hand wins about {equity}% of the time, but a bet would drive out worse hands, so checking is sound."
    ),
    Reason.VALUE_BET: _("Your hand wins about {equity}% of the time, so betting makes worse hands pay."),
    Reason.FAIR_BET: _("Your hand wins about {equity}% of the time, which is enough to put more chips in."),
    Reason.GOOD_BLUFF: _(
        "Your hand wins only about {equity}% of the time, "
        "but this bet takes the pot at once about {folds}% of the time."
    ),
    Reason.BRING_IN: _(
        "Your hand is not strong enough to bet more, so the bring-in is all that it should pay."
    ),
    Reason.GOOD_DRAW: _("This draw keeps your most useful cards, and wins about {after}% of the time."),
    Reason.GOOD_PAT: _("Your hand already wins about {after}% of the time, and drawing would hardly help."),
    Reason.POWER: _("Your hand wins about {equity}% of the time; the coach does not judge powers."),
    Reason.LOW_IN_RANGE: _(
        "Your hand beats only a bluff and is among the weakest that you could hold here, so it is one to fold."
    ),
    Reason.HIGH_IN_RANGE: _(
        "Your hand is among the best that you could hold here, so folding it would let rivals bluff you too easily."
    ),
    Reason.CLOSE: _(
        "This is a close choice: your hand wins about {equity}% of the time, and little is lost either way."
    ),
    Reason.RATHER_FOLD: _(
        "Folding looks better with a hand that wins about {equity}% of the time, "
        "but it depends on how your rivals play."
    ),
    Reason.RATHER_CHECK: _(
        "Checking looks better with a hand that wins about {equity}% of the time, "
        "but it depends on how your rivals play."
    ),
    Reason.RATHER_CALL: _(
        "Calling looks better with a hand that wins about {equity}% of the time, "
        "but it depends on how your rivals play."
    ),
    Reason.RATHER_BET: _(
        "A bet or raise looks better with a hand that wins about {equity}% of the time, "
        "but it depends on how your rivals play."
    ),
    Reason.RATHER_BLUFF: _(
        "A bluff might take the pot about {folds}% of the time, but it is fine not to try one."
    ),
    Reason.RATHER_MORE: _("Betting is right, and a larger bet might win more."),
    Reason.RATHER_LESS: _("Betting is right, and a smaller bet might do as much with less risk."),
    Reason.PRIZES: _(
        "Playing on would win chips on average, but near the prizes it can be right to protect your stack."
    ),
    Reason.LOOSE_START: _(
        "This starting hand wins only about {equity}% of the time here, which is too little to put in more chips."
    ),
    Reason.TIGHT_START: _(
        "This starting hand wins about {equity}% of the time here, which is too good to fold."
    ),
    Reason.LOOSE_CALL: _(
        "A call needs to win {price}% of the time, "
        "but against the hands that bet like this yours wins only about {equity}%."
    ),
    Reason.CALL_INTO_MORE: _(
        "Your hand wins about {equity}% of the time, which is too little to pay for this bet and those that may follow."
    ),
    Reason.TIGHT_FOLD: _(
        "A call needs to win only {price}% of the time and your hand wins about {equity}%, so folding gives chips away."
    ),
    Reason.FOLDED_DRAW: _(
        "Your hand wins about {equity}% of the time, and can win a big pot when it does, so it is worth playing on."
    ),
    Reason.FREE_FOLD: _("There is nothing to call, so checking keeps you in the hand for free."),
    Reason.MISSED_BET: _(
        "Your hand wins about {equity}% of the time, so checking misses the chips that worse hands would pay."
    ),
    Reason.MISSED_RAISE: _(
        "Your hand wins about {equity}% of the time, so not raising misses the chips that worse hands would pay."
    ),
    Reason.SMALL_BET: _(
        "Your hand wins about {equity}% of the time, and worse hands would pay a much larger bet."
    ),
    Reason.BAD_BLUFF: _(
        "This bet takes the pot only about {folds}% of the time, and when it is called your hand wins about {after}%."
    ),
    Reason.BAD_RAISE: _(
        "This bet is called mostly by better hands, against which yours wins only about {after}% of the time."
    ),
    Reason.OVERBET: _(
        "This bet risks too much for the pot: when it is called, your hand wins only about {after}% of the time."
    ),
    Reason.BAD_DRAW: _(
        "The cards that you keep win about {after}% of the time, where the best draw wins about {equity}%."
    ),
    Reason.BROKEN_HAND: _(
        "Your hand wins about {equity}% of the time as it is, and only about {after}% after this draw."
    ),
}
