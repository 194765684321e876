"""The admin's pages for groups of staff."""

from typing import Any

from django.contrib import admin
from django.contrib.auth import admin as auth_admin
from django.contrib.auth.models import Group
from django.http import HttpRequest

from config.staff.admin.base import StaffAdmin
from config.staff.admin.panels import Panel, player

admin.site.unregister(Group)


@admin.register(Group)
class GroupAdmin(StaffAdmin, auth_admin.GroupAdmin):
    def get_fields(self, request: HttpRequest, obj: Group | None = None) -> Any:
        return ["name"] if obj and not self.has_change_permission(request, obj) else ["name", "permissions"]

    def panels(self, request: HttpRequest, row: Group) -> list[Panel]:
        members = [(player(user),) for user in row.user_set.order_by("name_key")]
        rights = list(row.permissions.order_by("name").values_list("name"))
        return [Panel("Members", ["Name"], members), Panel("Permissions", ["Permission"], rights)]
