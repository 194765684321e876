"""What a change costs while a tournament's page, the lobby or a club's page is open many times, and a console's size.

python -m tests.bench.pages [--webs 2] [--changes 5] [--pages 0,1,10,100] [--entrants 1000]
"""

import argparse
import asyncio
import re
import sys
import time
from contextlib import asynccontextmanager
from datetime import timedelta
from functools import partial
from itertools import cycle, islice, repeat

import aiohttp

from tests.bench.stack import cpu_seconds, prepared
from tests.bench.verdict import conclude

LANGUAGES = ("en", "es", "el")
KINDS = ("registration", "seat", "answer")
MAX_TIMES_ONE_PAGE = 2
MAX_CONSOLE_BYTES = 100_000
BURST = 40
MAX_PUSHES_IN_A_BURST = 8
APART_SECONDS = 4.3
"""So far apart, no two changes share a reading."""
SETTLING_SECONDS = 20
"""A site that has just started has work of its own."""
TOKEN = "t" * 32
STAMP = re.compile('data-stamp="(\\w+)"')


class Person:
    def __init__(self, session, port, place, language="en"):
        self.session, self.site, self.language = session, f"http://127.0.0.1:{port}", language
        self.headers = {
            "Cookie": f"{place.cookie}; csrftoken={TOKEN}",
            "X-CSRFToken": TOKEN,
            "Accept-Language": language,
        }
        self.pushes = self.fetches = 0

    async def get(self, path, **headers):
        async with self.session.get(self.site + path, headers=self.headers | headers) as response:
            response.raise_for_status()
            return await response.text()

    async def post(self, path, **fields):
        sending = self.session.post(
            self.site + path, data=fields, headers=self.headers, allow_redirects=False
        )
        async with sending as response:
            assert response.status == 302, f"{path} answered {response.status}"

    async def watch(self, path, is_open):
        """Keep a page open, and do what static/js/shared/live.js does."""
        html = await self.get(path)
        topic, stamp = re.search('data-watch="(.*?)"', html)[1], STAMP.search(html)[1]
        target = "listing" if topic == "lobby" else "live"
        address = f"{self.site}/ws/watch/{topic}/?live=1&language={self.language}"
        async with self.session.ws_connect(address, headers=self.headers, origin=self.site) as socket:
            async for message in socket:
                pushed = re.match(r"<!--live (\w+)-->(.?)", message.data)
                self.pushes += bool(pushed and pushed[2])
                if message.data == "<!--noticed-->":
                    await self.get("/notices/")
                    is_open.set()
                elif message.data == "<!--changed-->" or (pushed and pushed[1] != stamp):
                    self.fetches += 1
                    stamp = STAMP.search(await self.get(path, **{"HX-Request": "true", "HX-Target": target}))[
                        1
                    ]


def arrange(options):
    """The readers, those who make the changes, the changes, and a director with the address of their console.

    A kind of change is the page that shows it, the addresses to post to in turn, and the fields.
    """
    from django.test.utils import override_settings
    from django.urls import reverse

    from accounts import clock
    from accounts.clubs import founding
    from accounts.models import Member
    from tests.bench import population
    from tests.clubs.evenings.nights import cash_night, planned, start
    from tests.tournaments.event import conditions, director
    from tournaments.running import directing, terms

    def named(word, count):
        return population.people(f"{word} {number}" for number in range(count))

    readers = named("Reader", max(options.pages))
    actors = named("Actor", len(options.pages) * (options.changes + 1) + BURST)
    club = founding.found(by=population.people(["Ann"])[0], name="Thursday Club")
    Member.objects.bulk_create(Member(club=club, user=user) for user in (*readers, *actors))
    large = {"table_size": 9, "most_players": 1000}
    with override_settings(QUEUES_WAKE_UPS=False):
        cash_night(club, start())
        # Enough that a registration changes no form of the page, and so few that it shows in the list.
        coming = terms.create(conditions(starts_at=clock.now() + timedelta(hours=3), **large))
        population.enter(coming, named("Early", 20))
        tables = [population.table_of([host], is_private=False, is_paused=True) for host in named("Host", 60)]
        running = terms.create(conditions(name="Large", starts_at=clock.now(), **large))
        population.enter(running, named("Entrant", options.entrants))
        population.start(running)
        # Or its hands would count as the pages' CPU.
        directing.pause(tournament_id=running.pk, by=director())
    answer = reverse("club_coming", args=[club.code, planned(club).pk])
    changes = {
        "registration": (coming.get_absolute_url(), repeat(coming.get_absolute_url()), {}),
        "seat": ("/", (table.get_absolute_url() for table in reversed(tables) for _ in range(4)), {}),
        "answer": (club.get_absolute_url(), repeat(answer), {"reply": "maybe"}),
    }
    console = population.places_of([director()])[0], f"{running.get_absolute_url()}console/"
    return population.places_of(readers), population.places_of(actors), changes, console


