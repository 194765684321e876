"""The words of an entrant's notices."""

from collections.abc import Sequence

from django.template.loader import render_to_string
from django.utils.translation import gettext

from tables.notices import Words
from tournaments.models import EntryNotice, Tournament


def seat_is_ready(tournament: Tournament) -> Words:
    text = gettext("You have a seat in {tournament}.").format(tournament=tournament.shown_name)
    return Words(text, gettext("Go to your table"))


def entry_notice(notice: EntryNotice, new_values: Sequence[str]) -> Words:
    """Word a notice. `new_values` leaves a new start to the template, which shows it in the reader's time zone."""
    entry, tournament = notice.entry, notice.entry.tournament
    refund = entry.paid_into_pool if tournament.started_at else entry.paid_in
    context = {
        "kind": notice.kind,
        "entry": entry,
        "tournament": tournament,
        "refund": 0 if tournament.is_for_chips else refund,
        "has_new_start": "starts_at" in notice.terms,
        "new_values": new_values,
    }
    return Words(render_to_string("tournaments/notice.html", context), gettext("Details"))


def out_of_a_clubs_tournament(tournament: Tournament) -> Words:
    """For an entrant who may no longer see it."""
    text = gettext("You are no longer in a club’s tournament that you had entered.")
    if tournament.has_credits_at_stake:
        text = gettext("{sentence} Whatever you were due is in your credits.").format(sentence=text)
    return Words(text, "")
