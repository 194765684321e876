"""Tags for the coach's parts of the replayer, the list of hands and the help."""

from django import template

from accounts.models import User
from accounts.plumbing.rate_limits import REVIEWS
from tables.coach.panels import HandPanel, ListPanel, hand_panel, list_panel
from tables.history.listing import Listed
from tables.models import Review

register = template.Library()


@register.simple_tag
def review_of_hand(user: User, hand_id: int) -> HandPanel:
    return hand_panel(user, hand_id)


@register.simple_tag
def reviews_of_hands(user: User, hands: list[Listed]) -> ListPanel:
    return list_panel(user, [hand.id for hand in hands])


@register.filter
def review_for(panel: ListPanel, hand_id: int) -> Review | None:
    return panel.reviews.get(hand_id)


@register.simple_tag
def reviews_an_hour() -> int:
    return REVIEWS.limit
