"""One person's browser tab through an evening: at a table, watching one, or on another page."""

import asyncio
import re
from time import monotonic

from tests.bench import choosing
from tests.bench.choosing import Habits
from tests.bench.evening.browser import Browser, Page, attribute, form_in
from tests.bench.evening.scripts import LiveScripts, Scripts, TableScripts
from tests.bench.player import Player

AT_CASH = Habits(varies_raises=True, all_in_share=0.03, large_call_weight=14)
IN_A_TOURNAMENT = Habits(varies_raises=True, all_in_share=0.1, large_call_weight=16)
TURN_SECONDS = 30
MAX_EARLY, MAX_LATE = 1, 2
"""Seconds by which a timeout may miss its clock. It looks early when the turn's own push was late."""
TOP_UP_SHARE = 0.02
"""Of the hands that a player starts with less than the buy-in."""
SECONDS_TO_RE_ENTER = (5, 25)
SIGNAL = re.compile(rb"<!--(changed|noticed)-->")
OWN_SEAT = re.compile('href="([^"]*)" data-(?:own-seat|follow)|id="take-seat"[^>]* href="([^"]*)"')
NOTICE = re.compile('class="notice[" ]')
FRESH = "fresh=1&"
MENU = re.compile('<input [^>]*name="bought_in"[^>]*>')
CHAT = {
    "en": ("nice hand", "How did you call that?", "gl all", "back in a minute, the kettle is on"),
    "es": ("buena mano", "¿Cómo pagas eso?", "suerte a todos"),
    "el": ("ωραία παρτίδα", "Πώς το πλήρωσες αυτό;", "καλή τύχη σε όλους"),
}


