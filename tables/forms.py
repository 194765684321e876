"""The forms for opening a table, changing its stakes, sitting down and practising."""

from typing import Any, cast

from django import forms

from accounts.amounts import ChipsField
from accounts.forms import GuestForm
from accounts.plumbing.form_fields import TitleField
from engine.bots.styles import Style
from engine.games import MAX_SEATS, Game
from engine.stakes import MIN_BET_FLOOR
from tables import catalogue
from tables.play.opening import MAX_BOTS, why_no_bots
from tables.play.stakes import Shown

MIN_BETS_IN_BUY_IN = 2


class GameSelect(forms.Select):
    """A select that tells the page each game's most seats."""

    games: dict[str, Game] = {}

    def create_option(self, name: str, value: Any, *args: Any, **kwargs: Any) -> dict[str, Any]:
        option = super().create_option(name, value, *args, **kwargs)
        option["attrs"]["data-seats"] = self.games[value].seats
        return option


class GameField(forms.ChoiceField):
    widget = GameSelect

    def offer(self, games: dict[str, Game]) -> None:
        self.games = self.widget.games = games
        self.choices = [(key, game.name) for key, game in games.items()]


class StakesForm(forms.Form):
    """What a host sets on opening a table, and can change later."""

    min_bet = ChipsField(
        label="Minimum bet",
        initial=20,
        least=MIN_BET_FLOOR,
        help_text="Also the big blind. In stud it sets the ante.",
    )
    buy_in = ChipsField(label="Buy-in", initial=2_000, help_text="Credits that each player brings.")
    turn_seconds = forms.IntegerField(label="Seconds a turn", initial=30, min_value=5, max_value=300)
    bank_seconds = forms.IntegerField(
        label="Time bank",
        initial=30,
        min_value=0,
        max_value=300,
        required=False,
        help_text="Extra seconds, each.",
    )

    def clean_bank_seconds(self) -> int:
        return int(self.cleaned_data["bank_seconds"] or 0)

    def clean(self) -> None:
        min_bet, buy_in = self.cleaned_data.get("min_bet"), self.cleaned_data.get("buy_in")
        if min_bet and buy_in is not None and buy_in < (least := MIN_BETS_IN_BUY_IN * min_bet):
            self.add_error("buy_in", f"The buy-in must be at least {least:,}, two minimum bets.")


class OpenTableForm(GuestForm, StakesForm):
    title = TitleField(label="Table name", max_length=40, required=False, help_text="Optional.")
    game = GameField(initial="holdem", error_messages={"invalid_choice": "That game is not on offer."})
    size = forms.IntegerField(label="Seats", initial=6, min_value=2, max_value=MAX_SEATS)
    access = forms.ChoiceField(
        label="Who can join",
        initial="private",
        widget=forms.RadioSelect,
        choices=[("private", "Private: only by code or link"), ("public", "Public: listed in the lobby")],
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.games = catalogue.on_offer()
        cast(GameField, self.fields["game"]).offer(self.games)
        if name := self.fields.get("name"):
            name.required, name.help_text = False, "Optional. You play as a guest."
        styles = [("", "No bot"), *((style.value, style.value.capitalize()) for style in Style)]
        for number in range(1, MAX_BOTS + 1):
            self.fields[f"bot_{number}"] = forms.ChoiceField(choices=styles, required=False)

    @property
    def bot_fields(self) -> list[forms.BoundField]:
        return [field for field in self if field.name.startswith("bot_")]

    @property
    def bots(self) -> list[Style]:
        return [Style(style) for field in self.bot_fields if (style := self.cleaned_data.get(field.name))]

    def clean(self) -> None:
        super().clean()
        game, size = self.games.get(self.cleaned_data.get("game", "")), self.cleaned_data.get("size")
        if game and size and size > game.seats:
            self.add_error("size", f"{game.name} seats at most {game.seats}.")
        elif size and len(self.bots) >= size:
            self.add_error("size", f"You and {len(self.bots)} bots need {len(self.bots) + 1} seats.")
        if self.bots and (reason := why_no_bots(self.cleaned_data.get("buy_in", 0))):
            self.add_error("buy_in", reason)


class SitForm(GuestForm):
    may_wait = forms.BooleanField(required=False)
    position = forms.IntegerField(required=False, min_value=0, max_value=MAX_SEATS - 1)
    min_bet = forms.IntegerField(required=False)
    buy_in = forms.IntegerField(required=False)
    returning_stack = forms.IntegerField(required=False)

    @property
    def shown(self) -> Shown:
        data = self.cleaned_data
        return Shown(data["min_bet"], data["buy_in"], data["returning_stack"] or 0)


class PracticeForm(forms.Form):
    bots = forms.IntegerField(
        required=False,
        min_value=1,
        max_value=MAX_BOTS,
        error_messages=dict.fromkeys(
            ("invalid", "min_value", "max_value"), f"Choose from 1 to {MAX_BOTS} bots."
        ),
    )
