"""What the history's pages cost on a site with a long past, and on one a tenth of its size.

    [TEST_DATABASE=postgresql] python -m tests.bench.history [--hands N]

It fails if a list or a leaderboard makes the database work over twice as hard on the larger site. Work is
counted rather than timed: SQLite's instructions, or the pages that PostgreSQL touches. The last line is JSON.
"""

import argparse
import os
import re
import sys
import tracemalloc
from contextlib import contextmanager, nullcontext
from functools import cache
from itertools import islice
from pathlib import Path
from statistics import median
from time import process_time
from unittest.mock import patch

import django

os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
django.setup()

from django.conf import settings  # noqa: E402
from django.db import connection, transaction  # noqa: E402
from django.test.utils import CaptureQueriesContext  # noqa: E402

from accounts.models import User  # noqa: E402
from engine.luck import public_equities  # noqa: E402
from tables.history import counting, luck_counting  # noqa: E402
from tables.models import PlayedHand, StoredHand, UncountedHand, UncountedLuck  # noqa: E402
from tests.bench import history_site  # noqa: E402
from tests.bench.verdict import conclude  # noqa: E402
from tests.support import programs  # noqa: E402
from tests.support.vocabulary import client_of  # noqa: E402

ON_POSTGRESQL = connection.vendor == "postgresql"
UNCOUNTED = 1000
MAX_GROWTH = 2
MAY_GROW = {"profile"}
"""It reads a row for each day and each tournament that the player has played."""
MAY_BE_EMPTY = {"by game and result, none"}


def pages(hands):
    """The regular's first table is number 10, with hands 181 to 200."""
    return {
        "list": "/hands/",
        "list, middle page": f"/hands/?before={hands // 2}",
        "list, last page": "/hands/?before=400",
        "list, newer from the last": "/hands/?after=181",
        "by game": "/hands/?game=omaha",
        "by a rare game": "/hands/?game=seven-card-stud",
        "by result": "/hands/?result=won",
        "by game and result, middle page": f"/hands/?game=holdem&result=lost&before={hands // 2}",
        "by game and result, none": "/hands/?game=seven-card-stud&result=even",
        "by an old table": "/hands/?table=20&game=holdem&result=lost",
        "by an old tournament": f"/hands/?tournament={history_site.REGULAR + 1}",
        "by old dates": "/hands/?since=2026-01-02&until=2026-01-03",
        "by old dates, second page": "/hands/?since=2026-01-02&until=2026-02-03&before=4000",
        "replayer": "/hands/390/",
        "leaderboard, month": "/leaderboards/?period=2026-01",
        "leaderboard, all time": "/leaderboards/?period=all",
        "profile": "/profile/",
    }


@cache
def server_stat():
    return Path(f"/proc/{connection.connection.info.backend_pid}/schedstat")


def cpu_seconds():
    """Of this process and, where Linux tells it, of PostgreSQL's. The machine's other work is left out."""
    is_told = ON_POSTGRESQL and server_stat().exists()
    return process_time() + (int(server_stat().read_text().split()[0]) / 1e9 if is_told else 0)


def measure(client, path):
    times = []
    for _ in range(7):
        began = cpu_seconds()
        page = client.get(path)
        assert page.status_code == 200, path
        times.append(cpu_seconds() - began)
    work = pages_touched if ON_POSTGRESQL else instructions
    return {
        "ms": round(1000 * median(times), 1),
        "work": work(lambda: client.get(path)),
        "is_empty": not re.search(_content_of(path), page.text),
    }


def _content_of(path):
    """A page that shows nothing is cheap on a site of any size."""
    if path.startswith("/leaderboards/"):
        return r"Player \d"
    return r'href="/hands/\d+/"' if path.partition("?")[0] == "/hands/" else "Regular|Hold"


def instructions(request):
    ticks = []
    connection.connection.set_progress_handler(lambda: ticks.append(1), 1)
    request()
    connection.connection.set_progress_handler(None, 1)
    return len(ticks)


def pages_touched(request):
    with CaptureQueriesContext(connection) as queries:
        request()
    total = 0
    for query in list(queries):
        with connection.cursor() as cursor:
            cursor.execute(f"EXPLAIN (ANALYZE, BUFFERS, FORMAT JSON) {query['sql']}")
            (report,) = cursor.fetchone()[0]
        total += sum(
            report[part][f"Shared {how} Blocks"] for part in ("Plan", "Planning") for how in ("Hit", "Read")
        )
    return total


