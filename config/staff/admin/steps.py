"""What staff can do to a row. Every step has a page that explains it, a permission, and a line in the log."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from django import forms
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.urls import URLPattern, path, reverse

from accounts.models import User
from accounts.plumbing.form_fields import TitleField
from accounts.refusal import Refused
from accounts.visitors import member
from config.staff.admin.base import StaffAdmin
from config.staff.admin.panels import page_of


class ReasonForm(forms.Form):
    reason = TitleField(max_length=200, help_text="For the staff log.")


@dataclass(frozen=True, kw_only=True)
class Step:
    name: str
    label: str
    permission: str
    explanation: str
    do: Callable[..., str]
    """Takes the row and the form's fields, and says what it did. It may raise `Refused`."""
    form: type[forms.Form] = ReasonForm
    fits: Callable[[Any], bool] = lambda row: True
    check: Callable[[User, Any], None] = lambda staff, row: None
    """Raises `Refused` if this member of staff must leave it to another."""
    show: Callable[[HttpRequest, Any, dict[str, Any]], HttpResponse] | None = None
    """A page to answer with, where there is something to see that has no address of its own."""


class StepsAdmin(StaffAdmin):
    steps: Sequence[Step] = ()

    def may_take(self, request: HttpRequest, step: Step, row: Any) -> bool:
        return request.user.has_perm(step.permission)

    def tools(self, request: HttpRequest, row: Any) -> list[tuple[str, str]]:
        return [
            (step.label, reverse(f"admin:{self._route(step)}", args=[row.pk]))
            for step in self.steps
            if step.fits(row) and self.may_take(request, step, row)
        ]

    def get_urls(self) -> list[URLPattern]:
        own = [
            path(
                f"<int:object_id>/{step.name}/",
                self.admin_site.admin_view(partial(self._take, step)),
                name=self._route(step),
            )
            for step in self.steps
        ]
        return [*own, *super().get_urls()]

    def _route(self, step: Step) -> str:
        return f"{self.opts.app_label}_{self.opts.model_name}_{step.name}"

    def _take(self, step: Step, request: HttpRequest, object_id: int) -> HttpResponse:
        if not (request.user.has_perm(step.permission) and self.has_view_permission(request)):
            raise PermissionDenied
        if (row := self.get_object(request, str(object_id))) is None:
            raise Http404
        if not self.may_take(request, step, row):
            raise PermissionDenied
        back = _asked_from(request) or page_of(self.model, row.pk)
        if not step.fits(row):
            self.message_user(
                request, f"“{step.label}” does not apply to {self.title_of(row)} now.", "warning"
            )
            return redirect(back)
        form = step.form(request.POST if request.method == "POST" else None)
        context = self.admin_site.each_context(request) | {
            "title": f"{step.label}: {self.title_of(row)}",
            "opts": self.opts,
            "row_title": self.title_of(row),
            "row_path": page_of(self.model, row.pk),
            "back": back,
        }
        if form.is_valid():
            try:
                step.check(member(request), row)
                done = step.do(row, **form.cleaned_data)
            except Refused as refusal:
                form.add_error(None, str(refusal))
            else:
                reason = form.cleaned_data.get("reason")
                self.log_change(request, row, f"{done} Reason: {reason}" if reason else done)
                if step.show:
                    return step.show(request, row, context)
                self.message_user(request, done)
                return redirect(back)
        shown = {"form": form, "label": step.label, "explanation": step.explanation}
        return TemplateResponse(request, "admin/staff/step.html", context | shown)


def _asked_from(request: HttpRequest) -> str:
    """The page to return to. A report's page has buttons for its author."""
    asked = request.GET.get("next", "")
    return asked if re.fullmatch(r"/admin/[a-z0-9/]*", asked) else ""
