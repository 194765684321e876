"""A player on a real WebSocket, in any game. Like a browser, they know only the HTML that they are sent."""

import asyncio
import re
from collections import Counter, defaultdict
from dataclasses import dataclass
from secrets import token_hex

from engine.proof.hashes import digest
from tests.bench import choosing
from tests.bench.connection import Connection

LINE = re.compile("<li([^>]* data-event=[^>]*)>")
ATTRIBUTE = re.compile(r'data-(\w+)="([^"]*)"')
OWN_CHAIR = re.compile(r'id="chair-(\d+)"')
"""The first of a whole table."""
CONTROLS = re.compile('<(form|div) id="controls".*?</\\1>', re.S)
POWERS = re.compile('<div id="powers".*?</div>', re.S)
PLEDGE = re.compile(r'id="pledge" hidden data-hand="([1-9]\d*)"( data-streets)?')
MOVES = {
    **{word: word for word in ("fold", "check", "call", "raise", "discard")},
    **{word: word for word in ("peek", "swap", "anchor", "shield")},
    **{"bet": "raise", "post": "bring_in", "vote": "run_twice", "anchored": "pass"},
}
"""The command for each move in the log. A blind is a `post` too, for which nothing was sent."""
ANNOUNCEMENTS = ("new-game", "bomb-pot", "chose-game")
"""Each puts the next deal off."""


