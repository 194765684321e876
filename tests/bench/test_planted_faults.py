"""A benchmark must fail when what it measures is wrong. tests/processes/test_faults.py has the whole runs."""

import json
import pickle
import sys
from collections import defaultdict
from types import SimpleNamespace

import pytest

from accounts.credits.ledger import Payment, house_wallet, pay, wallet_of
from engine.actions import Fold
from engine.cards import DECK
from engine.games import HOLDEM
from tables.models import Table
from tables.play import moves
from tables.pushing.whole import whole_tables
from tests.bench import bots, engine, faults, icm, load, population, shuffles
from tests.bench.crowd import Crowd, Place
from tests.bench.player import Confirmed, Player
from tests.bench.witness import Witness
from tests.tournaments.event import Event


@pytest.fixture
def failures(monkeypatch, capsys):
    """Runs a benchmark's command in this process."""

    def run(benchmark, *arguments):
        monkeypatch.setattr(sys, "argv", ["benchmark", *map(str, arguments)])
        status = benchmark.main()
        found = json.loads(capsys.readouterr().out.splitlines()[-1])["failures"]
        assert status == bool(found)
        return found

    return run


def failed(checks):
    return {name for name, has_happened in checks.items() if has_happened}


@pytest.mark.once
@pytest.mark.parametrize(
    ("applied", "wrong"), [(("raise", 1200), 0), (("raise", 1201), 1), (("call",), 1), (("fold",), 1)]
)
def test_the_crowd_and_the_database_each_notice_an_action_that_is_not_the_one_sent(felt, applied, wrong):
    table = felt("Ada", "Ben")
    table.deal()
    crowd, name = Crowd([0], think=0, seed=0), table.to_act
    player = Player(crowd, Place(name, "", table.table.code), 0)
    player.sent[1, 2].add(sent := Confirmed(player.code, table.live.current.decision, "raise", "1200"))
    player.chair = str(table.live.seat_to_act.position)
    table.act(name, *applied)
    player.read_log(whole_tables(table.id, {0})[0].html, 0)
    assert (crowd.tally.errors["wrong actions"], len(crowd.confirmed)) == (wrong, 1 - wrong)
    assert population.lost_actions([sent]) == wrong


@pytest.mark.once
def test_load_counts_the_queries_of_every_kind_of_action(felt, monkeypatch):
    def wasteful(*arguments):
        for _ in range(3):
            Table.objects.count()

    felt(*"ABCDEF")
    monkeypatch.setattr(moves, "_hold_back_a_raising_war", wasteful)
    counts = population.queries_by_action()
    assert {kind for kind, count in counts.items() if count > load.MAX_QUERIES} == {"bet", "raise", "all in"}


@pytest.mark.parametrize(
    ("found", "failure"),
    [
        ({"error_kinds": {"stalls": 1}}, "stalls"),
        ({"players": 999}, "players were missing"),
        ({"confirmed_actions": 0}, "no action was confirmed"),
        ({"unstored_actions": 1}, "actions were not stored as sent"),
        ({"queries_by_action": {"fold": None}}, "a kind of action was not counted"),
        ({"queries": 5}, "an action took over 4 queries"),
        ({"proved_share": 0}, "no shuffle was proved"),
        ({"logged_errors": 1}, "the site logged errors"),
        ({"audit": ["A chip is missing."]}, "the audit failed"),
        ({"cpu_ms": 9}, "cpu_floors missed its target"),
        ({"p99_ms": None}, "p99_ms missed its target"),
    ],
)
def test_load_fails_on_each_thing_that_it_finds(found, failure):
    sound = dict.fromkeys(
        [*load.TARGETS, "cpu_ms", "floor_ms", "queries", "confirmed_actions", "proved_share"], 1
    )
    sound |= {
        "error_kinds": {},
        "queries_by_action": {},
        "unstored_actions": 0,
        "logged_errors": 0,
        "audit": [],
    }
    options = SimpleNamespace(players=1000, evening=False, serve=False, no_seeds=False)
    assert failed(load.checks(sound | {"players": 1000} | found, options)) == {failure}


