from django import template

from tables.chat import history, talk
from tables.models.chat import MOST_CHARACTERS

register = template.Library()


@register.simple_tag
def chat_limits() -> dict[str, int]:
    return {
        "characters": MOST_CHARACTERS,
        "burst": talk.MOST_IN_A_BURST,
        "burst_seconds": talk.BURST.seconds,
        "shown": history.MOST_SHOWN,
    }
