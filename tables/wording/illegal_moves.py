"""The engine's reason for refusing a move, for a player to read."""

from django.utils.translation import gettext

from engine.errors import Illegal


def in_words(error: Illegal) -> str:
    """`str(error)` is always English. This looks its template up in the reader's language."""
    return gettext(error.template).format(**error.values)
