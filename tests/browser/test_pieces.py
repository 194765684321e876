"""A page that has put every pushed piece in its place is the page that the server draws whole."""

import pytest

from tests.browser.playing import Rival, at_table
from tests.support.programs import eventually
from tests.support.vocabulary import Felt, known
from tests.tables.drawing import whole_table

pytestmark = pytest.mark.once

# Both lists, without what the page's scripts add.
DRAWN = """(whole) => {
  const afresh = Object.assign(document.createElement("template"), { innerHTML: whole }).content;
  const told = (element) => {
    const names = element.getAttributeNames().filter((name) => !/^(style|data-left|aria-haspopup)$/.test(name));
    const values = names.sort().filter((name) => !(name === "aria-label" && element.matches(".who")));
    const own = values.map((name) => name + element.getAttribute(name).replace(/ (running|urgent|htmx-\\w+)/g, ""));
    const within = element.matches("chip-pile") ? [] : [...element.childNodes];
    return [element.localName, own, within.map((it) => (it.localName ? told(it) : it.data.trim())).filter(Boolean)];
  };
  return [document, afresh].map((root) => [...root.querySelectorAll(".chair, #own, #board, #pots")].map(told));
}"""


@pytest.mark.exhaustive(but=["stud-hi-lo"])
@pytest.mark.parametrize("game", ["holdem", "stud-hi-lo"])
def test_after_each_move_the_felt_is_as_if_drawn_afresh(slow_site, visit, game):
    names = ("Ada", "Ben", "Cy")
    felt = Felt.opened(*names, game=game, turn_seconds=300)
    felt.deal(button="Ada")
    players = {name: Rival(slow_site, felt, name) for name in names}
    page, moves = at_table(visit, felt, "Ada"), 0

    def is_as_drawn_afresh():
        shown, afresh = page.evaluate(DRAWN, whole_table(felt.id, known("Ada").pk).html)
        return shown == afresh

    while felt.live.under_way:
        name, version, moves = eventually(lambda: felt.to_act), felt.table.version, moves + 1
        players[name].does("fold" if name == "Ada" and moves > 6 else felt.passive_word())
        eventually(lambda: felt.table.version > version)  # noqa: B023
        eventually(is_as_drawn_afresh)
    assert moves > 7 and page.locator(".chair.winner .wager.won").count()
