"""Tags that lead to the puzzles from other pages, and the profile's recurring mistakes."""

from typing import Any

from django import template

from accounts.models import User
from tables.coach.leaks.trends import leaks_of
from tables.coach.puzzles import sets
from tables.coach.puzzles.sittings import just_left, titles_of

register = template.Library()


@register.inclusion_tag("learn/offer.html")
def offer_to_learn(user: User) -> dict[str, Any]:
    """For the front page, where somebody lands who has left a table."""
    table_id = just_left(user)
    return {"table_id": table_id, "title": table_id and titles_of([table_id])[table_id]}


@register.inclusion_tag("learn/leaks.html")
def recurring_mistakes(user: User) -> dict[str, Any]:
    return {"leaks": leaks_of(user)}


@register.simple_tag
def puzzles_in_a_round() -> int:
    return sets.ROUND
