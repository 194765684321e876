"""Tags for the chat's limits and its reactions."""

from django import template

from tables.chat import history, pace
from tables.models import Reaction
from tables.models.chat import MAX_CHARACTERS

register = template.Library()


@register.simple_tag
def chat_limits() -> dict[str, int]:
    return {
        "characters": MAX_CHARACTERS,
        "burst": pace.MAX_BURST,
        "burst_seconds": pace.BURST.seconds,
        "shown": history.MAX_SHOWN,
    }


@register.simple_tag
def reaction_kinds() -> list[Reaction.Kind]:
    return list(Reaction.Kind)
