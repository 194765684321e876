"""CSV downloads that spreadsheets open safely."""

import csv
from collections.abc import Iterable, Sequence

from django.http import HttpResponse
from django.utils.http import content_disposition_header
from django.utils.translation import override


def csv_download(filename: str, rows: Iterable[Sequence[object]]) -> HttpResponse:
    """In English, as far as `rows` is worded while it is read."""
    response = HttpResponse(content_type="text/csv; charset=utf-8")
    response["Content-Disposition"] = content_disposition_header(True, filename) or "attachment"
    # Without the mark, Excel misreads names that are not ASCII.
    response.write("\ufeff")
    with override(None):
        csv.writer(response).writerows([_as_text(cell) for cell in row] for row in rows)
    return response


def _as_text(cell: object) -> object:
    """Put an apostrophe before text that a spreadsheet would run as a formula. Numbers stay numbers."""
    return f"'{cell}" if isinstance(cell, str) and cell.lstrip().startswith(("=", "+", "-", "@")) else cell
