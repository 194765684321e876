"""A time on somebody's wall clock, which a change of the clocks may skip or repeat."""

from datetime import UTC, datetime
from typing import Any
from zoneinfo import ZoneInfo

from django import forms
from django.utils.translation import gettext_lazy as _


class WallClockField(forms.Field):
    """A field that gives a datetime without a zone."""

    widget = forms.DateTimeInput({"type": "datetime-local"}, format="%Y-%m-%dT%H:%M")
    default_error_messages = dict.fromkeys(("required", "invalid"), _("Choose a date and a time."))

    def to_python(self, value: Any) -> datetime | None:
        if value in self.empty_values:
            return None
        try:
            moment = datetime.fromisoformat(str(value).strip())
        except ValueError:
            moment = None
        # A change of zone overflows in the calendar's first and last years.
        if moment is None or moment.tzinfo or not 1 < moment.year < 9999 or ":" not in str(value):
            raise forms.ValidationError(self.error_messages["invalid"])
        return moment.replace(second=0, microsecond=0)


def readings(wall: datetime, zone: ZoneInfo) -> list[datetime]:
    """The moments at which the zone's clocks show `wall`: none if they skip it, and two if they go back."""
    first, second = (wall.replace(tzinfo=zone, fold=fold) for fold in (0, 1))
    if first.utcoffset() == second.utcoffset():
        return [first]
    return [first, second] if first.astimezone(UTC) < second.astimezone(UTC) else []
