"""The base of every admin page that edits a row."""

from typing import Any

from django.contrib import admin
from django.contrib.admin.utils import unquote
from django.db import transaction
from django.http import HttpRequest

from accounts.plumbing.stale_forms import KeepsNewerValues


class KeepsNewerValuesAdmin(admin.ModelAdmin):
    """An admin that saves only what was changed on the page, as `accounts.plumbing.stale_forms` describes."""

    def get_form(self, request: HttpRequest, obj: Any = None, change: bool = False, **kwargs: Any) -> Any:
        form = super().get_form(request, obj, change=change, **kwargs)
        return form if obj is None else type(form.__name__, (KeepsNewerValues, form), {})

    def changeform_view(
        self, request: HttpRequest, object_id: str | None = None, *args: Any, **kwargs: Any
    ) -> Any:
        if request.method != "POST" or object_id is None:
            return super().changeform_view(request, object_id, *args, **kwargs)
        with transaction.atomic():
            # Nothing may be saved between Django's reading of the row and its writing of every field.
            if (row := self.get_object(request, unquote(object_id))) and self.has_change_permission(
                request, row
            ):
                self.model._default_manager.select_for_update(no_key=True).filter(pk=row.pk).exists()
            return super().changeform_view(request, object_id, *args, **kwargs)
