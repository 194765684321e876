"""The admin's page of Spin odds. They are one page and one row, since only the whole can be checked."""

from collections.abc import Sequence
from typing import Any

from django import forms
from django.contrib import admin
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.urls import URLPattern, path

from accounts.amounts import ChipsField
from accounts.plumbing import stale_forms
from engine.errors import Malformed
from engine.tournament import spin
from engine.tournament.prizes import parse_shares
from tournaments.display.prizes import percentages
from tournaments.models import SpinOdds, Tournament
from tournaments.running import spin_odds
from tournaments.running.change import changing

MAX_ROWS = 20
MAX_MULTIPLIER = 100_000
SPARE_ROWS = 2


class RowForm(forms.Form):
    """One multiplier's row. One that is left empty is dropped."""

    multiplier = ChipsField(least=1, required=False)
    chances = ChipsField(least=1, required=False, label=f"Chances in {spin.OUT_OF:,}")
    shares = forms.CharField(required=False, max_length=40, label="Shares of the pool")

    def clean_shares(self) -> tuple[int, ...]:
        try:
            return parse_shares(self.cleaned_data["shares"] or "100")
        except Malformed as error:
            raise forms.ValidationError(str(error)) from None

    def clean(self) -> None:
        multiplier, chances = self.cleaned_data.get("multiplier"), self.cleaned_data.get("chances")
        if multiplier and multiplier > MAX_MULTIPLIER:
            self.add_error("multiplier", f"A multiplier can be at most {MAX_MULTIPLIER:,}.")
        if not self.errors and bool(multiplier) != bool(chances):
            self.add_error("chances" if multiplier else "multiplier", "Fill this in, or empty the row.")


class RowsForm(forms.BaseFormSet):
    def __init__(self, *args: Any, stored: Sequence[spin.Odds], **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.stored = list(stored)
        self.opened_with = stale_forms.digest(spin.dump_odds(stored))

    def clean(self) -> None:
        is_stale = self.data.get(stale_forms.FIELD, self.opened_with) != self.opened_with
        if is_stale and (any(self.errors) or self.odds != self.stored):
            raise stale_forms.conflict("The odds were", _in_words(self.stored))
        if not any(self.errors):
            try:
                spin.check_odds(self.odds)
            except Malformed as error:
                raise forms.ValidationError(str(error)) from None

    @property
    def odds(self) -> list[spin.Odds]:
        rows = [spin.Odds(**form.cleaned_data) for form in self if form.cleaned_data.get("multiplier")]
        return sorted(rows, key=lambda row: row.multiplier)


OddsForm: Any = forms.formset_factory(
    RowForm, RowsForm, extra=SPARE_ROWS, max_num=MAX_ROWS, absolute_max=MAX_ROWS, validate_max=True
)


@admin.register(SpinOdds)
class SpinOddsAdmin(admin.ModelAdmin):
    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def get_urls(self) -> list[URLPattern]:
        return [path("", self.admin_site.admin_view(self.edit), name="tournaments_spinodds_changelist")]

    def edit(self, request: HttpRequest) -> HttpResponse:
        if not self.has_change_permission(request):
            raise PermissionDenied
        now = spin_odds.on_offer()
        typed: list[dict[str, Any]] = [vars(row) | {"shares": percentages(row.shares)} for row in now]
        # Bound without the initial rows, or a row that was left as it is would count as left empty.
        rows = (
            OddsForm(request.POST, stored=now)
            if request.method == "POST"
            else OddsForm(initial=typed, stored=now)
        )
        if rows.is_valid():
            self.log_change(request, spin_odds.offer(rows.odds), f"Set the odds to {_in_words(rows.odds)}.")
            _renew_open_spins()
            self.message_user(request, "The odds are saved.")
            return redirect(request.path)
        context = {
            "title": "Spin odds",
            "rows": rows,
            "average": f"{spin_odds.average(now):g}",
            "opts": self.opts,
        }
        return TemplateResponse(
            request, "admin/staff/spin_odds.html", self.admin_site.each_context(request) | context
        )


def _in_words(rows: Sequence[spin.Odds]) -> str:
    return "; ".join(f"×{row.multiplier:,}: {row.chances:,}, {percentages(row.shares)}" for row in rows)


def _renew_open_spins() -> None:
    """Reopen the Spins that nobody has joined. Whoever has joined one did so at the odds shown then."""
    rows = spin.dump_odds(spin_odds.on_offer())
    waiting = Tournament.objects.filter(kind=Tournament.Kind.SPIN, status=Tournament.Status.REGISTERING)
    for pk in waiting.values_list("pk", flat=True):
        with changing(pk) as event:
            if event.tournament.status == Tournament.Status.REGISTERING and not event.entries.exists():
                event.tournament.spin_odds = rows
