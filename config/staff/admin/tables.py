"""The admin's pages for tables: pausing, resuming, voiding a hand and closing."""

from typing import Any

from django.contrib import admin
from django.db.models import Count, OuterRef, Q, QuerySet, Subquery
from django.http import HttpRequest

from accounts.languages.numbers import chips
from accounts.models import User
from accounts.refusal import Refused
from accounts.visitors import member
from config.staff.admin.base import ReadOnlyAdmin
from config.staff.admin.filters import AccessFilter, PlayerFilter
from config.staff.admin.panels import Panel, list_of, page_of, person_or_bot, player
from config.staff.admin.steps import Step, StepsAdmin
from tables import codes
from tables.models import Seat, StoredHand, Table
from tables.play import repair, staff_controls
from tournaments.models import Tournament, TournamentTable
from tournaments.running import permissions

SHOWN = (
    *("title", "code", "kind", "is_private", "host", "opened_at", "game_definition", "forced_bets", "size"),
    *("buy_in", "status", "held_for", "is_paused", "is_closing", "fault", "hand_number", "due_for", "due_at"),
)
"""The only columns that the admin loads. The others hold the deck, and what it is made from."""

_SEATED = Seat.objects.filter(table=OuterRef("pk"), left_at=None).values("table").annotate(n=Count("*"))


def tables_shown(staff: User) -> QuerySet[Any]:
    return Table.objects.in_admin_for(staff).only(*SHOWN).annotate(seated=Subquery(_SEATED.values("n")))


def state_of(table: Table) -> str:
    if table.status != Table.Status.OPEN:
        return table.get_status_display()
    if table.is_closing:
        return "Closing"
    if table.held_for:
        return table.get_held_for_display()
    return "Paused by its host" if table.is_paused else "Open"


class SeatedFilter(PlayerFilter):
    def condition(self, pk: int) -> Q:
        return Q(pk__in=Seat.objects.filter(user=pk).values("table"))


def _pause(table: Table, *, reason: str) -> str:
    staff_controls.pause(table_id=table.pk)
    return "Paused."


def _resume(table: Table, *, reason: str) -> str:
    if table.status == Table.Status.OPEN:
        staff_controls.resume(table_id=table.pk)
        return "Resumed."
    try:
        repair.resume(table_id=table.pk)
    except Refused:
        raise Refused("The table failed again. Try voiding its hand.") from None
    return "Resumed after an error."


def _void(table: Table, *, reason: str) -> str:
    repair.resume(table_id=table.pk, void_hand=True)
    return "Voided the hand and resumed."


def _require_impartial(staff: User, table: Table) -> None:
    if part := TournamentTable.objects.filter(table=table).first():
        permissions.require_impartial(staff, part.tournament, "void a hand")


def _close(table: Table, *, reason: str) -> str:
    repair.resume(table_id=table.pk, void_hand=True)
    staff_controls.close(table_id=table.pk)
    return "Closed. Everybody is paid out as soon as no hand is under way."


def _is_faulty(table: Table) -> bool:
    return table.status == Table.Status.FAULTY


def _is_held_by_staff(table: Table) -> bool:
    return table.status == Table.Status.OPEN and table.held_for == Table.Hold.STAFF


def _can_close(table: Table) -> bool:
    is_closing = table.is_closing and not _is_faulty(table)
    return table.status != Table.Status.CLOSED and not table.is_tournament and not is_closing


@admin.register(Table)
class TableAdmin(StepsAdmin, ReadOnlyAdmin):
    list_display = ["title", "state", "game", "stakes", "players", "kind", "opened_at"]
    list_filter = [SeatedFilter, "status", "kind", AccessFilter]
    search_fields = ["title"]
    search_help_text = "Part of a title, a code or a link."
    ordering = ["-pk"]
    steps = [
        Step(
            name="pause",
            label="Pause",
            permission="tables.change_table",
            explanation="The hand under way finishes, and no more are dealt until staff resume. Players can leave.",
            do=_pause,
            fits=lambda table: _can_close(table) and not _is_faulty(table) and not _is_held_by_staff(table),
        ),
        Step(
            name="resume",
            label="Resume",
            permission="tables.change_table",
            explanation="Play goes on from where it stopped.",
            do=_resume,
            fits=lambda table: _is_faulty(table) or _is_held_by_staff(table),
        ),
        Step(
            name="void",
            label="Void the hand",
            permission="tables.change_table",
            explanation="For a hand that fails again. Every bet in it is returned, and play goes on.",
            do=_void,
            check=_require_impartial,
            fits=_is_faulty,
        ),
        Step(
            name="close",
            label="Close",
            permission="tables.change_table",
            explanation="The hand under way finishes, and everybody is paid out. "
            "If an error has paused the table, its hand is void. A closed table cannot be opened again.",
            do=_close,
            fits=_can_close,
        ),
    ]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Table]:
        return tables_shown(member(request)).order_by("-pk")

    def get_search_results(self, request: HttpRequest, queryset: QuerySet[Table], search_term: str) -> Any:
        found = Q(title__icontains=search_term.strip()) | Q(code=codes.read_code(search_term) or "")
        return queryset.filter(found), False

    def get_fields(self, request: HttpRequest, obj: Table | None = None) -> Any:
        terms = ["state", "code", "kind", "access", "hosted_by", "game", "stakes", "buy_in_chips"]
        play = ["players", "hand_number", "waiting_for", "opened_at"]
        return terms + play + ["fault"] * bool(obj and obj.fault)

    def title_of(self, row: Table) -> str:
        return row.title

    def view_on_site(self, table: Table) -> str:
        return table.get_absolute_url()

    def tools(self, request: HttpRequest, row: Table) -> list[tuple[str, str]]:
        tools = super().tools(request, row)
        if request.user.has_perm("tables.view_storedhand"):
            tools.append(("Its hands", list_of(StoredHand, table=row.pk)))
        if part := TournamentTable.objects.filter(table=row).first():
            tools.append(("Its tournament", page_of(Tournament, part.tournament_id)))
        return tools

    def panels(self, request: HttpRequest, row: Table) -> list[Panel]:
        seats = Seat.objects.filter(table=row, left_at=None).select_related("user").order_by("position")
        rows = [
            (
                seat.position + 1,
                person_or_bot(seat),
                chips(seat.stack),
                seat.get_state_display(),
            )
            for seat in seats
        ]
        note = "Chips are as they stood before any hand under way."
        return [Panel("Seats", ("Seat", "Who", "Chips", "State"), rows, "Nobody is seated.", note)]

    def state(self, table: Table) -> str:
        return state_of(table)

    def game(self, table: Table) -> str:
        return table.game.name

    def stakes(self, table: Table) -> str:
        return str(table.stakes)

    def players(self, table: Any) -> str:
        return f"{table.seated or 0} of {table.size}"

    def hosted_by(self, table: Table) -> str:
        return player(table.host)

    def access(self, table: Table) -> str:
        return "By its code" if table.is_private else "Listed in the lobby"

    @admin.display(description="Buy-in")
    def buy_in_chips(self, table: Table) -> str:
        return chips(table.buy_in)

    @admin.display(description="Next")
    def waiting_for(self, table: Table) -> str:
        when = f", at {table.due_at:%H:%M:%S} UTC" if table.due_at else ""
        return f"{table.get_due_for_display().capitalize() or 'Nothing'}{when}"
