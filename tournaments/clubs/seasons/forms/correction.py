"""The form that corrects a night, with a row for each player."""

import re
from dataclasses import dataclass
from decimal import Decimal
from typing import Any

from django import forms
from django.utils.translation import gettext, gettext_lazy

from accounts.languages.words import fill
from accounts.names import tidy
from accounts.plumbing.form_fields import TitleField
from engine.notation.night_results.cells import is_grouped, is_name, is_number_name, place_in
from engine.notation.night_results.draft import MAX_KNOCK_OUTS
from engine.notation.night_results.names import MAX_NAME_LENGTH
from tournaments.clubs.seasons import days
from tournaments.clubs.seasons.correcting import Placing, has_places
from tournaments.clubs.seasons.forms.fields import DayField, ReasonField
from tournaments.clubs.seasons.planning import MAX_TITLE
from tournaments.clubs.seasons.roster import Roster
from tournaments.models import Evening

MAX_ROWS = 300
"""On one page. A request can have only so many fields."""
SPARE_ROWS = 3


@dataclass
class Row:
    player: str = ""
    """The id of whose row it was when the page was opened."""
    place: str = ""
    name: str = ""
    knock_outs: str = ""
    error: str = ""


class CorrectionForm(forms.Form):
    title = TitleField(label=gettext_lazy("Title"), max_length=MAX_TITLE)
    day = DayField(label=gettext_lazy("Date"))
    counts = forms.BooleanField(label=gettext_lazy("Counts toward the season"), required=False)
    reason = ReasonField()

    def __init__(self, data: Any, evening: Evening, roster: Roster, *, first: int = 0) -> None:
        day = days.day_of(roster.club, evening.starts_at)
        super().__init__(data, initial={"title": evening.shown_title, "day": day, "counts": evening.counts})
        self.evening, self.roster = evening, roster
        # A page that was opened while the game was on had only the one box.
        if evening.status != Evening.Status.FINISHED or (data and "title" not in data):
            del self.fields["title"], self.fields["day"]
        if evening.kind == Evening.Kind.CASH:
            del self.fields["counts"]
        self.results = list(evening.results.order_by("place", "pk")) if has_places(evening) else []
        self.placings: list[Placing] | None = None
        if data:
            columns = (data.getlist(name) for name in ("player", "place", "name", "knock_outs"))
            self.rows = [Row(*map(tidy, cells)) for cells in zip(*columns, strict=False)]
        else:
            self.rows = [
                Row(str(r.player_id), str(r.place), roster.players[r.player_id].name, str(r.knock_outs or ""))
                for r in self.results[first : first + MAX_ROWS]
            ]
            self.rows += [Row() for _ in range(SPARE_ROWS * has_places(evening))]

    def clean_title(self) -> str:
        """A suggested title that comes back in the reader's language is no correction."""
        title: str = self.cleaned_data["title"]
        return self.evening.title if title == self.evening.shown_title else title

    def clean(self) -> None:
        if not self.rows:
            return
        on_page = {row.player for row in self.rows}
        self.placings = [
            Placing(
                self.roster.person_of(self.roster.players[each.player_id]), each.place or 0, each.knock_outs
            )
            for each in self.results
            if str(each.player_id) not in on_page
        ]
        for row in (row for row in self.rows if row.name):
            try:
                self.placings.append(self._placing(row))
            except forms.ValidationError as fault:
                row.error = fault.messages[0]
        if any(row.error for row in self.rows):
            self.add_error(None, gettext("Nothing is saved yet: a row needs a change."))

    def _placing(self, row: Row) -> Placing:
        roster = self.roster
        was = roster.players.get(int(row.player)) if re.fullmatch("[0-9]{1,18}", row.player) else None
        if was and tidy(was.name) == row.name:
            is_there = any(each.player_id == was.pk for each in self.results)
            person = roster.person_of(was if is_there else roster.players.person(was.pk))
        elif (
            len(row.name) > MAX_NAME_LENGTH
            or not row.name.isprintable()
            or not (is_name(row.name) or is_number_name(row.name) or roster.knows(row.name))
        ):
            raise forms.ValidationError(
                fill(gettext("Type a name of up to {most} letters."), most=MAX_NAME_LENGTH)
            )
        elif (found := roster.match(row.name)) is None:
            *others, last = (each.name for each in roster.namesakes(row.name))
            raise forms.ValidationError(
                fill(
                    gettext("This could be {names} or {last}. Spell it exactly."),
                    names=", ".join(others),
                    last=last,
                )
            )
        else:
            person = found
        is_decimal = re.fullmatch("[0-9]{1,4}[.,][0-9]{1,2}", row.place)
        place = Decimal(row.place.replace(",", ".")) if is_decimal else place_in(row.place)
        if not place or is_grouped(row.place):
            raise forms.ValidationError(gettext("Give a place, such as 3."))
        if not re.fullmatch("[0-9]{0,4}", row.knock_outs) or int(row.knock_outs or 0) > MAX_KNOCK_OUTS:
            raise forms.ValidationError(
                fill(gettext("Knock-outs are a whole number up to {most}."), most=MAX_KNOCK_OUTS)
            )
        played_as = roster.played_as(row.name, person)
        return Placing(person, place, int(row.knock_outs or 0), played_as, was.pk if was else None)
