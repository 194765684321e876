"""The form fields for when a scheduled event starts, and how it repeats."""

from datetime import UTC, datetime, timedelta
from typing import Any
from zoneinfo import ZoneInfo

from django import forms
from django.utils.formats import date_format
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext, pgettext_lazy

from accounts import clock
from accounts.languages.words import fill
from accounts.time_zones import zone_choices
from tournaments.forms.local_time import WallClockField, readings
from tournaments.forms.terms import TermsForm
from tournaments.models import Tournament
from tournaments.running import series, term_changes
from tournaments.wording.terms import LABELS

FURTHEST_START = timedelta(days=2 * 366)


class StartFields(forms.Form):
    """A tournament and a club's cash night share these. `check_start` adds `starts_at` to the cleaned data."""

    start = WallClockField(label=pgettext_lazy("when it begins", "Start"))
    time_zone = forms.ChoiceField(label=gettext_lazy("Time zone"), choices=zone_choices, initial="UTC")
    reading = forms.TypedChoiceField(
        label=gettext_lazy("Which of the two?"),
        required=False,
        coerce=int,
        empty_value=None,
        widget=forms.RadioSelect,
        choices=[
            (0, gettext_lazy("The first, before the clocks go back")),
            (1, gettext_lazy("The second, after they have gone back")),
        ],
    )
    repeats = forms.ChoiceField(
        label=gettext_lazy("Repeat"),
        choices=Tournament.Repeats.choices,
        initial=Tournament.Repeats.NEVER,
        help_text=gettext_lazy("At the same local time. The next date opens as this one starts."),
    )
    applies_to = forms.ChoiceField(
        label=gettext_lazy("Change this date, or this and later ones?"),
        required=False,
        initial="this",
        widget=forms.RadioSelect,
        choices=[
            ("this", gettext_lazy("This date only")),
            ("later", gettext_lazy("This date and later ones")),
        ],
        help_text=gettext_lazy("A change to Repeat is always for the series."),
    )

    is_start_doubled = False

    def check_start(self) -> None:
        wall: datetime | None = self.cleaned_data.get("start")
        if not wall or not (zone := self.cleaned_data.get("time_zone")):
            return
        moments, when = readings(wall, ZoneInfo(zone)), _time_and_day(wall)
        place, self.is_start_doubled = zone.replace("_", " "), len(moments) > 1
        chosen = self.cleaned_data.get("reading") if self.is_start_doubled else 0
        if not self.is_start_doubled:
            # The page does not show that field, and so could not show its error.
            self.errors.pop("reading", None)
        if not moments:
            self.add_error(
                "start",
                fill(
                    _("There is no {when} in {place}: the clocks go forward past it."), when=when, place=place
                ),
            )
        elif chosen is None:
            self.add_error(
                "reading",
                fill(_("{when} comes twice in {place}, because the clocks go back."), when=when, place=place),
            )
        elif (start := moments[chosen].astimezone(UTC)) <= clock.now():
            there = clock.now().astimezone(ZoneInfo(zone))
            self.add_error(
                "start",
                fill(_("That has passed: in {place} it is {when}."), place=place, when=_time_and_day(there)),
            )
        elif start > clock.now() + FURTHEST_START:
            self.add_error("start", _("The start must be within two years."))
        else:
            self.cleaned_data["starts_at"] = start


class StartForm(StartFields, TermsForm):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.is_start_doubled = self.initial.get("reading") is not None
        if not self.edited or self.edited.repeats == Tournament.Repeats.NEVER:
            del self.fields["applies_to"]
        elif self.edited.series_terms:
            usual = Tournament(**series.usual_terms(self.edited).columns())
            differences = term_changes.changed_since(term_changes.fingerprint(usual), self.edited)
            terms = ", ".join(str(LABELS[term]) for term in differences) or _("Time zone")
            also = fill(
                _("This date has been edited alone, and later ones would take on that too: {terms}."),
                terms=terms.lower(),
            )
            self.fields["applies_to"].help_text = f"{self.fields['applies_to'].help_text} {also}"

    def initial_from(self, like: Tournament) -> dict[str, Any]:
        assert like.starts_at
        zone = ZoneInfo(like.time_zone)
        start = like.starts_at.astimezone(zone)
        wall = start.replace(tzinfo=None)
        own: dict[str, Any]
        if self.edited:
            own = {"reading": start.fold if len(readings(wall, zone)) > 1 else None}
        else:
            # A copy that repeated too would double every date of its original.
            own = {"repeats": Tournament.Repeats.NEVER}
            wall += timedelta(weeks=1 + max(0, (clock.now() - like.starts_at).days // 7))
        return super().initial_from(like) | own | {"start": wall}

    def clean(self) -> None:
        super().clean()
        self.check_start()

    def start_terms(self) -> dict[str, Any]:
        """The terms about the start, from a valid form."""
        typed, before = self.cleaned_data, self.edited
        local_time = typed["start"].time()
        if before and (before.starts_at, before.time_zone) == (typed["starts_at"], typed["time_zone"]):
            # On a day whose clocks skip the usual time, the start is not the time that repeats.
            local_time = before.local_time or local_time
        return {name: typed[name] for name in ("starts_at", "time_zone", "repeats")} | {
            "local_time": local_time
        }


def _time_and_day(moment: datetime) -> str:
    day = date_format(moment, pgettext("date format", "j F"))
    return fill(_("{time} on {day}"), time=date_format(moment, "H:i"), day=day)