def counting_ms():
    began = cpu_seconds()
    while counting.count_hands():
        pass
    return round(1000 * (cpu_seconds() - began) / UNCOUNTED, 2)


def luck_ms():
    """For each hand in the queue for luck, and for the longest of the transactions that empty it."""
    waiting, atomic, held = UncountedLuck.objects.count(), transaction.atomic, []

    @contextmanager
    def timed(*args, **kwargs):
        began = cpu_seconds()
        with atomic(*args, **kwargs):
            yield
        held.append(cpu_seconds() - began)

    began = cpu_seconds()
    with patch.object(transaction, "atomic", timed):
        # The site's records are repeated, and real all-ins are not.
        while luck_counting.count_luck(has_time=lambda: public_equities.cache_clear() or True):
            pass
    each = (cpu_seconds() - began) / waiting
    return {"hands": waiting, "a_hand": round(1000 * each, 2), "locked": round(1000 * max(held), 1)}


def queueing_ms():
    """The one statement that the history adds to the end of a hand."""
    rows = list(StoredHand.objects.order_by("-pk")[:500])
    with transaction.atomic():
        began = cpu_seconds()
        for row in rows:
            UncountedHand.objects.create(hand=row)
        spent = cpu_seconds() - began
        transaction.set_rollback(True)
    return round(1000 * spent / len(rows), 2)


def exporting(client, path, marker):
    """The first 20 pieces for speed, and the next 10 for memory."""
    began = cpu_seconds()
    pieces = iter(client.get(path).streaming_content)
    hands = next(pieces).count(marker)
    first = cpu_seconds() - began
    hands += sum(piece.count(marker) for piece in islice(pieces, 19))
    speed = hands / (cpu_seconds() - began)
    tracemalloc.start()
    for _ in islice(pieces, 10):
        pass
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return {
        "first_piece_ms": round(1000 * first),
        "hands_a_second": round(speed),
        "peak_mb": round(peak / 2**20, 1),
    }


@contextmanager
def scratch_database():
    with programs.postgresql() if ON_POSTGRESQL else nullcontext() as port:
        if port:
            settings.DATABASES["default"]["PORT"] = port
        settings.DATABASES["default"]["CONN_MAX_AGE"] = None
        connection.creation.create_test_db(verbosity=0, autoclobber=True)
        try:
            yield
        finally:
            connection.close()


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument(
        "--hands", type=int, default=1_000_000, help="on the larger site; a multiple of 50,000"
    )
    hands = parser.parse_args().hands
    if hands < 1 or hands % 50_000:
        parser.error("--hands must be a multiple of 50,000.")
    sizes, result = [], {"database": connection.vendor, "hands": hands}
    with scratch_database():
        history_site.prepare()
        client = client_of(User.objects.get(pk=history_site.REGULAR))
        for had, size in ((0, hands // 10), (hands // 10, hands)):
            print(f"Writing {size:,} hands…", file=sys.stderr)
            history_site.grow(had, size, uncounted=UNCOUNTED)
            result["counting_ms_a_hand"] = counting_ms()
            result["luck_ms"] = luck_ms()
            is_counted = (
                PlayedHand.objects.filter(hand_id__gt=size - UNCOUNTED).values("hand_id").distinct().count()
                == UNCOUNTED
            )
            sizes.append({name: measure(client, path) for name, path in pages(size).items()})
        result["queueing_ms_a_hand"] = queueing_ms()
        result["phh"] = exporting(client, "/hands/export.phhs", b"variant = ")
        result["pokerstars"] = exporting(client, "/hands/export.txt", b"PokerStars Hand #")
    small, large = sizes
    print(f"{'':34}{'ms':>8}{'ms ×10':>8}{'work':>9}{'work ×10':>10}")
    for name in small:
        print(
            f"{name:34}{small[name]['ms']:8}{large[name]['ms']:8}{small[name]['work']:9}{large[name]['work']:10}"
        )
    grown = [
        name for name in small.keys() - MAY_GROW if large[name]["work"] > MAX_GROWTH * small[name]["work"]
    ]
    empty = [
        name for name in small if any(size[name]["is_empty"] or not size[name]["work"] for size in sizes)
    ]
    return conclude(
        result | {"grown": sorted(grown), "small": small, "large": large},
        {
            "work grew with the site": grown,
            **{f"{name} shows nothing": name not in MAY_BE_EMPTY for name in empty},
            "hands were not counted": not is_counted,
            "an export has no hands": not all(result[key]["hands_a_second"] for key in ("phh", "pokerstars")),
        },
    )


if __name__ == "__main__":
    sys.exit(main())
