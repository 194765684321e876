"""From a code or a link, however it was typed, to the table or tournament that has it."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from tables import codes, signals
from tables.models import Table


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
