"""Everybody at an evening, and what they do beside playing: chatting, coming and going."""

import asyncio
import re
from collections import Counter, defaultdict
from itertools import count
from time import monotonic

from tests.bench.crowd import Crowd, Place, wait_until
from tests.bench.evening.browser import new_session
from tests.bench.evening.visitor import Visitor

TIMEOUT_SHARE = 0.003
"""Of turns."""
SECONDS_BETWEEN_LINES = 600
"""Of one player's chat."""
COMING_OR_GOING = 0.02
"""Of the cash players, each minute. Half of them come, and half go."""
FETCHING_TAGS = re.compile('<(?:html|body) [^>]*>|<[^>]* (?:hx-get|data-\\w+)="/[^>]*>')
"""All that a visitor needs of a table's page."""
SECONDS_TO_START = 8
"""Over which the hosts start their games."""


class Company(Crowd):
    def __init__(self, ports, programme, **settings):
        super().__init__(ports, **settings)
        self.programme, self.session = programme, new_session()
        self.spectators, self.readers, self.loaded = [], [], []
        self.is_fetching = False
        """Pages fetch nothing while they are being connected: they stand for pages that have long been open."""
        self.timeouts_owed, self.timeout_share = 0, 0
        self.free_seats = {}
        """By table: an event that is set when the seat of somebody who is going has come free."""
        self.newcomers, self.drawn_at, self.unloaded_memory = count(1), {}, 0
        self.forget_fetches()

    def forget_fetches(self):
        self.fetches, self.fetched_bytes, self.fetch_seconds = Counter(), 0, []
        self.late_tournament_deals = []

    @property
    def everybody(self):
        return [*self.players, *self.spectators, *self.readers]

    def fetched(self, kind, size, seconds):
        self.fetches[kind] += 1
        self.fetched_bytes += size
        self.fetch_seconds.append(seconds)

    def drawn_whole(self, visitor, now):
        self.drawn_at.setdefault(visitor, now)

    def plans_a_timeout(self):
        if self.timeouts_owed:
            self.timeouts_owed -= 1
            return True
        return self.random.random() < self.timeout_share

    def seat_came_free(self, code):
        if code in self.free_seats:
            self.free_seats[code].set()

    async def load_pages(self):
        """Of those at tables, only the first of each kind loads a page. The others' is the same but for its code."""
        programme = self.programme
        kinds = (
            programme.entrants,
            programme.cash_players,
            programme.watching_cash,
            programme.watching_the_tournament,
        )
        for places in kinds:
            visitors = [Visitor(self, place, 0) for place in places]
            _, html = await visitors[0].browser.request("page", f"/t/{places[0].code}/")
            html, is_playing = "".join(FETCHING_TAGS.findall(html)), places in kinds[:2]
            (self.players if is_playing else self.spectators).extend(visitors)
            for visitor in visitors:
                visitor.is_player = is_playing
                self.loaded.append(
                    (visitor, f"/t/{visitor.code}/", html.replace(places[0].code, visitor.code))
                )
        for place, path in programme.readers:
            self.readers.append(reader := Visitor(self, place, 0))
            self.loaded.append((reader, *await reader.browser.request("page", path)))

    async def connect_everybody(self, seconds):
        """All at once. Gives the seconds until the last had their table, or None.

        The tournament's players come first, as its clocks are running. The cash tables wait for their hosts.
        """
        began = monotonic()
        for visitor, path, html in self.loaded:
            visitor.open(path, html)
        return await self.seconds_until_drawn(began, seconds)

    async def seconds_until_drawn(self, since, most):
        async def are_all_drawn():
            return all(each in self.drawn_at if each.code else each.socket for each in self.everybody)

        return (
            round(max(self.drawn_at.values()) - since, 1) if await wait_until(are_all_drawn, most) else None
        )

    async def start_games(self):
        hosts = [player for player in self.players if player.name in self.programme.hosts]
        for host in hosts:
            await host.send({"do": "host", "step": "pause off"})
            await asyncio.sleep(min(0.1, SECONDS_TO_START / len(hosts)))
        self.is_fetching = True

    def start_life(self):
        self.timeouts_owed, self.timeout_share = 1, TIMEOUT_SHARE
        self.start(self._chat())
        self.start(self._come_and_go())

    async def _chat(self):
        while self.is_playing:
            if (player := self.random.choice(self.players)).is_seated and player.socket:
                self.start(player.chat())
            await asyncio.sleep(self.random.expovariate(len(self.players) / SECONDS_BETWEEN_LINES))

    async def _come_and_go(self):
        seconds = 60 / (len(self.programme.cash_players) * COMING_OR_GOING / 2)
        while self.is_playing:
            await asyncio.sleep(seconds)
            self.replace_somebody()

    def replace_somebody(self):
        # Not on their turn: a move on its way as they left could not be checked.
        idle = [
            player
            for code in self.programme.open_to_all - self.free_seats.keys()
            for player in self.tables[code]
            if not (player.sent or player.thinking or player.deadline)
        ]
        if idle:
            self.start(self._replace(self.random.choice(idle), next(self.newcomers)))

    async def _replace(self, player, number):
        code = player.code
        self.free_seats[code] = asyncio.Event()
        newcomer = Visitor(self, Place(f"Newcomer {number}", "", "", player.language), 0)
        newcomer.is_player = True
        player.set_about(player.depart())
        await self.free_seats[code].wait()
        self.players[self.players.index(player)] = newcomer
        await newcomer.arrive(code)
        del self.free_seats[code]

    def tables_by_language(self):
        """A table at which several are read counts as `mixed`."""
        languages = defaultdict(set)
        for visitor in (*self.players, *self.spectators):
            languages[visitor.code].add(visitor.language)
        return Counter(min(each) if len(each) == 1 else "mixed" for code, each in languages.items() if code)

    async def go_home(self):
        self.is_fetching = False
        try:
            await super().go_home()
        finally:
            await self.session.close()
