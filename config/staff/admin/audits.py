"""The admin's list of audits, and its button to run one."""

from typing import Any

from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import URLPattern, path
from django.views.decorators.http import require_POST

from config.checks.audit import audit
from config.staff import audits
from config.staff.admin.base import ReadOnlyAdmin
from config.staff.admin.panels import Panel
from config.staff.models import AuditRun


@admin.register(AuditRun)
class AuditAdmin(ReadOnlyAdmin):
    list_display = fields = ("ran_at", "verdict")
    ordering = ["-pk"]

    def verdict(self, run: AuditRun) -> str:
        return audits.verdict(run)

    def panels(self, request: HttpRequest, row: AuditRun) -> list[Panel]:
        return [Panel("Faults", ["Fault"], [(fault,) for fault in row.first_faults])]

    def get_urls(self) -> list[URLPattern]:
        view: Any = self.admin_site.admin_view(require_POST(self.run))
        return [path("run/", view, name="staff_auditrun_run"), *super().get_urls()]

    def run(self, request: HttpRequest) -> HttpResponse:
        if not request.user.has_perm("staff.add_auditrun"):
            raise PermissionDenied
        run = audits.record(audit())
        self.log_addition(request, run, audits.verdict(run))
        self.message_user(
            request, audits.verdict(run), messages.ERROR if run.fault_count else messages.SUCCESS
        )
        return redirect("admin:index")
