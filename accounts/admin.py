from typing import Any

from django.contrib import admin
from django.contrib.auth import admin as auth_admin
from django.http import HttpRequest

from accounts.models import Transfer, User


class ReadOnlyAdmin(admin.ModelAdmin):
    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False


@admin.register(User)
class UserAdmin(auth_admin.UserAdmin):
    list_display = ["name", "email", "wallet__balance", "is_guest", "is_staff", "joined_at"]
    list_filter = ["is_guest", "is_staff", "is_active", "groups"]
    list_select_related = ["wallet"]
    search_fields = ["name", "email"]
    ordering = ["-pk"]
    fieldsets = [
        (None, {"fields": ["name", "email", "password"]}),
        ("Permissions", {"fields": ["is_active", "is_staff", "is_superuser", "groups", "user_permissions"]}),
    ]
    add_fieldsets = ((None, {"fields": ("name", "password1", "password2")}),)

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False


@admin.register(Transfer)
class TransferAdmin(ReadOnlyAdmin):
    list_display = ["made_at", "reason", "amount", "source", "target", "note"]
    list_filter = ["reason"]
    list_select_related = ["source", "target"]
    search_fields = ["=key", "=source__user__name", "=target__user__name"]
