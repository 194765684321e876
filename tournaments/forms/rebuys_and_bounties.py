"""The form fields for rebuys, the add-on and bounties. Each is switched on, and only then asks for its amounts."""

from typing import Any

from django import forms
from django.utils.functional import Promise
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext_lazy

from accounts.amounts import ChipsField
from accounts.plumbing.form_fields import WholeNumberField
from tournaments.models import Tournament
from tournaments.running.term_checks import MAX_REBUY_LEVELS, MAX_REBUYS

USUAL_REBUYS, USUAL_REBUY_LEVELS = 2, 3
FLAT, PROGRESSIVE = "flat", "progressive"
SWITCHES = ("has_rebuys", "has_add_on", "bounty_kind")

_SWITCHED_ON_BY = {
    "rebuys": ["has_rebuys"],
    "rebuy_price": ["has_rebuys"],
    "add_on_chips": ["has_add_on"],
    "add_on_price": ["has_add_on"],
    "rebuy_levels": ["has_rebuys", "has_add_on"],
    "bounty": ["bounty_kind"],
}


SWITCHED = (*SWITCHES, *_SWITCHED_ON_BY)


def _amount(
    label: str | Promise, *, usual: str | Promise, least: int = 0, help_text: str | Promise = ""
) -> ChipsField:
    field = ChipsField(label=label, required=False, least=least, help_text=help_text)
    field.widget.attrs["placeholder"] = usual
    return field


class RebuysAndBountiesForm(forms.Form):
    """A part of `TermsForm`, whose `entry` and `stack` give the amounts that are left empty."""

    has_rebuys = forms.BooleanField(
        label=gettext_lazy("Allow rebuys"),
        required=False,
        help_text=gettext_lazy(
            "A player with at most the starting stack can buy another, and keeps their seat."
        ),
    )
    rebuys = WholeNumberField(
        label=gettext_lazy("Rebuys each"),
        initial=USUAL_REBUYS,
        required=False,
        min_value=1,
        max_value=MAX_REBUYS,
    )
    rebuy_price = _amount(
        gettext_lazy("Rebuy price"),
        usual=gettext_lazy("As the entry"),
        help_text=gettext_lazy("Empty: the entry, less any bounty."),
    )
    has_add_on = forms.BooleanField(
        label=gettext_lazy("Offer an add-on"),
        required=False,
        help_text=gettext_lazy("Everybody can buy more chips once, in a break, whatever their stack."),
    )
    add_on_chips = _amount(gettext_lazy("Add-on chips"), usual=gettext_lazy("As the stack"), least=1)
    add_on_price = _amount(
        gettext_lazy("Add-on price"),
        usual=gettext_lazy("As the entry"),
        help_text=gettext_lazy("Empty: the entry, less any bounty."),
    )
    rebuy_levels = WholeNumberField(
        label=gettext_lazy("Until the end of level"),
        initial=USUAL_REBUY_LEVELS,
        required=False,
        min_value=1,
        max_value=MAX_REBUY_LEVELS,
        help_text=gettext_lazy(
            "Rebuys close then, and the add-on’s break begins. Both go into the prize pool."
        ),
    )
    bounty_kind = forms.ChoiceField(
        label=gettext_lazy("Bounties"),
        required=False,
        initial="",
        widget=forms.RadioSelect,
        choices=[
            ("", pgettext_lazy("a term that a tournament lacks", "None")),
            (FLAT, gettext_lazy("Flat: a knock-out wins the whole bounty")),
            (PROGRESSIVE, gettext_lazy("Progressive: half is won, and half goes on the winner’s head")),
        ],
    )
    bounty = _amount(
        gettext_lazy("Bounty on each head"),
        usual=gettext_lazy("Half the entry"),
        least=1,
        help_text=gettext_lazy("Part of the entry. The rest goes into the prize pool."),
    )

    def switches_like(self, like: Tournament) -> dict[str, Any]:
        """The initial values for a tournament's terms. What it lacks starts as in a blank form."""
        switches = {
            "has_rebuys": like.rebuys > 0,
            "has_add_on": like.add_on_chips > 0,
            "bounty_kind": (PROGRESSIVE if like.is_progressive else FLAT) if like.bounty else "",
        }
        return switches | {name: self.base_fields[name].initial for name in switched_off(switches)}

    def clean_switches(self) -> None:
        """Ask for what is switched on, and forgive what is not: the page hides it, and so its errors."""
        typed, off = self.cleaned_data, switched_off(self.cleaned_data)
        for name in off:
            self.errors.pop(name, None)
        needed = {
            "rebuys": _("Say how many times each player may rebuy."),
            "rebuy_levels": _("Say after which level rebuys close and the add-on is offered."),
        }
        for name, request in needed.items():
            if name not in off and name not in self.errors and typed.get(name) is None:
                self.add_error(name, request)
        if typed.get("bounty_kind") and typed.get("entry") == 0:
            self.add_error("bounty_kind", _("A bounty is part of the entry, so the entry cannot be 0."))

    def rebuys_and_bounty(self) -> dict[str, Any]:
        """Their fields of `Terms`. An empty amount is the usual one, and what is switched off is 0."""
        typed, off = self.cleaned_data, switched_off(self.cleaned_data)

        def amount(name: str, usual: int) -> int:
            return 0 if name in off else usual if typed.get(name) is None else typed[name]

        entry = typed.get("entry", 0)
        bounty = amount("bounty", -(-entry // 2))
        usual = {
            "rebuys": USUAL_REBUYS,
            "rebuy_levels": USUAL_REBUY_LEVELS,
            "add_on_chips": typed.get("stack", 1),
            **dict.fromkeys(("rebuy_price", "add_on_price"), max(0, entry - bounty)),
        }
        return {name: amount(name, value) for name, value in usual.items()} | {
            "bounty": bounty,
            "is_progressive": typed.get("bounty_kind") == PROGRESSIVE,
        }


def switched_off(values: dict[str, Any]) -> list[str]:
    """The names of the fields that these values of the switches hide."""
    return [name for name, switches in _SWITCHED_ON_BY.items() if not any(map(values.get, switches))]
