"""Keeping an evening's terms as a preset, and opening a game from one."""

from dataclasses import replace
from datetime import UTC, datetime, timedelta

import pytest

from tables.house_rules import HouseRules
from tables.play.host_controls import Host
from tables.play.table_terms import TableTerms
from tests.clubs.club import browser_of
from tests.clubs.evenings.nights import cash_night, form_at, planned, save
from tests.support.vocabulary import known
from tournaments.clubs.evenings import presets
from tournaments.clubs.evenings.setups import Setup
from tournaments.running.terms import Terms

pytestmark = [pytest.mark.light]

THURSDAY = {"title": "Thursday", "start": "2027-03-11T19:30", "preset_name": "The usual"}


def open_preset(club):
    save(form_at(club, f"presets/{club.presets.get().pk}/open", "Max"))
    return club.evenings.latest("pk")


def test_a_preset_opens_the_same_tournament_on_its_next_usual_day_with_nothing_typed(club, time):
    extras = {"has_rebuys": "on", "has_add_on": "on", "bounty_kind": "progressive", "shares": "70/30"}
    form = form_at(
        club, "open/tournament", game="mix:horse", table_size="6", counts=None, **THURSDAY, **extras
    )
    form.use("preset:turbo")
    save(form, repeats="weekly")
    first = Terms.of(planned(club).tournament)
    time.move_to(time.now + timedelta(weeks=4))
    evening = open_preset(club)
    expected = replace(first, repeats="never", starts_at=datetime(2027, 4, 8, 17, 30, tzinfo=UTC))
    assert (Terms.of(evening.tournament), evening.counts) == (expected, False)
    assert expected.rebuys and expected.is_progressive and expected.mix


@pytest.mark.parametrize("kind", ["tournament", "cash"])
def test_a_preset_starts_its_series_but_warns_of_a_second_and_does_not_repeat_it(club, kind):
    save(form_at(club, f"presets/new/{kind}", **THURSDAY, when="later", repeats="fortnightly"))
    save(form_at(club, f"presets/{club.presets.get().pk}/edit"))
    path = f"/c/{club.code}/presets/{club.presets.get().pk}/open/"
    for repeats, is_warned in (("fortnightly", False), ("never", True)):
        assert ("and repeats by itself" in browser_of("Max").get(path).text) == is_warned
        assert Setup.of_evening(open_preset(club)).repeats == repeats


@pytest.mark.parametrize("game", ["razz", "horse", "dealers-choice"])
@pytest.mark.exhaustive
def test_a_cash_preset_opens_at_once_just_after_its_usual_time(club, time, game):
    typed = {
        "when": "later",
        "game": game,
        "size": "6",
        "bomb_ante": "40",
        "bot_1": "wild",
        "min_buy_in": "500",
    }
    save(form_at(club, "presets/new/cash", **THURSDAY, **typed))
    assert not club.evenings.exists()
    later = open_preset(club)
    assert (later.table, later.starts_at) == (None, datetime(2027, 3, 11, 18, 30, tzinfo=UTC))
    time.move_to(later.starts_at + timedelta(minutes=20))
    now = open_preset(club)
    assert now.table and now.cash_night.terms == later.cash_night.terms == club.presets.get().terms


@pytest.mark.exhaustive
def test_a_preset_from_a_past_night_has_what_was_changed_at_its_table(club):
    evening = cash_night(club)
    host = Host(table_id=evening.table_id, user_id=known("Ann").pk)
    host.change_house_rules(HouseRules(straddler="button"))
    host.allow_spectators(False)
    save(form_at(club, f"evenings/{evening.pk}/preset"))
    terms = TableTerms.load(open_preset(club).cash_night.terms)
    assert (terms.title, terms.rules.straddler, terms.allows_spectators) == ("Cash", "button", False)


@pytest.mark.parametrize(("kind", "newer"), [("sit-and-go", "rebuys"), ("cash", "waits_for_blinds")])
def test_a_preset_from_another_version_still_opens(club, kind, newer):
    save(form_at(club, f"presets/new/{kind}", preset_name="Old"))
    preset = club.presets.get()
    before = Setup.of_preset(preset)
    del preset.terms[newer]
    preset.terms["since_dropped"] = 1
    assert Setup.of_preset(preset) == before


@pytest.mark.exhaustive
def test_a_name_that_is_taken_opens_no_game_until_the_manager_chooses_to_replace(club):
    first = form_at(club, "open/sit-and-go", preset_name="Café")
    for _ in range(2):
        save(first)
    form = form_at(club, "open/cash", preset_name="CAFE")
    assert "has a preset called Café" in form.errors()["__all__"]
    assert club.evenings.count() == 1
    save(form, replaces_preset="on")
    assert [(preset.name, preset.kind) for preset in club.presets.all()] == [("CAFE", "cash")]


@pytest.mark.exhaustive
def test_presets_are_edited_renamed_and_deleted_and_a_club_has_only_so_many(club, monkeypatch):
    monkeypatch.setattr(presets, "MAX_PRESETS", 2)
    for name in ("♠", "♥"):
        save(form_at(club, "presets/new/tournament", **THURSDAY | {"preset_name": name}))
    assert "2 presets" in form_at(club, "presets/new/cash", preset_name="♦").errors()["__all__"]
    path = f"presets/{club.presets.get(name='♠').pk}"
    assert "another preset called ♥" in form_at(club, f"{path}/rename").errors(preset_name="♥")["preset_name"]
    save(form_at(club, f"{path}/rename"), preset_name="Deep")
    save(form_at(club, f"{path}/edit"), stack="50,000")
    assert club.presets.get(name="Deep").terms["stack"] == 50_000
    assert browser_of("Ann").get(f"/c/{club.code}/presets/").text.count("Thursdays at 19:30") == 2
    for _ in range(2):
        browser_of("Ann").post(f"/c/{club.code}/{path}/delete/")
    assert club.presets.get().name == "♥"
