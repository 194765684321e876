"""A tag for the leaderboards' limits."""

from django import template

from tables.history import scoring

register = template.Library()


@register.simple_tag
def leaderboard_limits() -> dict[str, int]:
    return {
        "cap": scoring.monthly_cap(),
        "new_days": scoring.NEW_ACCOUNT_DAYS,
        "field": scoring.MAX_TRACKED_FIELD,
    }
