"""The form for a club's cash night."""

from dataclasses import replace
from typing import Any, cast
from uuid import uuid4
from zoneinfo import ZoneInfo

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from accounts.languages.words import fill
from accounts.models import Member, User
from engine.games import Game
from tables import catalogue
from tables.forms import DEALERS_CHOICE, GameField, OpenTableForm, StakesForm
from tables.game_forms import ONE_GAME, GamesForm, HouseRulesForm, mix_of
from tables.mix import Mix, MixGame, Order
from tables.play.stakes import MIN_BETS_IN_BUY_IN
from tables.play.table_terms import TableTerms
from tables.wording.games import game_name
from tournaments.clubs.evenings import cash_nights
from tournaments.clubs.evenings.forms.shared import (
    FOR_CHIPS_HELP,
    PresetFields,
    own_games_among,
    suggested_start,
)
from tournaments.clubs.evenings.setups import Setup, UsualTime
from tournaments.forms.games import OWN_LIST
from tournaments.forms.local_time import readings
from tournaments.forms.start import StartFields
from tournaments.models import Evening

USUAL_TITLE, USUAL_SEATS = gettext_lazy("Cash night"), 9
NOW, LATER = "now", "later"

_OF_A_LATER_START = ("start", "time_zone", "reading", "repeats")
_FIRST_LIST = tuple(MixGame(*each) for each in catalogue.READY_MIXES["holdem-omaha"].games.items())


