"""The base classes of the admin's pages."""

from collections.abc import Sequence
from typing import Any

from django.contrib import admin
from django.http import HttpRequest

from accounts.plumbing.stale_admin import KeepsNewerValuesAdmin
from config.staff.admin.panels import Panel
from config.staff.site import MENU_NAMES


class StaffAdmin(KeepsNewerValuesAdmin):
    change_form_template = "admin/staff/record.html"
    change_list_template = "admin/staff/list.html"
    show_facets = admin.ShowFacets.NEVER
    show_full_result_count = False
    list_per_page = 50

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        """Allow only the filters that are on offer.

        Django allows any look-up on a model's own fields, and `?hand__…` would spell out a deck.
        """
        offered: Sequence[Any] = self.list_filter
        return lookup in {f"{it}__exact" if isinstance(it, str) else it.parameter_name for it in offered}

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def panels(self, request: HttpRequest, row: Any) -> Sequence[Panel]:
        """The panels on a row's own page, under its fields."""
        return ()

    def tools(self, request: HttpRequest, row: Any) -> Sequence[tuple[str, str]]:
        """The label and address of each button on a row's own page."""
        return ()

    def changelist_view(self, request: HttpRequest, extra_context: dict[str, Any] | None = None) -> Any:
        title = MENU_NAMES.get(self.opts.model_name or "", str(self.opts.verbose_name_plural))
        return super().changelist_view(
            request, {"title": title[0].upper() + title[1:]} | (extra_context or {})
        )

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any
    ) -> Any:
        if row := context.get("original"):
            context |= {"panels": self.panels(request, row), "tools": self.tools(request, row)}
            context |= {"title": self.title_of(row), "subtitle": None}
        return super().render_change_form(request, context, *args, **kwargs)

    def title_of(self, row: Any) -> str:
        return str(row)


class ReadOnlyAdmin(StaffAdmin):
    """An admin that only shows. Always list `fields`: left to itself, Django shows every column."""

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False
