"""Tournaments of the limit, split-pot, low and draw games, and those whose game changes with the level."""

import tomllib
from dataclasses import replace

import pytest
from django.test import Client

from accounts.refusal import Refused
from engine.games import HOLDEM, RAZZ, STANDARD
from engine.stakes import stakes_for
from engine.tournament.levels import Level
from engine.tournament.rotation import Rotation
from tables import catalogue
from tables.history.exports import Format, one_hand
from tables.history.past_hand import own_hand
from tables.models import StoredHand
from tests.tournaments.event import conditions, director, user
from tests.tournaments.forms import NEW_SIT_AND_GO, Filling, friday_form
from tournaments.models import EntryNotice, StandingEvent
from tournaments.running import directing, recurrence, scheduling, seat_assignment, terms

HORSE = catalogue.READY_MIXES["horse"].keys
SHEET = "Game,Blinds,Limits,Ante,Bring-in,Minutes\nRazz,,100/200,10,25,20\nBreak,,,,,5\nPLO,25/50,,,,20"


def playing(*keys):
    return terms.playing(Rotation.of(keys, STANDARD))


@pytest.fixture
def host(client, db, time):
    client.force_login(user("Host"))
    return client


def test_a_new_level_reaches_the_table_in_mid_hand_and_its_game_is_dealt_next(event):
    friday = event(players=3, **playing("limit-holdem", "razz", "omaha-hi-lo")).start()
    (felt,) = friday.felts
    assert [entry.key for entry in felt.table.game_mix.games] == ["razz"]
    friday.direct(directing.change_level, level=2)
    assert (felt.table.game_key, felt.table.stakes) == ("razz", stakes_for(RAZZ, 40))
    assert [(entry.key, entry.min_bet) for entry in felt.table.game_mix.games] == [("omaha-hi-lo", 60)]
    assert friday.log[-1] == "Level 2, from the next hand: Razz, 40/80 limit, ante 8, bring-in 12."
    friday.fold_round(felt)
    assert StoredHand.objects.get().game_key == "limit-holdem"
    assert felt.table.hand["record"]["game"]["name"] == "Razz"


def test_balancing_follows_the_game_in_play(event, monkeypatch):
    asked, balance = [], seat_assignment.balance
    monkeypatch.setattr(
        seat_assignment, "balance", lambda *args, **rule: asked.append(rule) or balance(*args, **rule)
    )
    friday = event(players=4, **playing("holdem", "razz")).start()
    friday.direct(directing.change_level, level=2)
    friday.direct(directing.remove_player, entry_id=friday.entry("P1").pk, void_hand=True)
    assert asked
    assert all(rule == {"has_blinds": False} for rule in asked)


@pytest.mark.exhaustive
def test_bots_play_every_standard_game_in_turn_to_a_winner(event):
    levels = tuple(Level(5 * n, 10 * n, n, 1) for n in range(1, 16))
    friday = event(structure=levels, stack=3_000, **playing(*STANDARD)).add_bots(5).start()
    friday.play_out()
    assert sum(prize for _, prize in friday.results.values()) == 500


def test_a_ready_mix_seats_no_more_than_its_smallest_game(host):
    form = friday_form(host, game="mix:horse")
    assert form.errors() == {"table_size": "Razz seats at most 7."}
    made = form.save(table_size=7)
    assert (made.rotation.name, made.rotation.keys) == ("H.O.R.S.E.", HORSE)
    for path in ("", "console/", "levels.csv", "calendar.ics"):
        assert "Razz" in host.get(made.get_absolute_url() + path).text.replace("\r\n ", "")
    assert "3,Razz,,,40,60,200,400,10" in host.get(f"{made.get_absolute_url()}levels.csv").text


def test_an_own_list_may_repeat_a_game_and_needs_two(host):
    form = Filling(host, NEW_SIT_AND_GO, game="mix:own", game_1="razz", game_3="razz")
    assert "two different games" in form.errors()["game"]
    made = form.save(game_2="big-o")
    assert made.rotation.keys == ("razz", "big-o", "razz")
    assert Filling(host, f"{made.get_absolute_url()}copy/").save().rotation == made.rotation


