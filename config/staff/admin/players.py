"""The admin's pages for players."""

from datetime import timedelta
from typing import Any

from django import forms
from django.contrib import admin
from django.contrib.auth import admin as auth_admin
from django.contrib.auth.models import Group, Permission
from django.db.models import Q, QuerySet
from django.http import HttpRequest
from django.urls import URLPattern
from django.utils.timesince import timesince

from accounts import clock, names
from accounts.credits import grants
from accounts.languages.numbers import chips
from accounts.models import User
from accounts.visitors import member
from config.staff.admin.panels import Panel
from config.staff.admin.player_panels import panels_of
from config.staff.admin.player_standing import AccountFilter, StandingFilter, account_of, standing_of
from config.staff.admin.player_steps import STEPS
from config.staff.admin.steps import Step, StepsAdmin

_FACTS = ["standing", "account", "credits", "in_play", "joined_at", "last_online", "earlier_names"]
_RIGHTS = ["groups", "sees_hidden_cards"]


def _hidden_cards_permission() -> Permission:
    return Permission.objects.get(content_type__app_label="tables", codename="see_hidden_cards")


class PlayerForm(forms.ModelForm):
    sees_hidden_cards = forms.BooleanField(
        label="May see the hidden cards of finished hands",
        required=False,
        help_text="No group has this. Each look asks for a reason, and is logged.",
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        own = self.instance.user_permissions
        self.initial["sees_hidden_cards"] = own.filter(codename="see_hidden_cards").exists()


@admin.register(User)
class PlayerAdmin(StepsAdmin, auth_admin.UserAdmin):
    form = PlayerForm
    steps = STEPS
    list_display = ["name", "account", "credits", "standing", "email", "joined_at"]
    list_filter = [StandingFilter, AccountFilter]
    search_fields = ["name"]
    search_help_text = "Part of a name or an email address."
    ordering = ["-pk"]
    filter_horizontal = ()
    add_fieldsets = ((None, {"fields": ("name", "password1", "password2")}),)

    def get_queryset(self, request: HttpRequest) -> QuerySet[User]:
        return super().get_queryset(request).select_related("wallet", "last_seen").prefetch_related("groups")

    def get_search_results(self, request: HttpRequest, queryset: QuerySet[User], search_term: str) -> Any:
        if not (typed := search_term.strip()):
            return queryset, False
        return queryset.filter(Q(name_key__contains=names.name_key(typed)) | Q(email__icontains=typed)), False

    def has_change_permission(self, request: HttpRequest, obj: User | None = None) -> bool:
        """Only a superuser edits a superuser: whoever can set their password is one."""
        is_out_of_reach = obj and (obj.deleted_at or (obj.is_superuser and not member(request).is_superuser))
        return not is_out_of_reach and super().has_change_permission(request, obj)

    def may_take(self, request: HttpRequest, step: Step, row: User) -> bool:
        staff = member(request)
        if row.deleted_at or not super().may_take(request, step, row):
            return False
        if row == staff:
            return staff.is_superuser and step.permission == "accounts.adjust_credits"
        return not (row.is_staff or row.is_superuser) or self.has_change_permission(request, row)

    def get_fieldsets(self, request: HttpRequest, obj: User | None = None) -> Any:
        if obj is None:
            return self.add_fieldsets
        if not self.has_change_permission(request, obj):
            return [(None, {"fields": [*_FACTS, "email"]})]
        own = ["name", "email", *self._rights(request, obj)]
        return [(None, {"fields": _FACTS}), ("Name and rights", {"fields": own})]

    def get_readonly_fields(self, request: HttpRequest, obj: User | None = None) -> list[str]:
        """Lock one's own email address. It leads to a new password, so it changes only where the old is asked."""
        return _FACTS + ["email"] * (obj == member(request)) if obj else []

    def formfield_for_dbfield(self, db_field: Any, request: HttpRequest, **kwargs: Any) -> Any:
        if db_field.name == "groups":
            hint = "A member of any group can open the admin."
            return db_field.formfield(widget=forms.CheckboxSelectMultiple, help_text=hint)
        return super().formfield_for_dbfield(db_field, request, **kwargs)

    def save_model(self, request: HttpRequest, obj: User, form: Any, change: bool) -> None:
        if not change:
            obj.save()
            return
        if "name" in form.changed_data:
            obj.has_drawn_name = False
            obj.remember_name(form.initial["name"])
        obj.save(
            update_fields=["name", "name_key", "has_drawn_name", "former_names", "email", "is_superuser"]
        )

    def save_related(self, request: HttpRequest, form: Any, formsets: Any, change: bool) -> None:
        super().save_related(request, form, formsets, change)
        user = form.instance
        if change and self._rights(request, user):
            own = user.user_permissions
            (own.add if form.cleaned_data["sees_hidden_cards"] else own.remove)(_hidden_cards_permission())
            user.is_staff = user.is_superuser or bool(form.cleaned_data["groups"])
            user.save(update_fields=["is_staff"])

    def construct_change_message(
        self, request: HttpRequest, form: Any, formsets: Any, add: bool = False
    ) -> Any:
        """Log what the groups changed to. Django's message would say only that they changed."""
        if add or not {*_RIGHTS, "is_superuser"} & set(form.changed_data):
            return super().construct_change_message(request, form, formsets, add)
        user = form.instance
        rights = [group.name for group in Group.objects.filter(user=user).order_by("name")]
        rights += ["superuser"] * user.is_superuser
        rights += ["hidden cards"] * user.user_permissions.filter(codename="see_hidden_cards").exists()
        others = "".join(f" Changed the {name}." for name in ("name", "email") if name in form.changed_data)
        return f"Set the rights to: {', '.join(rights) or 'none'}.{others}"

    def get_urls(self) -> list[URLPattern]:
        """Replace Django's password page with the step that asks why and ends a lock-out."""
        return [url for url in super().get_urls() if url.name != "auth_user_password_change"]

    def panels(self, request: HttpRequest, row: User) -> list[Panel]:
        return list(panels_of(request, row))

    def _rights(self, request: HttpRequest, user: User) -> list[str]:
        """The fields for rights that this member of staff may set.

        A guest has no password to guard any with, and nobody but a superuser sets their own.
        """
        staff = member(request)
        if user.is_guest or (user == staff and not staff.is_superuser):
            return []
        return _RIGHTS + ["is_superuser"] * (staff.is_superuser and user != staff)

    def standing(self, user: User) -> str:
        return standing_of(user)

    def account(self, user: User) -> str:
        return account_of(user)

    @admin.display(ordering="wallet__balance")
    def credits(self, user: User) -> str:
        return chips(user.wallet.balance)

    def in_play(self, user: User) -> str:
        return chips(grants.standing(user).in_play)

    @admin.display(description="Last seen")
    def last_online(self, user: User) -> str:
        seen = user.last_seen.seen_at if hasattr(user, "last_seen") else user.last_login
        if seen is None:
            return "Never"
        return (
            "Just now" if clock.now() - seen < timedelta(minutes=1) else f"{timesince(seen, clock.now())} ago"
        )

    def earlier_names(self, user: User) -> str:
        return ", ".join(user.former_names) or "None"
