"""The admin's staff log."""

from django.contrib import admin
from django.contrib.admin.models import LogEntry
from django.db.models import QuerySet
from django.http import HttpRequest

from config.staff.admin.base import ReadOnlyAdmin
from config.staff.admin.panels import anchor, player


@admin.register(LogEntry)
class LogAdmin(ReadOnlyAdmin):
    list_display = fields = ("action_time", "who", "to_what", "what")
    search_fields = ["user__name", "object_repr", "change_message"]
    search_help_text = "A member of staff, a player, or words such as “hidden cards”."
    ordering = ["-pk"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[LogEntry]:
        return super().get_queryset(request).select_related("user", "content_type")

    def title_of(self, row: LogEntry) -> str:
        return f"Log entry {row.pk}"

    def who(self, entry: LogEntry) -> str:
        return player(entry.user)

    def to_what(self, entry: LogEntry) -> str:
        path = None if entry.is_deletion() else entry.get_admin_url()
        return anchor(path, entry.object_repr) if path else entry.object_repr

    def what(self, entry: LogEntry) -> str:
        kind, told = entry.content_type and entry.content_type.name, entry.get_change_message()
        if entry.is_deletion():
            return f"Deleted the {kind}."
        return f"Added the {kind}." if told == "Added." else told
