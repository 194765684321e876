"""A cash table's results: by its id for those who have played there, and by its code for those who hold that."""

from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.models import Member
from accounts.plumbing.csv_files import csv_download
from accounts.plumbing.snapshot import reads_snapshot
from accounts.visitors import visitor
from tables import access
from tables.history.table_chart import luck_chart, net_chart, with_bars
from tables.models import Table
from tables.results import results_of


@require_safe
@never_cache
@reads_snapshot
def results(request: HttpRequest, code: str = "", table_id: int = 0) -> HttpResponse:
    user_id = request.user.pk or 0
    table = _table(code, table_id, user_id)
    csv_path = reverse("results_csv", args=[code]) if code else reverse("table_results_csv", args=[table_id])
    found = results_of(table)
    context = {"results": with_bars(found), "csv_path": csv_path}
    if request.headers.get("HX-Request"):
        return render(request, "table/results.html", context | {"charts_path": request.path})
    way_in = code if code and not access.is_renewed(code) else access.code_for(table.pk, visitor(request))
    chart = net_chart(table, found, user_id)
    page = {"table": table, "code": way_in, "chart": chart, "own": luck_chart(table, chart, user_id)}
    has_played = Table.objects.played_at(user_id).filter(pk=table.pk).exists()
    return render(request, "table/results_page.html", context | page | {"has_played": has_played})


@require_safe
@never_cache
def results_csv(request: HttpRequest, code: str = "", table_id: int = 0) -> HttpResponse:
    table = _table(code, table_id, request.user.pk or 0)
    rows = [
        (r.name, "yes" if r.is_bot else "no", r.bought_in, r.stack, r.cashed_out, r.net)
        for r in results_of(table)
    ]
    heading = ("Player", "Bot", "Buy-ins", "Stack", "Cashed out", "Net")
    return csv_download(f"results-table-{table.pk}.csv", [heading, *rows])


def _table(code: str, table_id: int, user_id: int) -> Table:
    played = Table.objects.played_at(user_id)
    table = access.find_or_404(code, user_id) if code else get_object_or_404(played, pk=table_id)
    if not code:
        access.require_sight(table, user_id)
    if not table.is_cash:
        raise Http404
    is_member = table.club_id and Member.objects.of(user_id).filter(club=table.club_id).exists()
    if not (table.allows_spectators or is_member or played.filter(pk=table.pk).exists()):
        raise PermissionDenied(_("Only those who have played at this table can see its results."))
    return table
