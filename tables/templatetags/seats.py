"""A tag for the stack that a returning player must bring."""

from django import template
from django.contrib.auth.models import AnonymousUser

from accounts import clock
from accounts.models import User
from tables.models import Table
from tables.play import seating

register = template.Library()


@register.simple_tag
def returning_stack(table: Table, user: User | AnonymousUser) -> int:
    """What they must bring back to the table, where that is more than its buy-in. Otherwise 0."""
    if table.is_private or not user.pk:
        return 0
    chips = seating.buy_in_for(table, seating.recent_seat(table, user.pk, clock.now()))
    return chips if chips > table.buy_in else 0
