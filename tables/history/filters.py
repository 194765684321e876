"""The form that filters a person's hands, for a list or an export. Every choice is a range of one index."""

from datetime import UTC, datetime, time, tzinfo
from typing import TYPE_CHECKING, Any
from urllib.parse import urlencode
from zoneinfo import ZoneInfo

from django import forms
from django.db.models import QuerySet, TextField
from django.db.models.functions import Cast
from django.http import QueryDict
from django.utils.formats import date_format
from django.utils.translation import gettext, pgettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from accounts.languages.words import fill
from accounts.models import User
from tables.history.game_names import game_names
from tables.history.paging import Hands
from tables.history.tournaments import tournaments_of
from tables.models import GameTotal, PlayedHand, Table, TableTotal
from tables.models.table import with_titles

if TYPE_CHECKING:
    from django.utils.functional import _StrOrPromise as StrOrPromise

RECENT_TABLES = 60
MAX_ID = 2**63 - 1

_ANY = pgettext_lazy("no filter", "Any")
_YEARS = range(2000, 3000)
_DATE_FORMATS = ["%Y-%m-%d", "%Y/%m/%d", "%d %b %Y", "%d %B %Y", "%b %d %Y", "%B %d %Y"]
_RESULTS = {"won": PlayedHand.Result.WON, "lost": PlayedHand.Result.LOST, "even": PlayedHand.Result.EVEN}
_BY_NET = {"won": {"net__gt": 0}, "lost": {"net__lt": 0}, "even": {"net": 0}}


def _day(label: "StrOrPromise") -> forms.DateField:
    return forms.DateField(
        label=label,
        required=False,
        input_formats=_DATE_FORMATS,
        widget=forms.DateInput({"type": "date"}),
        error_messages={"invalid": _("Write the date as 2027-03-05.")},
    )


def _choice_by_id(label: "StrOrPromise", refusal: "StrOrPromise") -> forms.IntegerField:
    wrong = dict.fromkeys(("invalid", "min_value", "max_value"), refusal)
    return forms.IntegerField(
        label=label, required=False, min_value=1, max_value=MAX_ID, widget=forms.Select, error_messages=wrong
    )


class HandFilter(forms.Form):
    game = forms.CharField(label=_("Game"), required=False, max_length=60, widget=forms.Select)
    result = forms.ChoiceField(
        label=_("Result"),
        required=False,
        choices=[("", _ANY), *((word, result.label) for word, result in _RESULTS.items())],
    )
    table = _choice_by_id(_("Table"), _("Choose a table from the list."))
    tournament = _choice_by_id(_("Tournament"), _("Choose a tournament from the list."))
    since = _day(pgettext_lazy("a day", "From"))
    until = _day(pgettext_lazy("a day", "To"))
    zone = forms.CharField(required=False, widget=forms.HiddenInput)

    def __init__(self, data: QueryDict, *, user: User) -> None:
        super().__init__(data, label_suffix="")
        self.user = user

    def clean_zone(self) -> tzinfo:
        """The browser's time zone, or UTC if this machine has not heard of it."""
        try:
            return ZoneInfo(self.cleaned_data["zone"])
        except (ValueError, LookupError, OSError):
            return UTC

    def clean(self) -> None:
        since, until = self.cleaned_data.get("since"), self.cleaned_data.get("until")
        for name, day in (("since", since), ("until", until)):
            if day and day.year not in _YEARS:
                self.add_error(
                    name,
                    fill(_("The year must be from {first} to {last}."), first=_YEARS[0], last=_YEARS[-1]),
                )
        if since and until and since > until:
            self.add_error("until", _("This is before the first day."))

    @property
    def query(self) -> str:
        """The choices that were made, for a link."""
        chosen = {name: self.data[name] for name in self.fields if self.data.get(name)}
        if not {"since", "until"} & chosen.keys():
            chosen.pop("zone", None)
        return urlencode(chosen)

    def hands(self) -> Hands:
        if not self.is_valid():
            return Hands(PlayedHand.objects.none())
        since, until, zone = (self.cleaned_data[name] for name in ("since", "until", "zone"))
        return Hands(
            self._on_any_day(),
            first=since and datetime.combine(since, time.min, zone),
            last=until and datetime.combine(until, time.max.replace(fold=1), zone),
        )

    def _on_any_day(self) -> QuerySet[PlayedHand]:
        chosen, hands = self.cleaned_data, PlayedHand.objects.visible_to(self.user)
        if chosen["table"] or chosen["tournament"]:
            return self._in_one_place(hands)
        if chosen["game"]:
            hands = hands.filter(game_key=chosen["game"])
        return hands.filter(result=_RESULTS[chosen["result"]]) if chosen["result"] else hands

    def _in_one_place(self, hands: QuerySet[PlayedHand]) -> QuerySet[PlayedHand]:
        """Filter by table or tournament.

        No other indexed column goes into the query uncast, or SQLite might walk that index instead.
        """
        chosen = self.cleaned_data
        place = "table" if chosen["table"] else "tournament"
        hands = hands.filter(**{place: chosen[place]})
        if chosen["table"] and chosen["tournament"]:
            # A table has one tournament, so any of its hands speaks for all.
            first = hands.order_by("ended_at", "hand").values_list("tournament", flat=True).first()
            if first != chosen["tournament"]:
                return hands.none()
        if chosen["game"]:
            hands = hands.alias(game=Cast("game_key", TextField())).filter(game=chosen["game"])
        return hands.filter(**_BY_NET.get(chosen["result"], {}))

    def offer_choices(self) -> None:
        """Offer the person's games, their latest tables and tournaments, and any older one that a link has chosen."""
        self.is_valid()
        games = game_names(self.user, GameTotal.objects.filter(user=self.user))
        self._offer("game", dict(sorted(games.items(), key=lambda game: game[1])))
        played = TableTotal.objects.filter(user=self.user).exclude(
            table__in=Table.objects.lost_to(self.user.pk)
        )
        last_at = dict(played.order_by("-last_at").values_list("table", "last_at")[:RECENT_TABLES])
        for place in ("table", "tournament"):
            if chosen := self.cleaned_data.get(place):
                older = (
                    PlayedHand.objects.visible_to(self.user).filter(**{place: chosen}).order_by("-ended_at")
                )
                last_at |= dict(older.values_list("table", "ended_at")[:1])
        # A host's tables all have the same title, unless they choose one.
        mixed = gettext("Mixed games")
        titles = {
            it.pk: f"{it.shown_title} · {mixed if it.first_game_key else games.get(it.game_key, '')}"
            for it in with_titles(last_at)
        }
        events = tournaments_of(last_at.keys())
        tables, tournaments = {}, {}
        for pk, at in last_at.items():
            day = date_format(at, pgettext("date format", "j M"))
            if pk in events:
                tournaments[events[pk].id] = f"{events[pk].shown_name} · {day}"
            if pk not in events or pk == self.cleaned_data.get("table"):
                tables[pk] = f"{titles[pk]} · {day}"
        self._offer("table", tables)
        self._offer("tournament", tournaments)

    def _offer(self, name: str, choices: dict[Any, str]) -> None:
        if (chosen := self.cleaned_data.get(name)) and chosen not in choices:
            choices[chosen] = gettext("One that you have not played")
        self.fields[name].widget.choices = [("", _ANY), *choices.items()]
