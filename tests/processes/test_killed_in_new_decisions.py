"""A site that is killed during a draw, a choice of game and a vote to run it twice."""

import time

import pytest

from engine.hand import Phase
from tables.house_rules import HouseRules
from tables.models import Table
from tables.play import flow, heartbeat
from tests.support.programs import eventually
from tests.support.vocabulary import Felt, known
from tests.support.wire import Wire


@pytest.mark.light
def test_each_decision_is_still_open_after_kill_9_and_play_goes_on(site):
    site.serve(FIFTHSTREET_PACE=0.05)
    eventually(heartbeat.is_up)
    drawing = Felt.opened("Ada", "Ben", game="five-card-draw", turn_seconds=300)
    voting = Felt.opened("Ada", "Ben", rules=HouseRules(runs_twice=True), turn_seconds=300)
    eventually(lambda: drawing.to_act and voting.to_act)
    choosing = Felt.opened("Ada", is_for_chips=True, turn_seconds=300)
    choosing.set_games("holdem", "razz", order="choice")
    choosing.join("Ben")
    while drawing.hand.phase is not Phase.DRAW:
        drawing.check_or_call()
    first, second = drawing.dealt_in
    discards = drawing.view(first).cards[:2]
    drawing.act(first, "discard", cards="".join(map(str, discards)))
    eventually(lambda: choosing.table.due_for == Table.Due.CHOICE)
    voting.act(voting.to_act, "raise", 2000)
    voting.check_or_call()
    voting.act("Ada", "run_twice")

    site.stop()
    time.sleep(flow.VOTE_SECONDS + 1)
    site.serve()

    def answers(felt, name, word, **fields):
        wire = Wire(site.url, felt.table, known(name))
        wire.send(word, decision=eventually(lambda: wire.decision), **fields)
        return wire

    eventually(heartbeat.is_up)
    wires = [
        answers(voting, "Ben", "run_twice"),
        answers(choosing, "Ada", "choose_game", game="razz"),
        answers(drawing, second, "discard", cards=""),
    ]
    eventually(lambda: voting.table.hands.exists() and choosing.to_act and drawing.hand.street == 1)
    assert voting.table.hands.earliest("pk").record["actions"].count("deal") == 7
    assert choosing.live.current.game_key == "razz"
    assert len(held := drawing.view(first).cards) == 5 and not set(held) & set(discards)
    drawing.call_down()
    for wire in wires:
        wire.socket.close()