class CashNightForm(PresetFields, StartFields, OpenTableForm):
    """It starts blank or from `setup`; with an `evening`, it changes that one."""

    when = forms.ChoiceField(
        label=gettext_lazy("The table opens"),
        widget=forms.RadioSelect,
        choices=[(NOW, gettext_lazy("Now")), (LATER, gettext_lazy("At a set time, once or every week"))],
    )
    is_for_chips = forms.BooleanField(
        label=gettext_lazy("For chips only"), required=False, initial=True, help_text=FOR_CHIPS_HELP
    )
    is_playing = forms.BooleanField(label=gettext_lazy("I am playing too"), required=False, initial=True)
    allows_spectators = forms.BooleanField(
        label=gettext_lazy("Members without a seat can watch"), required=False, initial=True
    )
    waits_for_blinds = forms.BooleanField(
        label=gettext_lazy("Newcomers wait for the blinds"), required=False, initial=True
    )
    form_id = forms.CharField(required=False, widget=forms.HiddenInput)
    terms_shown = forms.CharField(required=False, widget=forms.HiddenInput)

    def __init__(
        self, *args: Any, member: Member, setup: Setup | None = None, evening: Evening | None = None
    ) -> None:
        self.club, self.edited = member.club, evening
        self.like = (
            TableTerms.load(evening.cash_night.terms)
            if evening
            else cast(TableTerms | None, setup and setup.terms)
        )
        super().__init__(*args, user=member.user)
        self.drop("name", "access")
        self.fields["title"].label, self.fields["title"].help_text = _("Name of the night"), ""
        self.fields["repeats"].help_text = _(
            "At the same local time. The next date is planned as this one opens."
        )
        game = cast(GameField, self.fields["game"])
        *groups, (heading, mixes) = cast(list[Any], game.choices)
        game.choices = [*groups, (heading, [*mixes, (OWN_LIST, _("Your own list…"))])]
        self.initial.update(
            self._initial_from(self.like) if self.like else {"title": str(USUAL_TITLE), "size": USUAL_SEATS}
        )
        if evening:
            self._start_from(evening)
        else:
            self.drop("applies_to")
            self.initial.update(suggested_start(self.club, setup))
            self.initial.update(
                {"when": LATER if setup and setup.next_start else NOW, "form_id": uuid4().hex}
            )
        self.own_list = self._own_list(member.user)

    def games_of(self, user: User | None) -> tuple[dict[str, Game], dict[str, Game]]:
        public, own = super().games_of(user)
        played = {entry.key: entry.game for entry in self.like.games} if self.like else {}
        if self.edited:
            # An edit keeps its own copy of each game, even of one that has been changed or retired since.
            for key, game in played.items():
                (public if key in public else own)[key] = game
        return public, own_games_among(played) | own

    @property
    def has_unusual_seating(self) -> bool:
        return not (self["allows_spectators"].value() and self["waits_for_blinds"].value())

    @property
    def games_gone(self) -> list[str]:
        """The names of a preset's games that cannot be chosen now. The page would pick others unsaid."""
        played = self.like.games if self.like and not self.is_bound else ()
        return [game_name(entry.game.name) for entry in played if entry.key not in self.games]

    def keep_only_a_preset(self, name: str) -> None:
        super().keep_only_a_preset(name)
        when = cast(forms.ChoiceField, self.fields["when"])
        when.choices = [(NOW, _("At no usual time")), (LATER, _("At a usual time"))]

    @property
    def mix(self) -> Mix | None:
        return cast(Mix, self.own_list.chosen) if self.cleaned_data["game"] == OWN_LIST else super().mix

    def clean(self) -> None:
        typed = self.cleaned_data
        typed["access"] = "chips" if typed.get("is_for_chips") else "private"
        super().clean()
        # The page does not show those fields, and so could not show their errors.
        if [name for name in ("form_id", "terms_shown") if self.errors.pop(name, None)]:
            self.add_error(None, _("That page was damaged, and nothing is saved. Open the form again."))
        if typed.get("when") == NOW:
            for name in _OF_A_LATER_START:
                self.errors.pop(name, None)
        else:
            self.check_start()
        if typed.get("game") == OWN_LIST:
            self._check_own_list()

    def terms(self) -> TableTerms:
        typed = self.cleaned_data
        own = {name: typed[name] for name in ("allows_spectators", "waits_for_blinds")}
        return replace(super().terms(), title=typed["title"] or str(USUAL_TITLE), **own)

    def start_chosen(self) -> cash_nights.Start | None:
        """None for now."""
        typed = self.cleaned_data
        if typed.get("when") == NOW:
            return None
        repeats = typed.get("repeats", cash_nights.NEVER)
        return cash_nights.Start(at=typed["starts_at"], time_zone=typed["time_zone"], repeats=repeats)

    def setup(self) -> Setup:
        if (start := self.start_chosen()) is None:
            return Setup(self.terms())
        return Setup(self.terms(), usual=UsualTime.of(start.at, start.time_zone), repeats=start.repeats)

    def catch_up(self) -> None:
        """Accept the form the next time, now that the manager has been told that the night changed under it."""
        assert self.edited
        self.data = data = cast(QueryDict, self.data).copy()
        data["terms_shown"] = cash_nights.fingerprint(Evening.objects.get(pk=self.edited.pk))

    def _start_from(self, evening: Evening) -> None:
        night = evening.cash_night
        self.drop("when", "is_playing", "preset_name", "replaces_preset")
        if night.repeats == cash_nights.NEVER:
            self.drop("applies_to")
        zone = ZoneInfo(night.time_zone)
        start = evening.starts_at.astimezone(zone)
        wall = start.replace(tzinfo=None)
        self.is_start_doubled = len(readings(wall, zone)) > 1
        self.initial.update(
            {
                "start": wall,
                "reading": start.fold,
                "terms_shown": cash_nights.fingerprint(evening),
            }
        )
        self.initial.update({"time_zone": night.time_zone, "repeats": night.repeats})

    def _initial_from(self, like: TableTerms) -> dict[str, Any]:
        same = (
            "title",
            "size",
            "is_for_chips",
            "allows_spectators",
            "waits_for_blinds",
            *StakesForm.base_fields,
        )
        return {
            **{name: getattr(like, name) for name in same},
            **{f"bot_{number}": style.value for number, style in enumerate(like.bots, 1)},
            **HouseRulesForm.initial_for(like.rules),
            "game": self._key_of(like.mix) if like.mix else like.first.key,
        }

    def _key_of(self, mix: Mix) -> str:
        keys = (DEALERS_CHOICE, *catalogue.READY_MIXES)
        return next((key for key in keys if self.mix_called(key, self.own_games) == mix), OWN_LIST)

    def _own_list(self, user: User) -> GamesForm:
        """The host's form for a table's games, as it would open at a table that plays this night's."""
        mix = (self.like and self.like.mix) or mix_of(Order.ROTATION, list(_FIRST_LIST))
        games = (
            tuple(replace(it, game=self.games[it.key]) for it in mix.games if it.key in self.games)
            or _FIRST_LIST
        )
        table = TableTerms(
            title="", first=games[0], mix=replace(mix, games=games), size=2, min_bet=20, buy_in=40
        )
        is_chosen = self.is_bound and self.data.get("game") == OWN_LIST
        form = GamesForm(self.data if is_chosen else None, table=table.draft(), host=user)
        order = cast(forms.ChoiceField, form.fields["order"])
        order.choices = [choice for choice in cast(list[Any], order.choices) if choice[0] != ONE_GAME]
        if is_chosen:
            sent = [number for number in form.numbers if self.data.get(f"game_{number}")]
            form.numbers = range(1, max(sent, default=1) + 1)
        return form

    def _check_own_list(self) -> None:
        if not self.own_list.is_valid():
            faults = (str(fault) for faults in self.own_list.errors.values() for fault in faults)
            self.add_error("game", " ".join([_("Your list needs correcting."), *dict.fromkeys(faults)]))
            return
        needed = MIN_BETS_IN_BUY_IN * max(entry.min_bet for entry in self.own_list.entries)
        name = "min_buy_in" if self.cleaned_data.get("min_buy_in") else "buy_in"
        if name in self.cleaned_data and self.cleaned_data[name] < needed:
            self.add_error(
                name,
                fill(
                    _("The buy-in must be at least {needed:,} for the highest stakes in your list."),
                    needed=needed,
                ),
            )
