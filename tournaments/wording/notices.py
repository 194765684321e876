"""The words of an entrant's notices."""

from collections.abc import Sequence

from django.template.loader import render_to_string
from django.utils.translation import gettext

from tables.notices import Words
from tournaments.models import EntryNotice, Tournament


def seat_is_ready(tournament: Tournament) -> Words:
    text = gettext("You have a seat in {tournament}.").format(tournament=tournament.name)
    return Words(text, gettext("Go to your table"))


def entry_notice(notice: EntryNotice, new_values: Sequence[str]) -> Words:
    """Word a notice. `new_values` leaves a new start to the template, which shows it in the reader's time zone."""
    entry, tournament = notice.entry, notice.entry.tournament
    context = {
        "kind": notice.kind,
        "entry": entry,
        "tournament": tournament,
        "refund": tournament.entry_in_credits * entry.times_entered,
        "has_new_start": "starts_at" in notice.terms,
        "new_values": new_values,
    }
    return Words(render_to_string("tournaments/notice.html", context), gettext("Details"))