def test_entrants_are_told_of_a_change_to_any_game_of_the_list(event):
    friday = event(players=1, **playing("holdem", "razz"))
    friday.direct(
        scheduling.edit, conditions=replace(terms.Terms.of(friday.row), **playing("holdem", "big-o"))
    )
    assert EntryNotice.objects.get().terms == ["game_definition"]
    assert friday.log == ["Changed. Game: Mixed games (Texas Hold'em, Big O)."]


def test_an_imported_sheet_brings_its_games_and_keeps_them_through_the_editor(host):
    form = friday_form(host, table_size=7)
    assert "bring-in 25" in form.use("import", **{"import-cells": SHEET})
    form.values["import-cells"] = ""
    form.use("edit")
    made = form.save()
    assert made.rotation.keys == ("razz", "omaha")
    assert [str(made.game_at(step).stakes) for step in (0, 2)] == [
        "100/200 limit, ante 10, bring-in 25",
        "25/50",
    ]
    assert Filling(host, f"{made.get_absolute_url()}edit/").save().levels == made.levels


def test_choosing_other_games_takes_the_names_out_of_the_levels(host):
    form = friday_form(host, table_size=7, game="mix:horse")
    form.use("spell-out")
    assert form.values["row_game"][:5] == list(HORSE)
    assert "now follow" not in form.use("follow")
    assert "now follow" in form.use("follow", game="big-o")
    assert form.save(game="big-o").rotation.keys == ("big-o",)


def test_the_longest_structure_can_be_sent_with_its_games(host):
    sheet = "Game,Limits,Minutes\n" + "Razz,100/200,5\nO8,100/200,5\n" * 100
    form = friday_form(host, table_size=7)
    form.use("import", **{"import-cells": sheet})
    assert len(form.save(**{"import-cells": ""}).structure) == 200


def test_a_hosts_own_game_is_only_for_a_private_tournament(host, monkeypatch):
    own = replace(HOLDEM, code="XFL", name="Kitchen sink", wild=frozenset({2}))
    monkeypatch.setattr(catalogue, "own_games", lambda user: {"own-1": own})
    form = Filling(host, NEW_SIT_AND_GO, game="mix:own", game_1="holdem", game_2="own-1")
    assert "Kitchen sink is for private play" in form.errors(access="public")["__all__"]
    made = form.save()
    assert made.rotation.by_key["own-1"] == own
    rules = f"{made.get_absolute_url()}games/own-1/"
    assert f'href="{rules}"' in Client().get(made.get_absolute_url()).text
    assert "wild" in Client().get(rules).text
    assert Client().get(f"{made.get_absolute_url()}games/razz/").status_code == 404
    with pytest.raises(Refused, match="private play"):
        scheduling.schedule(by=director(), conditions=conditions(game_key="own-1", game=own))


@pytest.mark.parametrize(
    ("key", "name"), [("mix:horse", "H.O.R.S.E."), ("2-7-single-draw", "2-7 Single Draw")]
)
def test_a_standing_spin_plays_any_game_or_ready_mix(host, key, name):
    standing = StandingEvent(name="Spin", is_spin=True, players=3, game_key=key)
    standing.full_clean()
    standing.save()
    assert recurrence.open_copy(standing).rotation.name == name
    for path in ("/tournaments/", f"/tournaments/join/{standing.pk}/"):
        assert name in host.get(path).text


def test_an_export_has_the_level_of_its_hand_among_equal_stakes_and_after_a_step_back(event):
    levels = (Level(10, 20, 0, 60),) * 2 + (Level(20, 40, 0, 60),)
    friday = event(players=3, structure=levels, **playing("limit-stud", "razz")).start()
    for level in (2, 3, 1):
        friday.direct(directing.change_level, level=level)
        friday.fold_round(friday.felts[0])
    hands = [own_hand(hand_id=row.pk, user=user("P1")) for row in StoredHand.objects.order_by("pk")]
    assert [tomllib.loads(one_hand(past, Format.PHH))["level"] for past in hands] == [1, 2, 3]
