"""The small tables that the front page, the leads and a record's own page are made of."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.db.models import Model
from django.urls import reverse
from django.utils.html import format_html
from django.utils.http import urlencode

from accounts.models import User
from tables.models import Seat
from tournaments.models import Entry

MAX_ROWS = 10


@dataclass(frozen=True)
class Panel:
    title: str
    headings: Sequence[str]
    rows: Sequence[Sequence[object]]
    empty: str = "None."
    note: str = ""
    more: str = ""
    """The address of the whole list."""


def anchor(path: str, text: object) -> str:
    return format_html('<a href="{}">{}</a>', path, text)


def page_of(model: type[Model], pk: int) -> str:
    return reverse(f"admin:{model._meta.app_label}_{model._meta.model_name}_change", args=[pk])


def list_of(model: type[Model], **filters: str | int) -> str:
    path = reverse(f"admin:{model._meta.app_label}_{model._meta.model_name}_changelist")
    return f"{path}?{urlencode(filters)}" if filters else path


def link(row: Model, text: object) -> str:
    return anchor(page_of(type(row), row.pk), text)


def player(user: User | None, otherwise: str = "–") -> str:
    return link(user, user.name) if user else otherwise


def person_or_bot(holder: Seat | Entry) -> str:
    return player(holder.user, f"{holder.bot_name} (bot)")
