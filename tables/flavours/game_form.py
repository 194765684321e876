"""A game's definition as the controls that a card player would expect, for staff and for hosts."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import replace
from itertools import accumulate
from typing import Any

from django import forms
from django.utils.functional import lazy
from django.utils.translation import gettext, ngettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from accounts.languages.words import fill, in_words
from accounts.names import tidy
from accounts.plumbing.form_fields import TitleField, WholeNumberField
from engine import games
from engine.cards import RANKS, rank_mark, rank_plural
from engine.errors import Malformed
from engine.game_parts import DOWN, DRAW_STREETS, UP, WINS, Limit, Street, stud_betting
from engine.games import Game
from engine.notation.flavour import name_in, write_game
from engine.phrases import capitalised
from tables.models.flavour import MAX_NAME

STUD, COMMUNITY, DRAW = "stud", "community", "draw"
CARDS = range(1, games.MAX_PRIVATE_CARDS + 1)
DEALS = range(1, games.MAX_BOARD_CARDS + 1)
MAX_ANTE = 100
FACES = [(DOWN, pgettext_lazy("a card is dealt", "Down")), (UP, pgettext_lazy("a card is dealt", "Up"))]


class NameField(TitleField):
    def to_python(self, value: Any) -> str:
        return tidy(super().to_python(value))


def _number(label: str, choices: list[tuple[Any, Any]], **options: Any) -> forms.TypedChoiceField:
    return forms.TypedChoiceField(label=label, choices=choices, coerce=int, empty_value=None, **options)


def _cards(count: int) -> str:
    return fill(ngettext("{count} card", "{count} cards", count), count=count)


def _private_cards(count: int) -> str:
    return fill(ngettext("{count} card, face down", "{count} cards, face down", count), count=count)


def _board_cards(count: int) -> str:
    return fill(ngettext("{count} card, then betting", "{count} cards, then betting", count), count=count)


def _exactly(count: int) -> str:
    return fill(gettext("Exactly {count} of the private cards"), count=count)


def _worded(word: Callable[[int], str], counts: Iterable[int]) -> list[tuple[int, str]]:
    """Choices that are worded when they are drawn, and so in the reader's language."""
    return [(count, lazy(word, str)(count)) for count in counts]


def _rank_title(rank: int) -> str:
    return in_words(capitalised(rank_plural(rank)))


