"""Tags for the terms of a seat: what its table plays, its buy-in, and the stack that a returning player must bring."""

from django import template
from django.contrib.auth.models import AnonymousUser

from accounts import clock
from accounts.models import User
from engine.bots.styles import Style
from tables.models import Table
from tables.play import seating
from tables.wording import terms
from tables.wording.stakes import StakesKind

register = template.Library()
register.filter("plays", terms.title)
register.filter(terms.listed_stakes)
register.filter("buy_in", terms.buy_in)
register.filter("stakes_written", StakesKind.written)


@register.filter
def bot_style(style: str) -> str:
    return terms.bot_style(Style(style))


@register.simple_tag
def returning_stack(table: Table, user: User | AnonymousUser) -> int:
    """What they must bring back to the table, where that is more than its least buy-in. Otherwise 0."""
    if table.is_private or not user.pk:
        return 0
    least = table.buy_ins.start
    chips = seating.buy_in_for(table, seating.recent_seat(table, user.pk, clock.now()), least)
    return chips if chips > least else 0
