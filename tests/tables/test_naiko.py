import pytest

from accounts.refusal import Refused
from engine.bots.styles import Style
from engine.events import PowerUsed
from engine.notation import stored
from tables.models import Seat, Table
from tables.play import seat_actions
from tests.tables.drawing import whole_table

WITH_SHIELD, WITHOUT_SHIELD = ["peek", "swap", "anchor"], ["peek", "anchor", "shield"]
"""The Carousel to have had last, for the next to be so. `Felt.deal` with a button takes the first option."""


def rich(table, last):
    Seat.objects.update(glimmers=2)
    Table.objects.update(last_carousel=last)
    table.deal(button="Ben")
    return table


def shown_to(table, name):
    return whole_table(**table.by(name)).html


def test_glimmers_grow_by_one_a_hand_to_three_and_end_with_the_seat(felt):
    table, carousels = felt("Ada", "Ben", game="naiko"), []
    for held in (1, 2, 3, 3):
        table.deal()
        assert table.hand.opening.glimmers == (held, held)
        assert table.hand.opening.carousel not in carousels[-1:]
        carousels.append(table.hand.opening.carousel)
        table.fold_round()
    seat_actions.leave(**table.by("Ben"))
    table.join("Ben")
    assert (table.seat("Ada").glimmers, table.seat("Ben").glimmers) == (3, 0)


def test_a_power_does_not_restart_the_turn_clock(felt):
    table = rich(felt("Ada", "Ben", game="naiko"), WITHOUT_SHIELD)
    table.time.passes(12)
    table.act("Ben", "peek")
    assert table.seconds_left == 18


@pytest.mark.parametrize("answer", ["shield", "pass", "time runs out", "leaves"])
def test_the_turn_clock_stands_still_in_the_window_and_resumes_with_what_it_had(felt, answer):
    table = rich(felt("Ada", "Ben", game="naiko"), WITH_SHIELD)
    table.time.passes(12)
    table.act("Ben", "anchor", table.seat("Ada").position)
    assert (table.to_act, table.seconds_left) == ("Ada", 8)
    assert "Let it pass" in shown_to(table, "Ada") and "Waiting for Ada" in shown_to(table, "Ben")
    table.time.passes(5)
    if answer == "time runs out":
        table.fire()
    elif answer == "leaves":
        seat_actions.leave(**table.by("Ada"))
    else:
        table.act("Ada", answer)
    assert (table.to_act, table.seconds_left, table.seat("Ada").timeouts) == ("Ben", 18, 0)
    assert ("Anchored" in shown_to(table, "Ben")) == (answer != "shield")


def test_a_peek_is_shown_to_its_owner_alone_and_says_when_it_is_stale(felt):
    table = rich(felt("Ada", "Ben", game="naiko"), WITHOUT_SHIELD)
    table.act("Ben", "peek")
    card = table.hand.deck[1].name
    assert card in shown_to(table, "Ben") and card not in shown_to(table, "Ada")
    assert "One power a turn" in shown_to(table, "Ben")
    table.act("Ben", "call")
    for word, number, message in (("swap", 2, "your own cards"), ("anchor", 5, "in this hand")):
        with pytest.raises(Refused, match=message):
            table.act("Ada", word, number)
    table.act("Ada", "swap", 0)
    assert "Stale peek" in shown_to(table, "Ben")


@pytest.mark.once
@pytest.mark.exhaustive
def test_bots_use_powers_at_the_table(felt):
    table = felt("Ada", game="naiko", bots=list(Style)[:5], min_bet=2)
    for _ in range(25):
        table.deal()
        while table.live.under_way:
            if table.to_act != "Ada":
                table.fire()
            else:
                table.act("Ada", "fold" if table.view("Ada").legal else "pass")
    events = [event for row in table.table.hands.all() for event in stored.load(row.record).replay().events]
    assert len({event.power for event in events if isinstance(event, PowerUsed)}) >= 2
