"""A club's finished evenings: filtering them, and a line for each."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from django import forms
from django.db.models import Count, Max, Min, Q, QuerySet
from django.utils.http import urlencode
from django.utils.translation import gettext_lazy, pgettext, pgettext_lazy

from accounts.models import Club
from accounts.names import search_key
from tournaments.models import Evening, Result


class ArchiveFilter(forms.Form):
    """A field that cannot be read filters nothing, and shows its error."""

    player = forms.CharField(
        label=gettext_lazy("Player"), required=False, max_length=80, widget=forms.SearchInput
    )
    kind = forms.ChoiceField(
        label=pgettext_lazy("of evening", "Kind"),
        required=False,
        choices=[("", pgettext_lazy("every one", "All")), *Evening.Kind.choices],
    )
    year = forms.IntegerField(
        label=gettext_lazy("Year"), required=False, min_value=1000, max_value=3000, widget=forms.Select
    )

    def __init__(self, data: Any, *, club: Club) -> None:
        super().__init__(data, label_suffix="")
        self.club = club
        span = club.evenings.finished().aggregate(Min("starts_at"), Max("starts_at")).values()
        years = [at.astimezone(club.zone).year for at in span if at]
        offered = range(max(years), min(years) - 1, -1) if years else ()
        self.fields["year"].widget.choices = [
            ("", pgettext("every one", "All")),
            *((year, str(year)) for year in offered),
        ]
        self.is_valid()
        self.chosen = {name: value for name, value in self.cleaned_data.items() if value}
        self.players = _named(club, self.chosen["player"]) if "player" in self.chosen else None

    @property
    def query(self) -> str:
        return urlencode(self.chosen)

    def evenings(self) -> QuerySet[Evening]:
        """The newest first."""
        found = self.club.evenings.finished().order_by("-starts_at", "-pk")
        if kind := self.chosen.get("kind"):
            found = found.filter(kind=kind)
        if year := self.chosen.get("year"):
            begins = datetime(year, 1, 1, tzinfo=self.club.zone)
            found = found.filter(starts_at__gte=begins, starts_at__lt=begins.replace(year=year + 1))
        if self.players is not None:
            found = found.filter(pk__in=Result.objects.filter(player__in=self.players).values("evening"))
        return found


def _named(club: Club, typed: str) -> list[int]:
    """The players with that name, or failing those, with it as a part. An old name finds whom it is linked to."""
    wanted, rows = search_key(typed), club.players.values_list("pk", "linked_to", "user__name", "typed_name")
    keys = [(linked_to or pk, search_key(name or typed_name)) for pk, linked_to, name, typed_name in rows]
    same = [pk for pk, key in keys if key == wanted]
    return same or [pk for pk, key in keys if wanted and wanted in key]


@dataclass(frozen=True)
class ArchiveLine:
    evening: Evening
    starts_at: datetime
    players: int
    winners: list[Result]
    own: Result | None
    """The reader's, or that of the one player who was looked for."""


def lines_of(evenings: Sequence[Evening], *, club: Club, whose: Q) -> list[ArchiveLine]:
    results = Result.objects.filter(evening__in=[evening.pk for evening in evenings])
    sizes = dict(results.values_list("evening").annotate(Count("pk")))
    own = {result.evening_id: result for result in results.filter(whose)}
    contenders = defaultdict(list)
    for result in results.filter(Q(place=1) | Q(place=None)).select_related("player__user").order_by("pk"):
        contenders[result.evening_id].append(result)
    return [
        ArchiveLine(
            evening,
            evening.starts_at.astimezone(club.zone),
            sizes.get(evening.pk, 0),
            _winners(contenders[evening.pk]),
            own.get(evening.pk),
        )
        for evening in evenings
    ]


def _winners(results: list[Result]) -> list[Result]:
    """Those in first place, or in a cash game those who won the most."""
    most = max([1, *(result.net for result in results)])
    return [result for result in results if result.place or result.net == most]
