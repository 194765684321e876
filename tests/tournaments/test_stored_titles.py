"""Titles that the site wrote are read in each one's language, and typed ones stay as typed."""

import pytest
from django.utils.html import escape
from django.utils.translation import gettext, override

from accounts.friends import notes
from tables.history import counting
from tables.models import Seat
from tests.clubs.access.games import club_table
from tests.clubs.club import browser_of, club_of
from tests.support.vocabulary import client_of
from tests.tournaments.event import Event, user
from tournaments.models import Tournament

pytestmark = [pytest.mark.light, pytest.mark.usefixtures("committed_db")]

GREEK = {"Accept-Language": "el"}
AWKWARD = "{0} {x} %(y)s 5% <b>"


def in_language(language, message):
    with override(language):
        return gettext(message)


def test_a_cash_night_that_was_opened_in_spanish_has_a_greek_title_at_its_table_too(time):
    spanish, greek = (in_language(language, "Cash night") for language in ("es", "el"))
    felt = club_table(club_of("Ann", "Bob"), "Bob", time=time, title=spanish)
    for path in ("/", felt.live.table.get_absolute_url()):
        page = browser_of("Bob").get(path, headers=GREEK).text
        assert greek in page and spanish not in page


def test_typed_placeholders_and_markup_stay_text_around_a_tournament(time):
    event = Event.scheduled(time=time, players=3, name=AWKWARD, is_private=True, by=user("P1")).start()
    reader, seat = client_of(user("P1")), Seat.objects.get(user=user("P2"))
    notes.write(user=user("P1"), other=user("P2"), text=AWKWARD)
    table, own = seat.table.get_absolute_url(), event.row.get_absolute_url()

    def check(*paths):
        for path in paths:
            page = reader.get(path, headers=GREEK, follow=True).text
            assert escape(AWKWARD) in page and AWKWARD not in page, path

    check("/", table, f"{table}seats/{seat.pk}/", own)
    event.showdown("P1", "P2", "P3")
    counting.count_hands()
    reader.post(f"{own}rematch/")
    check("/", "/hands/", own, f"{own}moments/", Tournament.objects.latest("pk").get_absolute_url())


def test_typed_placeholders_and_markup_stay_text_around_a_club(time):
    club = club_of("Ann", "Bob")
    club.name = AWKWARD
    club.save()
    felt = club_table(club, "Ann", "Bob", time=time, title=AWKWARD)
    table, seat = felt.live.table.get_absolute_url(), felt.live.seats[0]
    for path in ("/", club.get_absolute_url(), table, f"{table}seats/{seat.pk}/", f"{table}results/"):
        page = browser_of("Bob").get(path, headers=GREEK).text
        assert escape(AWKWARD) in page and AWKWARD not in page, path
