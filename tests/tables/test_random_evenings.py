"""Seeded evenings in which anything may happen next. The table never stops, and shows nobody a hidden card."""

from contextlib import suppress
from random import Random

import pytest

from accounts.refusal import Refused
from engine.cards import DECK
from engine.decisions import DrawDecision
from engine.games import STANDARD
from engine.view import view
from tables.models import Table
from tables.play import dealers_choice, lineup, seat_actions
from tables.play.stakes import NOT_SHOWN
from tables.pushing.whole import whole_tables
from tests.engine.knowledge import may_know, without_stand_ins
from tests.support.sizes import sized
from tests.support.vocabulary import known

NAMES = "Ada Ben Cy Di Ed Flo Gus Hal Ivy".split()
SPELLINGS = {card: (card.name, card.index_mark + card.sign, f'value="{card}"', f" {card} ") for card in DECK}


def host_acts(table, generator):
    games = generator.sample(list(STANDARD), 3)
    order = generator.choice(["one", "rotation", "choice"])
    rules = {
        "straddler": "button",
        "bomb_ante": 30,
        "two_boards": "on",
        "runs_twice": "on",
        "hunts_rabbit": "on",
    }
    generator.choice(
        [
            lambda: table.set_games(*games, order=order, hands=generator.randint(1, 2)),
            lambda: table.host("house_rules", **dict(generator.sample(sorted(rules.items()), 4))),
            lambda: table.host("bomb_pot"),
            lambda: table.host(f"pause {generator.choice(['on', 'off', 'off'])}"),
        ]
    )()


def somebody_acts(table, generator, names):
    name = generator.choice(names)
    decision = table.live.current.decision if table.live.current else ""
    generator.choice(
        [
            lambda: table.join(name, chips=generator.randint(60, 300)),
            lambda: name == "Ada" or seat_actions.leave(**table.by(name)),
            *(
                lambda word=word: table.send(name, word, decision=decision)
                for word in ("sit_out", "straddle_on", "show", "rabbit")
            ),
        ]
    )()


def decide(table, generator):
    live = table.live
    if seat := dealers_choice.chooser(live):
        return table.send(seat.name, "choose_game", game=generator.choice(live.table.game_mix.games).key)
    seen = view(live.current.hand, live.current.hand.to_act)
    if isinstance(due := seen.decision, DrawDecision):
        cards = generator.sample(due.options, generator.randint(0, due.most))
        return table.act(table.to_act, "discard", cards="".join(map(str, cards)))
    if seen.voters:
        return table.act(table.to_act, "run_twice")
    word = generator.choice(["fold", "raise", "raise", "", "", ""])
    if word and seen.legal and seen.legal.raise_to:
        return table.act(table.to_act, word, generator.choice(seen.legal.raise_to))
    return table.check_or_call()


def get_everybody_ready(table):
    table.host("pause off")
    for seat in table.live.people:
        seat_actions.accept_stakes(**table.by(seat.name), shown=NOT_SHOWN)
        seat_actions.come_back(**table.by(seat.name))
        if not seat.stack + seat.added:
            seat_actions.add_chips(**table.by(seat.name), amount=300, bought_in=seat.bought_in)


def leaks(table):
    if not (current := table.live.current):
        return []
    indexes = {0: None} | {player.user_id: index for index, player in enumerate(current.players)}
    pages = {user_id: whole.html for user_id, whole in whole_tables(table.id, indexes).items()}
    return [
        (user_id, card)
        for user_id, index in indexes.items()
        # What a wild card stands for is no card of the deck.
        if (html := without_stand_ins(pages[user_id]))
        for card in set(DECK) - may_know(current.hand, index)
        if any(spelling in html for spelling in SPELLINGS[card])
    ]


@pytest.mark.parametrize("seed", range(12))
@pytest.mark.exhaustive(but=["0", "1"])
def test_an_evening_goes_on_keeps_its_chips_and_leaks_no_card(felt, settings, seed):
    settings.STARTING_CREDITS = 100_000
    generator = Random(seed)
    names = [known(name).name for name in NAMES[: generator.randint(3, 9)]]
    table = felt(*names, size=9, buy_in=300, min_buy_in=60, is_for_chips=seed % 2 == 1)
    table.set_games(*generator.sample(list(STANDARD), 4), order="rotation", hands=1)
    for _ in range(sized(400, brief=150)):
        roll, live = generator.random(), table.live
        with suppress(Refused):
            if roll < 0.05:
                host_acts(table, generator)
            elif roll < 0.2:
                somebody_acts(table, generator, names)
            elif roll < 0.25 or live.table.due_for in ("", Table.Due.CLOSING):
                get_everybody_ready(table)
            elif roll < 0.95 and live.table.due_for in Table.ENDS_OF_TURN:
                decide(table, generator)
            else:
                table.fire()
        live = table.live
        assert live.table.status == Table.Status.OPEN, live.table.fault
        assert live.table.due_at or not (live.under_way or lineup.can_deal(live))
        assert leaks(table) == []
    assert table.table.hands.count() >= 2
