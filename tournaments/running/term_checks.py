"""Whether the terms of rebuys, the add-on and bounties agree with each other and with the rest."""

from collections.abc import Iterator

from django.conf import settings
from django.utils.translation import gettext as _

from accounts.amounts import MAX_CHIPS
from accounts.languages.words import fill
from accounts.refusal import Refused
from tournaments.models import Tournament
from tournaments.running.terms import Terms

MAX_REBUYS = 100
MAX_REBUY_LEVELS = 100


def require_sound(terms: Terms) -> None:
    for _name, fault in faults(terms):
        raise Refused(fault)


def faults(terms: Terms) -> Iterator[tuple[str, str]]:
    """Each fault as the name of a term and a sentence, for a form to show beside that field."""
    if terms.kind == Tournament.Kind.SPIN and (terms.rebuys or terms.add_on_chips or terms.bounty):
        yield "bounty" if terms.bounty else "rebuys", _("A Spin has no rebuys, add-on or bounty.")
    yield from _rebuy_faults(terms)
    if not 0 <= terms.bounty <= terms.entry:
        yield (
            "bounty",
            fill(_("The bounty is part of the entry, so it can be from 0 to {entry:,}."), entry=terms.entry),
        )
    if terms.is_progressive and not terms.bounty:
        yield "bounty", _("Say how much of the entry is the bounty.")
    if terms.bots_fill and not terms.is_for_chips:
        yield from _bot_price_faults(terms)


def _bot_price_faults(terms: Terms) -> Iterator[tuple[str, str]]:
    """The house pays for what bots buy, and they accept a deal by ICM.

    So other prices would give a person its credits at no risk: by leaving dear chips to the bots, or by taking a cheap
    rebuy at once, which a bot does not. Every bot takes the add-on, so that may be cheap.
    """
    most, to_pool = settings.BOT_TABLE_MOST_BUY_IN, max(0, terms.entry - terms.bounty)
    if terms.rebuy_price > most:
        yield "rebuy_price", fill(_("With bots, a rebuy can cost at most {most:,}."), most=most)
    elif terms.rebuys and terms.rebuy_price != to_pool:
        yield (
            "rebuy_price",
            fill(_("With bots, a rebuy costs what an entry puts in the pool: {to_pool:,}."), to_pool=to_pool),
        )
    if terms.add_on_price > (dearest := min(most, to_pool * terms.add_on_chips // terms.stack)):
        yield (
            "add_on_price",
            fill(_("With bots, an add-on of that many chips can cost at most {dearest:,}."), dearest=dearest),
        )


def _rebuy_faults(terms: Terms) -> Iterator[tuple[str, str]]:
    limits = {"rebuys": MAX_REBUYS, "rebuy_levels": MAX_REBUY_LEVELS}
    for name, most in (
        limits | dict.fromkeys(("rebuy_price", "add_on_chips", "add_on_price"), MAX_CHIPS)
    ).items():
        if not 0 <= getattr(terms, name) <= most:
            yield name, fill(_("Give a number from 0 to {most:,}."), most=most)
    if (terms.rebuys or terms.add_on_chips) and not terms.rebuy_levels:
        yield "rebuy_levels", _("Say after which level rebuys close and the add-on is offered.")
    if (terms.rebuy_price or (terms.rebuy_levels and not terms.add_on_chips)) and not terms.rebuys:
        yield "rebuys", _("Say how many times each player may rebuy.")
    if terms.add_on_price and not terms.add_on_chips:
        yield "add_on_chips", _("Say how many chips the add-on gives.")
