"""The forms for opening a table, changing its stakes, sitting down and practising."""

from typing import Any, cast

from django import forms
from django.utils.functional import lazy
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext, pgettext_lazy

from accounts.amounts import ChipsField
from accounts.forms import GuestForm
from accounts.languages.words import fill
from accounts.models import User
from accounts.plumbing.form_fields import TitleField, WholeNumberField
from engine.bots.styles import Style
from engine.games import MAX_SEATS, Game
from tables import catalogue
from tables.game_forms import HouseRulesForm, mix_of
from tables.mix import MAX_GAMES, Mix, MixGame, Order
from tables.models import Table
from tables.play.opening import MAX_BOTS, why_no_bots
from tables.play.stakes import MIN_BETS_IN_BUY_IN, Shown
from tables.play.table_terms import TableTerms
from tables.stakes_field import StakesField
from tables.wording import terms
from tables.wording.games import game_name
from tables.wording.stakes import StakesKind

DEALERS_CHOICE = "dealers-choice"


NOT_ON_OFFER = gettext_lazy("That game is not on offer.")


def _games_under(key: str, games: dict[str, Game]) -> list[Game]:
    """The game or the ready mix with that key. Empty for a list that the host makes."""
    if key in games:
        return [games[key]]
    return list(mix.games.values()) if (mix := catalogue.READY_MIXES.get(key)) else []


class GameSelect(forms.Select):
    """A select that tells the page each game's most seats and its kind of stakes. A mix can have a full table."""

    games: dict[str, Game] = {}

    def create_option(self, name: str, value: Any, *args: Any, **kwargs: Any) -> dict[str, Any]:
        option = super().create_option(name, value, *args, **kwargs)
        option["attrs"]["data-seats"] = self.games[value].seats if value in self.games else MAX_SEATS
        option["attrs"]["data-kind"] = StakesKind.leading(_games_under(value, self.games)).value
        option["attrs"]["data-mix"] = value not in self.games
        return option


class GameField(forms.ChoiceField):
    widget = GameSelect

    def offer(self, games: dict[str, Game]) -> None:
        self.games = self.widget.games = games
        self.choices = [(key, game_name(game.name)) for key, game in games.items()]


def game_groups(games: dict[str, Game], own: dict[str, Game]) -> list[tuple[str, list[tuple[str, str]]]]:
    """The choices of a select, under headings."""
    groups: dict[str, list[tuple[str, str]]] = {
        _("Games"): [],
        _("This site’s flavours"): [],
        _("Your own games"): [],
    }
    for key, game in games.items():
        heading = list(groups)[0 if key in catalogue.STANDARD else 2 if key in own else 1]
        groups[heading].append((key, game_name(game.name)))
    return [(heading, choices) for heading, choices in groups.items() if choices]


