"""A move in the words of the button that would make it."""

from django.utils.translation import pgettext

from accounts.languages.numbers import chips
from accounts.languages.words import fill
from engine.actions import BringIn, Call, Check, Discard, Fold, Move, Raise
from engine.commentary import printed
from engine.decisions import BetDecision, BringInDecision
from engine.view import View


def move_in_words(move: Move, seen: View) -> str:
    """A bet, bring-in or discard of the player who has `seen` before them."""
    match move, seen.decision:
        case Fold(), _:
            return pgettext("button", "Fold")
        case Check(), _:
            return pgettext("button", "Check")
        case Discard(cards=()), _:
            return pgettext("button", "Stand pat")
        case Discard(cards=cards), _:
            return fill(pgettext("a move", "Discard {cards}"), cards=printed(cards))
        case Call(), BetDecision(options=options):
            words, amount = pgettext("button", "Call %(amount)s"), options.call
        case BringIn(), BringInDecision(options=options):
            words, amount = pgettext("button", "Bring in %(amount)s"), options.call
        case Raise(to=amount), _ if seen.is_completion:
            words = pgettext("button", "Complete %(amount)s")
        case Raise(to=amount), _ if seen.bet:
            words = pgettext("button", "Raise to %(amount)s")
        case Raise(to=amount), _:
            words = pgettext("button", "Bet %(amount)s")
        case _:
            raise ValueError(f"{move} is no bet, bring-in or discard here.")
    return words % {"amount": chips(amount)}
