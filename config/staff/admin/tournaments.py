"""The admin's pages for tournaments."""

from django.contrib import admin
from django.db.models import F, Q, QuerySet
from django.http import HttpRequest
from django.urls import reverse

from accounts.plumbing.numbers import chips
from accounts.visitors import member
from config.staff.admin.base import ReadOnlyAdmin
from config.staff.admin.filters import AccessFilter, PlayerFilter
from config.staff.admin.panels import Panel, link, person_or_bot, player
from config.staff.admin.tables import state_of, tables_shown
from tournaments.display.clock import stage
from tournaments.models import Entry, Tournament
from tournaments.running.permissions import can_direct
from tournaments.wording import event_log

MAX_SHOWN = 50


class EntrantFilter(PlayerFilter):
    def condition(self, pk: int) -> Q:
        return Q(pk__in=Entry.objects.filter(user=pk).values("tournament"))


@admin.register(Tournament)
class TournamentAdmin(ReadOnlyAdmin):
    """Tournaments are read-only here. One is run from its console, which keeps a log of its own."""

    list_display = ("name", "state", "kind", "game", "entry_credits", "access", "starts_at")
    list_filter = [EntrantFilter, "status", "kind", AccessFilter]
    search_fields = ["=code", "name"]
    ordering = ["-pk"]
    fields = (*list_display[1:], "code", "made_by", "guarantee", "started_at", "ended_at", "due_at")

    def get_queryset(self, request: HttpRequest) -> QuerySet[Tournament]:
        return Tournament.objects.in_admin_for(member(request)).order_by("-pk")

    def view_on_site(self, tournament: Tournament) -> str:
        return tournament.get_absolute_url()

    def tools(self, request: HttpRequest, row: Tournament) -> list[tuple[str, str]]:
        is_directed = can_direct(member(request), row) and not row.is_over
        return [("Open the console", reverse("tournament_console", args=[row.code]))] * is_directed

    def panels(self, request: HttpRequest, row: Tournament) -> list[Panel]:
        entries = row.entries.select_related("user").order_by(F("place").asc(nulls_first=True), "pk")
        players = [
            (
                person_or_bot(it),
                it.get_state_display(),
                it.place,
                it.prize and chips(it.prize),
            )
            for it in entries[:MAX_SHOWN]
        ]
        own = tables_shown(member(request)).filter(in_tournament__tournament=row)
        tables = own.order_by("-status", "pk")[:MAX_SHOWN]
        steps = (
            row.log_lines.exclude(director=None)
            .select_related("director")
            .prefetch_related("entries__user")
            .order_by("-pk")[:MAX_SHOWN]
        )
        return [
            Panel("Players", ("Who", "Entry", "Place", "Prize"), players, more=row.get_absolute_url()),
            Panel("Tables", ("Table", "State"), [(link(it, it.title), state_of(it)) for it in tables]),
            Panel(
                "What its directors have done",
                ("What", "Who", "When"),
                [(event_log.sentence(it), player(it.director), it.at) for it in steps],
                "Nothing.",
            ),
        ]

    def state(self, tournament: Tournament) -> str:
        return stage(tournament)

    def game(self, tournament: Tournament) -> str:
        return tournament.rotation.name

    def made_by(self, tournament: Tournament) -> str:
        return player(tournament.creator, "The site")

    def access(self, tournament: Tournament) -> str:
        return "Private" if tournament.is_private else "Public"

    @admin.display(description="Entry", ordering="entry")
    def entry_credits(self, tournament: Tournament) -> str:
        return "Chips only" if tournament.is_for_chips else chips(tournament.entry)
