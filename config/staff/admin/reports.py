"""The admin's pages for reported chat messages and players."""

from django import forms
from django.contrib import admin
from django.db.models import Q, QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html

from accounts.plumbing.form_fields import TitleField
from accounts.visitors import member
from config.staff.admin.base import ReadOnlyAdmin
from config.staff.admin.filters import PlayerFilter
from config.staff.admin.panels import Panel, anchor, list_of, page_of, player
from config.staff.admin.player_standing import standing_of
from config.staff.admin.steps import Step, StepsAdmin
from tables.models import ChatMessage, ChatReport, Table
from tables.models.chat import reports_of

LINES_BEFORE, LINES_AFTER = 10, 5


class AuthorFilter(PlayerFilter):
    def condition(self, pk: int) -> Q:
        return reports_of(pk)


class OutcomeForm(forms.Form):
    reason = TitleField(max_length=200, required=False, help_text="Optional, for the staff log.")


def _handle(report: ChatReport, *, reason: str = "") -> str:
    if report.message_id:
        alike = Q(message=report.message_id)
    else:
        alike = Q(seat__user=report.subject, seat__table=report.table_id)
    ChatReport.objects.filter(alike).update(is_handled=True)
    return "Marked as handled."


@admin.register(ChatReport)
class ChatReportAdmin(StepsAdmin, ReadOnlyAdmin):
    list_display = ["text", "author", "reason", "reported_by", "made_at", "state"]
    list_filter = [AuthorFilter, "is_handled", "reason"]
    search_fields = [
        "message__text",
        "details",
        "message__author__name",
        "seat__user__name",
        "reporter__name",
    ]
    ordering = ["is_handled", "-pk"]
    fields = ["text", "author", "author_is", "reason", "reported_by", "made_at", "table", "state"]
    actions = ["mark_handled"]
    steps = [
        Step(
            name="handle",
            label="Mark as handled",
            permission="tables.change_chatreport",
            explanation="This closes every report of the message or the player. To mute them, do that first.",
            form=OutcomeForm,
            do=_handle,
            fits=lambda report: not report.is_handled,
        )
    ]

    def get_queryset(self, request: HttpRequest) -> QuerySet[ChatReport]:
        return super().get_queryset(request).select_related("message__author", "seat__user", "reporter")

    def may_take(self, request: HttpRequest, step: Step, row: ChatReport) -> bool:
        """Nobody handles a report of themselves, except a superuser, who may be the only member of staff."""
        staff = member(request)
        return super().may_take(request, step, row) and (row.subject != staff or staff.is_superuser)

    def title_of(self, row: ChatReport) -> str:
        return f"Report {row.pk}"

    def tools(self, request: HttpRequest, row: ChatReport) -> list[tuple[str, str]]:
        author, tools = row.subject, super().tools(request, row)
        if request.user.has_perm("accounts.restrain_user") and not author.is_staff and author.is_active:
            tools += [
                (
                    f"{verb.capitalize()} {author.name}",
                    reverse(f"admin:accounts_user_{verb}", args=[author.pk], query={"next": request.path}),
                )
                for verb, is_done in (("mute", author.is_muted), ("suspend", author.is_suspended))
                if not is_done
            ]
        if row.is_handled:
            tools.append(("Open reports", list_of(ChatReport, is_handled__exact=0)))
        return tools

    def panels(self, request: HttpRequest, row: ChatReport) -> list[Panel]:
        chat = ChatMessage.objects.filter(table=row.table_id).select_related("author")
        earlier = Q(pk__lte=row.message_id) if row.message_id else Q(sent_at__lte=row.made_at)
        before = list(chat.filter(earlier).order_by("-pk")[: LINES_BEFORE + 1])
        after = chat.exclude(earlier).order_by("pk")[:LINES_AFTER]

        def said(line: ChatMessage) -> str:
            return format_html("<mark>{}</mark>", line.text) if line == row.message else line.text

        lines = [
            (player(line.author), said(line), f"{line.sent_at:%H:%M}") for line in (*reversed(before), *after)
        ]
        return [Panel("The chat around it", ("Who", "Said", "When"), lines)]

    @admin.display(description="Message")
    def text(self, report: ChatReport) -> str:
        return report.summary

    def author(self, report: ChatReport) -> str:
        return player(report.subject)

    @admin.display(description="Their standing")
    def author_is(self, report: ChatReport) -> str:
        return standing_of(report.subject)

    def state(self, report: ChatReport) -> str:
        return "Handled" if report.is_handled else "Open"

    def reported_by(self, report: ChatReport) -> str:
        return player(report.reporter)

    def table(self, report: ChatReport) -> str:
        table = Table.objects.only("title").get(pk=report.table_id)
        return anchor(page_of(Table, table.pk), table.title)

    def has_handle_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("tables.change_chatreport")

    @admin.action(description="Mark as handled", permissions=["handle"])
    def mark_handled(self, request: HttpRequest, reports: QuerySet[ChatReport]) -> None:
        chosen = [it for it in reports.filter(is_handled=False) if self.may_take(request, self.steps[0], it)]
        for report in chosen:
            self.log_change(request, report, _handle(report))
        self.message_user(request, f"{len(chosen)} marked as handled.")
