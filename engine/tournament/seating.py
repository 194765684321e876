"""Drawing a tournament's seats, and balancing and breaking its tables."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from random import Random

from engine.button import Lineup, Wait, next_lineup


@dataclass(frozen=True)
class TableState:
    id: int
    size: int
    seats: Mapping[int, int]
    """The entry at each taken position, counted from 0. It includes those who arrived during the hand."""
    last: Lineup | None
    """The hand under way, or else the latest."""
    is_between_hands: bool


@dataclass(frozen=True)
class Move:
    """A player's move from the table `source` to a `position` at `target`."""

    entry: int
    source: int
    target: int
    position: int


@dataclass(frozen=True)
class Plan:
    """The moves and closures that balance the tables."""

    moves: tuple[Move, ...]
    """Nobody moves twice, and no seat is taken before it is free, if they are made in this order."""
    closed: tuple[int, ...]
    may_deal: tuple[int, ...]
    """The tables between hands that can start one once the moves are made."""


def draw_seats(entries: Iterable[int], size: int, generator: Random) -> list[dict[int, int]]:
    """Each table's entries by position, on the fewest tables, which differ by one player at most."""
    drawn = list(entries)
    generator.shuffle(drawn)
    count = -(-len(drawn) // size)
    tables = [drawn[index::count] for index in range(count)]
    return [
        dict(zip(sorted(generator.sample(range(size), len(table))), table, strict=True)) for table in tables
    ]


def seat_late_entry(tables: Sequence[TableState], generator: Random) -> tuple[int, int] | None:
    """A table's id and a free position there, or None if every table is full."""
    if not (smallest := _smallest(_Table.copies(tables))):
        return None
    table = generator.choice(smallest)
    return table.id, generator.choice(table.free)


def calls_for_a_move(size: int, *, idle: Sequence[int], playing: Sequence[int]) -> bool:
    """Whether `balance` would move or close anything, from the numbers of players alone."""
    everyone = [*idle, *playing]
    return bool(idle) and (max(idle) >= min(everyone) + 2 or sum(everyone) <= size * (len(everyone) - 1))


def balance(tables: Sequence[TableState], generator: Random, *, has_blinds: bool) -> Plan:
    """Plan the moves that must be made before the next deal. Players leave only tables that are between hands."""
    room = _Table.copies(tables)
    broken = _to_break(room)
    room = [table for table in room if table not in broken]
    idle = [table for table in room if table.is_between_hands]
    moves = []

    homeless = [(source, position) for source in broken for position in sorted(source.seats)]
    generator.shuffle(homeless)
    for source, position in homeless:
        target = generator.choice(_smallest(room))
        moves.append(source.send(position, target, generator.choice(target.free)))

    while idle and (smallest := _smallest(room)):
        source = max(idle, key=lambda table: len(table.seats))
        if len(source.seats) < len(smallest[0].seats) + 2:
            break
        target = generator.choice(smallest)
        if has_blinds:
            leaving = _lineup(source.seats, source.last, generator).big_blind
            arriving = _soonest_big_blind(target, generator)
        else:
            leaving, arriving = generator.choice(sorted(source.seats)), generator.choice(target.free)
        moves.append(source.send(leaving, target, arriving))

    return Plan(
        moves=tuple(moves),
        closed=tuple(table.id for table in broken),
        may_deal=tuple(table.id for table in idle if len(table.seats) >= 2),
    )


@dataclass(eq=False)
class _Table:
    """A table as the moves planned so far leave it."""

    id: int
    size: int
    seats: dict[int, int]
    last: Lineup | None
    is_between_hands: bool

    @classmethod
    def copies(cls, tables: Iterable[TableState]) -> list["_Table"]:
        # By id, so that a seed gives the same plan in whatever order the tables come.
        return [
            cls(table.id, table.size, dict(table.seats), table.last, table.is_between_hands)
            for table in sorted(tables, key=lambda table: table.id)
        ]

    @property
    def free(self) -> list[int]:
        return [position for position in range(self.size) if position not in self.seats]

    def send(self, position: int, target: "_Table", to: int) -> Move:
        entry = target.seats[to] = self.seats.pop(position)
        return Move(entry, self.id, target.id, to)


def _smallest(room: Iterable[_Table]) -> list[_Table]:
    with_space = [table for table in room if len(table.seats) < table.size]
    fewest = min((len(table.seats) for table in with_space), default=0)
    return [table for table in with_space if len(table.seats) == fewest]


def _to_break(room: Sequence[_Table]) -> list[_Table]:
    """The tables to break. The emptiest go first, so that the fewest players move; of equals, the newest."""
    spare = sum(table.size - len(table.seats) for table in room)
    broken = []
    for table in sorted(room, key=lambda table: (len(table.seats), -table.id)):
        if table.is_between_hands and table.size <= spare:
            broken.append(table)
            spare -= table.size
    return broken


def _soonest_big_blind(table: _Table, generator: Random) -> int:
    """The free position at `table` that pays the big blind soonest."""
    if (last := table.last) is None or not table.seats:
        return generator.choice(table.free)

    def hands_before_paying(position: int) -> int:
        players, hands = [*table.seats, position], 0
        lineup = _lineup(players, last, generator)
        while lineup.big_blind != position:
            lineup, hands = _lineup(players, lineup, generator), hands + 1
        return hands

    clockwise = sorted(table.free, key=lambda position: (position - last.big_blind - 1) % table.size)
    return min(clockwise, key=hands_before_paying)


def _lineup(positions: Iterable[int], last: Lineup | None, generator: Random) -> Lineup:
    return next_lineup(dict.fromkeys(positions, Wait.NONE), last, generator)
