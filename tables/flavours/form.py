"""The flavour form: a game's definition as the controls that a card player would expect."""

from itertools import accumulate
from typing import Any

from django import forms

from accounts.names import tidy
from accounts.plumbing.form_fields import TitleField
from engine import games
from engine.cards import RANKS, rank_mark, rank_plural
from engine.errors import Malformed
from engine.games import DOWN, UP, Game, Limit, Street
from engine.notation.flavour import write_game
from tables.models import Flavour

STUD, COMMUNITY = "stud", "community"
CARDS = range(1, games.MAX_PRIVATE_CARDS + 1)
DEALS = range(1, games.MAX_BOARD_CARDS + 1)
MAX_ANTE = 100


class NameField(TitleField):
    def to_python(self, value: Any) -> str:
        return tidy(super().to_python(value))


def _number(label: str, choices: list[tuple[Any, Any]], **options: Any) -> forms.TypedChoiceField:
    return forms.TypedChoiceField(label=label, choices=choices, coerce=int, empty_value=None, **options)


def _cards(count: int) -> str:
    return f"{count} card{'s' * (count > 1)}"


class FlavourForm(forms.ModelForm):
    name = NameField(max_length=40)
    kind = forms.ChoiceField(
        label="Kind of game",
        widget=forms.RadioSelect,
        choices=[
            (STUD, "Stud: everyone has their own cards, some of them face up"),
            (COMMUNITY, "Community: private cards, a shared board, and blinds"),
        ],
    )
    stud_cards = _number("Each player gets", [(count, _cards(count)) for count in CARDS[4:]])
    private = _number("Each player gets", [(count, f"{_cards(count)}, face down") for count in CARDS])
    exactly = _number(
        "A hand must use",
        [
            ("", "Any five cards"),
            *((count, f"Exactly {count} of the private cards") for count in range(1, 5)),
        ],
        required=False,
    )
    wild = forms.TypedMultipleChoiceField(
        label="Wild ranks",
        choices=[(rank, rank_mark(rank)) for rank in RANKS],
        coerce=int,
        required=False,
        widget=forms.CheckboxSelectMultiple,
    )
    follow = _number(
        "Rank to follow",
        [("", "None"), *((rank, rank_plural(rank).capitalize()) for rank in RANKS)],
        required=False,
        help_text="As in Follow the Queen: when one is dealt face up, the next up card's rank turns wild too.",
    )
    limit = forms.ChoiceField(
        choices=[(limit.value, limit.value.capitalize()) for limit in Limit], widget=forms.RadioSelect
    )
    ante = forms.IntegerField(
        min_value=0, max_value=MAX_ANTE, help_text="Times the table's minimum bet. Stud needs at least 1."
    )
    seats = _number("Most seats", [(count, count) for count in range(2, games.MAX_SEATS + 1)])

    class Meta:
        model = Flavour
        fields = ["name", "blurb", "is_enabled"]
        widgets = {"blurb": forms.Textarea({"rows": 2})}

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.game: Game | None = None
        """Once cleaned, the game that the controls describe, even while its name is refused."""
        for card in CARDS:
            self.fields[f"card_{card}"] = forms.ChoiceField(
                choices=[(DOWN, "Down"), (UP, "Up")], widget=forms.RadioSelect, label=f"Card {card}"
            )
            self.fields[f"bet_{card}"] = forms.BooleanField(label="Betting after it", required=False)
        for deal in DEALS:
            sizes = [("", "No deal"), *((count, f"{_cards(count)}, then betting") for count in DEALS)]
            self.fields[f"deal_{deal}"] = _number(f"Board, deal {deal}", sizes, required=False)
        start = self.instance.game if self.instance.pk else games.SEVEN_CARD_STUD
        # The other kind's controls start as its best-known game, ready for a change of kind.
        other = games.HOLDEM if start.is_stud else games.SEVEN_CARD_STUD
        self.initial = controls_for(other) | controls_for(start) | dict(self.initial)

    @property
    def one_value(self) -> list[str]:
        """The fields that `stale_forms` merges as one: nobody chose half of one game and half of another."""
        return [name for name in self.fields if name not in self.Meta.fields]

    def full_clean(self) -> None:
        """Validate without the controls that the page hides, where an error could never be put right."""
        hidden = [self.fields[name] for name in self._hidden_controls()]
        for field in hidden:
            field.disabled = True
        super().full_clean()
        for field in hidden:
            field.disabled = False

    def _hidden_controls(self) -> list[str]:
        if self.data.get("kind") != STUD:
            return ["stud_cards", "follow", *(f"{part}_{card}" for card in CARDS for part in ("card", "bet"))]
        count = next((card for card in CARDS if str(card) == str(self.data.get("stud_cards"))), 0)
        unused = [f"{part}_{card}" for card in CARDS[count:] for part in ("card", "bet")]
        return ["private", "exactly", *(f"deal_{deal}" for deal in DEALS), *unused]

    def clean(self) -> dict[str, Any]:
        if set(self.errors) <= set(self.Meta.fields):
            try:
                self.game = self._game()
            except Malformed as reason:
                raise forms.ValidationError(str(reason)) from None
            self.instance.definition = {
                key: value for key, value in write_game(self.game).items() if key != "name"
            }
        return self.cleaned_data

    def _game(self) -> Game:
        chosen = self.cleaned_data
        is_stud = chosen["kind"] == STUD
        return Game(
            code=games.FLAVOUR,
            name=chosen.get("name", "This game"),
            streets=self._stud_streets() if is_stud else self._community_streets(),
            seats=chosen["seats"],
            limit=Limit(chosen["limit"]),
            ante=chosen["ante"],
            exactly=None if is_stud else chosen["exactly"],
            wild=frozenset(chosen["wild"]),
            follow=chosen["follow"] if is_stud else None,
        )

    def _stud_streets(self) -> tuple[Street, ...]:
        chosen = self.cleaned_data
        dealt = CARDS[: chosen["stud_cards"]]
        faces = "".join(chosen[f"card_{card}"] for card in dealt)
        return games.stud_streets(faces, [card for card in dealt if chosen[f"bet_{card}"]])

    def _community_streets(self) -> tuple[Street, ...]:
        board = [size for deal in DEALS if (size := self.cleaned_data[f"deal_{deal}"])]
        return games.community_streets(self.cleaned_data["private"], board)


def controls_for(game: Game) -> dict[str, Any]:
    """The values that make the form describe `game`."""
    shared = {"wild": sorted(game.wild), "limit": game.limit.value, "ante": game.ante, "seats": game.seats}
    if not game.is_stud:
        deals = {f"deal_{deal}": street.board for deal, street in enumerate(game.streets[1:], 1)}
        return shared | deals | {"kind": COMMUNITY, "private": len(game.faces), "exactly": game.exactly}
    stops = set(accumulate(len(street.faces) for street in game.streets))
    faces = {f"card_{card}": face for card, face in zip(CARDS, game.faces.ljust(len(CARDS), UP), strict=True)}
    bets = {f"bet_{card}": card in stops or card > len(game.faces) for card in CARDS}
    return shared | faces | bets | {"kind": STUD, "stud_cards": len(game.faces), "follow": game.follow}
