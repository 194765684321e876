"""The time zones that forms offer."""

from functools import cache
from zoneinfo import available_timezones


@cache
def zone_choices() -> list[tuple[str, str]]:
    """The time zones on offer. Old names such as Asia/Calcutta stay, because browsers still report them."""
    places = sorted(name for name in available_timezones() if "/" in name)
    return [(name, name.replace("_", " ")) for name in ("UTC", *places)]
