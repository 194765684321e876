"""The admin's pages for the ledger."""

from typing import Any

from django.contrib import admin
from django.contrib.admin.views.main import ChangeList
from django.db.models import Q, QuerySet, Subquery
from django.http import HttpRequest

from accounts import names
from accounts.credits.notes import with_notes
from accounts.languages.numbers import chips
from accounts.models import Transfer, User, Wallet
from config.staff.admin.base import ReadOnlyAdmin
from config.staff.admin.filters import PlayerFilter
from config.staff.admin.panels import player


def of_player(user_id: int) -> Q:
    wallet = Subquery(Wallet.objects.filter(user_id=user_id).values("pk"))
    return Q(source=wallet) | Q(target=wallet)


class PartyFilter(PlayerFilter):
    def condition(self, pk: int) -> Q:
        return of_player(pk)


@admin.register(Transfer)
class TransferAdmin(ReadOnlyAdmin):
    list_display = ("made_at", "reason", "credits", "paid_by", "paid_to", "note")
    list_filter = [PartyFilter, "reason"]
    search_fields = ["key"]
    search_help_text = "A player’s whole name, or an entry’s key."
    ordering = ["-pk"]
    fields = (*list_display, "source_balance", "target_balance", "key")

    def get_queryset(self, request: HttpRequest) -> QuerySet[Transfer]:
        return super().get_queryset(request).select_related("source__user", "target__user")

    def get_changelist_instance(self, request: HttpRequest) -> ChangeList:
        changelist = super().get_changelist_instance(request)
        with_notes(changelist.result_list)
        return changelist

    def get_object(self, request: HttpRequest, object_id: str, from_field: str | None = None) -> Any:
        transfer = super().get_object(request, object_id, from_field)
        return transfer and with_notes([transfer])[0]

    def get_search_results(self, request: HttpRequest, queryset: QuerySet[Transfer], search_term: str) -> Any:
        if not (typed := search_term.strip()):
            return queryset, False
        user = User.objects.filter(name_key=names.name_key(typed)).first()
        return queryset.filter(of_player(user.pk) if user else Q(key=typed)), False

    def title_of(self, row: Transfer) -> str:
        return f"{row.get_reason_display()}: {row.amount:,}"

    @admin.display(ordering="amount")
    def credits(self, transfer: Transfer) -> str:
        return chips(transfer.amount)

    def paid_by(self, transfer: Transfer) -> str:
        return _owner(transfer.source)

    def paid_to(self, transfer: Transfer) -> str:
        return _owner(transfer.target)


def _owner(wallet: Wallet) -> str:
    return player(wallet.user, "The house" if wallet.kind == Wallet.Kind.HOUSE else f"A {wallet.kind}")
