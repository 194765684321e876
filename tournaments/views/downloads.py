"""A tournament's downloads: its calendar file, levels and results."""

from django.http import Http404, HttpRequest, HttpResponse
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.views.decorators.http import require_safe

from accounts.plumbing.csv_files import csv_download
from accounts.plumbing.share_links import share_link
from engine.notation.blind_structures.spreadsheet import write_structure
from engine.tournament.levels import Structure
from engine.tournament.rotation import Rotation
from tournaments.display.calendar import calendar_file
from tournaments.display.results_csv import result_rows
from tournaments.models import Tournament
from tournaments.views.access import for_anyone


@require_safe
@for_anyone
def calendar(request: HttpRequest, tournament: Tournament) -> HttpResponse:
    if not tournament.is_scheduled:
        raise Http404
    file = calendar_file(tournament, link=share_link(request, tournament.get_absolute_url()).link)
    return _attachment(f"{_stem(tournament.name)}.ics", file, "text/calendar")


@require_safe
@for_anyone
def levels(request: HttpRequest, tournament: Tournament) -> HttpResponse:
    return structure_download(tournament.name, tournament.structure, tournament.rotation)


@require_safe
@for_anyone
def results(request: HttpRequest, tournament: Tournament) -> HttpResponse:
    """The standings as CSV. Before the end, those still in have chips and no place."""
    return csv_download(f"{_stem(tournament.name)}-results.csv", result_rows(tournament))


def structure_download(name: str, structure: Structure, rotation: Rotation) -> HttpResponse:
    """The levels as CSV. Where blinds would not tell what is played, each has its game and that game's stakes."""
    if rotation.is_mixed or rotation.has_fixed_limit:
        structure = rotation.spelled_out(structure)
    text = write_structure(structure, rotation.by_key)
    # Excel needs the mark to read a name that is not ASCII.
    return _attachment(
        f"{_stem(name)}-levels.csv", text.encode("utf-8" if text.isascii() else "utf-8-sig"), "text/csv"
    )


def _attachment(filename: str, content: bytes, kind: str) -> HttpResponse:
    disposition = content_disposition_header(as_attachment=True, filename=filename)
    return HttpResponse(content, f"{kind}; charset=utf-8", headers={"Content-Disposition": disposition})


def _stem(name: str) -> str:
    return slugify(name[:60]) or "tournament"
