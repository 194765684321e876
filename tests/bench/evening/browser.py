"""What a browser does over HTTP: loading pages, posting forms, and fetching the parts that htmx is told to."""

import asyncio
import re
from dataclasses import dataclass
from html import unescape
from json import loads
from secrets import token_hex
from time import monotonic

import aiohttp

FETCHING = re.compile(r"<\w+ [^>]*hx-get=[^>]*>")
ATTRIBUTE = re.compile(r'([\w-]+)="([^"]*)"')
MAX_SECONDS = 30


def attribute(name, html):
    return unescape(found[1]) if (found := re.search(f' {name}="([^"]*)"', html)) else ""


def form_in(html, form_id):
    """Its address and hidden fields, or None."""
    if not (form := re.search(f'<form id="{form_id}".*?</form>', html, re.S)):
        return None
    inputs = (dict(ATTRIBUTE.findall(tag)) for tag in re.findall("<input [^>]*>", form[0]))
    return attribute("action", form[0]), {
        it["name"]: it["value"] for it in inputs if it.get("type") == "hidden"
    }


def new_session():
    """As nginx does, it opens a connection for each request. Each browser keeps its own cookies."""
    return aiohttp.ClientSession(
        connector=aiohttp.TCPConnector(limit=0, force_close=True),
        cookie_jar=aiohttp.DummyCookieJar(),
        timeout=aiohttp.ClientTimeout(MAX_SECONDS),
    )


class Browser:
    """Static files count as cached."""

    def __init__(self, crowd, cookie, language):
        self.crowd, self.language = crowd, language
        self.cookies = {"csrftoken": token_hex(16)} | dict([cookie.split("=", 1)] if cookie else [])

    @property
    def cookie(self):
        return "; ".join(f"{name}={value}" for name, value in self.cookies.items())

    async def request(self, kind, path, fields=None, headers=()):
        """The path that it ended at after any redirects, and the HTML. A failure is an error, and gives none."""
        crowd, began = self.crowd, monotonic()
        sent = {"Cookie": self.cookie, "Accept-Language": self.language, **dict(headers)}
        if fields is not None:
            sent["X-CSRFToken"] = self.cookies["csrftoken"]
        try:
            async with crowd.session.request(
                "GET" if fields is None else "POST",
                f"http://127.0.0.1:{crowd.random.choice(crowd.ports)}{path}",
                data=fields,
                headers=sent,
                allow_redirects=False,
            ) as response:
                body = await response.read()
        except (aiohttp.ClientError, TimeoutError):
            crowd.tally.errors[f"{kind}: no answer"] += 1
            return path, ""
        crowd.fetched(kind, len(body), monotonic() - began)
        for name, morsel in response.cookies.items():
            self.cookies[name] = morsel.coded_value
            if not morsel.value:
                del self.cookies[name]
        if response.status in (301, 302, 303):
            return await self.request("page", response.headers["Location"].partition("#")[0])
        if response.status >= 400 or "upgraded" in response.headers.get("HX-Trigger", ""):
            crowd.tally.errors[f"{kind}: status {response.status}"] += 1
            return path, ""
        return path, body.decode()


@dataclass(frozen=True)
class Part:
    """An element that fetches itself."""

    id: str
    path: str
    triggers: tuple[str, ...]

    @classmethod
    def all_in(cls, html):
        for tag in FETCHING.findall(html):
            triggers = tuple(each.strip() for each in attribute("hx-trigger", tag).split(","))
            yield cls(attribute("id", tag), attribute("hx-get", tag), triggers)


class Page:
    """An open page. `on_answer(id, html)` is given each part that it fetches."""

    def __init__(self, browser, path, html, on_answer):
        self.browser, self.path, self.on_answer = browser, path, on_answer
        self.parts = {part.id: part for part in Part.all_in(html)}
        self.headers = loads(re.search("<html [^>]*hx-headers='(.*?)'", html)[1]) | {
            "HX-Request": "true",
            "HX-Current-URL": f"http://127.0.0.1{path}",
        }
        self.is_open, self.is_wanted_again = True, {}
        self.timers = [
            browser.crowd.start(self._poll(part, int(every[1]) / (1000 if every[2] else 1)))
            for part in self.parts.values()
            for trigger in part.triggers
            if (every := re.fullmatch(r"every (\d+)(m?)s", trigger))
        ]

    def close(self):
        self.is_open = False
        for timer in self.timers:
            timer.cancel()

    def tell(self, event):
        """As an event on the page's body does."""
        for part in self.parts.values():
            if any(trigger.startswith(f"{event} from:body") for trigger in part.triggers):
                self.refresh(part.id)

    def refresh(self, part_id):
        part = self.parts[part_id]
        self.fetch(part.id, part.path, self.headers | {"HX-Target": part.id, "HX-Trigger": part.id})

    def fetch(self, kind, path, headers=()):
        """As htmx does, it keeps one more request waiting behind that on its way."""
        if not (self.is_open and self.browser.crowd.is_fetching):
            return
        is_on_its_way, self.is_wanted_again[kind] = kind in self.is_wanted_again, True
        if not is_on_its_way:
            self.browser.crowd.start(self._fetch(kind, path, headers))

    async def _fetch(self, kind, path, headers):
        while self.is_open and self.is_wanted_again[kind]:
            self.is_wanted_again[kind] = False
            _, html = await self.browser.request(kind, path, headers=headers)
            if self.is_open:
                self.on_answer(kind, html)
        del self.is_wanted_again[kind]

    async def _poll(self, part, seconds):
        # Pages that a benchmark opens together were not opened together.
        await asyncio.sleep(self.browser.crowd.random.uniform(0, seconds))
        while True:
            self.refresh(part.id)
            await asyncio.sleep(seconds)
