"""The names that the site suggests for a club's seasons and nights, which each reader gets in their own language.

A form stores one in its manager's language, as it does any name that is typed. So it is recognised when it is read.
"""

import re
from functools import cache

from django.conf import settings
from django.utils.translation import gettext, gettext_noop, override

_SUGGESTED = (
    gettext_noop("Season {number}"),
    gettext_noop("Night {number}"),
    gettext_noop("Cash night"),
    gettext_noop("Played elsewhere"),
)


def for_reader(stored: str) -> str:
    """Any other name comes back as it is."""
    for pattern, message in _patterns(tuple(code for code, _name in settings.LANGUAGES)):
        if found := pattern.fullmatch(stored):
            return gettext(message).format(**found.groupdict())
    return stored


@cache
def _patterns(languages: tuple[str, ...]) -> list[tuple[re.Pattern[str], str]]:
    patterns = []
    for language in (None, *languages):
        with override(language):
            for message in _SUGGESTED:
                pattern = re.escape(gettext(message)).replace(re.escape("{number}"), "(?P<number>[0-9]+)")
                patterns.append((re.compile(pattern), message))
    return patterns
