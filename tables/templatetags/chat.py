"""A tag for the chat's limits."""

from django import template

from tables.chat import history, sending
from tables.models.chat import MAX_CHARACTERS

register = template.Library()


@register.simple_tag
def chat_limits() -> dict[str, int]:
    return {
        "characters": MAX_CHARACTERS,
        "burst": sending.MAX_BURST,
        "burst_seconds": sending.BURST.seconds,
        "shown": history.MAX_SHOWN,
    }
