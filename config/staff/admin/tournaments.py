"""The admin's pages for tournaments."""

from collections.abc import Callable

from django.contrib import admin
from django.db.models import F, Q, QuerySet
from django.http import HttpRequest
from django.urls import reverse

from accounts.languages.numbers import chips
from accounts.visitors import member
from config.staff.admin.base import ReadOnlyAdmin
from config.staff.admin.filters import AccessFilter, PlayerFilter
from config.staff.admin.panels import Panel, link, person_or_bot, player
from config.staff.admin.tables import state_of, tables_shown
from tournaments.display.clock import stage
from tournaments.display.conditions import rebuys_and_bounty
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
    fields = (
        *list_display[1:],
        "code",
        "made_by",
        "guarantee",
        "rebuys_and_bounties",
        "started_at",
        "ended_at",
        "due_at",
    )

    def get_queryset(self, request: HttpRequest) -> QuerySet[Tournament]:
        return Tournament.objects.in_admin_for(member(request)).order_by("-pk")

    def view_on_site(self, tournament: Tournament) -> str:
        return tournament.get_absolute_url()

    def tools(self, request: HttpRequest, row: Tournament) -> list[tuple[str, str]]:
        is_directed = can_direct(member(request), row) and not row.is_over
        return [("Open the console", reverse("tournament_console", args=[row.code]))] * is_directed

    def panels(self, request: HttpRequest, row: Tournament) -> list[Panel]:
        entries = row.entries.select_related("user").order_by(F("place").asc(nulls_first=True), "pk")
        further = _further_columns(row)
        players = [
            (
                person_or_bot(it),
                it.get_state_display(),
                it.place,
                chips(it.prize_so_far) if it.prize_so_far else it.prize,
                *(read(it) for read in further.values()),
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
            Panel(
                "Players", ("Who", "Entry", "Place", "Prize", *further), players, more=row.get_absolute_url()
            ),
            *_deals(row),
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

    def rebuys_and_bounties(self, tournament: Tournament) -> str:
        return " ".join(f"{label}. {words}" for label, words in rebuys_and_bounty(tournament)) or "None"

    def made_by(self, tournament: Tournament) -> str:
        return player(tournament.creator, "The site")

    def access(self, tournament: Tournament) -> str:
        return "Private" if tournament.is_private else "Public"

    @admin.display(description="Entry", ordering="entry")
    def entry_credits(self, tournament: Tournament) -> str:
        return "Chips only" if tournament.is_for_chips else chips(tournament.entry)


def _further_columns(tournament: Tournament) -> dict[str, Callable[[Entry], str]]:
    """The columns of the players' panel that only some tournaments have."""
    columns: dict[str, Callable[[Entry], str]] = {}
    if tournament.rebuys:
        columns["Rebuys"] = lambda entry: chips(entry.times_rebought)
    if tournament.add_on_chips:
        columns["Add-on"] = lambda entry: "Yes" if entry.has_added_on else "No"
    if tournament.bounty:
        columns["On their head"] = lambda entry: chips(entry.bounty)
        columns["Bounties won"] = lambda entry: chips(entry.bounties_won)
    return columns


def _deals(tournament: Tournament) -> list[Panel]:
    """Every proposal with its shares, since a deal is one way to pass credits to a friend."""
    deals = tournament.deals.select_related("proposer__user").prefetch_related("shares__entry__user")
    rows = [
        (
            person_or_bot(deal.proposer),
            deal.get_kind_display(),
            ", ".join(f"{it.entry.name} {it.amount:,} ({it.chips:,} chips)" for it in deal.shares.all()),
            chips(deal.for_winner),
            deal.get_state_display(),
        )
        for deal in deals.order_by("-pk")[:MAX_SHOWN]
    ]
    return [Panel("Deals", ("Proposed by", "How", "Shares", "For the winner", "State"), rows)] if rows else []