@dataclass(frozen=True)
class Confirmed:
    code: str
    decision: str
    word: str
    detail: str
    """A bet's or raise's amount, in digits, or the cards of a discard, sorted. Otherwise empty."""

    @classmethod
    def of(cls, code, fields):
        cards = "".join(sorted(card for name, card in fields.items() if name.startswith("cards_")))
        detail = re.sub(r"\D", "", fields["amount"]) if fields["do"] == "raise" else cards
        return cls(code, fields["decision"], fields["do"], detail)

    def is_logged_as(self, word, amount):
        shown = {"raise": self.detail, "discard": str(len(self.detail) // 2 or "")}
        return word == self.word and amount == shown.get(word, amount)


class Player(Connection):
    def __init__(self, crowd, place, port_number):
        super().__init__(crowd, place.cookie, port_number)
        self.name, self.language, self.habits = place.name, place.language, crowd.habits
        self.thinking = self.answering = None
        self.come_to(place.code)

    def come_to(self, code):
        self.code, self.chair, self.folded_out_at = code, None, None
        self.hand, self.is_shown, self.controls, self.powers = 0, False, "", ""
        self.moves = Counter()
        """In this hand, by chair."""
        self.seeds = {}
        self.sent = defaultdict(set)
        """By the hand, and which of their moves in it each would be. After a dropped socket, there may be two."""

    @property
    def socket_path(self):
        return f"/ws/t/{self.code}/"

    async def run(self):
        while self.code or await self.look_for_table():
            wait = await self.connect_once()
            self.stand_by()
            await asyncio.sleep(wait)
            if self.crowd.find_table:
                await self.look_for_table()

    def stand_by(self):
        """With no socket, or no seat."""
        self.crowd.tables[self.code].discard(self)
        self.controls = ""
        self.stop_thinking()

    async def look_for_table(self):
        if (code := await self.crowd.find_table(self)) != self.code:
            self.come_to(code)
        return code

    async def receive(self, message, now):
        """False once they have no seat here."""
        self.crowd.tally.bytes += len(message)
        return message.startswith(b"<!--") or await self.read(message.decode(), now)

    async def read(self, html, now):
        crowd = self.crowd
        if html.startswith('<p id="refusal">'):
            crowd.tally.errors["refused: " + re.sub("<.*?>", "", html)] += 1
            self.stop_thinking()
            self.start_thinking()
            return True
        if felt := re.match('<div id="felt" class="([^"]*)"', html):
            if "seated" not in felt[1]:
                return False
            crowd.tables[self.code].add(self)
            self.folded_out_at, self.chair = None, OWN_CHAIR.search(html)[1]
        if self.read_log(html, now):
            crowd.moved_at[self.code] = now
            crowd.saw(self, now)
        if crowd.sends_seeds and (pledge := PLEDGE.search(html)):
            await self.send_seeds(int(pledge[1]), is_closed=bool(pledge[2]), is_whole=bool(felt))
        if self.habits.straddles and 'value="straddle_on"' in html:
            await self.send({"do": "straddle_on"})
        if powers := POWERS.search(html):
            self.powers = powers[0]
        if controls := CONTROLS.search(html):
            self.controls = controls[0]
            await self.respond(html, now)
        return True

    async def send_seeds(self, hand, *, is_closed, is_whole):
        """As deal_check.js, which does not repeat a hash."""
        revealed, hand = (self.seeds.pop(hand, ""), hand + 1) if is_closed else ("", hand)
        if revealed or is_whole or hand not in self.seeds:
            seed = self.seeds.setdefault(hand, token_hex(16))
            await self.send({"do": "seed", "hand": hand, "hash": digest(seed), "seed": revealed})

    def read_log(self, html, now):
        """Whether play has moved on."""
        before = self.hand, self.moves.total()
        for attributes in LINE.findall(html):
            self.read_line(now, **dict(ATTRIBUTE.findall(attributes)))
        return (self.hand, self.moves.total()) != before

    def read_line(self, now, *, event, chair=None, amount="", hand=None):
        if word := MOVES.get(event):
            self.moves[chair] += 1
            if chair == self.chair:
                self.compare_with_sent(word, amount)
        elif event == "hand":
            if self.folded_out_at and self is min(self.crowd.tables[self.code], key=id):
                self.dealt_late(now - self.folded_out_at - self.crowd.pause_after_fold)
            self.hand, self.moves = int(hand), Counter()
            self.is_shown, self.folded_out_at = False, None
        elif event == "show":
            self.is_shown = True
        elif event == "win" and not self.is_shown:
            self.folded_out_at = now
        elif event in ANNOUNCEMENTS:
            self.folded_out_at = None
        elif event.startswith("timed-out") and chair == self.chair:
            self.timed_out(now)

    def compare_with_sent(self, word, amount):
        if sent := self.sent.pop((self.hand, self.moves[self.chair]), None):
            applied = [each for each in sent if each.is_logged_as(word, amount)]
            # The log does not say which of two discards of as many cards it was.
            self.crowd.confirmed += applied if len(applied) == 1 else []
            self.crowd.tally.errors["wrong actions"] += not applied

    def dealt_late(self, seconds):
        self.crowd.tally.late_deals.append(seconds)

    def timed_out(self, now):
        self.crowd.tally.errors["timeouts"] += 1

    async def respond(self, html, now):
        if 'data-open="add-chips"' in self.controls:
            await self.add_chips(html)
        elif "come_back" in self.controls:
            await self.send({"do": "come_back"})
        else:
            self.start_thinking()

    async def add_chips(self, html):
        if room := re.search(r'name="bought_in" value="(\d+)" data-room="([1-9]\d*)"', html):
            await self.send({"do": "add_chips", "bought_in": room[1], "amount": room[2]})

    def start_thinking(self):
        """As on a page, the same decision again disturbs nothing."""
        decision = choosing.is_turn(self.controls) and choosing.value_of("decision", self.controls)
        if decision != self.answering:
            self.stop_thinking()
            if decision:
                self.answering, self.thinking = decision, self.crowd.start(self.act())

    def stop_thinking(self):
        if self.thinking:
            self.thinking.cancel()
        self.thinking = self.answering = None

    async def act(self):
        crowd = self.crowd
        # A vote, and the answer to an anchor, have only a few seconds.
        haste = 2 if 'class="controls answer' in self.controls else 1
        await asyncio.sleep(crowd.think * crowd.random.uniform(0.1, 1.9) / haste)
        if not crowd.is_playing:
            return
        fields = choosing.choose(self.controls, self.powers, self.habits, crowd.random)
        if fields["do"] != "choose_game":
            moment = (self.hand, self.moves[self.chair] + 1)
            self.sent[moment].add(Confirmed.of(self.code, fields))
            crowd.launch(self, moment)
        await self.send(fields | {"do": crowd.swaps.get(fields["do"], fields["do"])})


class Sleeper(Player):
    """Lets every turn run out, and times how late the site acts on it."""

    deadline = None

    async def respond(self, html, now):
        if not choosing.is_bet(self.controls):
            await super().respond(html, now)
        elif left := re.search(r'data-left="(\d+)"', html):
            self.deadline = now + int(left[1]) / 1000

    def timed_out(self, now):
        if self.deadline:
            self.crowd.tally.late_timeouts.append(now - self.deadline)
        self.deadline = None