class GameForm(forms.ModelForm):
    """The base of a form for a `DefinedGame`. A new game's controls begin as `start`.

    The labels that are not translated are the admin's: the builder asks questions in their place.
    """

    name = NameField(max_length=MAX_NAME)
    kind = forms.ChoiceField(
        label="Kind of game",
        widget=forms.RadioSelect,
        choices=[
            (COMMUNITY, _("Community: private cards, a shared board, and blinds")),
            (STUD, _("Stud: everyone has their own cards, some of them face up")),
            (DRAW, _("Draw: five private cards, one chance to swap them, and blinds")),
        ],
    )
    stud_cards = _number("Each player gets", _worded(_cards, CARDS[4:]))
    private = _number("Each player gets", _worded(_private_cards, CARDS))
    exactly = _number(
        "A hand must use",
        [("", _("Any five cards")), *_worded(_exactly, range(1, 5))],
        required=False,
    )
    wins = forms.ChoiceField(
        label="The pot goes to",
        widget=forms.RadioSelect,
        # Release 1's form had no such field, and meant the high hand.
        required=False,
        choices=[
            ("high", _("The highest hand")),
            ("hi-lo", _("Half to the highest, and half to the lowest if it is eight or better")),
            ("low", _("The lowest hand, with aces low, as in Razz")),
            ("deuce-low", _("The lowest hand, with aces high and straights and flushes counting, as in 2-7")),
        ],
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
        [("", pgettext_lazy("rank to follow", "None")), *_worded(_rank_title, RANKS)],
        required=False,
        help_text=_(
            "As in Follow the Queen: when one is dealt face up, the next up card's rank turns wild too."
        ),
    )
    limit = forms.ChoiceField(
        widget=forms.RadioSelect,
        choices=[
            (Limit.NO_LIMIT.value, _("No limit: all of their chips")),
            (Limit.POT_LIMIT.value, _("Pot limit: up to the size of the pot")),
            (Limit.FIXED_LIMIT.value, _("Fixed limit: a set amount, which doubles halfway through the hand")),
        ],
    )
    bring_in = forms.BooleanField(
        label=_("The worst up card brings it in"),
        required=False,
        help_text=_("A small ante and a forced first bet, as in Razz. Only at fixed limit."),
    )
    ante = WholeNumberField(
        min_value=0,
        max_value=MAX_ANTE,
        help_text=_(
            "In big blinds: 1 makes an ante of 20 at blinds of 10/20. "
            "In stud it counts the smallest bet, and is at least 1."
        ),
    )
    seats = _number(
        "Most seats",
        [("", _("As many as the deck allows")), *((count, count) for count in range(2, games.MAX_SEATS + 1))],
        required=False,
    )

    def __init__(self, *args: Any, start: Game = games.SEVEN_CARD_STUD, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.start: Game = self.instance.game if self.instance.pk else start
        self.game: Game | None = None
        """Once cleaned, the game that the controls describe, even while its name is refused."""
        for card in CARDS:
            self.fields[f"card_{card}"] = forms.ChoiceField(
                choices=FACES, widget=forms.RadioSelect, label=fill(gettext("Card {number}"), number=card)
            )
            self.fields[f"bet_{card}"] = forms.BooleanField(label="Betting after it", required=False)
        for deal in DEALS:
            sizes = [("", pgettext_lazy("to the board", "No deal")), *_worded(_board_cards, DEALS)]
            label = fill(gettext("Board, deal {number}"), number=deal)
            self.fields[f"deal_{deal}"] = _number(label, sizes, required=False)
        # The other kinds' controls start as their best-known games, ready for a change of kind.
        others = controls_for(games.HOLDEM) | controls_for(games.SEVEN_CARD_STUD)
        self.initial = others | controls_for(self.start) | dict(self.initial)

    @property
    def own_fields(self) -> list[str]:
        """The fields that are columns of the model, and no part of the game's rules."""
        return list(self._meta.fields or ())

    @property
    def one_value(self) -> list[str]:
        """The fields that `stale_forms` merges as one: nobody chose half of one game and half of another."""
        return [name for name in self.fields if name not in self.own_fields]

    def full_clean(self) -> None:
        """Validate without the controls that the page hides, where an error could never be put right."""
        hidden = [self.fields[name] for name in self._hidden_controls()]
        for field in hidden:
            field.disabled = True
        super().full_clean()
        for field in hidden:
            field.disabled = False

    def _hidden_controls(self) -> list[str]:
        kind = self.data.get("kind")
        cards = [f"{part}_{card}" for card in CARDS for part in ("card", "bet")]
        community = ["private", "exactly", *(f"deal_{deal}" for deal in DEALS)]
        if kind != STUD:
            return ["stud_cards", "follow", "bring_in", *cards, *(community if kind == DRAW else ())]
        count = next((card for card in CARDS if str(card) == str(self.data.get("stud_cards"))), 0)
        return [*community, *cards[2 * count :], *(["ante"] if self["bring_in"].data else ())]

    def clean(self) -> dict[str, Any]:
        if set(self.errors) <= set(self.own_fields):
            try:
                self.game = self._game()
            except Malformed as reason:
                raise forms.ValidationError(in_words(reason)) from None
            self.instance.definition = {
                key: value for key, value in write_game(self.game).items() if key != "name"
            }
        return self.cleaned_data

    def _game(self) -> Game:
        chosen = self.cleaned_data
        kind, rankings = chosen["kind"], WINS[chosen["wins"] or "high"]
        has_bring_in = kind == STUD and chosen["bring_in"]
        game = Game(
            code=games.FLAVOUR,
            name=chosen.get("name", "This game"),
            streets=self._streets(kind),
            seats=chosen["seats"] or 2,
            limit=Limit(chosen["limit"]),
            ante=0 if has_bring_in else chosen["ante"],
            exactly=chosen["exactly"] if kind == COMMUNITY else None,
            wild=frozenset(chosen["wild"]),
            follow=chosen["follow"] if kind == STUD else None,
            rankings=rankings,
            betting=stud_betting(rankings, has_bring_in=has_bring_in) if kind == STUD else None,
        )
        return game if chosen["seats"] else fullest(game)

    def _streets(self, kind: str) -> tuple[Street, ...]:
        if kind == DRAW:
            return DRAW_STREETS
        return self._stud_streets() if kind == STUD else self._community_streets()

    def _stud_streets(self) -> tuple[Street, ...]:
        chosen = self.cleaned_data
        dealt = CARDS[: chosen["stud_cards"]]
        faces = "".join(chosen[f"card_{card}"] for card in dealt)
        return games.stud_streets(faces, [card for card in dealt if chosen[f"bet_{card}"]])

    def _community_streets(self) -> tuple[Street, ...]:
        board = [size for deal in DEALS if (size := self.cleaned_data[f"deal_{deal}"])]
        return games.community_streets(self.cleaned_data["private"], board)


def fullest(game: Game) -> Game:
    """`game`, with as many seats as the deck allows."""
    for seats in range(games.MAX_SEATS, game.seats, -1):
        with suppress(Malformed):
            return replace(game, seats=seats)
    return game


def controls_for(game: Game) -> dict[str, Any]:
    """The values that make the form describe `game`."""
    shared = {
        "wins": name_in(WINS, game.rankings),
        "wild": sorted(game.wild),
        "limit": game.limit.value,
        "bring_in": game.has_bring_in,
        "ante": game.ante,
        "seats": game.seats,
    }
    if game.has_draw:
        return shared | {"kind": DRAW}
    if game.has_board:
        sizes = dict(enumerate(street.board for street in game.streets))
        deals = {f"deal_{deal}": sizes.get(deal) for deal in DEALS}
        return shared | deals | {"kind": COMMUNITY, "private": len(game.faces), "exactly": game.exactly}
    stops = set(accumulate(len(street.faces) for street in game.streets))
    faces = {f"card_{card}": face for card, face in zip(CARDS, game.faces.ljust(len(CARDS), UP), strict=True)}
    bets = {f"bet_{card}": card in stops or card > len(game.faces) for card in CARDS}
    return shared | faces | bets | {"kind": STUD, "stud_cards": len(game.faces), "follow": game.follow}
