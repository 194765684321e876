"""A tournament's player who also answers the table's prompts over HTTP: rebuys, the add-on and deals."""

import asyncio
import re
from dataclasses import dataclass, field
from http.client import HTTPConnection, HTTPException
from secrets import token_hex
from urllib.parse import urlencode

from tests.bench.choosing import PLAIN
from tests.bench.connection import MAX_SILENCE
from tests.bench.player import Player

SECONDS_BETWEEN_LOOKS = 1.5
AT_THE_TABLE = {"HX-Request": "true"}
FORM = re.compile(r'<form id="([\w-]+?)(?:-\d+)?" [^>]*action="([^"]+)"')


@dataclass
class Receipts:
    """Of purchases, each as a player's name, its kind and its number."""

    asked: set = field(default_factory=set)
    confirmed: set = field(default_factory=set)


class Entrant(Player):
    """Dawdles, so that faults find decisions open, and sends each request twice, as a double tap would."""

    def __init__(self, *arguments, event_code, receipts):
        super().__init__(*arguments)
        self.habits = PLAIN
        self.path, self.receipts, self.token = f"/tournaments/{event_code}/", receipts, token_hex(16)

    async def run(self):
        async with asyncio.TaskGroup() as group:
            looking = group.create_task(self.follow_prompts())
            await super().run()
            looking.cancel()

    async def follow_prompts(self):
        while True:
            await asyncio.sleep(SECONDS_BETWEEN_LOOKS * self.crowd.random.uniform(0.5, 1.5))
            html, _ = await asyncio.to_thread(
                self.request, "GET", self.path + "prompts/", headers=AT_THE_TABLE
            )
            await self.answer(html, self.crowd.random.random())

    async def answer(self, html, roll):
        forms = dict(FORM.findall(html))
        if "no-rebuy-form" in forms and roll < 0.1:
            await self.post(forms["no-rebuy-form"])
        elif path := (roll < 0.5 and forms.get("rebuy-or-leave")) or (roll < 0.03 and forms.get("rebuy")):
            shown = int(re.search(r'name="rebuys_shown" value="(\d+)"', html)[1])
            await self.buy(path, ("rebuy", shown + 1), rebuys_shown=shown)
        elif "add-on" in forms and roll < 0.1:
            await self.buy(forms["add-on"], ("add-on", 1))
        elif 'id="accept-deal"' in html and roll < 0.2:
            await self.post(forms["answer-deal"], answer="accept")
        elif 'id="open-deal"' in html and roll < 0.5:
            await self.post(self.path + "deal/", kind="icm", for_winner=self.crowd.random.choice([0, 31]))

    async def buy(self, path, purchase, **fields):
        self.receipts.asked.add((self.name, *purchase))
        if await self.post(path, **fields):
            self.receipts.confirmed.add((self.name, *purchase))

    async def post(self, path, **fields):
        """From the table and from the event's page at once. Gives whether that page says that a purchase is made."""
        at_table = asyncio.to_thread(self.request, "POST", path, fields, headers=AT_THE_TABLE)
        on_page = asyncio.to_thread(self.request, "POST", path, fields, other_port=1)
        _, (_, news) = await asyncio.gather(at_table, on_page)
        html, _ = await asyncio.to_thread(self.request, "GET", self.path, news=news)
        return "chips is made." in html

    def request(self, method, path, fields=None, *, other_port=0, headers=(), news=""):
        """The page, and the cookie with its messages for the next. Both are empty while the site is down."""
        port = self.crowd.ports[(self.port_number + other_port) % len(self.crowd.ports)]
        headers = dict(headers) | {
            "Cookie": f"{self.cookie}; csrftoken={self.token}; {news}",
            "X-CSRFToken": self.token,
            "Content-Type": "application/x-www-form-urlencoded",
        }
        client = HTTPConnection("127.0.0.1", port, timeout=MAX_SILENCE)
        try:
            client.request(method, path, urlencode(fields or {}), headers)
            response = client.getresponse()
            news = "".join(re.findall(r"messages=[^;]*", response.getheader("Set-Cookie", "")))
            return response.read().decode(), news
        except (OSError, HTTPException):
            return "", ""
        finally:
            client.close()
