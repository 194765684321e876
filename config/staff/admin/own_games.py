"""The admin's pages for the games that hosts have built."""

from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest

from config.staff.admin.base import ReadOnlyAdmin
from config.staff.admin.panels import Panel, player
from tables.help.facts import Facts
from tables.models import OwnGame
from tables.own_games import keeping


@admin.register(OwnGame)
class OwnGameAdmin(ReadOnlyAdmin):
    list_display = ["name", "host", "in_brief", "is_shared"]
    list_select_related = ["owner"]
    search_fields = ["name", "blurb", "owner__name"]
    ordering = ["-pk"]
    fields = ["name", "blurb", "host", "in_brief", "is_shared"]
    view_on_site = False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return request.user.has_perm("tables.delete_owngame")

    def delete_model(self, request: HttpRequest, obj: OwnGame) -> None:
        keeping.remove(obj)

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[OwnGame]) -> None:
        for game in queryset:
            keeping.remove(game)

    def panels(self, request: HttpRequest, row: OwnGame) -> list[Panel]:
        facts = Facts(row.game)
        return [
            Panel("The deal", ("Round", "Cards"), [(each.name, each.words) for each in facts.rounds]),
            Panel("The rules", ("Part", "Rule"), facts.rules),
        ]

    def host(self, row: OwnGame) -> str:
        return player(row.owner)

    @admin.display(description="The game")
    def in_brief(self, row: OwnGame) -> str:
        return Facts(row.game).summary

    @admin.display(description="Shared", boolean=True)
    def is_shared(self, row: OwnGame) -> bool:
        return row.token is not None
