"""The form for a scheduled event."""

from typing import Any

from django import forms
from django.utils.functional import cached_property
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from accounts.amounts import ChipsField
from accounts.languages.words import fill
from accounts.plumbing.form_fields import WholeNumberField
from engine.games import MAX_SEATS
from engine.tournament.levels import levels_of
from engine.tournament.prizes import PERCENT_PAID
from engine.tournament.rotation import Rotation
from engine.tournament.structures import PRESET_STACK, PRESETS
from tables.wording.games import game_name
from tournaments.forms.draft_values import typed_value
from tournaments.forms.rebuys_and_bounties import SWITCHED
from tournaments.forms.start import StartForm
from tournaments.forms.structure import StructureEditor
from tournaments.forms.widgets import LARGE_NUMBER
from tournaments.models import Tournament
from tournaments.running.prizes import closes_at_once
from tournaments.running.terms import Terms

MIN_SEATS = 3
MAX_ENTRANTS = 10_000
MAX_RE_ENTRIES = 99
MAX_BOTS_FOR_FRIENDS = 50

_OWN_TERMS = ("table_size", "least_players", "most_players", "antes")


class EventForm(StartForm):
    """A scheduled event: a public one from the site's directors, or a private one from anybody."""

    folds = {
        "prizes": (
            "table_size",
            "least_players",
            "most_players",
            "late_levels",
            "re_entries",
            "guarantee",
            "shares",
        ),
        "rebuys": SWITCHED,
        "levels": ("antes",),
        "turns": ("turn_seconds",),
    }

    table_size = WholeNumberField(
        label=gettext_lazy("Seats a table"),
        initial=9,
        min_value=MIN_SEATS,
        max_value=MAX_SEATS,
        error_messages={
            "min_value": gettext_lazy("Tables need %(limit_value)s seats or more. For two, make a Sit & Go.")
        },
    )
    least_players = WholeNumberField(
        label=gettext_lazy("Least entrants"),
        initial=2,
        min_value=2,
        max_value=MAX_ENTRANTS,
        widget=LARGE_NUMBER,
        help_text=gettext_lazy("With fewer, it is cancelled and refunded."),
    )
    most_players = WholeNumberField(
        label=gettext_lazy("Most entrants"),
        initial=100,
        min_value=2,
        max_value=MAX_ENTRANTS,
        widget=LARGE_NUMBER,
    )
    guarantee = ChipsField(
        label=gettext_lazy("Guaranteed pool"),
        required=False,
        help_text=gettext_lazy("Optional. The house makes up any shortfall."),
    )
    late_levels = WholeNumberField(
        label=gettext_lazy("Late registration"),
        initial=0,
        required=False,
        min_value=0,
        help_text=gettext_lazy("Until this level ends, or 0 for none."),
    )
    re_entries = WholeNumberField(
        label=gettext_lazy("Re-entries"),
        initial=0,
        required=False,
        min_value=0,
        max_value=MAX_RE_ENTRIES,
        help_text=gettext_lazy("For each player, during late registration."),
    )
    antes = forms.ChoiceField(
        label=gettext_lazy("Antes are paid by"),
        choices=Tournament.Antes.choices,
        initial=Tournament.Antes.EACH,
    )

    def __init__(self, *args: Any, like: Tournament | None = None, **kwargs: Any) -> None:
        super().__init__(*args, like=like, **kwargs)
        self.first_structure = like.structure if like else PRESETS["regular"]
        usual = {"stack": PRESET_STACK, "access": "public" if self.is_director else "private"}
        self.initial = {**usual, "is_playing": not self.is_director, **self.initial}
        if not self.is_director:
            del self.fields["guarantee"], self.fields["access"]
            self.locked = [name for name in self.locked if name in self.fields]
        self.explain(
            shares=fill(
                _(
                    "Percentages from first place down, such as 50/30/20. The usual table pays about {percent}% "
                    "of the field, each at least the entry."
                ),
                percent=PERCENT_PAID,
            ),
            bots_fill=_("At the start, up to one full table, or the least entrants if that is more."),
        )

    def initial_from(self, like: Tournament) -> dict[str, Any]:
        return super().initial_from(like) | {"guarantee": like.guarantee or None}

    @cached_property
    def editor(self) -> StructureEditor:
        """The structure editor. It follows the rest of the form as typed, valid or not."""
        draft = Tournament(
            antes=self["antes"].value(),
            late_levels=typed_value(self, "late_levels") or 0,
            rebuy_levels=self._sells_chips and (typed_value(self, "rebuy_levels") or 0),
            rebuys=bool(typed_value(self, "has_rebuys")),
            add_on_chips=bool(typed_value(self, "has_add_on")),
            stack=typed_value(self, "stack") or 0,
        )
        return StructureEditor(
            self.data if self.is_bound else None, self.files, self.first_structure, draft, self.picker
        )

    @property
    def rotation(self) -> Rotation | None:
        """The games that the levels name, or else those chosen."""
        return self.editor.named_rotation or self.picker.chosen

    @property
    def _sells_chips(self) -> bool:
        return any(typed_value(self, name) for name in ("has_rebuys", "has_add_on"))

    def late_warning(self) -> str:
        """A warning if late registration or rebuys could close as the event starts. It follows the form as typed."""
        least = typed_value(self, "least_players") or 2
        draft = Tournament(
            late_levels=typed_value(self, "late_levels") or 0,
            shares=typed_value(self, "shares") or (),
            bots_fill=bool(typed_value(self, "bots_fill")),
            least_players=least,
            most_players=typed_value(self, "most_players") or MAX_ENTRANTS,
            table_size=typed_value(self, "table_size") or MIN_SEATS,
        )
        places = len(draft.shares)
        if closes_at_once(draft, draft.smallest_field) and self._sells_chips:
            warning = fill(
                _(
                    "With {places:,} entrants or fewer at the start, every place is paid, so late registration "
                    "would close at once, and re-entry, rebuys and the add-on with it."
                ),
                places=places,
            )
        elif closes_at_once(draft, draft.smallest_field):
            warning = fill(
                _(
                    "With {places:,} entrants or fewer at the start, every place is paid, so late registration "
                    "would close at once, and re-entry with it."
                ),
                places=places,
            )
        elif self._sells_chips and draft.smallest_field <= places:
            warning = fill(
                _(
                    "With {places:,} entrants or fewer at the start, every place is paid, so there would be no "
                    "rebuys or add-on."
                ),
                places=places,
            )
        else:
            return ""
        advice = fill(
            _("To avoid that, pay fewer places, or ask for at least {least:,} entrants."), least=places + 1
        )
        return warning if self.locked else f"{warning} {advice}"

    def clean(self) -> None:
        super().clean()
        self.cleaned_data.setdefault("access", "private")
        self._check_field()
        self._check_levels()
        self.check_seats("table_size")

    def terms_with(self, **shared: Any) -> Terms:
        typed = self.cleaned_data
        assert self.editor.structure
        return Terms(
            kind=Tournament.Kind.SCHEDULED,
            structure=self.editor.structure,
            **self.start_terms(),
            **{name: typed[name] for name in _OWN_TERMS},
            guarantee=typed.get("guarantee") or 0,
            late_levels=typed["late_levels"] or 0,
            re_entries=typed["re_entries"] or 0,
            **shared,
        )

    def _check_field(self) -> None:
        least, most = (self.cleaned_data.get(name) for name in ("least_players", "most_players"))
        if least and most and most < least:
            self.add_error(
                "most_players", fill(_("This must be at least {least:,}, the least entrants."), least=least)
            )
        elif most and most < self.registered:
            self.add_error(
                "most_players",
                fill(_("{players:,} players have registered already."), players=self.registered),
            )
        elif most and self.locked and len(self.cleaned_data.get("shares", ())) > most:
            self.add_error("most_players", _("The prize table pays more places than that."))
        else:
            self.check_paid_places(most)
        is_limited = self.cleaned_data.get("bots_fill") and not self.is_director and not self.locked
        if is_limited and least and least > MAX_BOTS_FOR_FRIENDS:
            self.add_error(
                "least_players", fill(_("With bots, this can be at most {most}."), most=MAX_BOTS_FOR_FRIENDS)
            )

    def _check_levels(self) -> None:
        typed, game = self.cleaned_data, self.rotation
        if typed.get("re_entries") and "late_levels" in typed and not typed["late_levels"]:
            self.add_error(
                "re_entries", _("Re-entry needs late registration: say at which level that closes.")
            )
        if game and not game.has_blinds and typed.get("antes") == Tournament.Antes.BIG_BLIND:
            self.add_error(
                "antes",
                fill(_("{game} has no big blind, so each player pays the ante."), game=game_name(game.name)),
            )
        if self.editor.import_what_waits():
            self.add_error(None, _("Look over the levels that you were importing, and then save again."))
        elif (structure := self.editor.structure) is None:
            self.add_error(
                None, fill(_("The blind structure needs correcting. {fault}"), fault=self.editor.fault)
            )
        else:
            levels = levels_of(structure)
            self.check_stack(structure)
            self.check_rebuy_levels(structure)
            if (typed.get("late_levels") or 0) > len(levels):
                self.add_error(
                    "late_levels", fill(_("The structure ends at level {last}."), last=len(levels))
                )
