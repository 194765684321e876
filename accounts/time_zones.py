"""The time zones that forms offer, and a zone and a moment in it in words."""

from datetime import datetime
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from django.utils.formats import date_format
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from accounts.languages.words import fill


@cache
def zone_choices() -> list[tuple[str, str]]:
    """The time zones on offer. Old names such as Asia/Calcutta stay, because browsers still report them."""
    places = sorted(name for name in available_timezones() if "/" in name)
    return [(name, name.replace("_", " ")) for name in ("UTC", *places)]


def zone_words(zone: str, at: datetime | None = None) -> str:
    """Such as "London time". A zone that is no place has its offset from UTC."""
    # The sign in a name such as Etc/GMT+5 is the opposite of what people expect.
    if "/" in zone and not zone.startswith("Etc/"):
        return fill(_("{place} time"), place=zone.rpartition("/")[2].replace("_", " "))
    local = at.astimezone(ZoneInfo(zone)) if at else datetime.now(ZoneInfo(zone))
    return f"UTC{local:%z}" if local.utcoffset() else "UTC"


def moment_words(moment: datetime, zone: str) -> str:
    """Such as "Thursday 11 March, 19:00 (London time)", for text that no browser will convert."""
    local = date_format(moment.astimezone(ZoneInfo(zone)), pgettext("date format", "l j F, H:i"))
    return f"{local} ({zone_words(zone, moment)})"