@asynccontextmanager
async def pages_open(session, stack, places, path):
    people = [Person(session, *each) for each in zip(cycle(stack.ports), places, cycle(LANGUAGES))]
    opened = [asyncio.Event() for _ in people]
    async with asyncio.TaskGroup() as group:
        tasks = []
        for person, is_open in zip(people, opened, strict=True):
            tasks.append(group.create_task(person.watch(path, is_open)))
            await asyncio.wait_for(is_open.wait(), 60)
        await asyncio.sleep(APART_SECONDS)
        yield people
        for task in tasks:
            task.cancel()


async def measure(session, stack, people, actors, change, *, apart):
    """For each change: the CPU of all the site's programs, and what each open page was sent and fetched."""
    _, addresses, fields = change
    for person in people:
        person.pushes = person.fetches = 0
    began = cpu_seconds(stack.programs)
    for place in actors:
        await Person(session, stack.ports[0], place).post(next(addresses), **fields)
        await asyncio.sleep(apart)
    await asyncio.sleep(APART_SECONDS - apart)
    pushes = [person.pushes for person in people]
    return {
        "cpu_ms": round(1000 * (cpu_seconds(stack.programs) - began) / len(actors), 1),
        "fewest_pushes": min(pushes, default=None),
        "most_pushes": max(pushes, default=None),
        "fetches": sum(person.fetches for person in people),
    }


async def run(stack, options, readers, actors, changes, console):
    report = {}
    connector = aiohttp.TCPConnector(limit=0, force_close=True)
    async with aiohttp.ClientSession(connector=connector, cookie_jar=aiohttp.DummyCookieJar()) as session:
        for kind, change in changes.items():
            waiting, report[kind] = iter(actors), {}
            for count in options.pages:
                async with pages_open(session, stack, readers[:count], change[0]) as people:
                    measured = partial(measure, session, stack, people, change=change)
                    # The first loads templates, and may change the page's shape.
                    await measured([next(waiting)], apart=APART_SECONDS)
                    report[kind][count] = await measured(
                        list(islice(waiting, options.changes)), apart=APART_SECONDS
                    )
                    print(kind, count, report[kind][count], flush=True)
                    if kind == "registration" and count == max(options.pages):
                        report["burst"] = await measured(list(islice(waiting, BURST)), apart=0.05)
        director, path = console
        report["console_bytes"] = len(
            (await Person(session, stack.ports[0], director, "el").get(path)).encode()
        )
    return report


def misses(report):
    checks = {}
    for kind in KINDS:
        rows = {count: row for count, row in report[kind].items() if count}
        one = rows[min(rows)]["cpu_ms"]
        checks[f"{kind}: dearer with more pages"] = any(
            it["cpu_ms"] > MAX_TIMES_ONE_PAGE * one for it in rows.values()
        )
        checks[f"{kind}: pages fetched themselves"] = any(it["fetches"] for it in rows.values())
        checks[f"{kind}: a page missed a change"] = any(
            it["fewest_pushes"] < report["changes"] for it in rows.values()
        )
    burst = report["burst"]
    return checks | {
        "a burst was not merged": not 0
        < burst["fewest_pushes"]
        <= burst["most_pushes"]
        <= MAX_PUSHES_IN_A_BURST,
        "a burst had pages fetch themselves": burst["fetches"] > 0,
        "the console is too large": report["console_bytes"] > MAX_CONSOLE_BYTES,
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--webs", type=int, default=0, help="processes on PostgreSQL and Redis; 0 is `serve`")
    parser.add_argument("--changes", type=int, default=5)
    parser.add_argument("--pages", type=lambda text: list(map(int, text.split(","))), default=[0, 1, 10, 100])
    parser.add_argument("--entrants", type=int, default=1000)
    options = parser.parse_args()
    with prepared(webs=options.webs) as stack:
        arranged = arrange(options)
        stack.start_programs()
        time.sleep(SETTLING_SECONDS)
        report = {
            "changes": options.changes,
            "webs": options.webs,
            **asyncio.run(run(stack, options, *arranged)),
        }
        has_errors = "Traceback" in stack.log.read_text()
    return conclude(report, misses(report) | {"the site logged an error": has_errors})


if __name__ == "__main__":
    sys.exit(main())
