"""Players on real WebSockets. Like a browser, each knows only the HTML that it is sent."""

import asyncio
import re
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from json import dumps
from random import Random
from secrets import token_hex
from time import monotonic
from zlib import crc32

from websockets.asyncio.client import connect
from websockets.exceptions import WebSocketException

from engine.proof.hashes import digest

MAX_SILENCE = 9
"""Seconds, as in static/js/shared/socket.js."""
MAX_JOINING = 120

LINE = re.compile("<li([^>]* data-event=[^>]*)>")
ATTRIBUTE = re.compile(r'data-(\w+)="([^"]*)"')
OWN_CHAIR = re.compile(r'id="chair-(\d+)"')
"""The first of a whole table."""
ACTIONS = {"fold": "fold", "check": "check", "call": "call", "bet": "raise", "raise": "raise"}
"""The command for each action in the log."""
CONTROLS = re.compile('<(form|div) id="controls".*?</\\1>', re.S)
PLEDGE = re.compile(r'id="pledge" hidden data-hand="([1-9]\d*)"( data-streets)?')
WORD = re.compile(r'name="do" value="(\w+)"')
WEIGHTS = {"fold": 42, "call": 46, "check": 75, "raise": 14}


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


@dataclass(frozen=True)
class Confirmed:
    code: str
    decision: str
    word: str
    amount: str
    """Of a bet or raise, in digits. Otherwise empty."""


@dataclass
class Flight:
    """An action on its way to everybody at its table."""

    sent_at: float
    moment: tuple[int, int]
    unaware: set


@dataclass
class Tally:
    actions: int = 0
    bytes: int = 0
    latencies: list = field(default_factory=list)
    late_deals: list = field(default_factory=list)
    late_timeouts: list = field(default_factory=list)
    errors: Counter = field(default_factory=Counter)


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
    ):
        """A table's sockets go to one port, as docs/production.md has nginx send them, unless `is_scattered`."""
        self.is_scattered = is_scattered
        self.ports, self.think, self.random = ports, think, Random(seed)
        self.pause_after_fold, self.find_table, self.sends_seeds = pause_after_fold, find_table, sends_seeds
        self.players, self.tasks = [], []
        self.tables = defaultdict(set)
        self.flights = defaultdict(list)
        self.moved_at = {}
        self.confirmed = []
        self.tally = Tally()
        self.is_playing = True
        self.swaps = {}
        """To plant a fault: words that reach the site as other words."""

    async def add(self, places, kind=None):
        """A dozen at a time, as fast as the site lets them in."""
        for count, place in enumerate(places, 1):
            player = (kind or Player)(
                self, place, len(self.players) // 2 if self.is_scattered else crc32(place.code.encode())
            )
            self.players.append(player)
            self.tasks.append(asyncio.create_task(player.run()))
            async with asyncio.timeout(MAX_JOINING):
                while count % 12 == 0 and not player.socket and not self.tasks[-1].done():
                    await asyncio.sleep(0.02)

    async def go_home(self):
        for task in self.tasks:
            task.cancel()
        for outcome in await asyncio.gather(*self.tasks, return_exceptions=True):
            if isinstance(outcome, Exception):
                raise outcome

    def saw(self, player, now):
        for flight in list(flights := self.flights[player.code]):
            if player.moment >= flight.moment:
                flight.unaware.discard(player)
                if not flight.unaware:
                    flights.remove(flight)
                    self.tally.latencies.append(now - flight.sent_at)


