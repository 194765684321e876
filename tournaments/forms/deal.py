"""The form that proposes a deal."""

from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.functional import cached_property
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from accounts.amounts import ChipsField
from accounts.languages.words import fill
from accounts.refusal import Refused
from tournaments.forms.draft_values import typed_value
from tournaments.models import Deal, Entry, Tournament
from tournaments.running import deals


@dataclass(frozen=True)
class ShareRow:
    entry: Entry
    chips: int
    by_icm: int
    field: forms.BoundField


class DealForm(forms.Form):
    """Its figures follow what is typed, valid or not. Raises `Refused` while there is nothing to work out."""

    kind = forms.ChoiceField(
        label=gettext_lazy("Share the prizes"),
        initial=Deal.Kind.ICM,
        widget=forms.RadioSelect,
        choices=[
            (Deal.Kind.ICM, gettext_lazy("By ICM: what each stack is worth")),
            (Deal.Kind.TYPED, gettext_lazy("In amounts that I type")),
        ],
    )
    for_winner = ChipsField(
        label=gettext_lazy("Left for the winner"),
        required=False,
        help_text=gettext_lazy(
            "Optional. Play goes on for it. With nothing left, the tournament ends and places go by chips."
        ),
    )
    chips_shown = forms.CharField(required=False)

    def __init__(self, data: QueryDict | None, *, tournament: Tournament) -> None:
        super().__init__(data, auto_id="deal_%s")
        self.tournament = tournament
        self.whole_shares = deals.icm_shares(tournament)
        self.unpaid = sum(self.whole_shares.values())
        for entry in self.whole_shares:
            field = self.fields[_name(entry)] = ChipsField(label=entry.name, required=False)
            field.widget.attrs["aria-label"] = fill(_("Share of {name}"), name=entry.name)

    @cached_property
    def rows(self) -> list[ShareRow]:
        """In order of registration, so that no field moves as the stacks change."""
        shares = self.whole_shares
        if for_winner := typed_value(self, "for_winner"):
            # `winners_part_fault` tells of a part that is too large.
            with suppress(Refused):
                shares = deals.icm_shares(self.tournament, for_winner)
        return [ShareRow(entry, _chips(entry), share, self[_name(entry)]) for entry, share in shares.items()]

    @property
    def winners_part_fault(self) -> str:
        """Why the shares by ICM cannot leave the winner what is typed."""
        try:
            deals.icm_shares(
                self.tournament, self.fields["for_winner"].clean(self["for_winner"].value()) or 0
            )
        except forms.ValidationError as error:
            return " ".join(error.messages)
        except Refused as refusal:
            return str(refusal)
        return ""

    @property
    def left_to_share(self) -> int:
        names = ["for_winner", *map(_name, self.whole_shares)]
        return self.unpaid - sum(typed_value(self, name) or 0 for name in names)

    @property
    def excess(self) -> int:
        return -self.left_to_share

    @property
    def stacks(self) -> str:
        """What the page sends back as `chips_shown`."""
        return " ".join(f"{entry.pk}:{_chips(entry)}" for entry in self.whole_shares)

    def clean(self) -> None:
        typed = self.cleaned_data
        # The page does not show that field, and so could not show its error.
        is_stale = self.errors.pop("chips_shown", None) or typed["chips_shown"] not in ("", self.stacks)
        if typed.get("kind") == Deal.Kind.TYPED:
            for entry in self.whole_shares:
                if typed.get(_name(entry), 0) is None:
                    self.add_error(
                        _name(entry), fill(_("Give {name} a share, even if it is 0."), name=entry.name)
                    )
            return
        for entry in self.whole_shares:
            self.errors.pop(_name(entry), None)
        if is_stale:
            self.add_error(
                None, _("A hand has changed the stacks. Look over the new shares, and propose again.")
            )

    def proposal(self) -> dict[str, Any]:
        """The keywords of `propose_deal`, from a valid form."""
        typed = self.cleaned_data
        is_typed = typed["kind"] == Deal.Kind.TYPED
        amounts = {entry.pk: typed[_name(entry)] for entry in self.whole_shares} if is_typed else None
        return {"amounts": amounts, "for_winner": typed["for_winner"] or 0}


def _name(entry: Entry) -> str:
    return f"share_{entry.pk}"


def _chips(entry: Entry) -> int:
    return entry.seat.stack if entry.seat else 0
