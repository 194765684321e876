"""Tags for the coach's parts of the replayer, the list of hands and the help."""

from django import template
from django.utils.translation import gettext as _

from accounts.languages.words import fill
from accounts.models import User
from accounts.plumbing.rate_limits import REVIEWS
from tables.coach.panels import HandPanel, ListPanel, hand_panel, list_panel
from tables.history.listing import Listed
from tables.history.luck import Unit
from tables.models import AllInLuck, Review

register = template.Library()


@register.simple_tag
def review_of_hand(user: User, hand_id: int) -> HandPanel:
    return hand_panel(user, hand_id)


@register.simple_tag
def luck_in_hand(user: User, hand_id: int) -> str:
    """Empty without an all-in, and until its luck has been counted."""
    found = AllInLuck.objects.visible_to(user).filter(hand=hand_id).first()
    if found is None or not found.chips:
        return ""
    if found.chips > 0:
        # Translators: The amount is such as "120 chips".
        words = _("In this all-in, luck gave you {amount}.")
    else:
        words = _("In this all-in, luck cost you {amount}.")
    return fill(words, amount=Unit.CHIPS.of(abs(found.chips)))


@register.simple_tag
def reviews_of_hands(user: User, hands: list[Listed]) -> ListPanel:
    return list_panel(user, [hand.id for hand in hands])


@register.filter
def review_for(panel: ListPanel, hand_id: int) -> Review | None:
    return panel.reviews.get(hand_id)


@register.simple_tag
def reviews_an_hour() -> int:
    return REVIEWS.limit