class Player:
    def __init__(self, crowd, place, port_number):
        self.crowd, self.port_number = crowd, port_number
        self.name, self.cookie, self.code = place.name, place.cookie, place.code
        self.socket = self.chair = self.thinking = self.folded_out_at = None
        self.hand, self.actions, self.is_shown, self.controls = 0, [], False, ""
        self.seeds = {}
        self.sent = defaultdict(set)
        """By the moment that each would make. After a dropped socket, a second may be sent for the same one."""

    @property
    def moment(self):
        return self.hand, len(self.actions)

    async def run(self):
        failures = 0
        while self.code or await self.look_for_table():
            try:
                await self.visit()
            except (OSError, TimeoutError, WebSocketException):
                failures = 0 if self.socket else failures + 1
                self.crowd.tally.errors["dropped sockets"] += 1
                self.port_number += 1
            self.crowd.tables[self.code].discard(self)
            self.socket, self.controls = None, ""
            if self.thinking:
                self.thinking.cancel()
            await asyncio.sleep(min(3, 0.25 * 2**failures))
            if self.crowd.find_table:
                await self.look_for_table()

    async def look_for_table(self):
        code = await self.crowd.find_table(self)
        if code != self.code:
            self.code, self.hand, self.actions = code, 0, []
            self.sent.clear()
        return code

    async def visit(self):
        address = f"127.0.0.1:{self.crowd.ports[self.port_number % len(self.crowd.ports)]}"
        socket = await connect(
            f"ws://{address}/ws/t/{self.code}/",
            origin=f"http://{address}",
            additional_headers={"Cookie": self.cookie},
            open_timeout=MAX_SILENCE,
            ping_interval=None,
            proxy=None,
        )
        try:
            while True:
                async with asyncio.timeout(MAX_SILENCE):
                    message = await socket.recv(decode=False)
                self.socket = socket
                self.crowd.tally.bytes += len(message)
                if not message.startswith(b"<!--") and not await self.read(message.decode(), monotonic()):
                    return
        finally:
            socket.transport.abort()

    async def read(self, html, now):
        """False once they have no seat here."""
        crowd, before = self.crowd, self.moment
        if html.startswith('<p id="refusal">'):
            crowd.tally.errors["refused: " + re.sub("<.*?>", "", html)] += 1
            self.start_thinking()
            return True
        if felt := re.match('<div id="felt" class="([^"]*)"', html):
            crowd.tables[self.code].add(self)
            self.folded_out_at = None
            if "seated" not in felt[1]:
                return False
            self.chair = OWN_CHAIR.search(html)[1]
        self.read_log(html, now)
        if self.moment != before:
            crowd.moved_at[self.code] = now
            crowd.saw(self, now)
        if crowd.sends_seeds and (pledge := PLEDGE.search(html)):
            await self.send_seeds(int(pledge[1]), is_closed=bool(pledge[2]))
        if controls := CONTROLS.search(html):
            self.controls = controls[0]
            await self.respond(html, now)
        return True

    async def send_seeds(self, hand, *, is_closed):
        revealed, hand = (self.seeds.pop(hand, ""), hand + 1) if is_closed else ("", hand)
        seed = self.seeds.setdefault(hand, token_hex(16))
        await self.socket.send(dumps({"do": "seed", "hand": hand, "hash": digest(seed), "seed": revealed}))

    def read_log(self, html, now):
        for attributes in LINE.findall(html):
            self.read_line(now, **dict(ATTRIBUTE.findall(attributes)))

    def read_line(self, now, *, event, chair=None, amount="", hand=None):
        if word := ACTIONS.get(event):
            self.actions.append((chair, word, amount if word == "raise" else ""))
            self.compare_with_sent()
        elif event == "hand":
            if self.folded_out_at and self is min(self.crowd.tables[self.code], key=id):
                self.crowd.tally.late_deals.append(now - self.folded_out_at - self.crowd.pause_after_fold)
            self.hand, self.actions = int(hand), []
            self.is_shown, self.folded_out_at = False, None
        elif event == "show":
            self.is_shown = True
        elif event == "win" and not self.is_shown:
            self.folded_out_at = now
        elif event.startswith("timed-out") and chair == self.chair:
            self.timed_out(now)

    def compare_with_sent(self):
        if sent := self.sent.pop(self.moment, None):
            applied = [each for each in sent if (self.chair, each.word, each.amount) == self.actions[-1]]
            self.crowd.confirmed += applied
            self.crowd.tally.errors["wrong actions"] += not applied

    def timed_out(self, now):
        self.crowd.tally.errors["timeouts"] += 1

    async def respond(self, html, now):
        if 'data-open="add-chips"' in self.controls:
            if room := re.search(r'name="bought_in" value="(\d+)" data-room="(\d+)"', html):
                await self.socket.send(dumps({"do": "add_chips", "bought_in": room[1], "amount": room[2]}))
        elif "come_back" in self.controls:
            await self.socket.send(dumps({"do": "come_back"}))
        else:
            self.start_thinking()

    def start_thinking(self):
        if self.thinking:
            self.thinking.cancel()
        if 'value="fold"' in self.controls:
            self.thinking = asyncio.create_task(self.act())

    async def act(self):
        crowd, controls = self.crowd, self.controls
        await asyncio.sleep(crowd.think * crowd.random.uniform(0.1, 1.9))
        words = [word for word in WORD.findall(controls) if word != "fold" or 'value="call"' in controls]
        (word,) = crowd.random.choices(words, [WEIGHTS[word] for word in words])
        decision = re.search('name="decision" value="(.*?)"', controls)[1]
        amount = "".join(re.findall('name="amount" value="(.*?)"', controls))
        moment = (self.hand, len(self.actions) + 1)
        if crowd.is_playing:
            raised_to = amount.replace(",", "") if word == "raise" else ""
            self.sent[moment].add(Confirmed(self.code, decision, word, raised_to))
            word = crowd.swaps.get(word, word)
            crowd.flights[self.code].append(Flight(monotonic(), moment, set(crowd.tables[self.code])))
            crowd.tally.actions += 1
            try:
                await self.socket.send(dumps({"do": word, "decision": decision, "amount": amount}))
            except WebSocketException:
                return


class Sleeper(Player):
    """Lets every turn run out, and times how late the site acts on it."""

    deadline = None

    async def respond(self, html, now):
        if 'value="fold"' not in self.controls:
            await super().respond(html, now)
        elif left := re.search(r'data-left="(\d+)"', html):
            self.deadline = now + int(left[1]) / 1000

    def timed_out(self, now):
        if self.deadline:
            self.crowd.tally.late_timeouts.append(now - self.deadline)
        self.deadline = None
