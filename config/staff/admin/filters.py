"""The kinds of filter beside the admin's lists."""

from typing import Any

from django.contrib import admin
from django.contrib.admin.options import IncorrectLookupParameters
from django.db.models import Q, QuerySet
from django.http import HttpRequest

from accounts.models import User


class ChoiceFilter(admin.SimpleListFilter):
    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [(name, name.capitalize()) for name in self.conditions()]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
        return queryset.filter(self.conditions().get(self.value() or "", Q()))

    def conditions(self) -> dict[str, Q]:
        raise NotImplementedError


class AccessFilter(ChoiceFilter):
    title = parameter_name = "access"

    def conditions(self) -> dict[str, Q]:
        return {"public": Q(is_private=False), "private": Q(is_private=True)}


class IdFilter(admin.SimpleListFilter):
    """A filter by a row's id, which is set by a link from another page and shown only then."""

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [] if self.value() is None else [(str(self.chosen), self.name_of(self.chosen))]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
        return queryset.filter(self.condition(self.chosen))

    @property
    def chosen(self) -> int:
        text = self.value() or ""
        if not (text.isascii() and text.isdigit() and len(text) < 18):
            raise IncorrectLookupParameters
        return int(text)

    def name_of(self, pk: int) -> str:
        raise NotImplementedError

    def condition(self, pk: int) -> Q:
        raise NotImplementedError


class PlayerFilter(IdFilter):
    title = "player"
    parameter_name = "player"

    def name_of(self, pk: int) -> str:
        return User.objects.filter(pk=pk).values_list("name", flat=True).first() or "Nobody"
