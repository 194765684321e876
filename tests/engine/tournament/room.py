"""A tournament without cards: tables finish hands in any order, and every plan is held to the rules."""

from collections import Counter
from dataclasses import replace
from itertools import count

from engine.button import Wait, next_lineup
from engine.tournament.seating import TableState, balance, calls_for_a_move, draw_seats, seat_late_entry


class Room:
    def __init__(self, players, size, generator, *, has_blinds=True):
        self.size, self.generator, self.has_blinds = size, generator, has_blinds
        self.table_ids, self.entry_ids = count(1), count(players)
        self.alive, self.tables, self.moves = set(range(players)), {}, 0
        for seats in draw_seats(range(players), size, generator):
            self.open(seats)
        self.settle()

    @property
    def playing(self):
        return [table for table in self.tables.values() if not table.is_between_hands]

    def open(self, seats):
        table = TableState(next(self.table_ids), self.size, seats, None, True)
        self.tables[table.id] = table

    def finish_hand(self, table, *, knock_outs=0):
        dealt_in = table.last.positions
        for position in self.generator.sample(dealt_in, min(knock_outs, len(dealt_in) - 1)):
            self.alive.remove(table.seats.pop(position))
        self.tables[table.id] = replace(table, is_between_hands=True)

    def enter_late(self):
        self.alive.add(entry := next(self.entry_ids))
        if seat := seat_late_entry(list(self.tables.values()), self.generator):
            self.sit(entry, *seat)
        else:
            assert len(self.alive) == self.size * len(self.tables) + 1
            self.open({0: entry})

    def sit(self, entry, table, position):
        assert position in range(self.size) and position not in self.tables[table].seats
        self.tables[table].seats[position] = entry

    def plan(self):
        return balance(list(self.tables.values()), self.generator, has_blinds=self.has_blinds)

    def settle(self):
        plan = self.plan()
        idle = [len(table.seats) for table in self.tables.values() if table.is_between_hands]
        playing = [len(table.seats) for table in self.playing]
        assert calls_for_a_move(self.size, idle=idle, playing=playing) == bool(plan.moves or plan.closed)
        assert len({move.entry for move in plan.moves}) == len(plan.moves), "somebody moves twice"
        for move in plan.moves:
            source = self.tables[move.source]
            assert source.is_between_hands
            (position,) = [position for position, entry in source.seats.items() if entry == move.entry]
            self.sit(source.seats.pop(position), move.target, move.position)
        self.moves += len(plan.moves)
        for table in plan.closed:
            assert not self.tables.pop(table).seats
        assert self.plan() == replace(plan, moves=(), closed=()), "the plan left something to do"
        for table in plan.may_deal:
            self.deal(self.tables[table])
        seated = Counter(entry for table in self.tables.values() for entry in table.seats.values())
        assert seated == Counter(self.alive), "somebody has two seats, or none"
        assert len(self.playing) == len(self.tables) or len(self.alive) == 1 or self.is_awaiting_a_move()

    def is_awaiting_a_move(self):
        """A lone player may wait only for a table that must send somebody when its hand ends."""
        waiting = [table for table in self.tables.values() if table.is_between_hands]
        return all(len(table.seats) == 1 for table in waiting) and all(
            len(table.seats) == self.size for table in self.playing
        )

    def deal(self, table):
        assert table.is_between_hands
        assert len(table.seats) <= min(len(other.seats) for other in self.tables.values()) + 1
        assert len(self.alive) > self.size * (len(self.tables) - 1), "a table should have broken"
        ready = dict.fromkeys(table.seats, Wait.NONE)
        lineup = next_lineup(ready, table.last, self.generator, has_blinds=self.has_blinds)
        self.tables[table.id] = replace(table, last=lineup, is_between_hands=False)
