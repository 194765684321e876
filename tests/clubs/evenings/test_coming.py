"""Saying yes, maybe or no, and how that goes with registering."""

import pytest

from tests.clubs.club import browser_of, club_event
from tests.clubs.evenings.nights import cash_night, open_next, replies, say, start
from tests.tournaments.event import gain

pytestmark = [pytest.mark.light]


def entrants(event):
    return [entry.name for entry in event.row.entries.entered()]


def test_for_chips_yes_registers_and_any_other_answer_unregisters(club, time):
    event = club_event(club, time)
    evening = event.row.evening
    for reply, registered in (("maybe", []), ("yes", ["Ben"]), ("yes", ["Ben"]), ("no", [])):
        assert "message error" not in say("Ben", reply, evening).text
        assert (replies(evening), entrants(event)) == ({"Ben": reply}, registered)


def test_registering_is_a_yes_and_unregistering_takes_it_back(club, time):
    event = club_event(club, time, is_for_chips=False)
    evening = event.row.evening
    say("Ben", "no", evening), say("Cy", "yes", evening)
    event.register("Ben"), event.register("Cy")
    assert replies(evening) == {"Ben": "yes", "Cy": "yes"}
    browser_of("Cy").post(f"{event.row.get_absolute_url()}unregister/")
    assert replies(evening) == {"Ben": "yes"}


def test_a_yes_stakes_no_credits_but_leads_to_the_terms_and_a_no_refunds(club, time):
    event = club_event(club, time, is_for_chips=False)
    evening = event.row.evening
    assert say("Ben", "yes", evening).redirect_chain[-1][0] == event.row.get_absolute_url()
    assert (replies(evening), entrants(event), gain("Ben")) == ({"Ben": "yes"}, [], 0)
    assert "You have no seat yet" in browser_of("Ben").get(club.get_absolute_url()).text
    event.register("Ben")
    assert "have your 100 credits back" in say("Ben", "no", evening).text
    assert (entrants(event), gain("Ben")) == ([], 0)


def test_a_yes_to_a_full_tournament_is_refused_and_the_old_answer_stays(club, time):
    event = club_event(club, time, most_players=2)
    evening = event.row.evening
    say("Ann", "yes", evening), say("Ben", "yes", evening), say("Cy", "maybe", evening)
    assert "The tournament is full" in say("Cy", "yes", evening).text
    assert replies(evening)["Cy"] == "maybe"


@pytest.mark.exhaustive
def test_a_cash_night_warns_of_too_few_seats_forgets_who_is_removed_and_takes_no_late_answer(club, time):
    evening = cash_night(club, start(), size=2)
    pages = [say(name, "yes", evening).text for name in ("Ann", "Ben", "Cy")]
    assert ["More are coming than" in page for page in pages] == [False, False, True]
    club.members.filter(user__name="Cy").update(state="removed")
    assert "Answer yes, maybe or no" in say("Ben", "perhaps", evening).text
    open_next(club, time)
    assert "too late to answer" in say("Ben", "no", evening).text
    assert replies(evening) == {"Ann": "yes", "Ben": "yes"}
