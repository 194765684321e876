"""The join page, which leads from a code or a link, however it was typed, to its table, tournament or club."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from accounts import club_codes
from accounts.languages.words import fill
from tables import access, codes, signals
from tables.models import Table


@require_safe
def join(request: HttpRequest) -> HttpResponse:
    return find_table(request, request.GET.get("code", ""))


def find_table(request: HttpRequest, typed: str) -> HttpResponse:
    if not typed.strip():
        return render(request, "lobby/join.html")
    if club_code := club_codes.read_code(typed):
        return redirect("club", club_code)
    if (code := codes.read_code(typed)) is None:
        error = _("A code is six letters and digits, like K7M-4QX, and never has 0, O, 1, I or L.")
    elif table := access.find(code, request.user.pk or 0):
        return _lead_to(request, table)
    elif paths := [path for _, path in signals.finding_code.send(Table, code=code) if path]:
        return redirect(paths[0])
    else:
        error = fill(
            _("No table has the code {code}. Check it with whoever sent it."), code=codes.spaced(code)
        )
    return render(request, "lobby/join.html", {"typed": typed[:200], "error": error}, status=404)


def _lead_to(request: HttpRequest, table: Table) -> HttpResponse:
    """Redirect to a table that was found by a code.

    A former code leads on to the present one only for those who still belong at the table.
    """
    user_id = request.user.pk or 0
    if renewed := Table.objects.belonged_to(user_id).filter(pk=table.pk).first():
        return redirect(renewed)
    if not access.is_renewed(table.code) or access.is_playing_out(table.pk, user_id):
        return redirect(table)
    return render(request, "lobby/renewed.html", {"table": table}, status=404)
