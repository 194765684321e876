"""The settings that staff change while the site runs. Each process reads them again every few seconds."""

from math import inf
from time import monotonic

from django.conf import settings
from django.db import DatabaseError
from django.db.models import QuerySet
from django.utils.text import slugify

from accounts.models import SiteSettings
from accounts.plumbing.compiled import compiled

USUAL_NAME = "Fifth Street"

_row = SiteSettings()
_read_at = -inf


def current() -> SiteSettings:
    """The site's settings. The object is shared between threads, so only read it."""
    return _row if monotonic() - _read_at < settings.SITE_SETTINGS_SECONDS else fresh()


@compiled
def _stored() -> QuerySet[SiteSettings]:
    return SiteSettings.objects.order_by("pk")[:1]


def fresh() -> SiteSettings:
    global _row, _read_at
    row = next(iter(_stored()), None) or SiteSettings()
    _row, _read_at = row, monotonic()
    return row


def name() -> str:
    """The site's name. Error pages show it too, and may have no database."""
    try:
        return current().name or USUAL_NAME
    except DatabaseError:
        return _row.name or USUAL_NAME


def file_name(ending: str) -> str:
    """The name of a download, which starts with the site's."""
    return f"{slugify(name(), allow_unicode=True) or 'poker'}-{ending}"


def starting_credits() -> int:
    chosen = current().starting_credits
    return settings.STARTING_CREDITS if chosen is None else chosen


def top_up_credits() -> int:
    chosen = current().top_up_credits
    return settings.TOP_UP_CREDITS if chosen is None else chosen


def webhook_hosts() -> list[str]:
    """In lower case, each with its port unless that is 443."""
    return current().webhook_hosts.split()


def is_in_maintenance(*, believed: bool = False) -> bool:
    """Whether maintenance mode is on.

    A change from what is `believed` is confirmed, or a process with an old copy could undo another's work.
    """
    return believed if current().is_in_maintenance == believed else fresh().is_in_maintenance