class Visitor(Player):
    socket_path = ""

    def __init__(self, crowd, place, port_number):
        super().__init__(crowd, place, port_number)
        self.browser = Browser(crowd, place.cookie, place.language)
        self.page = self.scripts = self.connection = self.errand = None
        self.is_player = self.is_in_tournament = self.is_seated = self.has_just_timed_out = False
        self.deadline, self.turn_ends_at, self.menu = None, 0, ""

    def open(self, path, html):
        """Show a page in place of the last, and connect its socket."""
        self.close()
        self.cookie, self.page = self.browser.cookie, Page(self.browser, path, html, self._answered)
        body = re.search("<body[^>]*>", html)[0]
        is_live = " data-stamp=" in html
        self.query = "live=1&" * is_live + FRESH * (not NOTICE.search(html))
        if table_socket := attribute("data-socket", body):
            self.come_to(table_socket.split("/")[-2])
            self.socket_path, self.scripts = table_socket, TableScripts(self.page, html)
            self.port_number = self.crowd.port_number_for(self.code)
        else:
            self.come_to("")
            self.socket_path = f"/ws/watch/{attribute('data-watch', body)}/".replace("//", "/")
            self.scripts = (LiveScripts if is_live else Scripts)(self.page, html)
            self.port_number = self.crowd.random.randrange(len(self.crowd.ports))
        self.is_in_tournament |= "standing" in self.page.parts
        self.habits = IN_A_TOURNAMENT if self.is_in_tournament else AT_CASH
        self.connection = self.crowd.start(self._stay_connected())

    def close(self):
        if self.page:
            self.page.close()
            self.connection.cancel()
            self._lose_seat(monotonic())
            self.socket = None

    async def go(self, path, fields=None):
        """Follow a link or post a form. Gives the new page's HTML."""
        path, html = await self.browser.request("page" if fields is None else "form", path, fields)
        if html:
            self.open(path, html)
            self.scripts.loaded()
        return html

    async def _stay_connected(self):
        while True:
            self.scripts.connected()
            wait = await self.connect_once()
            self.query = self.query.removesuffix(FRESH)
            self.stand_by()
            await asyncio.sleep(wait)

    async def receive(self, message, now):
        if self.is_seated:
            self.crowd.tally.bytes += len(message)
        else:
            self.crowd.tally.counts["watchers_bytes"] += len(message)
        if signal := SIGNAL.fullmatch(message):
            self.scripts.relay(signal[1].decode())
        elif message.startswith(b"<!--live"):
            self.scripts.pushed(html := message.decode())
            self._answered("", html)
        elif not message.startswith(b"<!--"):
            await self._show(message.decode(), now)
        return True

    async def _show(self, html, now):
        is_whole = html.startswith('<div id="felt"')
        if self.is_seated and (menu := MENU.search(html)):
            self.menu = menu[0]
        if self.is_seated or is_whole:
            self.is_seated = await self.read(html, now)
        if is_whole:
            self.crowd.drawn_whole(self, now)
            if not self.is_seated:
                self._lose_seat(now)
                self.page.tell("unseated")
        self.scripts.pushed(html)

    def _lose_seat(self, now):
        self.is_seated, self.deadline = False, None
        self.stand_by()
        self.crowd.saw(self, now, has_left=True)

    def _answered(self, part_id, html):
        self.scripts.answered(part_id, html)
        if not (self.is_player and self.is_in_tournament) or self.is_busy:
            return
        if (link := OWN_SEAT.search(html)) and (path := link[1] or link[2]) != self.page.path:
            self.crowd.tally.counts["table_moves"] += bool(self.code)
            self.set_about(self.go(path))
        elif not self.is_seated and (form := form_in(html, "re-enter")):
            self.set_about(self._re_enter(*form))

    @property
    def is_busy(self):
        return bool(self.errand) and not self.errand.done()

    def set_about(self, errand):
        self.errand = self.crowd.start(errand)

    async def _re_enter(self, path, fields):
        await asyncio.sleep(self.crowd.random.uniform(*SECONDS_TO_RE_ENTER))
        self.crowd.tally.counts["re_entries"] += 1
        await self.go(path, fields)

    async def arrive(self, code):
        """With no account: from the lobby to a table, to watch for a moment and sit down."""
        await self.go("/")
        await asyncio.sleep(1)
        html = await self.go(f"/t/{code}/")
        await asyncio.sleep(2)
        if form := form_in(html, "sit"):
            html = await self.go(form[0], form[1] | {"name": self.name, "chips": ""})
        if re.search('<div id="felt" class="[^"]*seated', html):
            self.crowd.tally.counts["arrivals"] += 1
        else:
            self.crowd.tally.errors["arrivals without a seat"] += 1

    async def depart(self):
        """By the table's button, which leads to the lobby. Then they close the tab."""
        path, self.is_player = f"{self.page.path}leave/", False
        self.close()
        await self.go(path, {})
        self.crowd.tally.counts["departures"] += 1
        await asyncio.sleep(3)
        self.close()

    async def chat(self):
        fields = {"text": self.crowd.random.choice(CHAT[self.language])}
        _, html = await self.browser.request("say", f"{self.page.path}chat/say/", fields, self.page.headers)
        if 'id="chat-push"' in html:
            self.crowd.tally.counts["chat_lines"] += 1
        else:
            self.crowd.tally.errors["chat was refused"] += 1

    def read_line(self, now, *, event, **facts):
        super().read_line(now, event=event, **facts)
        if event == "left":
            self.crowd.seat_came_free(self.code)
        elif event == "hand" and self.menu and self.crowd.random.random() < TOP_UP_SHARE:
            self.crowd.start(self.add_chips(self.menu))

    async def add_chips(self, html):
        menu, self.menu = self.menu, ""
        await super().add_chips(menu or html)

    def dealt_late(self, seconds):
        if self.is_in_tournament:
            self.crowd.late_tournament_deals.append(seconds)
        else:
            super().dealt_late(seconds)

    async def respond(self, html, now):
        # After a power the turn goes on, and no new clock is sent.
        if choosing.is_bet(self.controls) and (left := re.search(r'data-left="(\d+)"', html)):
            self.turn_ends_at = now + int(left[1]) / 1000
            self.deadline = self.deadline and self.turn_ends_at
        await super().respond(html, now)

    async def act(self):
        """A second timeout in a row would sit them out."""
        if choosing.is_bet(self.controls) and not self.has_just_timed_out and self.crowd.plans_a_timeout():
            self.deadline = self.turn_ends_at
        elif not self.deadline:
            await super().act()
            self.has_just_timed_out = False

    def timed_out(self, now):
        if not self.deadline:
            return super().timed_out(now)
        late, self.deadline, self.has_just_timed_out = now - self.deadline, None, True
        self.crowd.tally.late_timeouts.append(late)
        self.crowd.tally.errors["planned timeouts were not on time"] += not -MAX_EARLY < late < MAX_LATE
        return None
