"""Spin odds, blind structures and standing events."""

import pytest
from django.urls import reverse

from engine.tournament.levels import Break, Level
from engine.tournament.spin import DEFAULT_ODDS, Odds
from tests.staff.desk import Desk, last_logged, path_of
from tests.support.vocabulary import known
from tournaments.forms.event import EventForm
from tournaments.models import SavedStructure, StandingEvent, Tournament
from tournaments.running import recurrence, registration, spin_odds

pytestmark = pytest.mark.once

ODDS = "/admin/tournaments/spinodds/"


@pytest.fixture
def director(felt):
    return Desk("Directors")


def send_odds(director, *rows):
    fields = {"form-TOTAL_FORMS": len(rows), "form-INITIAL_FORMS": min(len(rows), 2)}
    for number, row in enumerate(rows):
        fields |= {
            f"form-{number}-{name}": it
            for name, it in zip(("multiplier", "chances", "shares"), row, strict=True)
        }
    return director.client.post(ODDS, fields)


def test_new_odds_reach_only_the_spins_that_nobody_has_joined(director):
    running, joined, empty = map(recurrence.open_copy, StandingEvent.objects.filter(is_spin=True))
    for name in ("Ada", "Ben", "Cy"):
        registration.register(tournament_id=running.pk, user=known(name))
    registration.register(tournament_id=joined.pk, user=known("Ada"))
    assert send_odds(director, ("7", "25,000", "75/25"), ("", "", ""), ("2", "75k", "")).status_code == 302
    new = (Odds(2, 75_000, (10_000,)), Odds(7, 25_000, (7_500, 2_500)))
    for each in (running, joined, empty):
        each.refresh_from_db()
    assert (running.odds, joined.odds, empty.odds) == (DEFAULT_ODDS, DEFAULT_ODDS, new)
    assert last_logged()[2] == "Set the odds to ×2: 75,000, 100; ×7: 25,000, 75/25."
    assert "<b>3.25</b>" in director.read(ODDS) and "<dt>×7</dt><dd>25%</dd>" in director.read(
        "/tournaments/"
    )
    for name in ("Ada", "Ben", "Cy"):
        registration.register(tournament_id=empty.pk, user=known(name))
    assert Tournament.objects.get(pk=empty.pk).multiplier in (2, 7)


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ([("2", "99,999", "")], "add up to 99,999, not 100,000"),
        ([("2", "50k", ""), ("2", "50k", "")], "listed twice"),
        ([("2", "100k", "60/30")], "add up to 90%"),
        ([("2", "100k", "25/25/25/25")], "only 3 places"),
        ([("2", "100k", ""), ("5", "", "")], "Fill this in"),
        ([("1m", "100k", "")], "at most 100,000"),
        ([], "add up to 0"),
    ],
)
def test_odds_that_do_not_add_up_are_refused(director, rows, message):
    assert message in send_odds(director, *rows).text
    assert spin_odds.on_offer() == DEFAULT_ODDS


def test_a_saved_structure_is_offered_beside_the_presets_until_it_is_retired(director):
    add = reverse("admin:tournaments_savedstructure_add")
    fields = {
        "name": "Club night",
        "is_enabled": "on",
        "cells": "Blinds\tMinutes\n25/50\t15\nBreak\t5\n50/100\t15",
    }
    assert "has that name" in director.client.post(add, fields | {"name": "Turbo"}).text
    assert (
        "big blind falls"
        in director.client.post(add, fields | {"cells": "Blinds,Minutes\n25/50,15\n5/10,15"}).text
    )
    director.client.post(add, fields)
    saved = SavedStructure.objects.get()
    assert "Club night" in director.read(reverse("new_tournament"))
    editor = EventForm(user=None).editor
    editor.use(f"preset:saved-{saved.pk}")
    assert editor.structure == (Level(25, 50, 0, 15), Break(5), Level(50, 100, 0, 15))
    director.client.post(path_of(saved), {"name": "Club night", "cells": fields["cells"]})
    director.read("/admin/")
    assert "Club night" not in director.read(reverse("new_tournament"))


def test_a_changed_standing_event_opens_on_its_new_terms(director):
    standing = StandingEvent.objects.first()
    old = recurrence.open_copy(standing)
    terms = {"name": "Quick four", "game_key": "omaha", "players": 4, "entry": "1k", "is_enabled": "on"}
    director.client.post(path_of(standing), terms)
    new = recurrence.open_copy(StandingEvent.objects.get(pk=standing.pk))
    assert (new != old, new.name, new.most_players, new.entry) == (True, "Quick four", 4, 1000)
