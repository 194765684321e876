from typing import Any

from django.contrib import messages
from django.db.models import Count, FilteredRelation, Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST, require_safe

from accounts.addresses import mark_of
from accounts.allowances import OPENINGS
from accounts.visitors import as_player, visitor
from tables import catalogue, codes, signals
from tables.forms import PracticeForm
from tables.models import Seat, Table
from tables.play import opening

MOST_LISTED = 100
MOST_RECENT = 6
USUAL_BOTS = 3


@require_safe
def lobby(request: HttpRequest) -> HttpResponse:
    tables = Table.objects.filter(status=Table.Status.OPEN)
    own: list[Table] = []
    if user := visitor(request):
        seated = (
            Seat.objects.filter(user=user, left_at=None)
            .exclude(state__in=[Seat.State.LEAVING, Seat.State.REMOVED])
            .values("table")
        )
        own = list(_with_seats(Table.objects.filter(pk__in=seated)).order_by("-pk"))
        hosted = tables.filter(host=user, is_private=True).exclude(pk__in=seated)
        own += _with_seats(hosted).order_by("-pk")[:MOST_LISTED]
    public = _with_seats(tables.filter(is_private=False).exclude(pk__in=[table.pk for table in own]))
    context: dict[str, Any] = {"own": own, "public": public.order_by("-people", "-pk")[:MOST_LISTED]}
    if request.headers.get("HX-Target") == "listing":
        return render(request, "lobby/listing.html", context)
    if user:
        played = (
            Seat.objects.filter(user=user, table__kind=Table.Kind.CASH).exclude(left_at=None).order_by("-pk")
        )
        recent = Table.objects.filter(pk__in=list(played.values_list("table", flat=True)[:MOST_RECENT]))
        context["recent"] = recent.defer("hand").order_by("-pk")
    context |= {"games": catalogue.on_offer(), "bot_counts": range(1, opening.MOST_BOTS + 1)}
    return render(request, "lobby/lobby.html", context)


def _with_seats(tables: QuerySet[Table]) -> QuerySet[Any]:
    # In the join itself, so that the database does not read every seat that an old table has had.
    present = FilteredRelation("seats", condition=Q(seats__left_at=None))
    return (
        tables.defer("hand")
        .alias(present=present)
        .annotate(
            taken=Count("present"),
            people=Count("present__user"),
            bots=Count("present", filter=Q(present__user=None)),
        )
    )


@require_POST
def practice(request: HttpRequest) -> HttpResponse:
    form = PracticeForm(request.POST)
    if not form.is_valid():
        messages.error(request, str(form.errors["bots"][0]))
        return redirect("lobby")
    OPENINGS.spend(mark_of(request))
    with as_player(request) as user:
        return redirect(opening.open_practice(user=user, bots=form.cleaned_data["bots"] or USUAL_BOTS))


@require_safe
def join(request: HttpRequest) -> HttpResponse:
    return find_table(request, request.GET.get("code", ""))


def find_table(request: HttpRequest, typed: str) -> HttpResponse:
    if not typed.strip():
        return render(request, "lobby/join.html")
    if (code := codes.read_code(typed)) is None:
        error = "A code is six letters and digits, like K7M-4QX, and never has 0, O, 1, I or L."
    elif table := Table.objects.filter(code=code).first() or _own_renewed_table(request, code):
        return redirect(table)
    elif paths := [path for _, path in signals.finding_code.send(Table, code=code) if path]:
        return redirect(paths[0])
    else:
        error = f"No table has the code {codes.spaced(code)}. Check it with whoever sent it."
    return render(request, "lobby/join.html", {"typed": typed[:200], "error": error}, status=404)


def _own_renewed_table(request: HttpRequest, code: str) -> Table | None:
    seated = {"seats__user_id": request.user.pk or 0, "seats__left_at": None}
    return Table.objects.filter(former_codes__code=code, **seated).first()
