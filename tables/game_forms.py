"""The forms for what a cash table plays: its game or mix, and its house rules."""

from collections.abc import Mapping
from dataclasses import asdict
from typing import Any

from django import forms

from accounts.amounts import ChipsField
from accounts.models import User
from engine.games import Game
from engine.stakes import MIN_BET_FLOOR
from tables import catalogue
from tables.house_rules import MAX_BOMB_POT_GAP, HouseRules, Straddler
from tables.mix import MAX_GAMES, MAX_HANDS, Mix, MixGame, Order
from tables.models import Table

ONE_GAME = "one"


def mix_of(order: Order, games: list[MixGame], hands: int = 0) -> Mix:
    """A mix of `games`, under the name of the ready mix that has just those."""
    names = {ready.keys: ready.name for ready in catalogue.READY_MIXES.values()}
    name = names.get(tuple(entry.key for entry in games), "")
    return Mix(order=order, games=tuple(games), name=name, hands=hands)


def _now_playing(table: Table) -> tuple[MixGame, ...]:
    return mix.games if (mix := table.hosts_mix) else (MixGame(table.game_key, table.game),)


class GamesForm(forms.Form):
    """A list of games, in the numbered fields `game_1`, `min_bet_1` and so on, and how the table moves through it."""

    order = forms.ChoiceField(
        label="Play",
        widget=forms.RadioSelect,
        choices=[
            (ONE_GAME, "One game"),
            (Order.ROTATION.value, "A rotation: each game in turn"),
            (Order.CHOICE.value, "Dealer’s choice: each player picks in turn"),
        ],
    )
    hands = forms.IntegerField(
        label="Hands of each game",
        required=False,
        min_value=1,
        max_value=MAX_HANDS,
        help_text="Leave it empty for one orbit.",
    )

    def __init__(self, data: Mapping[str, str] | None, *, table: Table, host: User) -> None:
        playing, mix = _now_playing(table), table.hosts_mix
        initial: dict[str, Any] = {
            "order": mix.order if mix else ONE_GAME,
            "hands": (mix and mix.hands) or None,
        }
        for number, entry in enumerate(playing, 1):
            initial |= {f"game_{number}": entry.key, f"min_bet_{number}": entry.min_bet or None}
        super().__init__(data, initial=initial, auto_id="games_%s")
        own = catalogue.own_games(host) if table.is_private else {}
        self.games: dict[str, Game] = catalogue.on_offer() | own
        # What the table plays may have been retired since, or be a former host's.
        self.games |= {entry.key: entry.game for entry in playing if entry.key not in self.games}
        # For one game the page hides the other rows and the length, so nothing in them may be refused.
        is_one = data is not None and data.get("order") == ONE_GAME
        if is_one:
            del self.fields["hands"]
        self.numbers = range(1, 1 + (len(playing) if data is None else 1 if is_one else MAX_GAMES))
        for number in self.numbers:
            self.fields[f"game_{number}"] = forms.ChoiceField(
                label=f"Game {number}",
                required=False,
                choices=[(key, game.name) for key, game in self.games.items()],
                error_messages={"invalid_choice": "That game is not on offer at this table."},
            )
            self.fields[f"min_bet_{number}"] = ChipsField(
                label=f"Minimum bet of game {number}", required=False, least=MIN_BET_FLOOR
            )

    @property
    def rows(self) -> list[tuple[forms.BoundField, forms.BoundField]]:
        return [(self[f"game_{number}"], self[f"min_bet_{number}"]) for number in self.numbers]

    @property
    def entries(self) -> list[MixGame]:
        data = self.cleaned_data
        return [
            MixGame(key, self.games[key], data.get(f"min_bet_{number}") or 0)
            for number in self.numbers
            if (key := data.get(f"game_{number}"))
        ]

    def clean(self) -> None:
        order, keys = self.cleaned_data.get("order"), [entry.key for entry in self.entries]
        if self.errors:
            return
        if self.data.get(f"game_{MAX_GAMES + 1}"):
            self.add_error(None, f"A mix has at most {MAX_GAMES} games.")
        elif not keys or (order != ONE_GAME and len(keys) < 2):
            self.add_error(None, "Choose a game." if order == ONE_GAME else "A mix needs at least two games.")
        elif order == Order.CHOICE and (twice := [key for key in keys if keys.count(key) > 1]):
            self.add_error(None, f"{self.games[twice[0]].name} is on the list twice.")

    @property
    def chosen(self) -> MixGame | Mix:
        if (order := self.cleaned_data["order"]) == ONE_GAME:
            return self.entries[0]
        return mix_of(Order(order), self.entries, self.cleaned_data["hands"] or 0)


class HouseRulesForm(forms.Form):
    straddler = forms.ChoiceField(
        label="Straddles",
        required=False,
        choices=[
            (Straddler.NOBODY.value, "Off"),
            (Straddler.UNDER_THE_GUN.value, "By the player after the big blind"),
            (Straddler.BUTTON.value, "By the button"),
        ],
        help_text="Twice the big blind, before the cards. Not at fixed limit.",
    )
    bomb_ante = ChipsField(label="Bomb pot ante", required=False, help_text="Empty for no bomb pots.")
    bomb_every = forms.IntegerField(
        label="Hands per bomb pot",
        required=False,
        min_value=2,
        max_value=MAX_BOMB_POT_GAP,
        help_text="Empty for only when you call one.",
    )
    two_boards = forms.BooleanField(label="Bomb pots have two boards", required=False)
    runs_twice = forms.BooleanField(label="An all-in can be run twice", required=False)
    hunts_rabbit = forms.BooleanField(label="Rabbit hunt: show the rest of the board", required=False)

    @staticmethod
    def initial_for(rules: HouseRules) -> dict[str, Any]:
        return {name: value or None for name, value in asdict(rules).items()} | {
            "two_boards": rules.bomb_boards == 2
        }

    def clean(self) -> None:
        super().clean()
        data = self.cleaned_data
        if data.get("bomb_every") and "bomb_ante" in data and not data["bomb_ante"]:
            self.add_error("bomb_ante", "Bomb pots need an ante. For none, empty “Hands per bomb pot” too.")

    @property
    def rules(self) -> HouseRules:
        data = self.cleaned_data
        return HouseRules(
            straddler=data["straddler"],
            bomb_ante=data["bomb_ante"] or 0,
            bomb_every=data["bomb_every"] or 0,
            bomb_boards=2 if data["two_boards"] else 1,
            runs_twice=data["runs_twice"],
            hunts_rabbit=data["hunts_rabbit"],
        )
