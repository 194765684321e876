"""The lobby: a user's own tables, their clubs', and the public ones."""

from typing import Any

from django.db.models import Count, Exists, F, FilteredRelation, OuterRef, Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from accounts.visitors import visitor
from tables import catalogue
from tables.forms import PracticeForm
from tables.models import Seat, Table
from tables.play import opening

MAX_LISTED = 100
MAX_RECENT = 6


@require_safe
def lobby(request: HttpRequest) -> HttpResponse:
    user = visitor(request)
    visible = Table.objects.visible_to(user)
    tables = visible.filter(status=Table.Status.OPEN)
    own: list[Table] = []
    of_clubs: list[Table] = []
    if user:
        seated = (
            Seat.objects.filter(user=user, left_at=None)
            .exclude(state__in=[Seat.State.LEAVING, Seat.State.REMOVED])
            .values("table")
        )
        is_removed = Exists(seated.filter(table=OuterRef("pk"), is_dismissed=True))
        own = list(_with_seats(visible.filter(pk__in=seated)).annotate(is_removed=is_removed).order_by("-pk"))
        hosted = tables.filter(host=user, is_private=True, club=None).exclude(pk__in=seated)
        own += _with_seats(hosted).order_by("-pk")[:MAX_LISTED]
        others = tables.admitting(user.pk).filter(kind=Table.Kind.CASH).exclude(pk__in=seated)
        of_clubs = list(_with_seats(others).order_by("-pk")[:MAX_LISTED])
    listed = Table.objects.visible_to(None).filter(status=Table.Status.OPEN, is_private=False)
    public = _with_seats(listed.exclude(pk__in=[table.pk for table in own]))
    context: dict[str, Any] = {
        "own": own,
        "of_clubs": of_clubs,
        "public": public.order_by("-people", "-pk")[:MAX_LISTED],
    }
    if request.headers.get("HX-Target") == "listing":
        return render(request, "lobby/listing.html", context)
    if user:
        played = (
            Seat.objects.filter(user=user, table__kind=Table.Kind.CASH).exclude(left_at=None).order_by("-pk")
        )
        recent = visible.filter(pk__in=list(played.values_list("table", flat=True)[:MAX_RECENT]))
        context["recent"] = recent.defer("hand").order_by("-pk")
    practice = PracticeForm(user=user, auto_id="practice_%s")
    context |= {
        "games": practice.games,
        "mixes": catalogue.READY_MIXES,
        "practice": practice,
        "bot_counts": range(1, opening.MAX_BOTS + 1),
    }
    return render(request, "lobby/lobby.html", context)


def _with_seats(tables: QuerySet[Table]) -> QuerySet[Any]:
    # In the join itself, so that the database does not read every seat that an old table has had.
    present = FilteredRelation("seats", condition=Q(seats__left_at=None))
    return (
        tables.defer("hand")
        .alias(present=present)
        .annotate(
            club_name=F("club__name"),
            taken=Count("present"),
            people=Count("present__user"),
            bots=Count("present", filter=Q(present__user=None)),
        )
    )
