"""What the player on turn can do, as the end of the sentence "Ada can …"."""

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from accounts.languages.words import fill
from engine.hand import Hand
from engine.legal import Legal, is_completion


def choices_in_words(hand: Hand, options: Legal) -> str:
    if hand.is_bring_in_due:
        post = fill(pgettext("Ada can…", "bring it in for {amount:,}"), amount=options.call)
        if not options.raise_to:
            return post
        return fill(_("{first}, or {last}"), first=post, last=_raising(hand, *options.raise_to))
    fold, stay = pgettext("Ada can…", "fold"), pgettext("Ada can…", "check")
    if options.call:
        stay = fill(pgettext("Ada can…", "call {amount:,}"), amount=options.call)
    if not options.raise_to:
        return fill(_("{first} or {last}"), first=fold, last=stay)
    return fill(_("{first}, or {last}"), first=f"{fold}, {stay}", last=_raising(hand, *options.raise_to))


def _raising(hand: Hand, least: int, most: int) -> str:
    if is_completion(hand):
        words = pgettext("Ada can…", "complete to {most:,}")
    elif least == most:
        words = (
            pgettext("Ada can…", "raise to {most:,}") if hand.bet else pgettext("Ada can…", "bet {most:,}")
        )
    elif hand.bet:
        words = pgettext("Ada can…", "raise to anything from {least:,} to {most:,}")
    else:
        words = pgettext("Ada can…", "bet anything from {least:,} to {most:,}")
    return fill(words, least=least, most=most)
