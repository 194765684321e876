"""Drawing the parts of live pages, with a cache of those that seldom change."""

from collections.abc import Hashable, Iterable
from functools import lru_cache
from typing import Any

from django.template.loader import render_to_string
from django.utils.safestring import SafeString
from django.utils.translation import get_language

NOTHING = SafeString("")


def draw(template: str, **context: Any) -> SafeString:
    """With no request, so that nothing of one person's can get in unless it is passed."""
    return SafeString(render_to_string(template, context).strip())


def draw_once(template: str, facts: Hashable, **context: Any) -> SafeString:
    """As `draw`, unless it has been drawn in this language with equal `facts`. They must decide all that it shows."""
    slot = _slot(template, get_language(), facts)
    if not slot:
        slot.append(draw(template, **context))
    return slot[0]


def joined(parts: Iterable[SafeString], between: str = "") -> SafeString:
    return SafeString(between.join(parts))


def filled(frame: SafeString, rows: SafeString) -> SafeString:
    """Put rows where a frame says `<!--rows-->`. The frame can then be cached while its rows change."""
    return SafeString(frame.replace("<!--rows-->", rows))


def forget() -> None:
    _slot.cache_clear()


@lru_cache(maxsize=3000)
def _slot(template: str, language: str, facts: Hashable) -> list[SafeString]:
    return []