@pytest.mark.once
def test_faults_fails_when_nobody_played_and_the_tournament_never_started(felt, time):
    witness = Witness()
    witness.events.append(Event.scheduled(time=time).id)
    assert failed(faults.checks(defaultdict(int, rounds=1, **witness.totals()))) == {
        *("no confirmed_actions", "no tournament_actions", "no hands", "unstarted_tournaments")
    }


@pytest.mark.once
def test_faults_notices_a_purchase_that_is_lost_or_was_not_asked_for_and_a_wrong_balance(felt, time):
    witness, friday = (
        Witness(),
        Event.scheduled(time=time, players=2, rebuy_levels=1, rebuys=2, rebuy_price=7),
    )
    witness.events.append(friday.id)
    friday.fire()
    witness.receipts.confirmed.add(rebuy := ("P1", "rebuy", 1))
    assert witness.wrong_purchases() == 1
    friday.rebuy("P1")
    assert witness.wrong_purchases() == 1
    witness.receipts.asked.add(rebuy)
    assert (witness.wrong_purchases(), witness.wrong_payments()) == (0, [])
    ends = {"source": wallet_of(friday.entry("P2").user_id), "target": house_wallet()}
    pay([Payment(key="planted", amount=1, reason="taken", **ends)])
    assert witness.wrong_payments() == ["P2's credits are off by -1."]
    assert "no deals" in failed(faults.checks(defaultdict(int, witness.totals()), to_a_deal=True))


@pytest.mark.parametrize(("turn", "failure"), [(0, "uneven"), (1, "too even to be random")])
def test_shuffles_fails_on_a_deck_that_is_never_shuffled_or_only_cut(failures, monkeypatch, turn, failure):
    cuts = (turn * count % len(DECK) for count in range(520))
    deck = SimpleNamespace(dealt=lambda seeds: [*DECK[(cut := next(cuts)) :], *DECK[:cut]])
    monkeypatch.setattr(shuffles, "seal", lambda generator: deck)
    assert failures(shuffles, "--shuffles", 520) == [failure]


@pytest.mark.parametrize(
    ("change", "is_wrong"),
    [((0, 0), False), ((-1, 0), True), ((-1, 1), True)],
    ids=["right", "lost", "moved"],
)
def test_engine_fails_on_one_chip(failures, monkeypatch, tmp_path, change, is_wrong):
    def play(written, play=engine.play):
        first, second, *rest = play(written).hand.stacks
        return SimpleNamespace(hand=SimpleNamespace(stacks=(first + change[0], second + change[1], *rest)))

    small = {"play": play, "OWN_HANDS": 5, "SHOWDOWNS": 1, "STANDARD": {"holdem": HOLDEM}, "SHIPPED": ()}
    for name, value in small.items():
        monkeypatch.setattr(engine, name, value)
    monkeypatch.setattr(engine.gc, "collect", int)
    assert ("results differ" in failures(engine, tmp_path / "none.phhs")) == is_wrong


@pytest.mark.parametrize("error", [0, 0.01])
def test_icm_fails_on_a_share_that_is_a_little_off(failures, monkeypatch, error):
    shares = icm.icm.shares
    monkeypatch.setattr(icm.icm, "shares", lambda *table: [worth + error for worth in shares(*table)])
    assert ("differs from PokerKit" in failures(icm, "--tables", "1")) == bool(error)


def test_bots_fails_on_a_bot_that_only_folds(failures, monkeypatch):
    monkeypatch.setattr(bots, "FIXTURES", [bots.Fixture("NT", 2, "solid", "min-raise")])
    monkeypatch.setattr(bots.Fixture, "hands", 20)
    monkeypatch.setitem(bots.SIDES, "solid", lambda seen, *_: Fold(seen.seat))
    assert failures(bots) == ["a target was missed"]


def test_bots_refuses_results_that_another_engine_played(failures, tmp_path):
    (state := tmp_path / "state").write_bytes(pickle.dumps(({}, {}, "another")))
    with pytest.raises(SystemExit, match="another version of the engine"):
        failures(bots, "--state", state)
