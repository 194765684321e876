"""What bet shortcuts are reckoned from, and the cards in the log."""

from dataclasses import replace

import pytest

from tables.display.log import log_html
from tables.display.scene import scene
from tables.house_rules import HouseRules, Straddler
from tests.support.vocabulary import known


def reckoned(table):
    sizing = scene(table.live).private[known(table.to_act).pk]["controls"].sizing
    return sizing.stage, sizing.bet, sizing.pot


@pytest.mark.parametrize("game", ["holdem", "five-card-draw"])
def test_multiples_are_of_the_big_blind_until_somebody_raises(felt, game):
    table = felt("Ada", "Ben", "Cy", game=game)
    table.deal(button="Ada")
    table.act("Ada", "call")
    assert reckoned(table) == ("opening", 20, 60)
    table.act("Ben", "raise", 70)
    assert reckoned(table) == ("reraising", 70, 160)


def test_multiples_are_of_a_straddle(felt):
    table = felt("Ada", "Ben", "Cy", "Di", rules=HouseRules(straddler=Straddler.UNDER_THE_GUN))
    table.send("Di", "straddle_on")
    table.deal(button="Ada")
    assert reckoned(table) == ("opening", 40, 110)


def test_stud_and_bomb_pots_have_parts_of_the_pot_from_the_start(felt):
    stud, bomb = felt("Ada", "Ben", game="seven-card-stud"), felt("Cy", "Di", rules=HouseRules(bomb_ante=100))
    bomb.host("bomb_pot")
    stud.deal(), bomb.deal()
    assert reckoned(stud)[0] == "later"
    assert reckoned(bomb) == ("later", 0, 200)


def test_cards_in_the_log_have_their_suits_and_a_name_has_none(felt):
    table = felt("Ada", "Ben")
    table.deal("2c 3c 4c 5c 6c Th Ad Ks 7c 8c", button="Ada")
    table.call_down()
    log = scene(table.live).log
    players = tuple(replace(player, name="<A♠>") for player in log.players)
    log = log_html(replace(log, players=players).lines())
    assert '<b class="h">10♥</b> <b class="d">A♦</b> <b class="s">K♠</b>' in log
    assert "&lt;A♠&gt; shows <b" in log and ">A♠<" not in log
