"""The forms for what a cash table plays: its game or mix, and its house rules."""

from collections.abc import Mapping
from dataclasses import asdict
from functools import partial
from typing import Any

from django import forms
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext_lazy

from accounts.amounts import ChipsField
from accounts.languages.words import fill
from accounts.models import User
from accounts.plumbing.form_fields import WholeNumberField
from engine.games import Game
from tables import catalogue
from tables.house_rules import MAX_BOMB_POT_GAP, HouseRules, Straddler
from tables.mix import MAX_GAMES, MAX_HANDS, Mix, MixGame, Order
from tables.models import Table
from tables.stakes_field import StakesField
from tables.wording.games import game_name
from tables.wording.stakes import StakesKind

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
        label=pgettext_lazy("one game or a mix", "Play"),
        widget=forms.RadioSelect,
        choices=[
            (ONE_GAME, gettext_lazy("One game")),
            (Order.ROTATION.value, gettext_lazy("A rotation: each game in turn")),
            (Order.CHOICE.value, gettext_lazy("Dealer’s choice: each player picks in turn")),
        ],
    )
    hands = WholeNumberField(
        label=gettext_lazy("Hands of each game"),
        required=False,
        min_value=1,
        max_value=MAX_HANDS,
        help_text=gettext_lazy("Leave it empty for one orbit."),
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
                label=fill(_("Game {number}"), number=number),
                required=False,
                choices=[(key, game_name(game.name)) for key, game in self.games.items()],
                error_messages={"invalid_choice": _("That game is not on offer at this table.")},
            )
            self.fields[f"min_bet_{number}"] = StakesField(
                partial(self._kind_of_row, number),
                label=fill(_("Stakes of game {number}"), number=number),
                required=False,
            )

    def _kind_of_row(self, number: int) -> StakesKind:
        game = self.games.get(self[f"game_{number}"].value())
        return StakesKind.of(game) if game else StakesKind.BLINDS

    @property
    def options(self) -> list[tuple[str, str, StakesKind]]:
        return [(key, game_name(game.name), StakesKind.of(game)) for key, game in self.games.items()]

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
            self.add_error(None, fill(_("A mix has at most {most} games."), most=MAX_GAMES))
        elif not keys or (order != ONE_GAME and len(keys) < 2):
            self.add_error(
                None, _("Choose a game.") if order == ONE_GAME else _("A mix needs at least two games.")
            )
        elif order == Order.CHOICE and (twice := [key for key in keys if keys.count(key) > 1]):
            self.add_error(
                None, fill(_("{game} is on the list twice."), game=game_name(self.games[twice[0]].name))
            )

    @property
    def chosen(self) -> MixGame | Mix:
        if (order := self.cleaned_data["order"]) == ONE_GAME:
            return self.entries[0]
        return mix_of(Order(order), self.entries, self.cleaned_data["hands"] or 0)


class HouseRulesForm(forms.Form):
    straddler = forms.ChoiceField(
        label=gettext_lazy("Straddles"),
        required=False,
        choices=[
            (Straddler.NOBODY.value, pgettext_lazy("straddles", "Off")),
            (Straddler.UNDER_THE_GUN.value, gettext_lazy("By the player after the big blind")),
            (Straddler.BUTTON.value, gettext_lazy("By the button")),
        ],
        help_text=gettext_lazy("Twice the big blind, before the cards. Not at fixed limit."),
    )
    bomb_ante = ChipsField(
        label=gettext_lazy("Bomb pot ante"), required=False, help_text=gettext_lazy("Empty for no bomb pots.")
    )
    bomb_every = WholeNumberField(
        label=gettext_lazy("Hands per bomb pot"),
        required=False,
        min_value=2,
        max_value=MAX_BOMB_POT_GAP,
        help_text=gettext_lazy("Empty for only when you call one."),
    )
    two_boards = forms.BooleanField(label=gettext_lazy("Bomb pots have two boards"), required=False)
    runs_twice = forms.BooleanField(label=gettext_lazy("An all-in can be run twice"), required=False)
    hunts_rabbit = forms.BooleanField(
        label=gettext_lazy("Rabbit hunt: show the rest of the board"), required=False
    )

    @staticmethod
    def initial_for(rules: HouseRules) -> dict[str, Any]:
        return {name: value or None for name, value in asdict(rules).items()} | {
            "two_boards": rules.bomb_boards == 2
        }

    def clean(self) -> None:
        super().clean()
        data = self.cleaned_data
        if data.get("bomb_every") and "bomb_ante" in data and not data["bomb_ante"]:
            self.add_error(
                "bomb_ante", _("Bomb pots need an ante. For none, empty “Hands per bomb pot” too.")
            )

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
