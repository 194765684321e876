from django.contrib import admin, messages
from django.db.models import QuerySet
from django.http import HttpRequest

from accounts.admin import ReadOnlyAdmin
from accounts.refusal import Refused
from tables.chat import admin as chat_admin  # noqa: F401
from tables.flavours import admin as flavours_admin  # noqa: F401
from tables.models import Table
from tables.play import repair


@admin.register(Table)
class TableAdmin(ReadOnlyAdmin):
    list_display = ["title", "code", "kind", "game_key", "status", "hand_number", "opened_at"]
    list_filter = ["status", "kind", "is_private"]
    search_fields = ["=code", "title"]
    # Never `hand`, which holds the deck.
    fields = [
        "title",
        "code",
        "kind",
        "game_key",
        "status",
        "hand_number",
        "host",
        "is_private",
        "size",
        "forced_bets",
        "buy_in",
        "due_for",
        "due_at",
        "fault",
    ]
    actions = ["resume", "void_hand"]

    def has_repair_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("tables.change_table")

    @admin.action(description="Resume after an error", permissions=["repair"])
    def resume(self, request: HttpRequest, tables: QuerySet[Table]) -> None:
        self._repair(request, tables, void_hand=False)

    @admin.action(description="Void the hand, return its bets and resume", permissions=["repair"])
    def void_hand(self, request: HttpRequest, tables: QuerySet[Table]) -> None:
        self._repair(request, tables, void_hand=True)

    def _repair(self, request: HttpRequest, tables: QuerySet[Table], *, void_hand: bool) -> None:
        for table in tables:
            if table.status != Table.Status.FAULTY:
                self.message_user(request, f"{table.title} is not paused by an error.", messages.WARNING)
                continue
            try:
                repair.resume(table_id=table.pk, void_hand=void_hand)
            except Refused:
                self.message_user(
                    request, f"{table.title} failed again. Try voiding its hand.", messages.ERROR
                )
            else:
                self.log_change(request, table, "Voided the hand and resumed." if void_hand else "Resumed.")
                self.message_user(request, f"{table.title} is running again.")
