"""What the forms for a Sit & Go and for a scheduled event have in common."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, ClassVar, cast
from uuid import uuid4

from django import forms
from django.conf import settings
from django.http import QueryDict
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext_lazy

from accounts.amounts import ChipsField
from accounts.forms import GuestForm
from accounts.languages.words import fill, in_words
from accounts.models import User
from accounts.plumbing.form_fields import TitleField, WholeNumberField
from engine.errors import Malformed
from engine.games import Game
from engine.tournament.levels import Structure, levels_of
from engine.tournament.prizes import parse_shares
from engine.tournament.rotation import Rotation
from tables import catalogue
from tables.wording.games import game_name
from tournaments.display.prizes import percentages
from tournaments.forms.folds import needs_showing
from tournaments.forms.games import GamePicker
from tournaments.forms.rebuys_and_bounties import SWITCHES, RebuysAndBountiesForm, switched_off
from tournaments.models import Tournament
from tournaments.running import term_checks
from tournaments.running.permissions import is_site_director
from tournaments.running.prizes import field_of
from tournaments.running.term_changes import fingerprint
from tournaments.running.terms import FIXED_BY_AN_ENTRY, Terms, playing, sit_and_go

MIN_BLINDS_IN_STACK = 2
LOCKED = gettext_lazy("Locked.")


class SharesField(forms.CharField):
    def clean(self, value: Any) -> tuple[int, ...]:
        try:
            return parse_shares(text) if (text := super().clean(value)) else ()
        except Malformed as error:
            raise forms.ValidationError(in_words(error)) from None


class TermsForm(GuestForm, RebuysAndBountiesForm):
    """The base form of a tournament's terms. It starts blank or from `like`; with `is_edit`, it changes that one."""

    folds: ClassVar[Mapping[str, Sequence[str]]] = {}
    """The fields that the page folds away, by the name of their fold."""

    title = TitleField(
        label=gettext_lazy("Tournament name"),
        max_length=60,
        error_messages={"required": gettext_lazy("Give the tournament a name.")},
    )
    entry = ChipsField(
        label=pgettext_lazy("price of a tournament", "Entry"),
        initial=200,
        help_text=gettext_lazy("Credits, unless it is for chips only. 0 makes it free."),
    )
    stack = ChipsField(
        label=gettext_lazy("Stack"), least=1, help_text=gettext_lazy("Chips that each player starts with.")
    )
    turn_seconds = WholeNumberField(
        label=gettext_lazy("Seconds a turn"), initial=30, min_value=5, max_value=300
    )
    shares = SharesField(
        label=gettext_lazy("Prize table"),
        required=False,
        widget=forms.TextInput({"placeholder": gettext_lazy("The usual")}),
    )
    bots_fill = forms.BooleanField(label=gettext_lazy("Bots fill empty seats"), required=False)
    access = forms.ChoiceField(
        label=gettext_lazy("Who can join"),
        initial="private",
        widget=forms.RadioSelect,
        choices=[
            ("private", gettext_lazy("Private: only by code or link")),
            ("public", gettext_lazy("Public: listed for everyone")),
        ],
    )
    is_for_chips = forms.BooleanField(
        label=gettext_lazy("For chips only"),
        required=False,
        help_text=gettext_lazy(
            "For a private one. Entries and prizes count in its results, but nobody pays or wins "
            "credits. This cannot be changed later."
        ),
    )
    is_playing = forms.BooleanField(label=gettext_lazy("Register me too"), required=False)
    form_id = forms.CharField(required=False, widget=forms.HiddenInput)
    terms_shown = forms.CharField(required=False, widget=forms.HiddenInput)

    def __init__(
        self,
        *args: Any,
        user: User | None,
        like: Tournament | None = None,
        is_edit: bool = False,
        **kwargs: Any,
    ) -> None:
        super().__init__(*args, user=user, **kwargs)
        self.is_director = is_site_director(user)
        self.like, self.edited = like, like if is_edit else None
        self.registered = field_of(self.edited).players if self.edited else 0
        self.picker = self._picker(user)
        if like:
            self.initial.update(self.initial_from(like))
            self.picker.start_from(like.rotation)
        if self.edited:
            self.fields["access"].disabled = self.fields["is_for_chips"].disabled = True
            self.fields.pop("name", None)
            del self.fields["is_playing"]
            self.initial["terms_shown"] = fingerprint(self.edited)
        else:
            self.initial["form_id"] = uuid4().hex
        # A form that was locked when it was drawn sends none of those fields, even if everybody has left since.
        is_locked = self.registered or (self.edited and self.is_bound and "entry" not in self.data)
        is_locked = is_locked and not (self.edited and self.edited.is_for_chips)
        fixed = (*FIXED_BY_AN_ENTRY, *SWITCHES) if is_locked else ()
        self.locked = [name for name in fixed if name in self.fields]
        for name in self.locked:
            self.fields[name].disabled, self.fields[name].help_text = True, LOCKED

    def _picker(self, user: User | None) -> GamePicker:
        public = catalogue.on_offer()
        own = catalogue.own_games(user) if not self.edited or self.edited.is_private else {}
        # An edit keeps its own copy of each game, even of a flavour that has been changed or retired since.
        for key, game in self.edited.rotation.games if self.edited else ():
            (own if key in own else public)[key] = game
        return GamePicker(self, public=public, own=own)

    @property
    def games_gone(self) -> list[str]:
        """The names of a copied tournament's games that cannot be chosen now. The page would pick others unsaid."""
        played = self.like.rotation.by_key if self.like and not self.is_bound else {}
        return [game_name(game.name) for key, game in played.items() if key not in self.picker.games]

    @property
    def open_folds(self) -> set[str]:
        return {fold for fold, names in self.folds.items() if needs_showing(self, names)}

    def initial_from(self, like: Tournament) -> dict[str, Any]:
        same = {name: getattr(like, name) for name in self.fields if name in Terms.__dataclass_fields__}
        del same["game"]
        return same | {
            **self.switches_like(like),
            "name": "",
            "title": like.name,
            "shares": percentages(like.shares),
            "access": "private" if like.is_private else "public",
        }

    def clean(self) -> None:
        self._refuse_changes_to_locked_fields()
        self.picker.check()
        # The page does not show those fields, and so could not show their errors.
        if [name for name in ("form_id", "terms_shown") if self.errors.pop(name, None)]:
            self.add_error(None, _("That page was damaged, and nothing is saved. Open the form again."))
        entry, most = self.cleaned_data.get("entry"), settings.BOT_TABLE_MOST_BUY_IN
        is_for_chips = self.cleaned_data.get("is_for_chips")
        if is_for_chips and self.cleaned_data.get("access") == "public":
            self.add_error("is_for_chips", _("Only a private tournament can be for chips only."))
        if (
            entry
            and entry > most
            and self.cleaned_data.get("bots_fill")
            and not (self.locked or is_for_chips)
        ):
            self.add_error("entry", fill(_("With bots, the entry can be at most {most:,}."), most=most))
        if not self.locked:
            self._check_rebuys_and_bounty()

    def terms(self) -> Terms:
        """The terms that a valid form gives."""
        typed = self.cleaned_data
        assert self.rotation
        terms = self.terms_with(
            name=typed["title"],
            **playing(self.rotation),
            is_for_chips=typed["is_for_chips"],
            is_private=typed["access"] == "private",
            **self.rebuys_and_bounty(),
            **{name: typed[name] for name in ("entry", "stack", "turn_seconds", "shares", "bots_fill")},
        )
        if self.edited and self.locked:
            before = Terms.of(self.edited)
            return replace(terms, **{name: getattr(before, name) for name in FIXED_BY_AN_ENTRY})
        return terms

    def catch_up(self) -> None:
        """Accept the form the next time, now that the director has been told what changed under it."""
        assert self.edited
        self.data = data = cast(QueryDict, self.data).copy()
        data["terms_shown"] = fingerprint(Tournament.objects.get(pk=self.edited.pk))

    def terms_with(self, **shared: Any) -> Terms:
        raise NotImplementedError

    @property
    def rotation(self) -> Rotation | None:
        """The games as typed."""
        return self.picker.chosen

    def explain(self, **hints: str) -> None:
        for name in hints.keys() - self.locked:
            self.fields[name].help_text = hints[name]

    def check_seats(self, name: str) -> None:
        game, seats = self.rotation and self.rotation.smallest, self.cleaned_data.get(name)
        if game and seats and seats > game.seats:
            self.add_error(
                "game" if name in self.locked else name,
                fill(_("{game} seats at most {seats}."), game=game_name(game.name), seats=game.seats),
            )

    def check_paid_places(self, most_players: int | None) -> None:
        if most_players and (places := len(self.cleaned_data.get("shares", ()))) > most_players:
            self.add_error(
                "shares",
                fill(
                    _("That pays {places:,} places, and at most {most_players:,} can play."),
                    places=places,
                    most_players=most_players,
                ),
            )

    def check_stack(self, structure: Structure) -> None:
        first = (self.rotation or self.picker.chosen_or_usual).at(structure, 0)
        stack, least = self.cleaned_data.get("stack"), MIN_BLINDS_IN_STACK * first.stakes.min_bet
        if stack and stack < least:
            self.add_error("stack", _stack_too_small(first.game, least))

    def check_rebuy_levels(self, structure: Structure) -> None:
        last = len(levels_of(structure))
        if "rebuy_levels" not in self.errors and self.rebuys_and_bounty()["rebuy_levels"] > last:
            self.add_error("rebuy_levels", fill(_("The structure ends at level {last}."), last=last))

    def _check_rebuys_and_bounty(self) -> None:
        self.clean_switches()
        if self.errors.keys() & {"entry", "stack", "bounty_kind", "bounty"}:
            return
        # The other terms have no bearing on these, and may not be valid yet.
        draft = sit_and_go(
            name="",
            players=2,
            **playing(self.picker.chosen_or_usual),
            entry=self.cleaned_data.get("entry"),
            stack=self.cleaned_data["stack"],
            bots_fill=self.cleaned_data.get("bots_fill"),
            is_for_chips=self.cleaned_data.get("is_for_chips"),
            **self.rebuys_and_bounty(),
        )
        for name, fault in term_checks.faults(draft):
            if name not in self.errors:
                self.add_error(name, fault)

    def _refuse_changes_to_locked_fields(self) -> None:
        """Refuse a change to a term that a registration has locked.

        A locked field is not sent, so one that is was typed before the first registration.
        """
        if not any(name in self.data for name in self.locked):
            return
        hidden = switched_off(self.cleaned_data)
        for name in (name for name in self.locked if name not in hidden):
            field = self.fields[name]
            try:
                is_same = field.clean(self[name].data) == self.cleaned_data.get(name)
            except forms.ValidationError:
                is_same = False
            if not is_same:
                self.add_error(
                    name, _("Somebody registered while you were editing, so this stays as it was.")
                )


def _stack_too_small(game: Game, least: int) -> str:
    if game.has_blinds:
        return fill(_("The stack must be at least {least:,}, twice the first big blind."), least=least)
    return fill(_("The stack must be at least {least:,}, for two of the first level’s bets."), least=least)
