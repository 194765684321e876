"""The admin's pages for finished hands, as a spectator saw them. A hand under way is out of reach."""

from typing import Any

from django.contrib import admin
from django.db.models import Prefetch, Q, QuerySet
from django.db.models.fields.json import KT
from django.http import HttpRequest, HttpResponse
from django.template.response import TemplateResponse
from django.utils.html import format_html, format_html_join

from accounts.languages.numbers import signed
from config.staff.admin.base import ReadOnlyAdmin
from config.staff.admin.filters import IdFilter, PlayerFilter
from config.staff.admin.panels import Panel, link, person_or_bot
from config.staff.admin.steps import Step, StepsAdmin
from engine.commentary import commentary
from engine.view import view
from tables.display.faces import Faces, drawn, faces
from tables.history.listing import named_boards
from tables.history.past_hand import PastHand
from tables.models import HandPlayer, StoredHand, Table


class DealtInFilter(PlayerFilter):
    def condition(self, pk: int) -> Q:
        return Q(pk__in=HandPlayer.objects.filter(user=pk).values("hand"))


class RivalFilter(DealtInFilter):
    title = parameter_name = "rival"


class TableFilter(IdFilter):
    title = parameter_name = "table"

    def name_of(self, pk: int) -> str:
        return Table.objects.filter(pk=pk).values_list("title", flat=True).first() or "None"

    def condition(self, pk: int) -> Q:
        return Q(table=pk)


def _cards(cards: Faces) -> str:
    return format_html('<span class="cards">{}</span>', drawn(cards))


def _panels(row: StoredHand, *, shows_hidden_cards: bool) -> list[Panel]:
    """A hand's panels. Hidden cards are only ever the players' own: never the rest of the deck, or its seeds."""
    past = PastHand(row, None)
    hand, seen = past.record.replay(), past.seen
    known = [view(hand, each.index) if shows_hidden_cards else seen for each in past.players]
    players: list[tuple[str, ...]] = [
        (
            person_or_bot(each.seat),
            _cards(faces(known[each.index].players[each.index].cards, seen.wild)),
            signed(each.net),
        )
        for each in past.players
    ]
    players += [(name, _cards(board), "") for name, board in named_boards(seen)]
    lines = [
        (format_html("<b>{}</b>", line.text) if line.is_heading else line.text,)
        for line in commentary(seen, past.names)
    ]
    return [
        Panel(f"{seen.game.name}, {past.stakes_in_words}", ("Who", "Cards", "Result"), players),
        Panel("As a spectator saw it", (), lines),
    ]


def _show_hidden_cards(request: HttpRequest, row: StoredHand, context: dict[str, Any]) -> HttpResponse:
    shown = {"panels": _panels(row, shows_hidden_cards=True), "note": "This look is in the staff log."}
    return TemplateResponse(request, "admin/staff/panels_page.html", context | shown)


@admin.register(StoredHand)
class HandAdmin(StepsAdmin, ReadOnlyAdmin):
    list_display = ["hand", "at_table", "game", "results", "ended_at"]
    list_filter = [DealtInFilter, RivalFilter, TableFilter]
    ordering = ["-pk"]
    fields = ["at_table", "ended_at"]
    steps = [
        Step(
            name="cards",
            label="Show the hidden cards",
            permission="tables.see_hidden_cards",
            explanation="You will see every player’s cards in this hand. The staff log will say that you did, and why.",
            do=lambda row, reason: "Looked at the hidden cards.",
            show=_show_hidden_cards,
        )
    ]

    def get_queryset(self, request: HttpRequest) -> QuerySet[StoredHand]:
        players = HandPlayer.objects.select_related("seat__user").order_by("index")
        hands = super().get_queryset(request).only("number", "table", "ended_at")
        named: QuerySet[StoredHand] = hands.annotate(game_name=KT("record__game__name"))
        return named.prefetch_related(
            Prefetch("table", Table.objects.only("title")), Prefetch("players", players)
        )

    def title_of(self, row: StoredHand) -> str:
        return f"Hand {row.number:,} at {row.table.title}"

    def panels(self, request: HttpRequest, row: StoredHand) -> list[Panel]:
        return _panels(row, shows_hidden_cards=False)

    def hand(self, row: StoredHand) -> str:
        return f"Hand {row.number:,}"

    @admin.display(description="Table")
    def at_table(self, row: StoredHand) -> str:
        return link(row.table, row.table.title)

    def game(self, row: Any) -> str:
        return str(row.game_name)

    def results(self, row: StoredHand) -> str:
        results = ((person_or_bot(each.seat), signed(each.net)) for each in row.players.all())
        return format_html_join(", ", "{} {}", results)
