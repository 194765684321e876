"""The admin's page of site settings."""

import re
from typing import Any

from django import forms
from django.conf import settings
from django.contrib import admin
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from accounts import site
from accounts.amounts import ChipsField
from accounts.models import SiteSettings
from accounts.plumbing import broadcast
from accounts.plumbing.after_commit import after_commit
from accounts.plumbing.form_fields import TitleField
from config.staff import maintenance
from config.staff.admin.base import StaffAdmin
from config.staff.admin.panels import page_of

MAX_HOSTS = 20
_LABEL = "[a-z0-9][a-z0-9-]{0,62}"
_HOST = re.compile(rf"(?:https://)?({_LABEL}(?:\.{_LABEL})*)(?::([0-9]{{1,5}}))?/?")


class HostsField(forms.CharField):
    """Host names, each with an optional port. It gives them in lower case, one on each line."""

    widget = forms.Textarea({"rows": 3, "spellcheck": "false"})

    def to_python(self, value: Any) -> str:
        typed = re.findall(r"[^\s,;]+", (super().to_python(value) or "").lower())
        if len(typed) > MAX_HOSTS:
            raise forms.ValidationError(f"List at most {MAX_HOSTS} hosts.")
        return "\n".join(dict.fromkeys(map(_host_in, typed)))


def _host_in(typed: str) -> str:
    found = _HOST.fullmatch(typed)
    if not found or len(found[1]) > 253 or not 0 < (port := int(found[2] or 443)) < 65536:
        raise forms.ValidationError(
            f"“{typed[:40]}” is not a host. Write one such as discord.com, with no path or wildcard."
        )
    return found[1] if port == 443 else f"{found[1]}:{port}"


class SettingsForm(forms.ModelForm):
    name = TitleField(max_length=30, required=False)
    starting_credits = ChipsField(required=False)
    top_up_credits = ChipsField(required=False, label="Top up to")
    announcement = TitleField(
        max_length=200,
        required=False,
        widget=forms.Textarea({"rows": 2, "class": "vLargeTextField"}),
        help_text="Shown at the top of every page and table, until you empty it.",
    )
    webhook_hosts = HostsField(
        required=False,
        help_text="One on each line, matched exactly. Any club’s manager can have the site post to these, "
        "so list only services that you trust. Left empty, clubs have no webhooks.",
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for name, meaning, default in (
            ("name", "Shown on every page.", site.USUAL_NAME),
            ("starting_credits", "What a new player gets.", f"{settings.STARTING_CREDITS:,}"),
            (
                "top_up_credits",
                "What the free daily top-up fills to; 0 for none.",
                f"{settings.TOP_UP_CREDITS:,}",
            ),
        ):
            if name in self.fields:
                self.fields[name].help_text = f"{meaning} Left empty, it is {default}."
                self.fields[name].widget.attrs["placeholder"] = default


@admin.register(SiteSettings)
class SiteSettingsAdmin(StaffAdmin):
    form = SettingsForm
    fieldsets = [
        (None, {"fields": ["name", "announcement", "is_in_maintenance"]}),
        ("Newcomers", {"fields": ["allows_guests", "allows_sign_up"]}),
        ("Credits", {"fields": ["starting_credits", "top_up_credits"]}),
        ("Clubs", {"fields": ["webhook_hosts"]}),
    ]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def changelist_view(
        self, request: HttpRequest, extra_context: dict[str, Any] | None = None
    ) -> HttpResponse:
        if not self.has_view_permission(request):
            raise PermissionDenied
        return redirect(page_of(SiteSettings, 1))

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any
    ) -> Any:
        return super().render_change_form(
            request, context | {"show_save_and_continue": False}, *args, **kwargs
        )

    def save_model(self, request: HttpRequest, obj: SiteSettings, form: Any, change: bool) -> None:
        obj.save()
        after_commit(site.fresh)
        if "is_in_maintenance" in form.changed_data:
            after_commit(maintenance.follow_setting)
        if {"is_in_maintenance", "announcement"} & set(form.changed_data):
            after_commit(broadcast.changed, broadcast.EVERYBODY)

    def construct_change_message(
        self, request: HttpRequest, form: Any, formsets: Any, add: bool = False
    ) -> Any:
        """Log the new values, which Django's message would leave out."""
        told = (f"{form[name].label}: {_in_words(form.cleaned_data[name])}." for name in form.changed_data)
        return " ".join(told) or "Changed nothing."

    def response_change(self, request: HttpRequest, obj: SiteSettings) -> HttpResponse:
        self.message_user(request, "The settings are saved, and in force.")
        return redirect(request.path)


def _in_words(value: object) -> str:
    if isinstance(value, bool):
        return "on" if value else "off"
    return f"{value:,}" if isinstance(value, int) else f"“{value}”" if value else "empty"
