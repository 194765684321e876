"""A benchmark's players together: their tables, their actions on the way, and what has been measured."""

import asyncio
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from random import Random
from time import monotonic
from zlib import crc32

from tests.bench.choosing import PLAIN
from tests.bench.player import Player

MAX_JOINING = 120


async def wait_until(condition, seconds):
    """Whether `await condition()` came true in time."""
    deadline = monotonic() + seconds
    while not (is_true := await condition()) and monotonic() < deadline:
        await asyncio.sleep(0.1)
    return is_true


@dataclass
class Place:
    name: str
    cookie: str
    code: str
    language: str = "en"


@dataclass
class Flight:
    """An action on its way to everybody at its table."""

    sent_at: float
    chair: str
    moment: tuple[int, int]
    unaware: set


@dataclass
class Tally:
    actions: int = 0
    receivers: int = 0
    """Of those actions: for each, the players at its table."""
    bytes: int = 0
    latencies: list = field(default_factory=list)
    late_deals: list = field(default_factory=list)
    late_timeouts: list = field(default_factory=list)
    errors: Counter = field(default_factory=Counter)
    counts: Counter = field(default_factory=Counter)
    """Of whatever else a benchmark wants to show has happened."""


class Crowd:
    def __init__(
        self,
        ports,
        *,
        think,
        seed,
        pause_after_fold=0.0,
        find_table=None,
        sends_seeds=True,
        is_scattered=False,
        habits=PLAIN,
    ):
        """A table's sockets go to one port, as docs/production.md has nginx send them, unless `is_scattered`."""
        self.is_scattered, self.habits = is_scattered, habits
        self.ports, self.think, self.random = ports, think, Random(seed)
        self.pause_after_fold, self.find_table, self.sends_seeds = pause_after_fold, find_table, sends_seeds
        self.players, self.tasks, self.crashes = [], set(), []
        self.tables = defaultdict(set)
        self.flights = defaultdict(list)
        self.moved_at, self.refused_at = {}, {}
        self.confirmed = []
        self.tally = Tally()
        self.is_playing = True
        self.swaps = {}
        """To plant a fault: words that reach the site as other words."""

    def port_number_for(self, code):
        return len(self.players) // 2 if self.is_scattered else crc32(code.encode())

    async def add(self, places, kind=None):
        """A dozen at a time, as fast as the site lets them in."""
        for count, place in enumerate(places, 1):
            player = (kind or Player)(self, place, self.port_number_for(place.code))
            self.players.append(player)
            running = self.start(player.run())
            async with asyncio.timeout(MAX_JOINING):
                while count % 12 == 0 and not player.socket and not running.done():
                    await asyncio.sleep(0.005)

    def start(self, coroutine):
        """A task that ends when the crowd goes home. If it fails, so does going home."""
        self.tasks.add(task := asyncio.create_task(coroutine))
        task.add_done_callback(self._ended)
        return task

    def _ended(self, task):
        self.tasks.discard(task)
        if not task.cancelled() and task.exception():
            self.crashes.append(task.exception())

    async def go_home(self):
        while self.tasks:
            for task in self.tasks:
                task.cancel()
            await asyncio.wait(self.tasks)
        if self.crashes:
            raise self.crashes[0]

    def launch(self, player, moment):
        present = self.tables[player.code]
        self.flights[player.code].append(Flight(monotonic(), player.chair, moment, set(present)))
        self.tally.actions += 1
        self.tally.receivers += len(present)

    def saw(self, player, now, *, has_left=False):
        for flight in list(flights := self.flights[player.code]):
            if has_left or (player.hand, player.moves[flight.chair]) >= flight.moment:
                flight.unaware.discard(player)
                if not flight.unaware:
                    flights.remove(flight)
                    self.tally.latencies.append(now - flight.sent_at)
