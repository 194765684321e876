"""The admin's pages for flavours, with their preview."""

from typing import Any

from django.contrib import admin
from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import URLPattern, path, reverse
from django.views.decorators.http import require_POST

from accounts.plumbing.stale_admin import KeepsNewerValuesAdmin
from tables.flavours.form import FlavourForm
from tables.flavours.game_form import CARDS, DEALS
from tables.flavours.preview import preview_of
from tables.help.facts import Facts
from tables.models import Flavour

_OWN_FIELDS = FlavourForm.Meta.fields


@admin.register(Flavour)
class FlavourAdmin(KeepsNewerValuesAdmin):
    form = FlavourForm
    list_display = ["name", "in_brief", "is_enabled"]
    search_fields = ["name"]
    actions = ["offer", "retire"]
    save_as = True
    fieldsets = [
        (None, {"fields": [*_OWN_FIELDS, "kind"]}),
        (
            "The deal",
            {
                "classes": ["stud-only"],
                "fields": ["stud_cards", *((f"card_{card}", f"bet_{card}") for card in CARDS)],
            },
        ),
        (
            "The deal",
            {
                "classes": ["community-only"],
                "fields": ["private", *(f"deal_{deal}" for deal in DEALS), "exactly"],
            },
        ),
        ("The showdown", {"fields": ["wins", "wild", "follow"]}),
        ("Betting and seats", {"fields": ["limit", "bring_in", "ante", "seats"]}),
    ]

    @admin.display(description="The game")
    def in_brief(self, flavour: Flavour) -> str:
        return Facts(flavour.game).summary

    @admin.action(description="Put on offer", permissions=["change"])
    def offer(self, request: HttpRequest, flavours: QuerySet[Flavour]) -> None:
        self._set_enabled(request, flavours, is_enabled=True)

    @admin.action(description="Retire", permissions=["change"])
    def retire(self, request: HttpRequest, flavours: QuerySet[Flavour]) -> None:
        self._set_enabled(request, flavours, is_enabled=False)

    def _set_enabled(self, request: HttpRequest, flavours: QuerySet[Flavour], *, is_enabled: bool) -> None:
        for flavour in flavours:
            flavour.is_enabled = is_enabled
            flavour.save(update_fields=["is_enabled"])
            self.log_change(request, flavour, "Put on offer." if is_enabled else "Retired.")
            self.message_user(request, f"{flavour.name} is {'on offer' if is_enabled else 'retired'}.")

    def changelist_view(
        self, request: HttpRequest, extra_context: dict[str, Any] | None = None
    ) -> HttpResponse:
        return super().changelist_view(request, {"title": "Flavours"})

    def view_on_site(self, flavour: Flavour) -> str | None:
        return reverse("help_game", args=[flavour.key]) if flavour.is_enabled else None

    def get_fieldsets(self, request: HttpRequest, obj: Flavour | None = None) -> Any:
        if obj and not self.has_change_permission(request, obj):
            return [(None, {"fields": _OWN_FIELDS})]
        return self.fieldsets

    def get_form(
        self, request: HttpRequest, obj: Flavour | None = None, change: bool = False, **kwargs: Any
    ) -> Any:
        # The admin would look for each card's controls on the model, but the form adds them itself.
        return super().get_form(request, obj, change, **kwargs | {"fields": _OWN_FIELDS})

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any
    ) -> Any:
        context |= preview_of(context["adminform"].form)
        return super().render_change_form(request, context, *args, **kwargs)

    def get_urls(self) -> list[URLPattern]:
        view = self.admin_site.admin_view(require_POST(self.preview))
        return [path("preview/", view, name="tables_flavour_preview"), *super().get_urls()]

    def preview(self, request: HttpRequest) -> HttpResponse:
        if not (self.has_add_permission(request) or self.has_change_permission(request)):
            raise PermissionDenied
        return render(request, "flavours/preview.html", preview_of(FlavourForm(request.POST)))
