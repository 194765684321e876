"""A moment in a club's own zone, for text that no browser will convert."""

from datetime import datetime

from django.utils.formats import date_format

from accounts.models import Club


def in_words(moment: datetime, club: Club) -> str:
    """Such as "Thursday 11 March, 19:00 (London time)"."""
    place = club.time_zone.rpartition("/")[2].replace("_", " ")
    local = moment.astimezone(club.zone)
    # The sign in a name such as Etc/GMT+5 is the opposite of what people expect.
    is_a_place = "/" in club.time_zone and not club.time_zone.startswith("Etc/")
    zone = f"{place} time" if is_a_place else f"UTC{local:%z}" if local.utcoffset() else "UTC"
    return f"{date_format(local, 'l j F, H:i')} ({zone})"
