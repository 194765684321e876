from typing import Any

from django import forms
from django.conf import settings
from django.contrib import admin
from django.http import HttpRequest

from accounts.admin import ReadOnlyAdmin
from tables import catalogue
from tournaments.models import StandingEvent, Tournament
from tournaments.running import ending
from tournaments.running.change import changing


class StandingEventForm(forms.ModelForm):
    game_key = forms.ChoiceField(
        label="Game", choices=lambda: [(key, game.name) for key, game in catalogue.on_offer().items()]
    )

    def clean(self) -> None:
        super().clean()
        most = settings.BOT_TABLE_MOST_BUY_IN
        if self.cleaned_data.get("bots_fill") and self.cleaned_data.get("entry", 0) > most:
            self.add_error("entry", f"With bots, the entry can be at most {most:,}.")


@admin.register(StandingEvent)
class StandingEventAdmin(admin.ModelAdmin):
    form = StandingEventForm
    fields = ["name", "is_spin", "game_key", "players", "entry", "bots_fill", "is_enabled"]
    list_display = ["name", "is_spin", "game_key", "players", "entry", "bots_fill", "is_enabled"]

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        """Its open copy would be left behind. Disabling it closes that."""
        return False

    def save_model(self, request: HttpRequest, obj: StandingEvent, form: Any, change: bool) -> None:
        """An open copy that nobody has joined makes way for one on the new terms."""
        super().save_model(request, obj, form, change)
        for copy in obj.copies.filter(status=Tournament.Status.REGISTERING):
            with changing(copy.pk) as event:
                if event.tournament.status == Tournament.Status.REGISTERING and not event.entries.exists():
                    ending.cancel(event)


@admin.register(Tournament)
class TournamentAdmin(ReadOnlyAdmin):
    list_display = ["name", "code", "kind", "game_key", "entry", "status", "starts_at", "is_private"]
    list_filter = ["status", "kind", "is_private"]
    search_fields = ["=code", "name"]
    ordering = ["-pk"]
