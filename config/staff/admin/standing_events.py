"""The admin's pages for the Sit & Gos and Spins that are always on offer."""

from typing import Any

from django import forms
from django.conf import settings
from django.contrib import admin
from django.http import HttpRequest

from accounts.amounts import ChipsField
from accounts.languages.numbers import chips
from accounts.plumbing.form_fields import TitleField
from config.staff.admin.base import StaffAdmin
from tables import catalogue
from tournaments.models import StandingEvent, Tournament, mixes
from tournaments.running import ending
from tournaments.running.change import changing


class StandingEventForm(forms.ModelForm):
    name = TitleField(max_length=60)
    game_key = forms.ChoiceField(
        label="Game",
        choices=lambda: [(key, each.name) for key, each in mixes.choices(catalogue.on_offer()).items()],
    )
    entry = ChipsField(initial=100)

    class Meta:
        labels = {"is_spin": "A Spin", "bots_fill": "Bots fill the empty seats", "is_enabled": "On offer"}
        help_texts = {
            "is_spin": "For three players, with a prize pool drawn at the start. Otherwise a Sit & Go."
        }

    def clean(self) -> None:
        super().clean()
        most = settings.BOT_TABLE_MOST_BUY_IN
        if self.cleaned_data.get("bots_fill") and self.cleaned_data.get("entry", 0) > most:
            self.add_error("entry", f"With bots, the entry can be at most {most:,}.")


@admin.register(StandingEvent)
class StandingEventAdmin(StaffAdmin):
    """Standing events are disabled and never deleted, which would leave their open copy behind."""

    form = StandingEventForm
    list_display = ("name", "kind", "game", "players", "entry_credits", "bots", "on_offer")
    fields = ("name", "is_spin", "game_key", "players", "entry", "bots_fill", "is_enabled")

    def get_changelist_instance(self, request: HttpRequest) -> Any:
        """Look the games up once, rather than for each row."""
        listing, games = super().get_changelist_instance(request), mixes.choices(catalogue.on_offer())
        for standing in listing.result_list:
            standing.game_name = game.name if (game := games.get(standing.game_key)) else "No longer on offer"
        return listing

    def kind(self, standing: StandingEvent) -> str:
        return "Spin" if standing.is_spin else "Sit & Go"

    def game(self, standing: Any) -> str:
        return str(standing.game_name)

    @admin.display(description="Entry")
    def entry_credits(self, standing: StandingEvent) -> str:
        return chips(standing.entry)

    def bots(self, standing: StandingEvent) -> str:
        return "Fill the seats" if standing.bots_fill else "None"

    @admin.display(boolean=True)
    def on_offer(self, standing: StandingEvent) -> bool:
        return standing.is_enabled

    def save_model(self, request: HttpRequest, obj: StandingEvent, form: Any, change: bool) -> None:
        """Save a standing event.

        An open copy that nobody has joined makes way for one on the new terms. Others keep theirs.

        One that is taken off offer could never fill, unless bots are on their way, so its entries are refunded.
        """
        super().save_model(request, obj, form, change)
        for copy in obj.copies.filter(status=Tournament.Status.REGISTERING):
            with changing(copy.pk) as event:
                is_stranded = not obj.is_enabled and not event.tournament.starts_at
                if event.tournament.is_registering and (is_stranded or not event.entries.exists()):
                    ending.cancel(event, Tournament.Cause.WITHDRAWN)
