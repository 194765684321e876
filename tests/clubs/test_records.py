"""An evening follows its game, and keeps its results."""

from datetime import timedelta

import pytest

from tests.clubs.club import club_event, club_of
from tournaments.models import Evening
from tournaments.running.change import changing


@pytest.mark.light
def test_a_tournaments_evening_follows_it_from_plan_to_places(committed_db, time):
    event = club_event(club_of("Ada", "Ben", "Cy"), time)
    assert Evening.objects.get().status == "planned"
    for name in ("Ada", "Ben", "Cy"):
        event.register(name)
    event.start()
    assert Evening.objects.get().status == "on"
    event.showdown("Ben", "Cy")
    event.showdown("Ben", "Ada")

    evening = Evening.objects.get()
    assert (evening.status, evening.ended_at) == ("finished", event.row.ended_at)
    assert [(each.player.name, each.place, each.net) for each in evening.results.order_by("place")] == [
        ("Ben", 1, 200),
        ("Ada", 2, -100),
        ("Cy", 3, -100),
    ]
    assert [each.knock_outs for each in evening.results.order_by("place")] == [2, 0, 0]

    corrected = {"title": "The final", "starts_at": evening.starts_at - timedelta(days=1)}
    Evening.objects.update(**corrected)
    with changing(event.id) as live:
        live.tournament.name = "Renamed"
    assert Evening.objects.values("title", "starts_at").get() == corrected
