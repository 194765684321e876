"""The evening and the restart must fail when they miss a target, or were kinder than they should be."""

import asyncio
from random import Random
from types import SimpleNamespace

import pytest

from tables.pushing.whole import whole_tables
from tests.bench import choosing, load, population, restart
from tests.bench.crowd import Crowd, Place
from tests.bench.evening import checks
from tests.bench.evening.visitor import Visitor
from tests.bench.meter import Meter
from tests.bench.player import CONTROLS, Confirmed, Player

SOUND_EVENING = {
    **dict.fromkeys([*checks.MUST_HAPPEN, "floor_ms", "queries", "confirmed_actions", "proved_share"], 1),
    "table_moves": 1,
    **{"error_kinds": {}, "queries_by_action": {}, "unstored_actions": 0, "logged_errors": 0, "audit": []},
    **{
        "players": 2000,
        "fewest_seated": 1970,
        "spectators": 200,
        "pages": 100,
        "memory_mb": [700, 900, 905, 910],
    },
    **{"cpu_ms": 5, "p99_ms": 150, "bytes": 1200, "games": checks.GAMES, "languages": checks.LANGUAGES},
}


def failed(found):
    return [name for name, has_happened in found.items() if has_happened]


@pytest.mark.parametrize(
    ("found", "failure"),
    [
        ({"cpu_ms": 5.1}, "cpu_floors missed its target"),
        ({"p99_ms": 151}, "p99_ms missed its target"),
        ({"bytes": 1201}, "bytes missed its target"),
        ({"error_kinds": {"timeouts": 1}}, "timeouts"),
        ({"games": checks.GAMES[1:]}, "no hand of holdem"),
        ({"languages": checks.LANGUAGES[:-1]}, "no table in mixed"),
        ({"spectators": 199}, "spectators were missing"),
        ({"pages": 99}, "pages were missing"),
        ({"fewest_seated": 1800}, "too few were seated"),
        ({"memory_mb": [700, 800, 900, 1000]}, "memory was not level"),
        *(({key: 0}, f"no {key}") for key in (*checks.MUST_HAPPEN, "table_moves")),
    ],
)
def test_an_evening_fails_on_each_thing_that_it_finds(found, failure):
    options = SimpleNamespace(players=2000, seconds=1800, evening=True, serve=False, no_seeds=False)
    assert failed(load.checks(SOUND_EVENING | found, options)) == [failure]


@pytest.mark.parametrize(
    ("found", "failure"),
    [
        ({"back_seconds": 20.1}, "back_seconds missed its target"),
        ({"back_seconds": None}, "back_seconds missed its target"),
        ({"seating_seconds": 66}, "seating_seconds missed its target"),
        ({"false_outages": 1}, "false_outages"),
        ({"error_kinds": {"timeouts": 1}}, "timeouts"),
        ({"dawdling_players": 0}, "nobody was dawdling"),
        ({"actions_afterwards": 0}, "nobody played afterwards"),
    ],
)
def test_a_restart_fails_on_each_thing_that_it_finds(found, failure):
    sound = dict.fromkeys(["seating_seconds", "back_seconds", "dawdling_players", "actions_afterwards"], 20)
    sound |= dict.fromkeys([*restart.MUST_BE_NONE, "error_kinds"], ())
    assert failed(restart.checks(sound | found)) == [failure]


@pytest.mark.once
@pytest.mark.parametrize(("kept", "wrong", "lost"), [("all", 0, 0), ("another", 0, 1), ("fewer", 1, 1)])
def test_a_discard_is_checked_by_its_count_in_the_log_and_by_its_cards_in_the_database(
    felt, kept, wrong, lost
):
    table = felt("Ada", "Ben", game="five-card-draw")
    table.deal()
    while table.passive_word() != "discard":
        table.check_or_call()
    crowd, name = Crowd([0], think=0, seed=0), table.to_act
    player, user_id = Player(crowd, Place(name, "", table.table.code), 0), table.by(name)["user_id"]
    html = whole_tables(table.id, {user_id})[user_id].html
    player.chair = str(table.live.seat_to_act.position)
    player.read_log(html, 0)
    fields = choosing.choose(CONTROLS.search(html)[0], "", choosing.PLAIN, Random(0))
    player.sent[1, player.moves[player.chair] + 1].add(sent := Confirmed.of(player.code, fields))
    other = next(str(card) for card in table.view(name).cards if str(card) not in fields.values())
    cards = {"all": sent.detail, "another": sent.detail[2:] + other, "fewer": sent.detail[2:]}[kept]
    table.act(name, "discard", cards=cards)
    player.read_log(whole_tables(table.id, {user_id})[user_id].html, 0)
    assert (crowd.tally.errors["wrong actions"], population.lost_actions([sent])) == (wrong, lost)


def test_a_table_that_opens_late_has_stood_still_only_since_it_opened():
    crowd = Crowd([0], think=0, seed=0)
    meter = Meter(SimpleNamespace(programs=[]), crowd, stall_seconds=55)
    crowd.tables["NEW"].add("a player")
    meter.sample(1000)
    meter.sample(1050)
    assert not meter.stalled
    meter.sample(1060)
    assert meter.stalled == {"NEW"}


@pytest.mark.once
def test_a_turn_ends_by_the_last_clock_that_was_sent(felt):
    table = felt("Ada", "Ben")
    table.deal()
    user_id = table.by(table.to_act)["user_id"]
    html = whole_tables(table.id, {user_id})[user_id].html
    visitor = Visitor(Crowd([0], think=0, seed=0), Place(table.to_act, "", table.table.code), 0)
    visitor.controls, visitor.start_thinking = CONTROLS.search(html)[0], lambda: None
    asyncio.run(visitor.respond(html, 100))
    asyncio.run(visitor.respond(visitor.controls, 105))
    assert visitor.turn_ends_at == 130
