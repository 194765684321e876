"""The archive of a club's evenings, its cash games' totals, and the CSV of each."""

from django.core.paginator import Paginator
from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts import site
from accounts.clubs.access import for_members
from accounts.models import Club, Member
from accounts.plumbing.csv_files import csv_download
from tournaments.clubs.recap.archive import ArchiveFilter, lines_of
from tournaments.clubs.recap.cash_totals import cash_totals, running_chart
from tournaments.clubs.recap.spreadsheets import archive_rows, cash_rows
from tournaments.clubs.seasons import days
from tournaments.models import Evening

PAGE = 25


@require_safe
@never_cache
@for_members
def evenings(request: HttpRequest, member: Member) -> HttpResponse:
    club = member.club
    form = ArchiveFilter(request.GET, club=club)
    page = Paginator(form.evenings(), PAGE).get_page(request.GET.get("page"))
    sought = None
    if form.players and len(set(form.players)) == 1:
        sought = club.players.select_related("user").filter(pk=form.players[0]).first()
    whose = Q(player=sought) if sought else Q(player__user=member.user_id)
    context = {
        "member": member,
        "form": form,
        "page": page,
        "lines": lines_of(list(page), club=club, whose=whose),
        "whose": sought.name if sought else _("You"),
        "has_cash": bool(_units(club)),
    }
    return render(request, "clubs/recap/archive.html", context)


@require_safe
@never_cache
@for_members
def evenings_csv(request: HttpRequest, member: Member) -> HttpResponse:
    rows = archive_rows(member.club, ArchiveFilter(request.GET, club=member.club).evenings())
    return csv_download(_file_name(member.club, "evenings"), rows)


@require_safe
@never_cache
@for_members
def cash(request: HttpRequest, member: Member, is_csv: bool = False) -> HttpResponse:
    club, units = member.club, _units(member.club)
    unit = asked if (asked := request.GET.get("for", "")) in units else next(iter(units), "chips")
    form = ArchiveFilter({"year": request.GET.get("year")}, club=club)
    totals = cash_totals(club, form.evenings(), is_for_chips=unit == "chips")
    if is_csv:
        return csv_download(_file_name(club, f"cash-{unit}"), cash_rows(totals, unit))
    named = [each for each in totals if str(each.player_id) == request.GET.get("of")]
    chosen = next(iter(named + [each for each in totals if each.user_id == member.user_id]), None)
    context = {
        "member": member,
        "form": form,
        "unit": unit,
        "units": units,
        "totals": totals,
        "chosen": chosen,
        "chart": running_chart(totals, chosen=chosen),
    }
    return render(request, "clubs/recap/cash.html", context)


def _units(club: Club) -> list[str]:
    """What its cash games have been played for."""
    nights = club.evenings.finished().filter(kind=Evening.Kind.CASH)
    kinds = nights.values_list("table__is_for_chips", flat=True).distinct()
    return sorted({"chips" if is_for_chips else "credits" for is_for_chips in kinds})


def _file_name(club: Club, what: str) -> str:
    return site.file_name(f"club-{what}-{days.today(club)}.csv")
