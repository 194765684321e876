from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from tables.models import Table
from tables.results import results_of
from tables.spreadsheet import csv_download


@require_safe
@never_cache
def results(request: HttpRequest, code: str) -> HttpResponse:
    table = _table(request, code)
    template = "table/results.html" if request.headers.get("HX-Request") else "table/results_page.html"
    return render(request, template, {"table": table, "results": results_of(table)})


@require_safe
@never_cache
def results_csv(request: HttpRequest, code: str) -> HttpResponse:
    table = _table(request, code)
    rows = [
        (r.name, "yes" if r.is_bot else "no", r.bought_in, r.stack, r.cashed_out, r.net)
        for r in results_of(table)
    ]
    heading = ("Player", "Bot", "Buy-ins", "Stack", "Cashed out", "Net")
    return csv_download(f"results-{table.spaced_code}.csv", [heading, *rows])


def _table(request: HttpRequest, code: str) -> Table:
    table = get_object_or_404(Table, code=code, kind=Table.Kind.CASH)
    if not table.allows_spectators and not table.seats.filter(user_id=request.user.pk or 0).exists():
        raise PermissionDenied("Only those who have played at this table can see its results.")
    return table