class StakesForm(forms.Form):
    """What a host sets on opening a table, and can change later at `table`."""

    min_bet = StakesField(initial=20)
    buy_in = ChipsField(
        label=gettext_lazy("Buy-in"), initial=2_000, help_text=gettext_lazy("What each player brings.")
    )
    min_buy_in = ChipsField(
        label=gettext_lazy("Smallest buy-in"),
        required=False,
        help_text=gettext_lazy("Optional: they choose from a range."),
    )
    turn_seconds = WholeNumberField(
        label=gettext_lazy("Seconds a turn"), initial=30, min_value=5, max_value=300
    )
    bank_seconds = WholeNumberField(
        label=gettext_lazy("Time bank"),
        initial=30,
        min_value=0,
        max_value=300,
        required=False,
        help_text=gettext_lazy("Extra seconds, each."),
    )

    def __init__(self, *args: Any, table: Table | None = None, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.table = table
        # Asked for late, as a subclass chooses its game after this.
        field = cast(StakesField, self.fields["min_bet"])
        field.kind_of, field.label = self.stakes_kind, lazy(lambda: field.kind.label, str)()
        field.widget.attrs["list"] = self["min_bet"].auto_id + "_usual"

    def stakes_kind(self) -> StakesKind:
        return terms.stakes_kind(self.table) if self.table else StakesKind.BLINDS

    @property
    def is_mix(self) -> bool:
        return bool(self.table and self.table.hosts_mix)

    def clean_bank_seconds(self) -> int:
        return int(self.cleaned_data["bank_seconds"] or 0)

    def clean(self) -> None:
        min_bet, buy_in = self.cleaned_data.get("min_bet"), self.cleaned_data.get("buy_in")
        least = self.cleaned_data.get("min_buy_in")
        if least and buy_in is not None and least > buy_in:
            self.add_error(
                "min_buy_in", fill(_("This cannot be more than the buy-in, {amount:,}."), amount=buy_in)
            )
        elif min_bet and buy_in is not None and (least or buy_in) < (needed := MIN_BETS_IN_BUY_IN * min_bet):
            self.add_error(
                "min_buy_in" if least else "buy_in",
                fill(
                    _("The buy-in must be at least {amount:,} for {stakes}."),
                    amount=needed,
                    stakes=self.stakes_kind().named(min_bet),
                ),
            )
        elif not least or least == buy_in:
            self.cleaned_data["min_buy_in"] = None


class OpenTableForm(GuestForm, HouseRulesForm, StakesForm):
    title = TitleField(
        label=gettext_lazy("Table name"), max_length=40, required=False, help_text=gettext_lazy("Optional.")
    )
    game = GameField(
        label=gettext_lazy("Game"), initial="holdem", error_messages={"invalid_choice": NOT_ON_OFFER}
    )
    size = WholeNumberField(label=gettext_lazy("Seats"), initial=6, min_value=2, max_value=MAX_SEATS)
    access = forms.ChoiceField(
        label=gettext_lazy("Who can join"),
        initial="private",
        widget=forms.RadioSelect,
        choices=[
            ("private", pgettext_lazy("table", "Private: only by code or link")),
            ("chips", gettext_lazy("Private, for chips only: nobody needs credits")),
            ("public", pgettext_lazy("table", "Public: listed in the lobby")),
        ],
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        public, self.own_games = self.games_of(kwargs.get("user"))
        self.games = public | self.own_games
        game = cast(GameField, self.fields["game"])
        game.offer(self.games)
        mixes = [
            (DEALERS_CHOICE, _("Dealer’s choice")),
            *((key, game_name(mix.name)) for key, mix in catalogue.READY_MIXES.items()),
        ]
        game.choices = [*game_groups(self.games, self.own_games), (_("Mixed games"), mixes)]
        if name := self.fields.get("name"):
            name.required, name.help_text = False, _("Optional. You play as a guest.")
        styles = [("", _("No bot")), *((style.value, terms.bot_style(style)) for style in Style)]
        for number in range(1, MAX_BOTS + 1):
            self.fields[f"bot_{number}"] = forms.ChoiceField(
                label=fill(_("Bot {number}"), number=number), choices=styles, required=False
            )

    def games_of(self, user: User | None) -> tuple[dict[str, Game], dict[str, Game]]:
        """The games to offer: those for any table, and those for a private one."""
        return catalogue.on_offer(), catalogue.own_games(user)

    def stakes_kind(self) -> StakesKind:
        return StakesKind.leading(_games_under(self["game"].value(), self.games))

    @property
    def is_mix(self) -> bool:
        return self["game"].value() not in self.games

    @property
    def bot_fields(self) -> list[forms.BoundField]:
        return [field for field in self if field.name.startswith("bot_")]

    @property
    def bots(self) -> list[Style]:
        return [Style(style) for field in self.bot_fields if (style := self.cleaned_data.get(field.name))]

    @property
    def mix(self) -> Mix | None:
        """The mix that was chosen in place of a game."""
        key, own = (
            self.cleaned_data["game"],
            {} if self.cleaned_data["access"] == "public" else self.own_games,
        )
        return None if key in self.games else self.mix_called(key, own)

    @staticmethod
    def mix_called(key: str, own: dict[str, Game]) -> Mix:
        """A ready mix, or dealer's choice, which starts with the standard games and the host's `own`."""
        if key != DEALERS_CHOICE:
            return mix_of(
                Order.ROTATION, [MixGame(*each) for each in catalogue.READY_MIXES[key].games.items()]
            )
        return mix_of(
            Order.CHOICE, [MixGame(*each) for each in (catalogue.STANDARD | own).items()][:MAX_GAMES]
        )

    def terms(self) -> TableTerms:
        """The terms that a valid form gives."""
        typed, mix = self.cleaned_data, self.mix
        return TableTerms(
            first=mix.games[0] if mix else MixGame(typed["game"], self.games[typed["game"]]),
            mix=mix,
            rules=self.rules,
            bots=tuple(self.bots),
            is_private=typed["access"] != "public",
            is_for_chips=typed["access"] == "chips",
            **{name: typed[name] for name in ("title", "size", *StakesForm.base_fields)},
        )

    @property
    def unfolded(self) -> dict[str, bool]:
        """Which of the page's folds start open: those that hold an error, or anything but the usual."""
        folds = {
            "clock": ["min_buy_in", "turn_seconds", "bank_seconds"],
            "house_rules": list(HouseRulesForm.base_fields),
            "bots": [field.name for field in self.bot_fields],
        }
        return {fold: any(map(self._is_unusual, names)) for fold, names in folds.items()}

    def _is_unusual(self, name: str) -> bool:
        value, usual = self[name].value(), self.fields[name].initial
        return name in self.errors or str(value or "") != str(usual or "")

    def clean(self) -> None:
        super().clean()
        access, buy_in = self.cleaned_data.get("access"), self.cleaned_data.get("buy_in", 0)
        least = self.cleaned_data.get("min_buy_in") or buy_in
        if least and (self.cleaned_data.get("bomb_ante") or 0) > least:
            self.add_error(
                "bomb_ante", fill(_("This cannot be more than the buy-in, {amount:,}."), amount=least)
            )
        if access == "public" and self.cleaned_data.get("game") in self.own_games:
            self.add_error("game", _("Your own games are for private tables."))
        game, size = self.games.get(self.cleaned_data.get("game", "")), self.cleaned_data.get("size")
        if game and size and size > game.seats:
            self.add_error(
                "size", fill(_("{game} seats at most {seats}."), game=game_name(game.name), seats=game.seats)
            )
        elif size and len(self.bots) >= size:
            bots = len(self.bots)
            words = ngettext(
                "You and {bots} bot need {seats} seats.", "You and {bots} bots need {seats} seats.", bots
            )
            self.add_error("size", fill(words, bots=bots, seats=bots + 1))
        if self.bots and access != "chips" and (reason := why_no_bots(buy_in)):
            self.add_error("buy_in", reason)


class SitForm(GuestForm):
    may_wait = forms.BooleanField(required=False)
    position = forms.IntegerField(required=False, min_value=0, max_value=MAX_SEATS - 1)
    min_bet = forms.IntegerField(required=False)
    buy_in = forms.IntegerField(required=False)
    returning_stack = forms.IntegerField(required=False)
    terms_version = forms.IntegerField(required=False)
    chips = ChipsField(label=gettext_lazy("Chips"), required=False)

    @property
    def shown(self) -> Shown:
        data = self.cleaned_data
        return Shown(data["min_bet"], data["buy_in"], data["returning_stack"] or 0, data["terms_version"])
