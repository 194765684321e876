from collections import Counter
from random import Random

import pytest

from engine.button import Lineup
from engine.tournament.seating import Move, Plan, TableState, balance, draw_seats, seat_late_entry
from tests.engine.tournament.room import Room


def table(number, players, *, button=None, size=9, playing=False):
    """Entry 203 sits at position 3 of table 2."""
    positions = list(range(players) if isinstance(players, int) else players)
    last = None
    if button is not None:
        last = Lineup(tuple(sorted(positions, key=lambda position: (position <= button, position))))
    seats = {position: 100 * number + position for position in positions}
    return TableState(number, size, seats, last, is_between_hands=not playing)


def plan(*tables, seed=0, has_blinds=True):
    return balance(tables, Random(seed), has_blinds=has_blinds)


@pytest.mark.parametrize("size", range(3, 11))
def test_seats_are_drawn_at_the_fewest_tables_evenly(size):
    for players in range(2, 60):
        tables = draw_seats(range(players), size, Random(players))
        assert size * (len(tables) - 1) < players
        assert max(map(len, tables)) - min(map(len, tables)) <= 1
        assert sorted(entry for seats in tables for entry in seats.values()) == list(range(players))
        assert {position for seats in tables for position in seats} <= set(range(size))


def test_anybody_can_draw_any_seat():
    draws = [draw_seats([1, 2], 6, Random(seed))[0] for seed in range(100)]
    assert len({seat for seats in draws for seat in seats.items()}) == 12


def test_tables_one_player_apart_play_on():
    assert plan(table(1, 7), table(2, 6)) == Plan((), (), may_deal=(1, 2))


def test_the_player_due_the_big_blind_moves_to_the_seat_that_pays_it_soonest():
    source = table(1, 8, button=0)
    target = table(2, [0, 2, 3, 5, 6, 8], button=0, playing=True)
    assert plan(source, target) == Plan((Move(103, source=1, target=2, position=4),), (), may_deal=(1,))


def test_the_seat_that_the_big_blind_has_just_passed_is_the_last_choice():
    target = table(2, [0, 2, 3, 4, 5, 6, 7], button=0)
    assert plan(table(1, 9, button=0), target).moves[0].position == 8


def test_stud_moves_a_drawn_player():
    tables = table(1, 7, button=0, size=7), table(2, 5, button=0, size=7)
    assert len({plan(*tables, seed=seed, has_blinds=False).moves[0].entry for seed in range(60)}) == 7


def test_nobody_leaves_a_table_during_its_hand():
    assert plan(table(1, 9, button=0, playing=True), table(2, 3)) == Plan((), (), may_deal=(2,))


def test_nine_nine_and_two_become_seven_seven_and_six():
    moves = plan(table(1, 9), table(2, 9), table(3, 2)).moves
    assert Counter((move.source, move.target) for move in moves) == {(1, 3): 2, (2, 3): 2}


def test_a_table_breaks_as_soon_as_the_others_can_seat_its_players():
    others = table(1, 7, button=0, playing=True), table(2, 6, button=0, playing=True)
    assert plan(*others, table(3, 6)).closed == ()
    broken = plan(*others, table(3, 5))
    assert (broken.closed, broken.may_deal) == ((3,), ())
    assert Counter(move.target for move in broken.moves) == {1: 2, 2: 3}


def test_the_emptiest_tables_break_first():
    assert plan(table(1, 2), table(2, 4), table(3, 3)).closed == (1, 3)


def test_the_winner_keeps_the_last_table_and_is_not_dealt_to():
    assert plan(table(1, 1), table(2, 0)) == Plan((), closed=(2,), may_deal=())


def test_a_late_entry_draws_a_free_seat_at_a_smallest_table():
    tables = [table(1, 8), table(2, 7, button=0, playing=True), table(3, 7)]
    assert {seat_late_entry(tables, Random(seed)) for seed in range(40)} == {(2, 7), (2, 8), (3, 7), (3, 8)}


def test_a_late_entry_at_full_tables_waits_alone_until_a_hand_ends():
    assert seat_late_entry([table(1, 9)], Random(0)) is None
    assert plan(table(1, 9, button=0, playing=True), table(2, 1)) == Plan((), (), ())
    joined = plan(table(1, 9, button=0), table(2, 1))
    assert (len(joined.moves), joined.may_deal) == (4, (1, 2))


def test_the_order_of_the_tables_makes_no_difference():
    tables = [table(1, 9), table(2, 9), table(3, 4), table(4, 4)]
    assert plan(*tables) == plan(*reversed(tables))


@pytest.mark.parametrize("has_blinds", [True, False])
@pytest.mark.parametrize("size", range(3, 11))
def test_any_run_of_knock_outs_and_late_entries_ends_with_one_winner(size, has_blinds):
    for seed in range(25):
        generator = Random(seed)
        room = Room(generator.randint(2, 6 * size), size, generator, has_blinds=has_blinds)
        late = generator.randrange(3 * size)
        while len(room.alive) > 1:
            if late and generator.random() < 0.5:
                room.enter_late()
                late -= 1
            else:
                is_hand_for_hand = generator.random() < 0.1
                for finished in room.playing if is_hand_for_hand else [generator.choice(room.playing)]:
                    room.finish_hand(finished, knock_outs=generator.choice([0, 0, 0, 0, 1, 1, 2, size]))
            room.settle()
        assert len(room.tables) == 1


@pytest.mark.parametrize("size", range(3, 11))
def test_moving_stops_once_the_tables_are_even(size):
    def play_a_round():
        for number in generator.sample(sorted(room.tables), len(room.tables)):
            if room.tables.get(number) in room.playing:
                room.finish_hand(room.tables[number])
                room.settle()

    for seed in range(10):
        generator = Random(seed)
        room = Room(5 * size, size, generator)
        if seed % 2:
            room.enter_late()
        else:
            room.finish_hand(room.playing[0], knock_outs=size - 1)
        room.settle()
        for _ in range(3):
            play_a_round()
        counts = [len(each.seats) for each in room.playing]
        assert max(counts) - min(counts) <= 1 and sum(counts) == len(room.alive)
        before = room.moves, set(room.tables)
        play_a_round()
        assert (room.moves, set(room.tables)) == before


def test_150_tables_are_balanced_at_once():
    room = Room(1_350, 9, Random(0))
    for finished in room.playing:
        room.finish_hand(finished, knock_outs=room.generator.randrange(9))
    room.settle()
    assert len(room.playing) == -(-len(room.alive) // 9)
