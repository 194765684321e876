"""The queries and CPU time of each page of a club with 500 members and five years of weekly games.

    [TEST_DATABASE=postgresql] python -m tests.bench.club

The last line is JSON.
"""

import sys
from statistics import median
from time import process_time

# It sets Django up.
from tests.bench import history

# isort: split
from django.db import connection
from django.test.utils import CaptureQueriesContext

from accounts import clock
from tests.bench.verdict import conclude
from tests.clubs.large_club import LargeClub
from tests.support.vocabulary import Time, client_of

MAX_MS = 500


def measure(client, path):
    times = []
    for _ in range(3):
        began = process_time()
        with CaptureQueriesContext(connection) as queries:
            response = client.get(path)
            size = len(response.getvalue())
        times.append(process_time() - began)
    figures = {"queries": len(queries), "ms": round(1000 * median(times)), "kB": round(size / 1000)}
    return figures if response.status_code == 200 else None


def main():
    time = Time()
    with history.scratch_database(), clock.replaced_by(lambda: time.now):
        club = LargeClub(time, members=500, years=5)
        client = client_of(club.owner)
        pages = {name: figures for name, path in club.pages().items() if (figures := measure(client, path))}
    print(f"{'':40}{'queries':>8}{'ms':>6}{'kB':>6}")
    for name, each in sorted(pages.items(), key=lambda page: page[1]["ms"]):
        print(f"{name:40}{each['queries']:8}{each['ms']:6}{each['kB']:6}")
    return conclude(
        {"database": connection.vendor, "pages": pages},
        {f"{name} took over {MAX_MS} ms": each["ms"] > MAX_MS for name, each in pages.items()},
    )


if __name__ == "__main__":
    sys.exit(main())
