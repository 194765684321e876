from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html, format_html_join

from accounts.admin import ReadOnlyAdmin
from tables.models import ChatMessage, ChatReport

LINES_BEFORE = 10


@admin.register(ChatReport)
class ChatReportAdmin(ReadOnlyAdmin):
    list_display = ["made_at", "author", "text", "reason", "reporter", "is_handled"]
    list_filter = ["is_handled", "reason"]
    list_select_related = ["message__author", "reporter"]
    search_fields = ["message__text", "message__author__name", "reporter__name"]
    ordering = ["is_handled", "-pk"]
    fields = ["author", "text", "reason", "reporter", "made_at", "table", "said_before", "is_handled"]
    actions = ["mark_handled"]

    def author(self, report: ChatReport) -> str:
        author = report.message.author
        return format_html(
            '<a href="{}">{}</a>', reverse("admin:accounts_user_change", args=[author.pk]), author.name
        )

    def text(self, report: ChatReport) -> str:
        return report.message.text

    def table(self, report: ChatReport) -> str:
        return f"{report.message.table.title} ({report.message.table.spaced_code})"

    def said_before(self, report: ChatReport) -> str:
        earlier = ChatMessage.objects.filter(table=report.message.table_id, pk__lt=report.message_id)
        lines = list(earlier.order_by("-pk").values_list("author__name", "text")[:LINES_BEFORE])
        return format_html_join("", "<div><b>{}</b>: {}</div>", reversed(lines))

    def has_handle_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("tables.change_chatreport")

    @admin.action(description="Mark as handled", permissions=["handle"])
    def mark_handled(self, request: HttpRequest, reports: QuerySet[ChatReport]) -> None:
        self.message_user(request, f"{reports.update(is_handled=True)} marked as handled.")
