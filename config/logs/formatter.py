"""The log formatter. A line holds no card or secret address, and no traceback where the cause lies outside the site."""

import errno
import logging
import re

from django.core.exceptions import DisallowedHost

from engine.cards import DECK

_CARDS = re.compile(
    r"\b(?:[2-9TJQKA][cdhs])+\b|(?:10|[2-9JQKA])[♣♦♥♠]|Card\(.*?\)|" + "|".join(card.name for card in DECK)
)
_SECRET_PATHS = re.compile(r"(/(?:calendar|club-mail/\w+)/)[0-9a-f]{8,}")


class Formatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        """Format a record without an exception's message, which may quote a hand or a whole row."""
        if brief := _in_brief(record):
            record = logging.makeLogRecord(vars(record) | {"msg": brief, "args": (), "exc_info": None})
        text = _CARDS.sub("??", _SECRET_PATHS.sub(r"\1…", super().format(record)))
        if left_out := getattr(record, "left_out", 0):
            text += f"\n{left_out:,} more like it were left out before this one."
        elif getattr(record, "is_last_in_full", False):
            text += "\nThis keeps happening. While it does, it is logged ever more rarely."
        return text


def _in_brief(record: logging.LogRecord) -> str | None:
    """One line for an error from outside the site. These come every second for as long as their cause lasts."""
    error = record.exc_info[1] if record.exc_info else None
    if isinstance(error, DisallowedHost):
        return (
            f"{str(error).partition('. You may')[0].removesuffix('.')}. The site answers at FIFTHSTREET_URL."
        )
    # These two go by name, so that a site without Redis or PostgreSQL need not load their libraries.
    if any(kind.__name__ == "RedisError" for kind in type(error).__mro__):
        return f"Redis cannot be used: {error}"
    if error and type(error.__cause__).__name__ == "PoolTimeout":
        return f"PostgreSQL is down, or all this process's connections are in use: {error}"
    if error and _is_disk_failure(error):
        return f"The disk is full, or cannot be written: {str(error).splitlines()[0]}"
    return None


def _is_disk_failure(error: BaseException) -> bool:
    cause = error.__cause__ or error
    return (
        getattr(cause, "errno", None) == errno.ENOSPC
        or getattr(cause, "sqlite_errorname", "").startswith(("SQLITE_FULL", "SQLITE_IOERR"))
        or type(cause).__name__ == "DiskFull"
    )
